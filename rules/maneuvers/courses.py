"""The ways that each fighter's round may go, with nothing left to chance but the dice."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

from rules.action import effects
from rules.maneuvers.bearing import at_once, laid_by
from rules.maneuvers.matchup import Sizer, attacks_of
from rules.maneuvers.options import Option, as_made, destinations, known_styles, legal, option_for
from rules.maneuvers.provisos import Marks, picked_marks
from rules.maneuvers.reach import falls_on
from rules.maneuvers.repertoire import guessable
from rules.state.arena import Arena, Ground, Mix
from rules.state.character import Character
from rules.state.effect import Effect
from rules.state.pick import Pick
from rules.state.sides import are_enemies
from rules.styles.style import DEFEND, Bearer, Style

MOST_SWAYS = 4
"""Rarer sets of effects hardly change a chance, and their combinations would be many."""

_Sways = tuple[Effect, ...]
"""What others put on a fighter in this very round."""


@dataclass(eq=False)
class Course:
    fighter: Character
    sizer: Sizer
    option: Option
    pick: Pick
    targets: tuple[int, ...]
    area: int
    weight: float

    def __post_init__(self) -> None:
        self.defense = self.sizer.defense(self.option)
        self.attacks = attacks_of(self.fighter, self.option)
        self.reads_picks = self.option.maneuver.guesses or self.option.maneuver.singles_out

    def marks(self, other: "Course") -> Marks:
        return picked_marks(
            self.option.maneuver, self.pick.guess, self.targets, other.fighter.id, other.option.maneuver
        )


class Courses:
    """What is worked out here serves every fighter's outlook on the round."""

    def __init__(self, arena: Arena, mixes: Mapping[int, Mix]) -> None:
        self.arena = arena
        self.ground = arena.ground
        self.fighters = {c.id: c for c in arena.fighters}
        self.mixes = mixes
        self._options: dict[int, list[Option]] = {}
        self._sizers: dict[int, Sizer] = {}
        self._mixed: dict[int, list[Course]] = {}

    def options(self, fighter: Character) -> list[Option]:
        if fighter.id not in self._options:
            self._options[fighter.id] = legal(self.ground, fighter)
        return self._options[fighter.id]

    def sizer(self, fighter: Character) -> Sizer:
        if fighter.id not in self._sizers:
            self._sizers[fighter.id] = Sizer(self.ground, fighter)
        return self._sizers[fighter.id]

    def of(self, fighter: Character, option: Option, pick: Pick, weight: float = 1.0) -> Iterator[Course]:
        """A blade that has seized its wielder draws the target, and a move that must be made draws its own way."""
        aims = [tuple(key for key in pick.targets if key in self.fighters)]
        if option.maneuver.strikes_all_around and not aims[0]:
            aims = [tuple(c.id for c in self.fighters.values() if are_enemies(c, fighter))[:1]]
        if fighter.storm.seized:
            near = [c for c in self.fighters.values() if c is not fighter and not distance(c, fighter)]
            aims = [(c.id,) for c in near] or [()]
        ways = destinations(self.ground, fighter, option.maneuver.distance) if option.may_move else []
        if pick.move is not None and pick.move in ways:
            ways = [pick.move]
        elif not ways or option.maneuver.move != "must":
            ways = [fighter.feet.area]
        share = weight / len(aims) / len(ways)
        for targets in aims:
            made = as_made(fighter, option, [self.fighters[key] for key in targets])
            for area in ways:
                yield Course(fighter, self.sizer(fighter), made, pick, targets, area, share)

    def picks(self, fighter: Character) -> Iterator[Pick]:
        return (pick for pick, _ in self.mixes[fighter.id].picks)

    def mix(self, fighter: Character) -> list[Course]:
        """As the autopilot would play them."""
        if fighter.id not in self._mixed:
            options = self.options(fighter)
            self._mixed[fighter.id] = [
                course
                for pick, weight in self.mixes[fighter.id].picks
                for course in self.of(fighter, option_for(options, pick) or options[0], pick, weight)
            ]
        return self._mixed[fighter.id]

    def answers(self, person: Character, to: Character) -> Iterator[Course]:
        """Each maneuver open to them, aimed at that fighter, from where they stand and from each step nearer."""
        here, there = person.feet.area, to.feet.area
        options = self.options(person)
        for option in options:
            like = Option(DEFEND) if option.leaves else as_made(person, option, [to])
            if like is not option and any(other.maneuver is like.maneuver for other in options):
                continue  # It is one of the other basics over again.
            ways = destinations(self.ground, person, option.maneuver.distance) if option.may_move else []
            nearer = [area for area in ways if (area - here) * (there - here) > 0]
            moves = nearer if nearer and option.maneuver.move == "must" else (None, *nearer)
            guesses = guessable(self.ground, [to]) if option.maneuver.guesses else []
            for move, guess in product(moves, (None, *guesses)):
                pick = Pick(maneuver=option.maneuver.name, targets=[to.id], move=move, guess=guess)
                yield from self.of(person, option, pick)


