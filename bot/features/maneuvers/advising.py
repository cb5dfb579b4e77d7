"""A picker's odds and its suggestion. This runs in a worker, so it imports nothing of Discord's."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace

from cachetools import LRUCache

from rules.maneuvers import autopilot
from rules.maneuvers.courses import Courses
from rules.state.arena import Arena, Mix
from rules.state.character import Character
from rules.state.pick import Pick
from rules.views.advice import Advice, advice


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


_ROUNDS: LRUCache[Hashable, Courses] = LRUCache(16)
"""A round's pickers come together, and share its mixes and dice."""


def _round(position: Hashable, arena: Arena) -> Courses:
    """`position` stands for the arena."""
    return _ROUNDS.setdefault(position, Courses(arena, _Mixes(arena)))


def advise(position: Hashable, arena: Arena, fighter: Character, draft: Pick) -> Advice:
    return advice(_round(position, arena), fighter, draft)


def suggest(position: Hashable, arena: Arena, fighter: int) -> Mix:
    return _round(position, arena).mixes[fighter]
