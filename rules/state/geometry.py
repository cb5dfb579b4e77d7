"""A map's ground, worked out for asking where one can step and what lies between."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import pairwise

from rules.core.errors import BadInput
from rules.state.grid import Grid, Space, around, corners, distance, lines, read_blocks
from rules.state.terrain import SpaceTerrain

Line = list[tuple[Space, ...]]
"""What an attack crosses: single spaces, and the pairs that its diagonals pass between."""


class Geometry:
    def __init__(self, grid: Grid, ground: Mapping[Space, SpaceTerrain]) -> None:
        self.grid, self.ground = grid, ground
        self.last = max(ground)
        self._known_lines = lru_cache(maxsize=512)(self._find_lines)

    @cached_property
    def solid(self) -> frozenset[Space]:
        return frozenset(space for space, ground in self.ground.items() if ground.solid)

    @cached_property
    def exits(self) -> dict[Space, tuple[Space, ...]]:
        """Where one step can lead from each space."""
        standable = {space: space for space, ground in self.ground.items() if not ground.solid}
        return {
            space: tuple(
                standable[to]
                for to in around(self.grid, space)
                if to in standable and not self.all_are("wall", corners(self.grid, space, to))
            )
            for space in self.ground
        }

    def distance(self, a: Space, b: Space) -> int:
        return distance(self.grid, a, b)

    def all_are(self, terrain: str, spaces: tuple[Space, ...]) -> bool:
        return bool(spaces) and all(space in self.ground and terrain in self.ground[space] for space in spaces)

    def clear_lines(self, a: Space, b: Space) -> list[Line]:
        """The readings of the line that no wall blocks."""
        return self._known_lines(a, b)

    def _find_lines(self, a: Space, b: Space) -> list[Line]:
        found = []
        for spaces in lines(self.grid, a, b):
            # On hexes, a line along the map's ragged side must not slip round the end of a wall.
            if all(space in self.ground for space in spaces):
                gaps = (corners(self.grid, *pair) for pair in pairwise(spaces))
                found.append([*((space,) for space in spaces[1:-1]), *filter(None, gaps)])
        return [line for line in found if not any(self.all_are("wall", crossed) for crossed in line)]

    def need_on_map(self, space: Space) -> Space:
        if space not in self.ground:
            raise BadInput(f"{space} is off the map, which runs from A1 to {self.last}.")
        return space

    def read_spaces(self, typed: str) -> list[Space]:
        found: dict[Space, None] = {}
        for block in dict.fromkeys(read_blocks(typed)):
            (left, right), (top, bottom) = map(sorted, zip(*map(self.need_on_map, block), strict=True))
            found |= dict.fromkeys(Space(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1))
        return list(found)

    def safe_spaces_near(self, seeds: Iterable[Space]) -> Iterator[Space]:
        """Every space fit to put a token on: first those a short walk from the seeds, then those cut off from them."""
        queue = deque(seeds)
        first, seen = queue[0], set(queue)
        while queue:
            space = queue.popleft()
            if self._is_safe(space):
                yield space
            queue += (new := [to for to in self.exits[space] if to not in seen and self._is_safe(to)])
            seen.update(new)
        cut_off = [space for space in self.ground if space not in seen and self._is_safe(space)]
        yield from sorted(cut_off, key=lambda space: self.distance(first, space))

    def _is_safe(self, space: Space) -> bool:
        return not self.ground[space].solid and "hazard" not in self.ground[space]
