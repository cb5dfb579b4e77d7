"""Connections, transactions and locks, on SQLite or PostgreSQL."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import DatabaseProblem
from bot.store import backups, file_checks, games, migrate, postgres, private_files, sqlite
from bot.store.copies import clear_drafts, copy_sqlite, is_bad_file

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[AsyncConnection, P], Awaitable[T]]
log = logging.getLogger(__name__)
# Discord's ids, which name the destinations, are far above this.
_MIGRATION_LOCK = 1
WIPE_ATTEMPTS = 3
CLOSING_GRACE = 3
"""Seconds that closing waits for work under way."""


def read_url(database_url: str) -> URL:
    """With no driver's name, and with an SQLite file's full path."""
    try:
        url = make_url(database_url)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgresql", "postgres"):
        if "@" in (url.host or ""):
            raise DatabaseProblem("In DATABASE_URL, write an @ in the password as %40.")
        return url.set(drivername="postgresql")
    if url.get_backend_name() != "sqlite":
        raise DatabaseProblem("DATABASE_URL must look like sqlite:///data/doombound.db or postgresql://...")
    if url.host or not url.database or url.database == ":memory:":
        raise DatabaseProblem("DATABASE_URL must name a file after three slashes, such as sqlite:///data/doombound.db.")
    return URL.create("sqlite", database=str(Path(url.database).expanduser().resolve()))


class Database:
    def __init__(self, database_url: str) -> None:
        self.url = read_url(database_url)
        self.file = Path(str(self.url.database)) if self.url.drivername == "sqlite" else None
        self._claim = (
            FileLock(
                f"{self.file}.lock", mode=private_files.FILE, blocking=False, is_singleton=True, thread_local=False
            )
            if self.file
            else None
        )
        self._claimed = False
        self._identity: int | None = None
        # SQLite has one writer. Waiting here is fair and cheap; waiting inside SQLite is neither.
        self._turn = asyncio.Lock()
        self._notes_turn = asyncio.Lock()
        self._users = 0
        self._user_left = asyncio.Event()
        self._leases: AsyncConnection | None = None
        self._writer = self._engine(writes=True)
        self._unsynced_writer = self._engine(writes=True, durable=False) if self.file else self._writer
        self._reader = self._engine(writes=False)
        self._spares: dict[AsyncEngine, AsyncConnection] = {}

    def _engine(self, *, writes: bool, durable: bool = True) -> AsyncEngine:
        options: dict[str, Any] = {"hide_parameters": True, "max_overflow": 0}  # Parameters hold picks.
        if not writes:
            options |= {"isolation_level": "AUTOCOMMIT", "pool_reset_on_return": None, "skip_autocommit_rollback": True}
        if self.file is None:
            return postgres.engine(self.url, options)
        engine = create_async_engine(
            self.url.set(drivername="sqlite+aiosqlite"),
            async_creator=partial(self._connect, self.file, durable),
            pool_size=1 if writes else 3,
            **options,
        )
        if writes:
            event.listen(engine.sync_engine, "begin", self._begin)
        return engine

    async def _connect(self, file: Path, durable: bool) -> Any:
        self._need_same_file()  # SQLite would make an empty one, and throw away the real one's write-ahead log.
        return await sqlite.connect(file, durable=durable)

    def _begin(self, connection: Connection) -> None:
        self._need_same_file()
        sqlite.begin(connection)

    def _need_same_file(self) -> None:
        if self.file and self._identity is not None and file_checks.identity(self.file) != self._identity:
            gone = f"{self} was deleted, moved or replaced, so nothing can be saved. Put it back, or restore a backup."
            log.error(gone)
            raise OperationalError(None, None, FileNotFoundError(gone))

    async def open(self) -> None:
        try:
            with self.explained():
                if self.file:
                    file_checks.need_usable(self.file)
                    backups.need_not_lost(self.file)
                self.claim()
                if self.file:
                    clear_drafts(self.file.parent, self.file)
                    private_files.make_private(self.file)
                is_new = await self.revision() is None
                await self._migrate()
                self._identity = file_checks.identity(self.file) if self.file else None
                await self._announce(is_new)
        except DatabaseProblem:
            await self.close()
            raise

    async def _announce(self, is_new: bool) -> None:
        if is_new:
            log.info("Made a new database, %s. Games: 0. If you had games, check the folder and DATABASE_URL.", self)
            return
        async with self.read() as connection:
            log.info("Opened the database %s. Games: %s.", self, await games.count(connection))

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Drivers fail in many ways, and the host needs one sentence."""
        try:
            yield
        except DatabaseProblem:
            raise
        except Exception as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            message = f"Cannot use the database {self}: {str(cause) or 'no answer'}. Check DATABASE_URL."
            if postgres.asks_for_binding(self.url) and not self.file:
                message += " With channel_binding=require, the server must have a certificate that I can verify."
            if is_bad_file(cause) or postgres.is_wrong_setting(cause):
                raise DatabaseProblem(message) from error
            raise DatabaseProblem.for_now(message) from error

    def __str__(self) -> str:
        # A password can also stand in the query.
        return str(self.file or self.url.set(query={}))

    def claim(self) -> None:
        """Keep other processes from an SQLite file until `close`."""
        if self.file and self._claim:
            private_files.make_folder(self.file.parent)
            try:
                self._claim.acquire()
            except Timeout:
                raise DatabaseProblem.for_now(
                    f"Another Doombound is already using {self}. Stop it first; several processes need PostgreSQL."
                ) from None
            self._claimed = True

    async def revision(self) -> str | None:
        """The last migration applied. Changes nothing."""
        async with self.read() as connection:
            revision = await connection.run_sync(migrate.revision_of)
        if revision is not None and revision not in migrate.revisions():
            raise DatabaseProblem(f"{self} is from a newer Doombound, and was left untouched. Upgrade this one.")
        return revision

    async def _migrate(self) -> None:
        revision = await self.revision()
        newest = migrate.revisions()[0]
        if self.file:
            async with self.read() as connection:
                await connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        if revision == newest:
            return
        if self.file and revision:
            await asyncio.to_thread(copy_sqlite, self.file, Path(f"{self.file}.before-{newest}"))
        async with self._writer.connect() as connection:
            await connection.run_sync(self._upgrade)
        await self._writer.dispose()  # New connections enforce foreign keys again.

    def _upgrade(self, connection: Connection) -> None:
        if self.file:
            # SQLite alters a table by dropping and remaking it, which would cascade to every row that refers to it.
            connection.connection.cursor().execute("PRAGMA foreign_keys=OFF")
        with connection.begin():
            if self.file is None:
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            migrate.upgrade(connection)

    async def close(self) -> None:
        await self._wait_for_users()
        await self._drop_leases()
        for engine in (self._unsynced_writer, self._writer, self._reader):
            if spare := self._spares.pop(engine, None):
                await spare.close()
            await engine.dispose()
        if self._claim and self._claimed:
            self._claim.release()
            self._claimed = False

    async def _wait_for_users(self) -> None:
        """Or a handler caught halfway would open the file again, once another process is free to claim it."""
        try:
            async with asyncio.timeout(CLOSING_GRACE):
                while self._users:
                    self._user_left.clear()
                    await self._user_left.wait()
        except TimeoutError:
            log.warning("Closing the database while it is still in use. What was confirmed is saved.")

    @asynccontextmanager
    async def _in_use(self) -> AsyncIterator[None]:
        self._users += 1
        try:
            yield
        finally:
            self._users -= 1
            self._user_left.set()

    @asynccontextmanager
    async def _borrowed(self, engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
        """On SQLite, one that was left in good order is kept out of the pool: a checkout costs as much as a query."""
        connection = self._spares.pop(engine, None) or await engine.connect()
        async with AsyncExitStack() as closing:
            closing.push_async_exit(connection)
            yield connection
            if self.file and not connection.invalidated and self._spares.setdefault(engine, connection) is connection:
                closing.pop_all()

    @asynccontextmanager
    async def write(self, *, durable: bool = True) -> AsyncIterator[AsyncConnection]:
        """Drafts and notes need not wait for the disk: losing one costs a tap or a repeated post."""
        engine = self._writer if durable else self._unsynced_writer
        turn = self._turn if self.file else nullcontext()
        async with self._in_use(), turn, self._borrowed(engine) as connection, connection.begin():
            yield connection

    async def ask(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Call one of the store's functions that only reads."""
        async with self.read() as connection:
            return await query(connection, *args, **kwargs)

    async def change(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Call one that writes, in a transaction of its own."""
        async with self.write() as connection:
            return await query(connection, *args, **kwargs)

    @asynccontextmanager
    async def note(self) -> AsyncIterator[AsyncConnection]:
        """A write that no person waits for. One at a time queues for SQLite, so that replies get ahead of the rest."""
        turn = self._notes_turn if self.file else nullcontext()
        # Counted while it queues too, or closing would slip in between two notes.
        async with self._in_use(), turn, self.write(durable=False) as connection:
            yield connection

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        async with self._in_use(), self._borrowed(self._reader) as connection:
            yield connection

    async def wipe_journal(self) -> None:
        """SQLite overwrites what is deleted, but its write-ahead log keeps the old pages until it is emptied."""
        for _ in range(WIPE_ATTEMPTS if self.file else 0):
            async with self._turn, self.read() as connection:
                is_busy = (await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")).scalar()
            if not is_busy:
                return
        if self.file:
            log.warning("Something is still reading %s, so its -wal file keeps deleted rows for now.", self)

    @asynccontextmanager
    async def lease(self, destination: int) -> AsyncIterator[bool]:
        """Whether this process may deliver there. PostgreSQL frees the leases of a process that dies."""
        if self.file:
            yield True
            return
        try:
            held = await self._advisory(func.pg_try_advisory_lock(destination))
        except DBAPIError:  # The connection sits outside the pool, so a restart of the server shows only now.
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
            except Exception:
                await self._drop_leases()
                raise

    async def _drop_leases(self) -> None:
        if connection := self._leases:
            self._leases = None
            await connection.invalidate()
            await connection.close()
