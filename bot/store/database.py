"""Connections, transactions and locks, on SQLite or PostgreSQL."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, nullcontext
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store import migrate

_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}
# Discord's ids, which name the destinations, are far above this.
_MIGRATION_LOCK = 1


class DatabaseProblem(Exception):
    """The database cannot be used, for a reason that is fit to print."""


def read_url(database_url: str) -> URL:
    try:
        url = make_url(database_url)
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise DatabaseProblem("DATABASE_URL must look like sqlite:///data/doombound.db or postgresql://...") from None
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise DatabaseProblem("DATABASE_URL must name a file, such as sqlite:///data/doombound.db.")
    return url


def copy_sqlite(source: Path, target: Path) -> None:
    """A consistent copy, even while the bot is writing."""
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)


class Database:
    def __init__(self, database_url: str) -> None:
        self.url = read_url(database_url)
        self.file = Path(str(self.url.database)).resolve() if self.url.get_backend_name() == "sqlite" else None
        self._claim = (
            FileLock(f"{self.file}.lock", blocking=False, is_singleton=True, thread_local=False) if self.file else None
        )
        self._claimed = False
        # SQLite has one writer. Waiting here is fair and cheap; waiting inside SQLite is neither.
        self._turn = asyncio.Lock()
        self._leases: AsyncConnection | None = None
        self._writer = self._engine(writes=True)
        self._reader = self._engine(writes=False)

    def _engine(self, *, writes: bool) -> AsyncEngine:
        options: dict[str, Any] = {"hide_parameters": True, "max_overflow": 0}  # Parameters hold picks.
        if not writes:
            options |= {"isolation_level": "AUTOCOMMIT", "pool_reset_on_return": None, "skip_autocommit_rollback": True}
        if self.file is None:
            try:
                return create_async_engine(
                    self.url, pool_size=5, pool_pre_ping=True, connect_args={"timeout": 10}, **options
                )
            except ImportError:
                raise DatabaseProblem(
                    'PostgreSQL needs the postgres extra: pip install "doombound[postgres]".'
                ) from None
        engine = create_async_engine(self.url, pool_size=1 if writes else 3, **options)
        event.listen(engine.sync_engine, "connect", _prepare_sqlite)
        if writes:
            event.listen(engine.sync_engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
        return engine

    async def open(self) -> None:
        try:
            if self.file and self._claim:
                self.file.parent.mkdir(parents=True, exist_ok=True)
                self._claim.acquire()
                self._claimed = True
            await self._migrate()
        except Timeout:
            raise DatabaseProblem(
                f"Another Doombound is already using {self.file}. Stop it first; several processes need PostgreSQL."
            ) from None
        except Exception as error:
            await self.close()
            if isinstance(error, DatabaseProblem):
                raise
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise DatabaseProblem(
                f"Cannot open the database {self.url!r}: {cause or 'no answer'}. Check DATABASE_URL."
            ) from error

    async def _migrate(self) -> None:
        known = migrate.revisions()
        async with self.read() as connection:
            revision = await connection.run_sync(migrate.revision_of)
            if revision is not None and revision not in known:
                raise DatabaseProblem(
                    "The database is from a newer Doombound, and was left untouched. Upgrade this one."
                )
            if self.file:
                await connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        if revision == known[0]:
            return
        if self.file and revision:
            await asyncio.to_thread(copy_sqlite, self.file, Path(f"{self.file}.before-{known[0]}"))
        async with self.write() as connection:
            if self.file is None:
                await connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            await connection.run_sync(migrate.upgrade)

    async def close(self) -> None:
        await self._drop_leases()
        await self._writer.dispose()
        await self._reader.dispose()
        if self._claim and self._claimed:
            self._claim.release()
            self._claimed = False

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        async with self._turn if self.file else nullcontext(), self._writer.begin() as connection:
            yield connection

    def read(self) -> AsyncConnection:
        return self._reader.connect()

    @asynccontextmanager
    async def lease(self, destination: int) -> AsyncIterator[bool]:
        """Whether this process may deliver there. PostgreSQL frees the leases of a process that dies."""
        if self.file:
            yield True
            return
        held = await self._advisory(func.pg_try_advisory_lock(destination))
        try:
            yield held
        finally:
            if held:
                await self._advisory(func.pg_advisory_unlock(destination))

    async def _advisory(self, call: Any) -> bool:
        async with self._turn:
            try:
                self._leases = self._leases or await self._reader.connect()
                return bool(await self._leases.scalar(select(call)))
            except DBAPIError:
                await self._drop_leases()
                raise

    async def _drop_leases(self) -> None:
        if connection := self._leases:
            self._leases = None
            await connection.invalidate()
            await connection.close()


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # The driver's own BEGIN would not be IMMEDIATE.
    cursor = connection.cursor()
    for pragma in ("foreign_keys=ON", "synchronous=FULL", "secure_delete=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
