"""Connections to an SQLite file."""

import asyncio
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

import aiosqlite


class _Connection(aiosqlite.Connection):
    """aiosqlite crosses to its thread four times for each statement, at far more cost than the statement.

    Under WAL only a transaction's start can wait for a lock, and only its commit for a sync, so only they cross.
    """

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        on_cursor = isinstance(getattr(fn, "__self__", None), sqlite3.Cursor)
        begins = on_cursor and bool(args) and args[0].startswith("BEGIN")
        if (on_cursor and not begins) or fn.__name__ == "cursor":
            return fn(*args, **kwargs)
        return await super()._execute(fn, *args, **kwargs)  # type: ignore[no-untyped-call]


async def connect(file: Path, *, durable: bool) -> aiosqlite.Connection:
    """What is written without `durable` survives a crash of the bot, but perhaps not a power cut."""

    def opened() -> sqlite3.Connection:
        # With no isolation level the driver begins nothing by itself, so a BEGIN can be IMMEDIATE.
        connection = sqlite3.connect(file, isolation_level=None, check_same_thread=False)
        for pragma in ("foreign_keys=ON", f"synchronous={'FULL' if durable else 'NORMAL'}", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")
        return connection

    # When aiosqlite itself fails to open a file, it leaves a thread that prints a traceback as the bot exits.
    ready = await asyncio.to_thread(opened)
    connection = _Connection(lambda: ready, iter_chunk_size=64)
    connection._thread.daemon = True  # An embedder that never closes the bot must still be able to exit.
    return await connection
