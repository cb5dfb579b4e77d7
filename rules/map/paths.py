"""What each step costs, and the best way to each space."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from heapq import heapify, heappop, heappush
from itertools import count
from typing import NamedTuple

from rules.map.pieces import Position
from rules.state.board import RUN, WALK, Token
from rules.state.geometry import Geometry
from rules.state.grid import Space, corners
from rules.stormbringer.swings import at_hand

DETOUR = 30
"""How many movement points it is worth to go round one hazard."""


class Step(NamedTuple):
    to: Space
    cost: int
    free: bool
    left_behind: tuple[Space, ...]
    """Where the enemies stand that this step breaks away from."""
    closes_on: tuple[Space, ...]
    """Those whose long weapons it comes inside."""
    slippery: bool
    hazard: bool
    diagonal: bool


class Route(NamedTuple):
    end: Space
    steps: tuple[Step, ...] = ()
    cost: int = 0
    hazards: int = 0
    closings: int = 0
    checks_breaking: bool = False
    checks_footing: bool = False
    forfeits: bool = False
    """It costs an action that the mover still had."""

    @property
    def checks(self) -> int:
        return self.checks_breaking + self.checks_footing

    @property
    def rank(self) -> tuple[int, ...]:
        """Lower is better. A check that saves the action is not a needless one."""
        return self.hazards, self.forfeits, self.checks, self.cost, self.closings


@lru_cache(maxsize=1024)
def _open_steps(layout: Geometry, here: Space) -> tuple[Step, ...]:
    """As they are with no enemy near."""
    grounds = ((to, layout.ground[to], bool(corners(layout.grid, here, to))) for to in layout.exits[here])
    return tuple(
        Step(to, 1 + ground.toll, False, (), (), "footing" in ground, "hazard" in ground, diagonal)
        for to, ground, diagonal in grounds
    )


class _Field(NamedTuple):
    """All of a position that bears on a route. It is a cache key, so it has spaces and no pieces."""

    layout: Geometry
    barred: frozenset[Space]
    enemies: frozenset[Space]
    long: frozenset[Space]
    """Those with long weapons."""


class _Start(NamedTuple):
    """And so with all of a mover."""

    space: Space
    stepped: bool
    slippery_steps: int
    has_broken_away: bool
    walk_left: int | None
    """Before the action is forfeit. None if there is none to lose."""


@lru_cache(maxsize=512)
def _steps_from(field: _Field, here: Space, first: bool) -> list[Step]:
    exits, enemies = field.layout.exits, field.enemies
    steps = [step for step in _open_steps(field.layout, here) if step.to not in field.barred]
    before = enemies.intersection(exits[here])
    if not (before or field.long):
        return steps

    def among_enemies(step: Step) -> Step:
        after = enemies.intersection(exits[step.to])
        free = first and bool(before and after)
        left, closed = () if free else tuple(before - after), tuple((after & field.long) - before)
        cost = step.cost - free + bool(left)
        return Step(step.to, cost, free, left, closed, step.slippery and not free, step.hazard, step.diagonal)

    return [among_enemies(step) if before or not field.long.isdisjoint(exits[step.to]) else step for step in steps]


def _search(field: _Field, start: _Start, points: int) -> Iterator[Route]:
    space, stepped, slipped, had_checked, walk_left = start
    order = count()
    # Diagonals are counted only so that, of equal paths, the straightest is drawn.
    heap = [(0, 0, 0, 0, next(order), space, slipped, had_checked, tuple[Step, ...]())]
    best: dict[tuple[Space, int, bool], tuple[int, int]] = {}
    waiting: dict[tuple[Space, int, bool], tuple[int, int, int, int]] = {}
    while heap:
        cost, hazards, closings, diagonals, _, here, slips, broke, steps = heappop(heap)
        if best.get((here, slips, broke), _NEVER) <= (hazards, closings):
            continue
        if steps:
            best[here, slips, broke] = hazards, closings
            checks = broke and not had_checked, slipped < slips == 2
            yield Route(here, steps, cost, hazards, closings, *checks, walk_left is not None and walk_left < cost)
        is_first = not steps and not stepped
        # Only a first step can be free.
        for step in _steps_from(field, here, is_first) if is_first or cost < points else ():
            to, toll, _, left_behind, closes_on, slippery, hazard, diagonal = step
            if (spent := cost + toll) > points:
                continue
            state = to, slips + 1 if slippery and slips < 2 else slips, True if left_behind else broke
            risks = hazards + hazard, closings + len(closes_on)
            if risks < best.get(state, _NEVER):
                price = spent, *risks, diagonals + diagonal
                # A route that is already waiting, and is no worse in any way, would make this one pointless.
                rival = waiting.get(state)
                if rival is None or price < rival or risks < rival[1:3]:
                    waiting[state] = price
                    heappush(heap, (*price, next(order), *state, (*steps, step)))


@lru_cache(maxsize=512)
def _routes(field: _Field, start: _Start, points: int) -> Mapping[Space, Route]:
    found: dict[Space, Route] = {}
    for route in _search(field, start, points) if points > 0 else ():
        if route.end != start.space and (route.end not in found or route.rank < found[route.end].rank):
            found[route.end] = route
    return found


class Paths:
    """For the members of one side, while their enemies stand still."""

    def __init__(self, position: Position, *, has_action: bool = True) -> None:
        self.position, self.has_action = position, has_action
        enemies = frozenset(enemy.space for enemy in position.enemies)
        long = frozenset(enemy.space for enemy in position.enemies if at_hand(enemy.character)[0].reach > 1)
        self._field = _Field(position.layout, frozenset(position.barred), enemies, long)

    def _start(self, token: Token) -> _Start:
        stride = token.stride
        walk_left = WALK - stride.spent if self.has_action and not stride.ran else None
        return _Start(token.space, stride.stepped, stride.slippery_steps, stride.broke_away is not None, walk_left)

    def search(self, token: Token, points: int) -> Iterator[Route]:
        """Cheapest first, every route that no cheaper one makes pointless."""
        return _search(self._field, self._start(token), points)

    def routes(self, token: Token, most: int = RUN) -> Mapping[Space, Route]:
        """The best way to each space, even one that an ally fills, that spends no more than `most` in the turn."""
        return _routes(self._field, self._start(token), min(token.stride.left, most - token.stride.spent))

    def stops(self, token: Token, most: int = RUN) -> list[Route]:
        """Staying put, and then every move that can be made."""
        taken = self.position.taken
        return [Route(token.space), *(route for end, route in self.routes(token, most).items() if end not in taken)]

    def stops_to_attack_from(self, token: Token) -> list[Route]:
        """Leaves out the runs that would forfeit the action, which are most of the search."""
        return self.stops(token, WALK if self.has_action and not token.stride.ran else RUN)


_NEVER = (10**6, 0)


def distances(layout: Geometry, goals: Mapping[Space, int]) -> dict[Space, int]:
    """The movement from each space to the nearest goal, by the ground alone, on top of the goal's own figure."""
    heap, found = [(far, space) for space, far in goals.items()], dict(goals)
    heapify(heap)
    while heap:
        far, space = heappop(heap)
        ground = layout.ground[space]
        further = far + 1 + ground.toll + (DETOUR if "hazard" in ground else 0)
        for other in layout.exits[space] if far == found[space] else ():
            if other not in found or further < found[other]:
                found[other] = further
                heappush(heap, (further, other))
    return found
