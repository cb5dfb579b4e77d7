"""What a fighter can do this round, and with what dice. Anyone may know all of it."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from rules.action.act import Act, Who
from rules.core.errors import Impossible, Stale
from rules.core.model import Modifier
from rules.core.names import fold, listed
from rules.maneuvers import options as rules
from rules.maneuvers.costs import unmet_by_target, uses_left
from rules.maneuvers.drafts import option_key
from rules.maneuvers.matchup import Foe, Sizer, attacks_of, foe_of, points_of, striking
from rules.maneuvers.repertoire import labeled
from rules.rulesets import rule_set
from rules.sorcery import rites
from rules.state.arena import Ground
from rules.state.character import Character
from rules.state.game import Game, RulesName
from rules.stormbringer.modifiers import drawn_blade
from rules.styles.style import Maneuver, Style
from rules.views.table import CharacterView, seen

USUAL_DIE = 6
"""Stands for a characteristic, when maneuvers are ranked."""


class FighterChoice(NamedTuple):
    """A fighter in a menu."""

    id: int
    name: str
    about: str


class CellDice(NamedTuple):
    attack: tuple[int, ...]
    defense: tuple[int, ...]


class StyleSheet(NamedTuple):
    """All that a picture of a style shows. No chosen maneuver can reach it."""

    style: Style
    current: str | None = None
    open: frozenset[str] | None = None
    """None outside a fight."""
    dice: tuple[CellDice, ...] = ()
    """One fighter's, as they are now, for each maneuver. Without them, the dice are as printed."""


@dataclass(frozen=True)
class OptionView:
    key: str
    label: str
    maneuver: Maneuver
    style: str | None
    attack: tuple[int, ...]
    defense: tuple[int, ...]
    damage: tuple[int, ...]
    may_move: bool
    leaves: bool
    apart: bool
    """A target is beyond the reach of all its attacks."""
    roomy: bool
    """The fight has several areas."""
    attack_shifts: tuple[Modifier, ...] = ()
    defense_shifts: tuple[Modifier, ...] = ()
    opens: tuple[str, ...] = ()
    """What may follow it that is not always open, the strongest first."""
    out_of_reach: tuple[int, ...] = ()
    """The targets whom it cannot get to, unless they come nearer."""
    immune: tuple[str, ...] = ()
    """The names of the targets to whom it does nothing, since they do not meet its needs."""
    bonus: tuple[int, ...] = ()
    """The dice rolled beside each attack die."""
    uses_left: int | None = None
    instead_of: str = ""
    """The chosen maneuver, where the targets make it another."""


@dataclass(frozen=True)
class OptionsView:
    fighter: CharacterView
    rules: RulesName
    options: tuple[OptionView, ...]
    styles: tuple[Style, ...]
    sheet: StyleSheet | None
    attack_shifts: tuple[Modifier, ...]
    """Those that every option has."""
    defense_shifts: tuple[Modifier, ...]
    notes: tuple[str, ...]


def entry(game: Game, character: Character, status: str = "") -> FighterChoice:
    areas = game.fight.areas if game.fight else []
    place = [areas[character.feet.area]] if len(areas) > 1 else []
    about = [status, rule_set(game.rules).health(character).words, character.side, *place]
    return FighterChoice(character.id, character.name, " · ".join(filter(None, about)))


def _carries(maneuver: Maneuver, distance: int) -> bool:
    return any(attack.ranged or distance <= attack.reach for attack in maneuver.attacks)


def _strength(maneuver: Maneuver) -> int:
    sizes = (die if isinstance(die, int) else USUAL_DIE for die in maneuver.attack)
    return sum(size * points for size, points in zip(sizes, maneuver.damage, strict=True))


