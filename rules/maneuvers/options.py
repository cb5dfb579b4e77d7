"""Which maneuvers a fighter may pick, with what weapon, and where each may take them. All of it is public."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.action import effects
from rules.action.act import Act
from rules.core.names import fold
from rules.core.weapons import SPELL, UNARMED, WEAPONS, Weapon
from rules.maneuvers.costs import is_hampered, why_closed
from rules.rulesets import rule_set
from rules.sorcery import rites
from rules.sorcery.beings import within_call
from rules.state.arena import Ground
from rules.state.character import Character
from rules.state.pick import Pick
from rules.state.storm_sheet import Blade
from rules.stormbringer import modifiers
from rules.stormbringer.swings import at_hand
from rules.styles.style import (
    BASICS,
    DEFEND,
    EXITS,
    STRIKE,
    THROW,
    TRICK,
    YIELD,
    Maneuver,
    Requirements,
    Style,
    choices_of,
    serves_as,
)

_TRAITS = ("edged", "long", "two-handed")
_NOT_ITEMS = {*WEAPONS, *_TRAITS}
_EXIT_NAMES = {maneuver.name for maneuver in EXITS}


class Option(NamedTuple):
    maneuver: Maneuver
    style: Style | None = None

    @property
    def name(self) -> tuple[str | None, str]:
        return self.style.name if self.style else None, self.maneuver.name

    @property
    def may_move(self) -> bool:
        # Without Trick, a fighter whose style never moves would be stuck in one area.
        return self.maneuver.move != "no" or self.maneuver is TRICK

    @property
    def leaves(self) -> bool:
        return self.style is None and self.maneuver.name in _EXIT_NAMES

    def as_pick(self) -> Pick:
        return Pick(maneuver=self.maneuver.name, style=self.style.name if self.style else None)

    def matches(self, pick: Pick) -> bool:
        if fold(self.maneuver.name) != fold(pick.maneuver):
            return False
        return fold(self.style.name if self.style else "") == fold(pick.style or "")


_STYLELESS = tuple(Option(maneuver) for maneuver in (*BASICS, *EXITS))


def option_for(options: list[Option], pick: Pick | None) -> Option | None:
    if pick is None:
        return None
    name = fold(pick.maneuver)
    return next((option for option in options if fold(option.maneuver.name) == name and option.matches(pick)), None)


def ground_of(act: Act) -> Ground:
    game = act.game
    areas = max(1, len(game.fight.areas)) if game.fight else 1
    return Ground(game.rules, act.styles, game.settings.repeat, areas, game.difficulty)


def characteristic(ground: Ground, character: Character, name: str) -> int:
    return rule_set(ground.rules).characteristic(character, name)


def carried(character: Character) -> list[Weapon]:
    if character.footing and character.footing.disarmed:
        return [UNARMED]
    return at_hand(character)


def can_be_disarmed(character: Character) -> bool:
    return not character.creature and not all(weapon.is_a("unarmed") for weapon in carried(character))


def _usable(character: Character, style: Style | None) -> list[Weapon]:
    weapons = carried(character)
    for gear in style.requires.forbids if style else ():
        weapons = [weapon for weapon in weapons if not serves_as(weapon, gear)]
    return weapons


def unmet(ground: Ground, character: Character, style: Style) -> list[str]:
    """The requirements that keep the character from this style just now."""
    return _unmet(ground, character, style, style.requires)


def lacking(ground: Ground, character: Character, option: Option) -> list[str]:
    """The gear that this one maneuver needs, and they do not have at hand."""
    if not option.maneuver.gear:
        return []
    return _unmet(ground, character, option.style, Requirements(gear=option.maneuver.gear))


def _unmet(ground: Ground, character: Character, style: Style | None, needs: Requirements) -> list[str]:
    faults = [
        f"{name.title()} {least}" for name, least in needs.minimums if characteristic(ground, character, name) < least
    ]
    if not (needs.gear or needs.forbids):
        return faults
    armored = rule_set(ground.rules).is_armored(character)
    worn = {"shield": character.shield, "armor": armored}
    # Only a weapon in hand is a weapon, or a spare one in the pack would undo a disarm.
    items = {fold(item.name) for item in character.gear} - _NOT_ITEMS

    def has(gear: str, weapons: list[Weapon]) -> bool:
        for choice in choices_of(gear):
            if worn[choice] if choice in worn else choice in items or any(serves_as(w, choice) for w in weapons):
                return True
        return False

    if character.creature:
        # Its natural attack stands in for any weapon.
        faults += [gear_words(g) for g in needs.gear if not worn.get(g, True)]
        return faults + [_without(g) for g in needs.forbids if worn.get(g)]
    weapons = _usable(character, style)
    faults += [gear_words(gear) for gear in needs.gear if not has(gear, weapons)]
    # A forbidden weapon can stay in its sheath, so long as another is at hand.
    in_hand = [] if weapons else carried(character)
    return faults + [_without(gear) for gear in needs.forbids if has(gear, in_hand)]


def _noun(gear: str) -> str:
    return f"{gear} weapon" if gear in _TRAITS else gear


def gear_words(gear: str) -> str:
    if len(choices := choices_of(gear)) > 1:
        return " or ".join(map(gear_words, choices))
    if gear in ("armor", "unarmed"):
        return "armor" if gear == "armor" else "empty hands"
    return f"{'an' if gear[0] in 'aeiou' else 'a'} {_noun(gear)}"


def _without(gear: str) -> str:
    if gear in ("armor", "unarmed"):
        return "the armor off" if gear == "armor" else "a weapon"
    return f"the {_noun(gear)} put away"


def known_styles(ground: Ground, character: Character) -> list[Style]:
    """The style in use first."""
    styles = [ground.styles[key] for key in map(fold, character.fighting_styles) if key in ground.styles]
    if len(styles) < 2:
        return styles
    in_use = fold(character.footing.style or "") if character.footing else ""
    return sorted(styles, key=lambda style: fold(style.name) != in_use)


def legal(ground: Ground, character: Character) -> list[Option]:
    feet, options = character.feet, list[Option]()
    for style in known_styles(ground, character):
        if not unmet(ground, character, style):
            current = feet.current if fold(feet.style or "") == fold(style.name) else None
            mastered = fold(style.name) in map(fold, character.mastered)
            cells = style.legal(current, mastered=mastered, repeat=ground.repeat)
            options += _open(ground, character, [Option(way, style) for cell in cells for way in cell.ways], style)
    options += _open(ground, character, _STYLELESS, None)
    if within_call(character) and not any(rites.is_step(*option) for option in options):
        options += [Option(step) for step in (rites.CHANT, rites.SUMMON) if not why_closed(character, step, None)]
    if character.storm.loses:
        return [Option(DEFEND)]
    if not character.storm.seized:
        return [Option(DEFEND), *options] if options[0].maneuver is YIELD and len(options) == 1 else options
    attacks = [option for option in options if any(option.maneuver.damage)]
    return [option for option in attacks if weapon_for(character, option)[1]] or attacks or [Option(DEFEND)]


def _open(ground: Ground, character: Character, options: Iterable[Option], style: Style | None) -> list[Option]:
    hampered = is_hampered(character, style)
    if not (hampered or (style and style.has_conditions)):
        return list(options)
    return [
        option
        for option in options
        if not (hampered or option.maneuver.has_conditions)
        or not (lacking(ground, character, option) or why_closed(character, *option))
    ]


def as_made(fighter: Character, option: Option, targets: list[Character]) -> Option:
    """Throw is for another area. In one's own it is a Strike."""
    if option.maneuver is THROW and targets and all(target.feet.area == fighter.feet.area for target in targets):
        return Option(STRIKE)
    return option


