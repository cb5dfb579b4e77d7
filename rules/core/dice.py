"""The one source of chance."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")
_GRAIN = 1000

Roll = Callable[[int], int]
"""Given a number of sides, returns a face from 1 to that number."""


def choose(roll: Roll, options: Sequence[T]) -> T:
    """One of the options at random. A lone option rolls nothing."""
    return options[0] if len(options) == 1 else options[roll(len(options)) - 1]


def choose_by_weight(roll: Roll, options: Sequence[tuple[T, float]]) -> T:
    point = (roll(_GRAIN) - 0.5) / _GRAIN * sum([weight for _, weight in options])
    for option, weight in options:
        point -= weight
        if point < 0:
            return option
    return options[-1][0]