class _Appraisal:
    """Sizes one fighter's options against their chosen targets."""

    def __init__(self, ground: Ground, fighter: Character, targets: list[Character]) -> None:
        self.ground = ground
        self.fighter = fighter
        self.targets = targets
        self._first = foe_of(ground, fighter, targets[0], ()) if targets else Foe()
        self._sizer = Sizer(ground, fighter)

    def view(self, label: str, named: rules.Option) -> OptionView:
        option = rules.as_made(self.fighter, named, self.targets)
        ground, fighter, maneuver = self.ground, self.fighter, option.maneuver
        attacks = attacks_of(fighter, option)
        offenses = [self._sizer.offense(option, attack, self._first) for attack in attacks]
        defense = self._sizer.defense(option)
        targets = self.targets if attacks and not maneuver.strikes_all_around else []
        return OptionView(
            key=option_key(named),
            label=label,
            maneuver=maneuver,
            style=option.style.name if option.style else None,
            attack=tuple(offense.die for offense in offenses),
            defense=defense.dice,
            damage=tuple(points_of(striking(fighter, option, attack, self._first), attack) for attack in attacks),
            may_move=option.may_move,
            leaves=option.leaves,
            apart=any(not _carries(maneuver, self._distance(target)) for target in targets),
            roomy=ground.areas > 1,
            attack_shifts=tuple(dict.fromkeys(shift for offense in offenses for shift in offense.shifts)),
            defense_shifts=defense.shifts,
            opens=self._opens(option),
            out_of_reach=self._out_of_reach(option, targets),
            immune=tuple(dict.fromkeys(target.name for target in targets if unmet_by_target(maneuver, target))),
            bonus=offenses[0].bonus if offenses else (),
            uses_left=uses_left(fighter, *option),
            instead_of="" if option is named else named.maneuver.name,
        )

    def cell(self, style: Style, maneuver: Maneuver) -> CellDice:
        option = rules.Option(maneuver, style)
        attack = tuple(self._sizer.offense(option, attack, self._first).die for attack in maneuver.attacks)
        return CellDice(attack, self._sizer.defense(option).dice)

    def _opens(self, option: rules.Option) -> tuple[str, ...]:
        if option.style is None:
            return ()
        mastered = fold(option.style.name) in map(fold, self.fighter.mastered)
        following = option.style.legal(option.maneuver.name, mastered=mastered, repeat=self.ground.repeat)
        opened = [maneuver for maneuver in following if not maneuver.balancing]
        opened.sort(
            key=lambda maneuver: (self._calls_a_being(maneuver, option.style), _strength(maneuver)), reverse=True
        )
        return tuple(maneuver.name for maneuver in opened)

    def _calls_a_being(self, maneuver: Maneuver, style: Style | None) -> bool:
        return bool(maneuver.summons and rites.choices(self.fighter, maneuver, style))

    def _distance(self, target: Character) -> int:
        return abs(self.fighter.feet.area - target.feet.area)

    def _out_of_reach(self, option: rules.Option, targets: list[Character]) -> tuple[int, ...]:
        areas = [self.fighter.feet.area]
        if option.may_move:
            areas += rules.destinations(self.ground, self.fighter, option.maneuver.distance)
        return tuple(c.id for c in targets if not _carries(option.maneuver, min(abs(c.feet.area - a) for a in areas)))


@dataclass(frozen=True)
class _Situation:
    """All that a fighter's options are worked out from. Records cannot be hashed, so `facts` stands for them."""

    facts: Hashable
    seen: CharacterView
    ground: Ground = field(compare=False)
    fighter: Character = field(compare=False)
    targets: list[Character] = field(compare=False)


def options_of(act: Act, fighter: Character, targets: list[Character]) -> OptionsView:
    ground = rules.ground_of(act)
    sheets = tuple(character.model_dump_json() for character in (fighter, *targets))
    return _options_in(_Situation((ground.key, sheets), seen(act.game, fighter), ground, fighter, targets))


@lru_cache(maxsize=128)  # A picker is drawn again at each tap, and as a receipt.
def _options_in(situation: _Situation) -> OptionsView:
    ground, fighter, targets = situation.ground, situation.fighter, situation.targets
    appraisal, legal = _Appraisal(ground, fighter, targets), rules.legal(ground, fighter)
    views = tuple(appraisal.view(label, option) for label, option in labeled(legal).items())
    styles = rules.known_styles(ground, fighter)
    faults = {style.name: rules.unmet(ground, fighter, style) for style in styles}
    notes = [f"{name} needs {listed(fault)}" for name, fault in faults.items() if fault]
    notes += [
        f"{name} is not in this game: a GM can add it" for name in fighter.styles if fold(name) not in ground.styles
    ]
    if blade := drawn_blade(fighter):
        without = [
            o.maneuver.name for o in legal if o.style and o.maneuver.attack and not rules.weapon_for(fighter, o)[1]
        ]
        if without:
            notes.append(f"{blade.name} plays no part in {listed(without, 'or')}")
    usable = tuple(style for style in styles if not faults[style.name])
    shifts = _common([v.attack_shifts for v in views if v.attack]), _common([v.defense_shifts for v in views])
    sheet = _sheet(usable[0], appraisal, legal) if usable else None
    return OptionsView(situation.seen, ground.rules, views, usable, sheet, *shifts, tuple(notes))


def _common(shifts: list[tuple[Modifier, ...]]) -> tuple[Modifier, ...]:
    return tuple(shift for first in shifts[:1] for shift in first if all(shift in other for other in shifts))


def _sheet(style: Style, appraisal: _Appraisal, legal: list[rules.Option]) -> StyleSheet:
    feet = appraisal.fighter.feet
    current = style.get(feet.current or "") if fold(feet.style or "") == fold(style.name) else None
    lit = frozenset(option.maneuver.cell for option in legal if option.style is style)
    cells = tuple(appraisal.cell(style, maneuver) for maneuver in style.maneuvers)
    return StyleSheet(style, current.name if current else None, lit, cells)


def their_options(
    act: Act, character: Who | None = None, of: int | None = None
) -> tuple[OptionsView, list[FighterChoice]]:
    """One fighter's options, and everyone whose options can be seen: the enemies of `of`, or the viewer's, first."""
    act.need_fight("maneuvers")
    game = act.game
    own = {fold(c.side) for c in game.fighters if (c.id == of if of else game.keeper(c) == act.user)}
    fighters = sorted(game.fighters, key=lambda c: fold(c.side) in own)
    if not fighters:
        raise Impossible("Nobody is left standing in this fight.")
    fighter = fighters[0] if character is None else act.find(character)
    if not (fighter.fighting and fighter.standing):
        raise Stale(f"{fighter.name} is no longer in the fight.")
    return options_of(act, fighter, []), [entry(game, c) for c in fighters]
