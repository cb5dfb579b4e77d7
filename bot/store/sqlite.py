"""Connections to an SQLite file."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

import aiosqlite


class _Connection(aiosqlite.Connection):
    """aiosqlite crosses to its thread four times for each statement, at more cost than the statement.

    Only running a statement can wait on the disk or a lock, so opening, reading and closing its cursor stay here.
    """

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        on_cursor = isinstance(getattr(fn, "__self__", None), sqlite3.Cursor)
        if fn.__name__ in (("fetchall", "close") if on_cursor else ("cursor",)):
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

    connection = _Connection(opened, iter_chunk_size=64)
    connection._thread.daemon = True  # An embedder that never closes the bot must still be able to exit.
    return await connection
