"""Whose job is next. Long jobs have a worker of their own, and within a lane the owners take turns."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from threading import Timer
from typing import TypeVar

from bot.workers.process import Worker
from rules.core.errors import OverLimit

T = TypeVar("T")

Owner = Hashable
"""Whom a job is for: a game's id or a person's."""


@dataclass
class _Line:
    """One owner's jobs. Only the first is in the lane's queue, so the next goes behind everyone else's."""

    front: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0


class Lane:
    def __init__(self, *, most: int, most_each: int, seconds: float, idle_seconds: float | None = None) -> None:
        self._most = most
        self._most_each = most_each
        self._seconds = seconds
        self._idle_seconds = idle_seconds
        self._idle: Timer | None = None
        self._lines: dict[Owner, _Line] = {}
        self._worker = Worker()
        self._thread = ThreadPoolExecutor(1, "worker")  # It only waits on the worker's pipes.
        self._running: object = None

    async def run(self, owner: Owner, job: Callable[[], T]) -> T:
        line = self._lines.get(owner) or _Line()
        if line.length >= self._most_each:
            raise OverLimit("I am still working on your earlier requests. Try again when they are done.")
        if sum(other.length for other in self._lines.values()) >= self._most:
            raise OverLimit("I have too much to work out just now. Try again in a minute.")
        self._lines[owner] = line
        line.length += 1
        try:
            async with line.front:
                return await asyncio.get_running_loop().run_in_executor(self._thread, self._do, job)
        except asyncio.CancelledError:
            if self._running is job:
                self._worker.kill()
            raise
        finally:
            line.length -= 1
            if not line.length:
                del self._lines[owner]

    def _do(self, job: Callable[[], T]) -> T:
        if self._idle:
            self._idle.cancel()
        self._running = job
        try:
            value: T = self._worker.do(job, self._seconds)
        finally:
            self._running = None
            self._retire_if_idle()
        return value

    def _retire_if_idle(self) -> None:
        """On the lane's thread, so that it can only come between two jobs."""
        if self._idle_seconds is not None:
            self._idle = Timer(self._idle_seconds, self._thread.submit, [self._worker.bury])
            self._idle.daemon = True
            self._idle.start()


# They belong to the process and not to a bot or a loop, since jobs leave nothing behind but warm caches.
QUICK = Lane(most=1000, most_each=100, seconds=60)
LONG = Lane(most=30, most_each=4, seconds=300, idle_seconds=600)


async def run(owner: Owner, function: Callable[..., T], *args: object, long: bool = False) -> T:
    """Call a pure, module-level function in a worker. Its arguments, result and exceptions must pickle.

    `long` is for work that may take over half a second. Raises `OverLimit` if too much is waiting.
    """
    lane = LONG if long else QUICK
    return await lane.run(owner, partial(function, *args))
