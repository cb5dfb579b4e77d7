"""How a pick is likely to go.

Allies, and enemies on autopilot, are taken to play its mix. Nobody can tell what an enemy whom a person plays will do,
so a chance runs from the least to the most of all that they could, whether they stand or come for us.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from rules.maneuvers.chance import Chance, all_of, any_of, mean_of
from rules.maneuvers.clashes import Clashes, offense, one_misses
from rules.maneuvers.courses import Course, Courses, Swaying, distance
from rules.maneuvers.intents import allies_near
from rules.maneuvers.matchup import Dice
from rules.maneuvers.options import Option, known_styles
from rules.maneuvers.reach import named_targets
from rules.state.character import Character
from rules.state.pick import Pick
from rules.state.sides import are_enemies

MOST_GUARD_DICE = 3
"""More hardly change a chance, and their combinations would be many."""
NEGLIGIBLE = 0.005
"""Chances are shown in whole points."""

_Figure = Callable[[Course, Course, Dice], float]
"""A chance, from our course, the other's, and the dice of the guards of whoever is struck at."""


class AttackOdds(NamedTuple):
    target: int
    size: int
    chance: Chance


class Odds(NamedTuple):
    hit: Chance | None
    """That at least one attack hits. None without an attack or a target."""
    get_hit: Chance
    """That anyone hits the fighter, counters included."""
    attacks: tuple[AttackOdds, ...]
    """Each by itself, if they have different targets. A squad, or an attack on an area, has too many to list."""
    sure: bool = False
    """Nothing that anyone could pick would stop the hit."""


