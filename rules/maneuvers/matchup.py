"""The dice of a blow. The reveal rolls them, and the picker and the autopilot price them. All of it is public.

Each fighter's half is worked out apart, since one `Offense` meets many a `Defense` when picks are weighed.
Whatever depends on both maneuvers belongs in `matchup`.
"""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.action import effects
from rules.core.dice import Roll
from rules.core.ladder import Contest, contest, die_for, shift
from rules.core.model import Modifier
from rules.core.odds import boosted_hit_chance
from rules.maneuvers.bearing import poised
from rules.maneuvers.options import Option, characteristic, weapon_for
from rules.maneuvers.provisos import UNMARKED, Marks, borne_marks, facing, is_among, mark_for
from rules.rulesets import rule_set
from rules.state.arena import Ground
from rules.state.character import Character
from rules.state.effect import Effect
from rules.stormbringer.rolls import total_of
from rules.stormbringer.swings import Swing
from rules.styles.style import DIFFICULTY, Attack, Die

Dice = tuple[int, ...]
Shifts = tuple[Modifier, ...]
"""The changes of size that went into some dice. They only explain, so like dice are equal whatever theirs."""


class Foe(NamedTuple):
    """What of the target bears on a blow, whichever maneuver they make."""

    distance: int = 0
    resists: tuple[tuple[str, int], ...] = ()
    """Their die for each characteristic that an attack is rolled against."""
    marks: Marks = UNMARKED
    """What they are to the attacker's effects."""
    sees: Marks = UNMARKED
    """What the attacker is to theirs."""


@dataclass(frozen=True, slots=True)
class Offense:
    """What the attacker brings to one blow."""

    die: int
    bonus: Dice
    """Rolled beside the die. No change of size touches them."""
    versus: int | str | None
    resisted: Dice
    """The foe's die, if `versus` is a characteristic."""
    shifts: Shifts = field(compare=False)
    penalty: Dice = ()
    marks: Marks = UNMARKED
    """What the blow is to the target's effects."""


class Proviso(NamedTuple):
    """What an effect does for a defense, but only in blows with its mark."""

    mark: str
    shift: Modifier
    magic_shift: Modifier
    bonus: Dice


class Provisos(NamedTuple):
    """With the dice as printed and their other changes of size, since the ladder's ends would lose some."""

    each: tuple[Proviso, ...]
    dice: Dice
    steps: int
    magic: Dice
    magic_steps: int


@dataclass(frozen=True, slots=True)
class Defense:
    """What the target's maneuver has against any blow."""

    dice: Dice
    lent: Dice
    """By guards."""
    magic: Dice
    shifts: Shifts = field(compare=False)
    magic_shifts: Shifts = field(compare=False)
    bonus: Dice = ()
    provisos: Provisos | None = None

    def meeting(self, marks: Marks) -> "Defense":
        """As it is against a blow with those marks."""
        if (plain := self.provisos) is None:
            return self
        held = [proviso for proviso in plain.each if is_among(proviso.mark, marks)]
        shifts, wards = [proviso.shift for proviso in held], [proviso.magic_shift for proviso in held]
        return Defense(
            dice=_shifted(plain.dice, plain.steps + total_of(shifts)),
            lent=self.lent,
            magic=_shifted(plain.magic, plain.magic_steps + total_of(wards)),
            shifts=self.shifts + _felt(shifts),
            magic_shifts=self.magic_shifts + _felt(wards),
            bonus=self.bonus + tuple(die for proviso in held for die in proviso.bonus),
        )


class Matchup(NamedTuple):
    attack: int
    bonus: Dice
    penalty: Dice
    defense: Dice = ()
    defense_shifts: Shifts = ()
    against: int | None = None
    """A number to reach, in place of any defense dice."""

    def roll(self, roll: Roll, *, mood: bool = False, heart: int | None = None, surge: bool = False) -> Contest:
        attack, bonus, penalty, defense, _, against = self
        return contest(
            attack, defense, roll, mood=mood, heart=heart, surge=surge, bonus=bonus, penalty=penalty, against=against
        )

    def chance(self, *, mood: bool = False, heart: int | None = None, surge: bool = False) -> float:
        """That `roll` is a hit."""
        attack, bonus, penalty, defense, _, against = self
        return boosted_hit_chance(
            attack, defense, mood=mood, heart=heart, surge=surge, bonus=bonus, penalty=penalty, against=against
        )


