"""The public facts of a round, which are all that the autopilot is given."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass

from rules.core.dice import Roll, choose_by_weight
from rules.state.character import Character
from rules.state.check import USUAL_NEED
from rules.state.game import RulesName
from rules.state.pick import Pick
from rules.styles.style import Style


@dataclass(frozen=True)
class Ground:
    """What decides the legal maneuvers and their dice, besides the fighter."""

    rules: RulesName
    styles: Mapping[str, Style]
    """By folded name."""
    repeat: bool = False
    areas: int = 1
    difficulty: int = USUAL_NEED

    @property
    def key(self) -> Hashable:
        """All of it, for a cache."""
        return self.rules, self.repeat, self.areas, self.difficulty, tuple(self.styles.items())


@dataclass(frozen=True)
class Arena:
    """Picks and standing orders live in `Game.secrets`, which no field here can reach."""

    ground: Ground
    fighters: tuple[Character, ...]
    piloted: tuple[int, ...]


@dataclass(frozen=True)
class Mix:
    """A mixed strategy: picks with their weights."""

    picks: tuple[tuple[Pick, float], ...]

    def draw(self, roll: Roll) -> Pick:
        return choose_by_weight(roll, self.picks)


Pilot = Callable[[Arena], Mapping[int, Mix]]
"""Gives a mix for each of `Arena.piloted`."""