class Outlook:
    """One fighter's view of a round. It is made from an arena, so no secret can reach it."""

    def __init__(self, courses: Courses, fighter: int) -> None:
        self._courses = courses
        self._ground, self._fighters = courses.ground, courses.fighters
        self._fighter = self._fighters[fighter]
        self._swaying = Swaying(courses)
        self._clashes = Clashes(self._fighters)
        self._answers: dict[int, list[Course]] = {}
        self._guard_dice: dict[int, tuple[dict[Dice, float], dict[Dice, float]]] = {}
        self.people = {c.id: c for c in self._fighters.values() if are_enemies(c, self._fighter) and not c.auto}
        self._attackers = {c.id for c in self._fighters.values() if self._may_attack_us(c)}

    def odds(self, option: Option, pick: Pick) -> Odds:
        """`pick` gives the targets, the move, Mood and the Inspiration."""
        courses = list(self._courses.of(self._fighter, option, pick))
        get_hit = mean_of((self._unhit(course), course.weight) for course in courses).otherwise
        if not option.maneuver.attack or not courses[0].targets:
            return Odds(None, get_hit, ())
        hit = mean_of((self._no_hit(course), course.weight) for course in courses).otherwise
        if self._fighter.members > 1 or self._fighter.storm.seized or pick.tempt or len(set(pick.targets)) < 2:
            return Odds(hit, get_hit, (), sure=pick.tempt and all(map(self._must_roll, courses)))
        return Odds(hit, get_hit, tuple(self._each_attack(courses)))

    def _must_roll(self, ours: Course) -> bool:
        """A target who is in reach at the start cannot step out of it, but an effect might stop the blow."""
        if self._swaying.swayers or ours.option.maneuver.needs or ours.pick.heed or not ours.targets:
            return False
        target, attack = self._fighters[ours.targets[0]], ours.attacks[0]
        return attack.targets != "area" and (attack.ranged or distance(ours.fighter, target) <= attack.reach)

    def _each_attack(self, courses: list[Course]) -> Iterator[AttackOdds]:
        usual = courses[0]
        chosen = [self._fighters[key] for key in usual.targets]
        for index, attack in enumerate(usual.attacks):
            for number, target in enumerate(named_targets(attack, chosen, index) if attack.targets != "area" else ()):
                misses = partial(one_misses, attack, index == number == 0)
                miss = mean_of((self._at(course, target, misses), course.weight) for course in courses)
                yield AttackOdds(target.id, offense(usual, attack, target).die, miss.otherwise)

    def _victims(self, ours: Course) -> list[Character]:
        """Everyone whom the attacks could be rolled at."""
        wide = any(attack.targets == "area" for attack in ours.attacks)
        return [c for c in self._fighters.values() if c.id in ours.targets or (wide and are_enemies(c, ours.fighter))]

    def _no_hit(self, course: Course) -> Chance:
        return all_of(self._at(course, target, self._clashes.all_miss) for target in self._victims(course))

    def _at(self, ours: Course, target: Character, miss: _Figure) -> Chance:
        return self._guarded(target, partial(self._against, ours, target, miss))

    def _unhit(self, course: Course) -> Chance:
        victims = {victim.id for victim in self._victims(course)}
        threats = [c for c in self._fighters.values() if c.id in victims or c.id in self._attackers]
        return self._guarded(self._fighter, partial(self._spared_by, course, threats))

    def _spared_by(self, ours: Course, threats: list[Character], guards: Dice) -> Chance:
        spared = Chance(1.0, 1.0)
        for other in threats:
            # One more who could yield or strike would move neither end, so a crowd costs no more than a few.
            if not (spared.low < NEGLIGIBLE and other.id in self.people and not other.storm.seized):
                spared = all_of((spared, self._against(ours, other, self._clashes.spares, guards)))
        return spared

    def _guarded(self, ward: Character, miss: Callable[[Dice], Chance]) -> Chance:
        """The chance that blows at the ward miss, from the least that guards may do to the most."""
        least, most = self._guards(ward)
        bare = mean_of((miss(guards), share) for guards, share in least.items())
        if most == least:
            return bare
        return Chance(bare.low, mean_of((miss(guards), share) for guards, share in most.items()).high)

    def _against(self, ours: Course, other: Character, figure: _Figure, guards: Dice) -> Chance:
        if self._swaying.swayers:
            figure = partial(self._as_swayed, figure)
        if other.id in self.people:
            if other.id not in self._answers:
                self._answers[other.id] = list(self._courses.answers(other, self._fighter))
            return any_of([figure(ours, theirs, guards) for theirs in self._answers[other.id]])
        mean = sum(theirs.weight * figure(ours, theirs, guards) for theirs in self._courses.mix(other))
        return Chance(mean, mean)

    def _as_swayed(self, figure: _Figure, ours: Course, theirs: Course, guards: Dice) -> float:
        """Over each way that the two may stand when the blows fall."""
        ways = product(self._swaying.as_met(ours, theirs), self._swaying.as_met(theirs, ours))
        return sum(p * q * figure(one, another, guards) for (one, p), (another, q) in ways)

    def _may_attack_us(self, other: Character) -> bool:
        if other is self._fighter:
            return False
        if other.id in self.people or other.storm.seized:
            return True
        if any(style.strikes_unaimed for style in known_styles(self._ground, other)):
            return True
        if not are_enemies(other, self._fighter):
            return False
        return any(self._fighter.id in pick.targets for pick in self._courses.picks(other))

    def _guards(self, ward: Character) -> tuple[dict[Dice, float], dict[Dice, float]]:
        """The dice that allies may add to someone's defense, each set with its chance: at the least, and the most."""
        if ward.id not in self._guard_dice:
            least: dict[Dice, float] = {(): 1.0}
            most = least
            for ally in allies_near(ward, list(self._fighters.values())):
                if ally is self._fighter:
                    continue
                if self.people and not ally.auto:
                    most = _with_guard(most, [(self._best_guard(ally), 1.0)])
                elif any(pick.guard == ward.id for pick in self._courses.picks(ally)):
                    lent = [(_lent(course, ward.id), course.weight) for course in self._courses.mix(ally)]
                    least, most = _with_guard(least, lent), _with_guard(most, lent)
            self._guard_dice[ward.id] = least, most
        return self._guard_dice[ward.id]

    def _best_guard(self, ally: Character) -> Dice:
        guarding = (option for option in self._courses.options(ally) if option.maneuver.guard)
        return max((self._courses.sizer(ally).defense(option).dice for option in guarding), key=sum, default=())


def _lent(course: Course, ward: int) -> Dice:
    return course.defense.dice if course.option.maneuver.guard and course.pick.guard == ward else ()


def _with_guard(sets: dict[Dice, float], lent: list[tuple[Dice, float]]) -> dict[Dice, float]:
    joined: dict[Dice, float] = defaultdict(float)
    for (dice, share), (added, weight) in product(sets.items(), lent):
        joined[tuple(sorted(dice + added)[-MOST_GUARD_DICE:])] += share * weight
    return joined