def matchup(offense: Offense, defense: Defense) -> Matchup:
    ours, defense = (offense.die, offense.bonus, offense.penalty), defense.meeting(offense.marks)
    match offense.versus:
        case None:
            return Matchup(*ours, defense.dice + defense.bonus + defense.lent, defense.shifts)
        case "magic":
            return Matchup(*ours, defense.magic, defense.magic_shifts)
        case int(number):
            return Matchup(*ours, against=number)
        case _:
            return Matchup(*ours, offense.resisted)


def foe_of(
    ground: Ground,
    attacker: Character,
    target: Character,
    versus: Iterable[int | str | None],
    picked: tuple[Marks, Marks] = (UNMARKED, UNMARKED),
) -> Foe:
    """`versus` is that of each attack to be weighed, and `picked` the attacker's and the target's `picked_marks`."""
    scores = [name for name in versus if isinstance(name, str) and name not in ("magic", DIFFICULTY)]
    resists = tuple(zip(scores, _sized(ground, target, scores), strict=True)) if scores else ()
    marks, sees = borne_marks(ground, attacker, target) | picked[0], borne_marks(ground, target, attacker) | picked[1]
    return Foe(abs(attacker.feet.area - target.feet.area), resists, marks, sees)


def striking(fighter: Character, option: Option, attack: Attack, foe: Foe) -> Character:
    """The attacker with just the effects that count in this blow."""
    return facing(poised(fighter, *option), foe.marks | {attack.kind})


def offense_of(ground: Ground, fighter: Character, option: Option, attack: Attack, foe: Foe) -> Offense:
    """For an attack from `attacks_of`, or the maneuver's counter."""
    fighter = striking(fighter, option, attack, foe)
    shifts = effects.gather(fighter, "attack")
    if attack.falloff:
        shifts.append(Modifier("range", -foe.distance))
    elif attack.ranged and foe.distance > 1:
        shifts.append(Modifier("range", 1 - foe.distance))
    shifts += rule_set(ground.rules).attack_sizes(fighter, swing_of(fighter, option, attack))
    die = shift(_size(ground, fighter, attack.die), total_of(shifts))
    bonus: Dice = ()
    penalty: Dice = ()
    for effect in fighter.effects:
        bonus += (_size(ground, fighter, effect.bonus_die),) if effect.bonus_die else ()
        penalty += (_size(ground, fighter, effect.penalty_die),) if effect.penalty_die else ()
    resisted = tuple(size for name, size in foe.resists if name == attack.versus) if foe.resists else ()
    versus = ground.difficulty if attack.versus == DIFFICULTY else attack.versus
    return Offense(die, bonus, versus, resisted, _felt(shifts), penalty, foe.sees | {attack.kind})


def defense_of(ground: Ground, fighter: Character, option: Option) -> Defense:
    rules, maneuver, fighter = rule_set(ground.rules), option.maneuver, poised(fighter, *option)
    shifts = effects.gather(fighter, "defense") + rules.defense_sizes(fighter, attacking=bool(maneuver.attack))
    dice = _sized(ground, fighter, maneuver.defense)
    magic = _sized(ground, fighter, maneuver.magic_defense or [rules.resists_magic_with])
    if not fighter.effects:
        return Defense(_shifted(dice, total_of(shifts)), (), magic, _felt(shifts), ())
    wards = effects.gather(fighter, "magic_defense")
    provisos = tuple(_proviso(ground, fighter, e) for e in fighter.effects if e.against and e.changes_defense)
    return Defense(
        dice=_shifted(dice, total_of(shifts)),
        lent=tuple(size for effect in fighter.effects for size in effect.lent_dice),
        magic=_shifted(magic, total_of(wards)),
        shifts=_felt(shifts),
        magic_shifts=_felt(wards),
        bonus=_sized(ground, fighter, [e.defense_die for e in fighter.effects if e.defense_die and not e.against]),
        provisos=Provisos(provisos, dice, total_of(shifts), magic, total_of(wards)) if provisos else None,
    )


