"""A picker's odds and its suggestion. This runs in a worker, so it imports nothing of Discord's."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from hashlib import sha256
from typing import Self

from pydantic import TypeAdapter

from rules.maneuvers import autopilot
from rules.maneuvers.courses import Courses
from rules.state.arena import Arena, Ground, Mix
from rules.state.character import Character
from rules.state.pick import Pick
from rules.views.advice import Advice, advice

_FIGHTERS = TypeAdapter(tuple[Character, ...])


@dataclass(frozen=True)
class Position:
    """A public arena on its way to a worker, which reads the fighters only if the key is new to it."""

    key: Hashable
    ground: Ground = field(compare=False)
    fighters: bytes = field(compare=False)

    @classmethod
    def of(cls, arena: Arena) -> Self:
        ground, fighters = arena.ground, _FIGHTERS.dump_json(arena.fighters)
        return cls((ground.key, sha256(fighters).digest()), ground, fighters)


class _Mixes(Mapping[int, Mix]):
    """Each is planned when it is first read. Odds between people read few, or none."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._planned: dict[int, Mix] = {}

    def __getitem__(self, fighter: int) -> Mix:
        if fighter not in self._planned:
            self._planned |= autopilot.plan(replace(self._arena, piloted=(fighter,)))
        return self._planned[fighter]

    def __contains__(self, fighter: object) -> bool:
        return fighter in self._arena.piloted

    def __iter__(self) -> Iterator[int]:
        return iter(self._arena.piloted)

    def __len__(self) -> int:
        return len(self._arena.piloted)


@lru_cache(maxsize=16)  # A round's pickers come together, and share its mixes and dice.
def _courses(position: Position) -> Courses:
    fighters = _FIGHTERS.validate_json(position.fighters)
    arena = Arena(position.ground, fighters, tuple(fighter.id for fighter in fighters))
    return Courses(arena, _Mixes(arena))


def advise(position: Position, fighter: Character, draft: Pick) -> Advice:
    return advice(_courses(position), fighter, draft)


def suggest(position: Position, fighter: int) -> Mix:
    return _courses(position).mixes[fighter]
