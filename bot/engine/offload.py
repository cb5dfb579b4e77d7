"""Slow rules run outside the lock: the action stops, a worker does the work, and the action runs again.

Workers import this module, so it keeps clear of Discord and SQL.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeVar

from bot import workers
from bot.engine.dice import ReplayableDice, system_roll
from rules.action.act import Act, play_here
from rules.action.events import Event
from rules.action.result import Result
from rules.maneuvers import autopilot
from rules.state.arena import Arena, Mix
from rules.state.game import Game
from rules.state.snapshot import dump_game

T = TypeVar("T")

# Past any of these, the work goes with the long jobs.
MOST_PILOTED = 12
MOST_MEMBERS = {"turns": 30, "maneuvers": 200}


class NeedsOffload(Exception):
    """Roll back, await `work`, and try the action again."""

    def __init__(self, work: Callable[[], Awaitable[None]]) -> None:
        self.work = work


@dataclass(frozen=True)
class _PlayedOut:
    game: Game
    result: Result
    tape: list[tuple[int, int]]
    dice_used: int


_Start = tuple[str, list[Event]]


def _play(act: Act, dice: ReplayableDice, turns: Callable[[Act], None]) -> _PlayedOut:
    turns(act)
    return _PlayedOut(act.game, act.result, dice.tape, dice.used)


@dataclass
class Precomputed:
    """What was worked out for one action. None of it is used if the game has meanwhile changed under it."""

    dice: ReplayableDice
    owner: workers.Owner = None
    _plans: list[tuple[Arena, Mapping[int, Mix]]] = field(default_factory=list)
    _played: list[tuple[_Start, _PlayedOut]] = field(default_factory=list)

    async def finish(self, action: Callable[[], T]) -> T:
        """Run an action that needs no lock, as often as it takes."""
        while True:
            try:
                return action()
            except NeedsOffload as needed:
                await self.supply(needed)

    async def supply(self, needed: NeedsOffload) -> None:
        await needed.work()
        self.dice.rewind()

    def plan(self, arena: Arena) -> Mapping[int, Mix]:
        for planned, plans in self._plans:
            if planned == arena:
                return plans
        raise NeedsOffload(partial(self._work_out_plan, arena))

    async def _work_out_plan(self, arena: Arena) -> None:
        plans = await workers.run(self.owner, autopilot.plan, arena, long=len(arena.piloted) > MOST_PILOTED)
        self._plans.append((arena, plans))

    def play_out(self, act: Act, turns: Callable[[Act], None]) -> None:
        """Each step depends on the dice of the last, so the worker plays a whole reveal, or all the turns."""
        start = dump_game(act.game), list(act.result.events)
        played = next((played for begun, played in self._played if begun == start), None)
        if played is None:
            raise NeedsOffload(partial(self._work_out_turns, start, act, turns))
        # Copies, since the action goes on to change them and may yet have to start again.
        act.game = played.game.copied()
        act.result = replace(
            played.result, events=list(played.result.events), unseen_choices=set(played.result.unseen_choices)
        )
        self.dice.tape = list(played.tape)
        self.dice.used = played.dice_used

    async def _work_out_turns(self, start: _Start, act: Act, turns: Callable[[Act], None]) -> None:
        # The system's dice are the same in any process. For any others the worker asks, die by die.
        roll = self.dice.roll
        dice = replace(self.dice, roll=roll if roll is system_roll else workers.Callback(roll))
        there = replace(act, roll=dice, pilot=autopilot.plan, play_out=play_here)
        mode = act.game.fight.mode if act.game.fight else "turns"
        long = sum(fighter.members for fighter in act.game.fighters) > MOST_MEMBERS[mode]
        self._played.append((start, await workers.run(self.owner, _play, there, dice, turns, long=long)))