class Swaying:
    """How courses stand when the blows fall, under the effects that others lay in that very round."""

    def __init__(self, courses: Courses) -> None:
        self._courses = courses
        self.swayers = [c for c in courses.fighters.values() if _may_sway(courses.ground, c)]
        self._laid: dict[Course, list[tuple[Bearer, Effect]]] = {}
        self._swayed: dict[tuple[Course, _Sways], Course] = {}
        self._from_bystanders: dict[tuple[int, int, int], dict[_Sways, float]] = {}

    def as_met(self, course: Course, opponent: Course) -> list[tuple[Course, float]]:
        """The course under what the opponent puts on its fighter, and under each thing that bystanders may."""
        key = (course.fighter.id, course.area, opponent.fighter.id)
        if key not in self._from_bystanders:
            sets: dict[_Sways, float] = {(): 1.0}
            for bystander in self.swayers:
                if bystander is not course.fighter and bystander is not opponent.fighter:
                    sets = self._joined(sets, self._courses.mix(bystander), course)
            self._from_bystanders[key] = sets
        laid = self._lays(opponent, course)
        return [(self._under(course, sways + laid), share) for sways, share in self._from_bystanders[key].items()]

    def _lays(self, maker: Course, bearer: Course) -> _Sways:
        if maker not in self._laid:
            laid = (each for each in at_once(*maker.option) if each.on != "self")
            self._laid[maker] = [(each.on, laid_by(self._courses.ground.rules, maker.fighter, each)) for each in laid]
        return tuple(effect for on, effect in self._laid[maker] if falls_on(maker, on, maker.pick.guard, bearer))

    def _joined(self, sets: dict[_Sways, float], bystander: list[Course], bearer: Course) -> dict[_Sways, float]:
        joined: dict[_Sways, float] = defaultdict(float)
        for (sways, share), course in product(sets.items(), bystander):
            joined[sways + self._lays(course, bearer)] += share * course.weight
        likeliest = sorted(joined, key=joined.__getitem__)[-MOST_SWAYS:]
        kept = sum(joined[sways] for sways in likeliest)
        return {sways: joined[sways] / kept for sways in likeliest}

    def _under(self, course: Course, sways: _Sways) -> Course:
        if sways and (course, sways) not in self._swayed:
            fighter, area, others = course.fighter.model_copy(), course.area, self._courses.fighters
            for effect in sways:
                effects.put(fighter, effect)
                if "move" in effect.bans and effect.source and not distance(fighter, others[effect.source]):
                    area = fighter.feet.area
            sizer = Sizer(self._courses.ground, fighter)
            self._swayed[course, sways] = replace(course, fighter=fighter, sizer=sizer, area=area)
        return self._swayed[course, sways] if sways else course


def distance(one: Character, other: Character) -> int:
    return abs(one.feet.area - other.feet.area)


def _may_sway(ground: Ground, fighter: Character) -> bool:
    return any(map(_sways, known_styles(ground, fighter)))


@lru_cache(maxsize=256)
def _sways(style: Style) -> bool:
    return any(each.on != "self" for maneuver in style.ways for each in at_once(maneuver, style))
