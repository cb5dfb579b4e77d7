"""What a delivery works with."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

import discord

from bot.engine.caller import Caller
from bot.engine.runner import Runner, Script
from bot.store.database import Database

T = TypeVar("T")


@dataclass(frozen=True)
class Context:
    client: discord.Client
    database: Database
    runner: Runner
    wake: Callable[[Iterable[int]], None]
    """Starts delivery to destinations that have just been sent letters."""
    slow_edits: list[int] = field(default_factory=list)
    """The channel of each edit under way that Discord may be stalling."""
    _reading: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def read(self, caller: Caller, script: Script[T]) -> T:
        """One delivery at a time, so that a reveal's card and pickers do not all get ahead of someone's reply."""
        async with self._reading:
            return await self.runner.read(caller, script, shared=True)
