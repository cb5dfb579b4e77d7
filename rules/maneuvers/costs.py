"""What closes a maneuver that its sheet would allow: counters, uses, needs and bans. All of it is public."""

from collections.abc import Iterable

from rules.action.effects import attack_ban
from rules.core.names import fold
from rules.maneuvers.bearing import in_style
from rules.sorcery.rites import why_unanswered
from rules.state.character import USES_LIMIT, Character
from rules.styles.style import WAS_HIT, YIELD, Maneuver, Need, Style


def starting_counters(styles: Iterable[Style]) -> dict[str, int]:
    return {counter.name: counter.start for style in styles for counter in style.counters}


def counters_of(fighter: Character, style: Style | None) -> dict[str, int]:
    return starting_counters([style] if style else []) | fighter.feet.counters


def is_met(need: Need, character: Character, style: Style | None = None) -> bool:
    has = (
        (need.name == WAS_HIT and character.feet.was_hit)
        or counters_of(character, style).get(need.name, 0) > 0
        or any(fold(effect.name) == need.name for effect in character.effects)
    )
    return has != need.lacking


def unmet_by_target(maneuver: Maneuver, target: Character) -> list[Need]:
    return [need for need in maneuver.needs if need.of_target and not is_met(need, target)]


def need_words(need: Need) -> str:
    """As a style file has it."""
    words = f"not {need.name}" if need.lacking else need.name
    return f"target {words}" if need.of_target else words


def _use_key(maneuver: Maneuver, style: Style | None) -> str:
    return f"{style.name if style else ''}/{maneuver.cell}"


def uses_left(fighter: Character, maneuver: Maneuver, style: Style | None) -> int | None:
    if maneuver.uses is None:
        return None
    return max(0, maneuver.uses - fighter.uses.get(_use_key(maneuver, style), 0))


def _goes_by(maneuver: Maneuver, style: Style | None) -> set[str]:
    """Its names, and each of `PICK_KINDS` that it is."""
    kinds = {
        "attack": bool(maneuver.attacks),
        "spell": maneuver.test == "magic",
        "move": maneuver.move != "no",
        "balancing": maneuver.balancing,
        "basic": style is None,
    }
    names = {fold(maneuver.name), fold(maneuver.cell), *(attack.kind for attack in maneuver.attacks)}
    return names | {kind for kind, holds in kinds.items() if holds}


def is_hampered(fighter: Character, style: Style | None) -> bool:
    """If not, only a maneuver that `has_conditions` can be closed."""
    borne = (*fighter.effects, *(style.always if style else ()))
    return bool(borne) and any(e.bans or e.only or e.never for e in borne)


def why_closed(fighter: Character, maneuver: Maneuver, style: Style | None) -> str | None:
    if style and (style.always or fighter.effects):
        fighter = in_style(fighter, style)
    for name, price in maneuver.spends:
        if (held := counters_of(fighter, style).get(name, 0)) < price:
            return f"It spends {price} {name}, and {fighter.name} has {held}."
    if uses_left(fighter, maneuver, style) == 0:
        return "It has no use left in this scene."
    for need in maneuver.needs:
        if not need.of_target and not is_met(need, fighter, style):
            return f"It needs “{need_words(need)}”."
    for attack in maneuver.attacks if fighter.effects else ():
        if ban := attack_ban(fighter, ranged=attack.ranged):
            return f"{ban.name} forbids that attack."
    for effect in fighter.effects if maneuver is not YIELD else ():
        if effect.only or effect.never:
            names = _goes_by(maneuver, style)
            if not names.isdisjoint(effect.never) or (effect.only and names.isdisjoint(effect.only)):
                return f"{effect.name} rules it out."
    return why_unanswered(fighter, maneuver)


def counters_after(fighter: Character, maneuver: Maneuver, style: Style | None) -> dict[str, int]:
    counters = counters_of(fighter, style)
    for name, price in maneuver.spends:
        counters[name] -= price
    for name, gain in maneuver.gives:
        assert style is not None
        most = next(counter.most for counter in style.counters if counter.name == name)
        counters[name] = min(counters[name] + gain, most)
    return counters


def pay(fighter: Character, maneuver: Maneuver, style: Style | None) -> None:
    """Spend and gain counters, and count a use."""
    if style is None:
        return
    if style.counters:
        fighter.feet.counters = counters_after(fighter, maneuver, style)
    if maneuver.uses is not None:
        key = _use_key(maneuver, style)
        fighter.uses = dict([*fighter.uses.items(), (key, fighter.uses.get(key, 0) + 1)][-USES_LIMIT:])
