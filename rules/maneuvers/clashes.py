"""The chance that one course's blows miss another. `guards` is always the dice lent to whoever is struck at."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import replace
from math import comb
from typing import NamedTuple

from rules.action import effects
from rules.core.ladder import die_for
from rules.maneuvers.bearing import poised
from rules.maneuvers.costs import unmet_by_target
from rules.maneuvers.courses import Course
from rules.maneuvers.matchup import Defense, Dice, Offense, foe_of, matchup
from rules.maneuvers.options import Option, characteristic
from rules.maneuvers.provisos import UNMARKED, Marks
from rules.maneuvers.reach import Stand, is_caught, named_targets, provokes, reaches, walks_into
from rules.state.character import Character
from rules.styles.style import Attack


class _Still(NamedTuple):
    fighter: Character
    option: Option
    area: int


class _Blow(NamedTuple):
    """One roll, whatever defense it meets."""

    attack: Attack
    offense: Offense
    tempt: bool = False
    mood: bool = False
    heart: int | None = None
    surge: bool = False

    def chance(self, defense: Defense, guards: Dice = ()) -> float:
        if self.tempt:
            return 1.0
        met = matchup(self.offense, replace(defense, lent=guards) if guards else defense)
        return met.chance(mood=self.mood, heart=self.heart, surge=self.surge)


class Clashes:
    def __init__(self, fighters: Mapping[int, Character]) -> None:
        self._fighters = fighters
        self._known: dict[Hashable, list[tuple[_Blow, int]]] = {}

    def all_miss(self, attacker: Course, victim: Course, guards: Dice) -> float:
        if not attacker.attacks:
            return 1.0
        if attacker.pick.tempt:
            return float(not self._blows(attacker, victim))
        miss = 1.0
        for blow, count in self._blows(attacker, victim):
            miss *= (1 - blow.chance(victim.defense, guards)) ** count
        return miss

    def spares(self, ours: Course, theirs: Course, guards: Dice) -> float:
        """That neither their attacks nor their counter hit us."""
        riposte, unhit = theirs.option.maneuver.riposte, self.all_miss(theirs, ours, guards)
        if riposte is None or not _may_roll(theirs, riposte.attack, ours):
            return unhit
        members, drawn = self._openings(theirs, ours)
        most = riposte.most * theirs.fighter.members if riposte.most else members
        miss = 1 - _blow(theirs, riposte.attack, ours, first=False).chance(ours.defense, guards)
        spread = (comb(members, n) * drawn**n * (1 - drawn) ** (members - n) for n in range(members + 1))
        return unhit * sum(chance * miss ** min(n, most) for n, chance in enumerate(spread))

    def _openings(self, defender: Course, attacker: Course) -> tuple[int, float]:
        """How many of the attacker's members may draw a counter, and the chance that each does."""
        if walks_into(attacker, defender):
            return attacker.fighter.members, 1.0
        blows = self._blows(attacker, defender)
        rolls = sum(count for _, count in blows)
        members = max(1, min(attacker.fighter.members, rolls // max(1, len(attacker.attacks))))
        safe = 1.0
        for blow, count in blows:
            if provokes(attacker, blow.attack, defender, hit=True):
                return members, 1.0
            if provokes(attacker, blow.attack, defender, hit=False):
                safe *= blow.chance(defender.defense) ** count
        return members, 1 - safe ** (1 / members)

    def _blows(self, attacker: Course, victim: Course) -> list[tuple[_Blow, int]]:
        """Each with how often it is rolled at the victim. Few maneuvers mind which the victim makes."""
        minds = attacker.option.maneuver.needs or attacker.reads_picks or victim.reads_picks
        key = (attacker, victim) if minds else (attacker, victim.sizer, victim.area)
        if (blows := self._known.get(key)) is None:
            blows = self._known[key] = [
                (_blow(attacker, attacker.attacks[index], victim, first=first), count)
                for (index, first), count in self._rolls(attacker, victim).items()
            ]
        return blows

    def _rolls(self, course: Course, victim: Course) -> dict[tuple[int, bool], int]:
        """By the attack's place, and whether it is the very first roll."""
        fighter = course.fighter
        rolls: dict[tuple[int, bool], int] = defaultdict(int)
        for member in range(max(0, fighter.members - fighter.feet.hindered) if course.targets else 0):
            for index, attack in enumerate(course.attacks):
                struck = self._struck(course, attack, member if fighter.members > 1 else index, victim)
                for number, key in enumerate(struck):
                    if key == victim.fighter.id and _can_strike(course, attack, victim):
                        rolls[index, member == index == number == 0] += 1
        return rolls

    def _struck(self, course: Course, attack: Attack, slot: int, victim: Course) -> list[int]:
        """Whom each roll of the attack is at. Of an area, everyone but the victim is taken to stay where they are."""
        if attack.targets != "area":
            return [c.id for c in named_targets(attack, [self._fighters[key] for key in course.targets], slot)]
        stands: dict[int, Stand] = {key: _Still(c, victim.option, c.feet.area) for key, c in self._fighters.items()}
        stands[victim.fighter.id] = victim
        caught = [s.fighter for s in stands.values() if is_caught(course, attack, stands[course.targets[0]], s)]
        return [enemy.id for enemy in caught for _ in range(enemy.members)]


def one_misses(attack: Attack, first: bool, attacker: Course, victim: Course, guards: Dice) -> float:
    if not _can_strike(attacker, attack, victim):
        return 1.0
    return 1 - _blow(attacker, attack, victim, first=first).chance(victim.defense, guards)


def offense(
    course: Course, attack: Attack, target: Character, picked: tuple[Marks, Marks] = (UNMARKED, UNMARKED)
) -> Offense:
    foe = foe_of(course.sizer.ground, course.fighter, target, [attack.versus], picked)
    return course.sizer.offense(course.option, attack, foe)


def _blow(attacker: Course, attack: Attack, victim: Course, *, first: bool) -> _Blow:
    """Fate, Mood and Heart help only the first."""
    made = offense(attacker, attack, victim.fighter, (attacker.marks(victim), victim.marks(attacker)))
    if not first:
        return _Blow(attack, made)
    pick, fighter = attacker.pick, attacker.fighter
    heart = die_for(characteristic(attacker.sizer.ground, fighter, "heart")) if pick.inspiration else None
    surge = bool(heart and pick.say) and fighter.spell.is_strong(pick.inspiration)
    return _Blow(attack, made, pick.tempt, pick.mood, heart, surge)


def _can_strike(attacker: Course, attack: Attack, victim: Course) -> bool:
    return reaches(attacker, attack, victim) and _may_roll(attacker, attack, victim)


def _may_roll(attacker: Course, attack: Attack, victim: Course) -> bool:
    if effects.attack_ban(poised(attacker.fighter, *attacker.option), ranged=attack.ranged):
        return False
    maneuver = attacker.option.maneuver
    return not (maneuver.needs and unmet_by_target(maneuver, poised(victim.fighter, *victim.option)))
