"""`doombound backup` and `restore`, for SQLite, which overwrite nothing, and `restored`, for any database."""

import shutil
import sqlite3
from datetime import UTC, datetime
from pathlib import Path

from bot.engine.restores import Barred, after_restore, barred_in
from bot.errors import DatabaseProblem, Failure
from bot.store.backups import COPY_LIFE
from bot.store.copies import copy_sqlite, drafts, is_bad_file
from bot.store.database import Database, read_url
from bot.store.private_files import make_folder, make_private

# A write-ahead log left by a crash belongs to its own database, and would damage another.
COMPANIONS = ("", "-wal", "-shm")
UNREAD = "so anyone removed or forgotten since the backup is back. Ask your tables to do those again."


def back_up(database_url: str, target: Path) -> str:
    source = _sqlite_file(database_url)
    if not source.is_file():
        raise Failure(f"There is no database at {source}. Run this in the bot's folder, or set DATABASE_URL.")
    if target.exists():
        raise Failure(f"{target} exists already. Give the name of a new file.")
    _copy(source, target)
    return f"Backed up {source} to {target} ({target.stat().st_size:,} bytes)."


async def restore(database_url: str, backup: Path) -> str:
    live = _sqlite_file(database_url)
    database = Database(database_url)
    if not backup.is_file():
        raise Failure(f"There is no file {backup}.")
    aside = Path(f"{live}.replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
    try:
        with database.explained():
            database.claim()
        with drafts(live.parent, live) as folder:
            _copy(backup, draft := Path(folder, live.name))
            await _need_ours(draft, backup)
            # From a copy, since even reading it would change what a crash has left.
            replaced = Path(folder, f"{live.name}.replaced")
            _copy_as_it_lies(live, replaced)
            told = await mend(f"sqlite:///{draft}", f"sqlite:///{replaced}")
            for suffix in COMPANIONS:
                if (old := Path(f"{live}{suffix}")).exists():
                    old.rename(f"{aside}{suffix}")
            draft.rename(live)
        make_private(live)
    finally:
        await database.close()
    kept = (
        f" The database that was there is now {aside}, and is kept for {COPY_LIFE.days} days." if aside.exists() else ""
    )
    return f"Restored {backup} to {live}.{kept}\n{told}"


async def mend(database_url: str, replaced_url: str | None = None) -> str:
    """All that a restore does besides copying, which a host who restored by other means asks for by itself."""
    if replaced_url and read_url(replaced_url) == read_url(database_url):
        raise Failure("--replaced and DATABASE_URL name the same database. Set DATABASE_URL to the restored one.")
    database = Database(database_url)
    try:
        with database.explained():
            if (database.file and not database.file.is_file()) or await database.revision() is None:
                raise DatabaseProblem(f"{database} is not a Doombound database. Check the folder and DATABASE_URL.")
        barred, doubt = await _read_replaced(replaced_url)
        await database.open()
        with database.explained():
            done = await after_restore(database, barred or Barred())
    finally:
        await database.close()
    lines = [
        f"Ready to start. Games: {done.games}. Those with a pace are paused, and their GMs will be told.",
        barred and f"Removals made again: {done.removed}. People forgotten again: {done.forgotten}.",
        doubt,
    ]
    return "\n".join(line for line in lines if line)


async def _read_replaced(url: str | None) -> tuple[Barred | None, str]:
    """With a warning, if not all of it can be read."""
    if url is None:
        return None, f"You named no database with --replaced, {UNREAD}"
    replaced = Database(url)
    try:
        if replaced.file and not replaced.file.is_file():
            return None, f"There is no replaced database to read, {UNREAD}"
        with replaced.explained():
            barred = await barred_in(replaced)
    except DatabaseProblem as problem:
        cause = getattr(problem.__cause__, "orig", problem.__cause__)
        return None, f"The replaced database cannot be read ({cause}), {UNREAD}"
    finally:
        await replaced.close()
    games = ", ".join(map(str, barred.unreadable))
    return (
        barred,
        games and f"Anyone removed from these games since the backup is back, as I cannot read them: {games}.",
    )


def _copy_as_it_lies(file: Path, target: Path) -> None:
    try:
        for suffix in COMPANIONS:
            if (part := Path(f"{file}{suffix}")).is_file():
                shutil.copyfile(part, f"{target}{suffix}")
    except OSError as error:
        raise Failure.for_now(f"Cannot copy {file}: {error}. Nothing was changed.") from None


def _sqlite_file(database_url: str) -> Path:
    url = read_url(database_url)
    if url.drivername != "sqlite":
        raise Failure("This database is PostgreSQL: use its own pg_dump and pg_restore, as in docs/hosting.md.")
    return Path(str(url.database))


def _copy(source: Path, target: Path) -> None:
    try:
        make_folder(target.parent)
        copy_sqlite(source, target)
    except (sqlite3.Error, OSError) as error:
        message = f"Cannot copy {source}: {error}. Nothing was changed."
        if is_bad_file(error):
            raise Failure(message) from None
        raise Failure.for_now(message) from None


async def _need_ours(copy: Path, backup: Path) -> None:
    database = Database(f"sqlite:///{copy}")
    try:
        revision = await database.revision()
    except Failure:
        raise Failure(f"{backup} is from a newer Doombound. Upgrade this one first.") from None
    finally:
        await database.close()
    if revision is None:
        raise Failure(f"{backup} is not a Doombound database. Nothing was changed.")
