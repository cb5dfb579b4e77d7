"""The bot's dice."""

from dataclasses import dataclass, field
from functools import lru_cache
from random import SystemRandom

from rules.core.dice import Roll

_SYSTEM = SystemRandom()


def system_roll(sides: int) -> int:
    return _SYSTEM.randint(1, sides)


@lru_cache(maxsize=1024)
def _throw(sides: int, face: int) -> tuple[int, int]:
    """Like throws share one pair, in a pickle too, since a large reveal makes a hundred thousand."""
    return sides, face


@dataclass
class ReplayableDice:
    """Remembers what it rolled, so that an action that has to start again gets the same dice."""

    roll: Roll
    tape: list[tuple[int, int]] = field(default_factory=list)
    used: int = 0

    def __call__(self, sides: int) -> int:
        if self.used == len(self.tape) or self.tape[self.used][0] != sides:
            self.tape[self.used :] = [_throw(sides, self.roll(sides))]
        self.used += 1
        return self.tape[self.used - 1][1]

    def rewind(self) -> None:
        self.used = 0
