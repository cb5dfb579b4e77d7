"""The one loop: deadlines, reminders, and forgettings, imports or deliveries that were cut short."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial

from discord.ext import tasks

from bot.engine import arrivals, forgetting, unbinning
from bot.engine.caller import Caller
from bot.engine.outages import Outages
from bot.engine.runner import Runner
from bot.logs import log_fault
from bot.store import arrivals as stored_arrivals
from bot.store import forgettings, games
from rules.core.errors import OverLimit, Stale
from rules.referee import timing

TICK = 5
TIDY_EVERY = 720
HEAD_START = 0.05
"""Seconds that a due game has before the next is started. Thousands started at once would queue ahead of commands."""
EXPIRE_EVERY = timedelta(hours=1)
RECEIPT_LIFE = timedelta(days=1)


class Clock:
    def __init__(self, runner: Runner, outages: Outages, retry_deliveries: Callable[[], Awaitable[None]]) -> None:
        self._runner = runner
        self._outages = outages
        self._retry_deliveries = retry_deliveries
        self._next_expiry = runner.now()
        self._tasks: dict[tuple[str, int], asyncio.Task[None]] = {}

    @tasks.loop(seconds=TICK)
    async def loop(self) -> None:
        try:
            await self._tick()
        except Exception as error:  # An exception would end the loop for good.
            log_fault("The clock", error)

    async def _tick(self) -> None:
        runner = self._runner
        await self._retry_deliveries()
        due = await self._outages.due_games()
        since = runner.now() - forgetting.ABANDONED_AFTER
        abandoned = await runner.database.ask(forgettings.abandoned, since)
        for game_id in due:
            await self._start("The deadline", game_id, partial(runner.run, Caller(game_id), timing.keep_time))
        for game_id, user in abandoned:
            await self._start("Forgetting a player", game_id, partial(forgetting.resume, runner, game_id, user))
        for game_id in await runner.database.ask(stored_arrivals.abandoned, since):
            await self._start("Dropping an import", game_id, partial(arrivals.drop, runner, game_id))
        if runner.now() >= self._next_expiry:
            self._next_expiry = runner.now() + EXPIRE_EVERY
            await self._start("Emptying the bin", 0, partial(unbinning.expire, runner))
        if self.loop.current_loop % TIDY_EVERY == TIDY_EVERY - 1:
            await runner.database.change(games.forget_receipts, runner.now() - RECEIPT_LIFE)

    async def _start(self, what: str, game_id: int, work: Callable[[], Awaitable[object]]) -> None:
        """Each is a task of its own, so that a slow game holds up no other."""
        if (what, game_id) not in self._tasks and game_id not in self._runner.set_aside:
            task = asyncio.create_task(self._do(what, game_id, work))
            self._tasks[what, game_id] = task
            await asyncio.wait([task], timeout=HEAD_START)

    async def _do(self, what: str, game_id: int, work: Callable[[], Awaitable[object]]) -> None:
        try:
            await work()
        except (Stale, OverLimit):
            pass  # It has ended, or the workers are full and the next tick will try again.
        except Exception as error:
            log_fault(f"{what} of game {game_id}", error)
        finally:
            del self._tasks[what, game_id]

    async def stop(self) -> None:
        running = [task for task in (self.loop.get_task(), *self._tasks.values()) if task]
        self.loop.cancel()
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
