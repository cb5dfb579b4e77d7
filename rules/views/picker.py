"""The private picker, and the public view of anyone's options."""

from dataclasses import dataclass
from fractions import Fraction
from zlib import crc32

from rules import fights
from rules.act import Act, Who
from rules.characters import Character
from rules.errors import Impossible
from rules.events import Prompt
from rules.game import RuleSet
from rules.names import fold
from rules.prompts import open_prompts
from rules.spellbound import options as rules
from rules.spellbound.arena import Ground
from rules.spellbound.intents import allies_near
from rules.spellbound.odds import hit_chance
from rules.spellbound.picks import labeled, most_targets, picker_for
from rules.spellbound.sheet import Pick
from rules.spellbound.style import Maneuver, Style
from rules.views.table import Seen, seen

UNCHOSEN = "?"
"""The maneuver of a draft that has none yet."""


@dataclass(frozen=True)
class OptionView:
    key: str
    label: str
    maneuver: Maneuver
    style: str | None
    attack: tuple[int, ...]
    defense: tuple[int, ...]
    may_move: bool
    leaves: bool
    chances: tuple[tuple[Fraction, Fraction], ...]
    """For each attack, against the target's best and worst legal defense."""


@dataclass(frozen=True)
class OptionsView:
    """What a fighter can do this round. Anyone may know it."""

    fighter: Seen
    rules: RuleSet
    options: tuple[OptionView, ...]
    style: Style | None
    current: str | None
    shifts: tuple[str, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class PickerView:
    round: int
    round_id: int
    mine: OptionsView
    pick: Pick
    """The viewer's draft, or with `locked` the pick that they made or that was made for them."""
    locked: bool
    locked_by_another: bool
    chosen: OptionView | None
    most_targets: int
    squad: bool
    targets: tuple[Seen, ...]
    allies: tuple[Seen, ...]
    destinations: tuple[tuple[int, str], ...]
    mood: int
    inspirations: tuple[str, ...]
    prompts: tuple[Prompt, ...]
    able: bool
    others: tuple[Seen, ...]
    """The viewer's other fighters."""


def option_key(style: str | None, maneuver: str) -> str:
    """A menu's value. It names the maneuver, so it stays right if the list changes."""
    return f"{crc32(f'{fold(style or str())}/{fold(maneuver)}'.encode()):x}"


def _options_of(act: Act, ground: Ground, fighter: Character, targets: list[Character]) -> OptionsView:
    defenses = [{rules.defense_dice(ground, c, option).sizes for option in rules.legal(ground, c)} for c in targets]
    views, shifts = [], set[str]()
    for label, option in labeled(rules.legal(ground, fighter)).items():
        distance = abs(fighter.feet.area - targets[0].feet.area) if targets else 0
        attack = rules.attack_dice(ground, fighter, option, distance=distance)
        defense = rules.defense_dice(ground, fighter, option)
        shifts |= {f"attack {s.amount:+} ({s.source})" for s in attack.shifts}
        shifts |= {f"defense {s.amount:+} ({s.source})" for s in defense.shifts}
        chances = []
        for index in range(len(attack.sizes) if targets else 0):
            slot = index % len(targets)
            size = rules.attack_dice(ground, fighter, option, distance=abs(fighter.feet.area - targets[slot].feet.area))
            odds = [hit_chance(size.sizes[index], dice) for dice in defenses[slot]]
            chances.append((min(odds), max(odds)))
        style, maneuver = option.style.name if option.style else None, option.maneuver
        key, dice = option_key(style, maneuver.name), (attack.sizes, defense.sizes)
        views.append(OptionView(key, label, maneuver, style, *dice, option.may_move, option.leaves, tuple(chances)))
    styles = rules.known_styles(ground, fighter)
    faults = {style.name: rules.unmet(ground, fighter, style) for style in styles}
    notes = tuple(f"{name} needs {', '.join(fault)}." for name, fault in faults.items() if fault)
    in_use = next((style for style in styles if not faults[style.name]), None)
    current = fighter.feet.current if in_use and fold(fighter.feet.style or "") == fold(in_use.name) else None
    return OptionsView(
        seen(act.game, fighter), ground.rules, tuple(views), in_use, current, tuple(sorted(shifts)), notes
    )


def opponents(act: Act) -> list[Seen]:
    """Whose options the viewer may look at, enemies first."""
    act.need_fight("maneuvers")
    own = {fold(c.side) for c in act.game.fighters if act.game.keeper(c) == act.user}
    return [seen(act.game, c) for c in sorted(act.game.fighters, key=lambda c: fold(c.side) in own)]


def options_view(act: Act, character: Who | None = None) -> tuple[OptionsView, list[Seen]]:
    others = opponents(act)
    if not others:
        raise Impossible("Nobody is left standing in this fight.")
    fighter = act.find(others[0].id if character is None else character)
    return _options_of(act, rules.ground_of(act), fighter, []), others


def picker_view(
    act: Act, character: Who | None = None, draft: Pick | None = None, *, change: bool = False
) -> PickerView:
    """With `change`, a locked pick becomes the draft. It stays locked until another replaces it."""
    game, fight, ground = act.game, act.need_fight("maneuvers"), rules.ground_of(act)
    fighter = picker_for(act, character)
    stored = game.secrets.picks.get(fighter.id)
    readable = stored if stored and act.user in stored.readers else None
    locked = readable is not None and not change
    pick = (readable if locked else draft or readable) or Pick(maneuver=UNCHOSEN)
    pick = pick.model_copy(deep=True)
    enemies = game.enemies_of(fighter)
    foes = {c.id for c in enemies}
    reachable = enemies + [c for c in game.fighters if c is not fighter and c.able and c.id not in foes]
    by_id = {c.id: c for c in reachable}
    targets = [by_id[key] for key in pick.targets if key in by_id]
    if not targets and not locked and (len(enemies) == 1 or fighter.members > 1):
        targets = enemies[: min(fighter.members, 25)]
    mine = _options_of(act, ground, fighter, targets)
    chosen = next((o for o in mine.options if o.key == option_key(pick.style, pick.maneuver)), None)
    most = most_targets(fighter, len(chosen.attack) if chosen else 1)
    pick.targets = [c.id for c in targets][: most or None]
    waiting = {c.id for c in fights.awaited(game)}
    others = [
        c
        for c in game.fighters
        if c is not fighter and (c.owner == act.user or (act.is_gm and game.keeper(c) != c.owner))
    ]
    return PickerView(
        round=fight.round,
        round_id=fight.round_id,
        mine=mine,
        pick=pick,
        locked=locked,
        locked_by_another=stored is not None and readable is None,
        chosen=chosen,
        most_targets=most,
        squad=fighter.members > 1,
        targets=tuple(seen(game, c) for c in reachable),
        allies=tuple(seen(game, c) for c in allies_near(fighter, game.fighters)),
        destinations=tuple((area, fight.areas[area]) for area in rules.destinations(ground, fighter)),
        mood=fighter.spell.mood if game.rules == "spellbound" else 0,
        inspirations=tuple(fighter.spell.fresh_inspirations),
        prompts=tuple(p for p in prompts_for(act) if p.character == fighter.id and p.kind in ("offer", "soul")),
        able=fighter.able,
        others=tuple(seen(game, c, "awaited" if c.id in waiting else "") for c in others),
    )


def prompts_for(act: Act) -> list[Prompt]:
    """The open questions that are the viewer's own to answer."""
    gms = act.game.gms
    return [
        p for p in open_prompts(act.game) if p.user == act.user or (act.user in gms and p.user in gms and p.private)
    ]