def _proviso(ground: Ground, fighter: Character, effect: Effect) -> Proviso:
    shifts = Modifier(effect.name, effect.defense), Modifier(effect.name, effect.magic_defense)
    return Proviso(
        mark_for(effect), *shifts, _sized(ground, fighter, [effect.defense_die] if effect.defense_die else [])
    )


def against_the_scene(ground: Ground, fighter: Character, option: Option) -> Matchup | None:
    """The maneuver's `test` against the scene's difficulty."""
    if option.maneuver.test is None:
        return None
    return Matchup(_size(ground, fighter, option.maneuver.test), (), (), against=ground.difficulty)


def _size(ground: Ground, fighter: Character, die: Die) -> int:
    return die if isinstance(die, int) else die_for(characteristic(ground, fighter, die))


def _sized(ground: Ground, fighter: Character, dice: Sequence[Die]) -> Dice:
    return tuple([_size(ground, fighter, die) for die in dice])


def _shifted(dice: Dice, steps: int) -> Dice:
    return tuple([shift(size, steps) for size in dice]) if steps else dice


def _felt(shifts: list[Modifier]) -> Shifts:
    return tuple([each for each in shifts if each.amount])


def attacks_of(fighter: Character, option: Option) -> list[Attack]:
    """The maneuver's attacks, and then those that effects add. Nothing gives an attack to a maneuver with none."""
    maneuver = option.maneuver
    if not maneuver.attacks:
        return []
    extras = [effect.extra_attack for effect in poised(fighter, *option).effects if effect.extra_attack]
    if not extras:
        return list(maneuver.attacks)
    reach = max(attack.reach for attack in maneuver.attacks)
    return [*maneuver.attacks, *(Attack(die=die, ranged=maneuver.ranged, reach=reach) for die in extras)]


def swing_of(fighter: Character, option: Option, attack: Attack) -> Swing:
    """A counter is made with what the maneuver has in hand."""
    weapon, blade = weapon_for(fighter, option, None if _is_counter(option, attack) else attack.ranged)
    return Swing(weapon, blade, attack.ranged)


def _is_counter(option: Option, attack: Attack) -> bool:
    riposte = option.maneuver.riposte
    return riposte is not None and attack is riposte.attack


def points_of(fighter: Character, attack: Attack) -> int:
    """Its damage after changes. One that deals none stays harmless."""
    return max(0, attack.damage + total_of(effects.gather(fighter, "damage"))) if attack.damage else 0


class Sizer:
    """Many halves of a fighter who does not change meanwhile. Those that are alike are worked out once."""

    def __init__(self, ground: Ground, fighter: Character) -> None:
        self.ground = ground
        self.fighter = fighter
        self._offenses: dict[Hashable, Offense] = {}
        self._defenses: dict[Hashable, Defense] = {}

    def offense(self, option: Option, attack: Attack, foe: Foe) -> Offense:
        key = (manner_of(option, attack), attack.die, attack.falloff, foe)
        if key not in self._offenses:
            self._offenses[key] = offense_of(self.ground, self.fighter, option, attack, foe)
        return self._offenses[key]

    def defense(self, option: Option) -> Defense:
        maneuver = option.maneuver
        key = (_bearing(option), maneuver.defense, maneuver.magic_defense, bool(maneuver.attack))
        if key not in self._defenses:
            self._defenses[key] = defense_of(self.ground, self.fighter, option)
        return self._defenses[key]


def manner_of(option: Option, attack: Attack) -> Hashable:
    """All of an option and its attack that `striking` and `swing_of` read."""
    maneuver = option.maneuver
    weapon = maneuver.is_spell, maneuver.ranged, maneuver.gear, _is_counter(option, attack)
    return _bearing(option), weapon, attack.ranged, attack.versus


def _bearing(option: Option) -> Hashable:
    """All of an option that `poised` reads."""
    return option.style.name if option.style else None, option.maneuver.effects
