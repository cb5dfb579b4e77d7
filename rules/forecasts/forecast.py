"""How a fight is likely to go, from many rehearsals of it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from math import sqrt

from rules.core.dice import Roll
from rules.forecasts.rehearsal import Manner, Rehearsal, Stage

FIGHTS = 200
"""In each manner. A chance is then within 7 points of the truth, 19 times in 20.

A fight that looks sure gets no fewer: 50 fights miss a 3% chance of death one time in five.
"""
_DEVIATIONS = 1.96
MANNERS: tuple[Manner, ...] = ("well", "carelessly")


@dataclass
class Tally:
    """Sums over all the fights of one manner."""

    fights: int = 0
    wins: int = 0
    unfinished: int = 0
    deadly: int = 0
    """Fights in which any hero died or, in Spellbound, lost all Body."""
    deaths: Counter[str] = field(default_factory=Counter)
    hero_points: int = 0
    rounds_played: int = 0
    waits: int = 0
    """Rounds, or in turns bands, that would have waited for a person."""

    def add(self, played: Rehearsal) -> None:
        dead = [hero.name for hero in played.heroes if not hero.standing]
        self.fights += 1
        self.wins += played.is_won
        self.unfinished += played.is_stalled
        self.deadly += bool(dead)
        self.deaths.update(dead)
        self.hero_points += played.hero_points_spent
        self.rounds_played += played.rounds
        self.waits += played.rounds * played.waits_in_a_round

    @property
    def rounds(self) -> float:
        return self.rounds_played / self.fights

    @property
    def margin(self) -> float:
        """How far off the least certain chance may be, 19 times in 20."""
        counts = self.wins, self.unfinished, self.deadly, *self.deaths.values()
        return max(_margin(times / self.fights, self.fights) for times in counts)


def _margin(chance: float, fights: int) -> float:
    """To the farther end of Wilson's interval, which does not trust a short run of wins."""
    doubt = _DEVIATIONS**2 / fights
    return (doubt * abs(0.5 - chance) + sqrt(doubt * chance * (1 - chance) + doubt**2 / 4)) / (1 + doubt)


Forecast = dict[Manner, Tally]


def play_once(stage: Stage, roll: Roll, found: Forecast, before_round: Callable[[], None] = lambda: None) -> None:
    """Add one fight in each of the forecast's manners."""
    for manner, tally in found.items():
        rehearsal = Rehearsal(stage, manner, roll)
        while not rehearsal.is_over:
            before_round()
            rehearsal.play_on()
        tally.add(rehearsal)


def forecast(stage: Stage, roll: Roll, fights: int = FIGHTS, manners: tuple[Manner, ...] = MANNERS) -> Forecast:
    """Slow work, all at once."""
    found = {manner: Tally() for manner in manners}
    for _ in range(fights):
        play_once(stage, roll, found)
    return found