def weapon_for(character: Character, option: Option, ranged: bool | None = None) -> tuple[Weapon, Blade | None]:
    """What the maneuver is made with, and the demon weapon if that is one. `ranged` is for one of its attacks."""
    if option.maneuver.is_spell:
        return SPELL, None
    gear = option.maneuver.gear or (option.style.requires.gear if option.style else ())
    weapons = _usable(character, option.style)
    if ranged is None:
        ranged = option.maneuver.ranged
    if option.style is None:
        # A style may teach stabbing with an arrow, but nobody simply throws a sword or strikes with a bow.
        weapons = [weapon for weapon in weapons if (weapon.increment if ranged else weapon.melee)]
    blade = modifiers.drawn_blade(character)
    # A drawn demon weapon is in the hand for every blow that it can strike, whatever else the style calls for.
    if blade and (form := WEAPONS[blade.weapon]) in weapons and form.melee != ranged:
        return form, blade
    if character.creature and (option.style or not ranged):
        return character.attacks[0].weapon, None
    weapon = weapons[0] if weapons else UNARMED
    if len(weapons) > 1:
        weapon = max(weapons, key=lambda w: (any(serves_as(w, g) for g in gear), w.melee != ranged))
    return weapon, blade if blade and blade.weapon == weapon.name else None


def destinations(ground: Ground, character: Character, distance: int = 1) -> list[int]:
    """The areas, which lie in a line, within so many steps. The nearest come first."""
    if effects.banning(character, "move"):
        return []
    here = character.feet.area
    return [area for far in range(1, distance + 1) for area in (here + far, here - far) if 0 <= area < ground.areas]


def closing_move(ground: Ground, character: Character, option: Option, targets: list[Character]) -> int | None:
    """The move that would take a melee attack toward its first target, if it needs one and has one."""
    maneuver = option.maneuver
    if not targets or not option.may_move or not maneuver.attack or maneuver.ranged:
        return None
    here, there = character.feet.area, targets[0].feet.area
    reach = min(attack.reach for attack in maneuver.attacks)
    ways = [here, *destinations(ground, character, maneuver.distance)]
    best = min(ways, key=lambda area: max(reach, abs(area - there)))
    return None if best == here else best
