"""An SQLite database's own daily backups, in a folder beside it."""

import asyncio
import glob
import logging
import re
import shutil
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from discord.ext import tasks

from bot.errors import DatabaseProblem
from bot.store.copies import clear_drafts, copy_sqlite, has_games
from bot.store.file_checks import LOW_DISK, is_empty
from bot.store.private_files import BACKUPS, make_folder

log = logging.getLogger(__name__)

KEPT = 7
COPY_LIFE = timedelta(days=30)
"""Of what an upgrade or a restore sets aside, which would otherwise hold forgotten people for ever."""


class DailyBackups:
    def __init__(self, file: Path | None, kept: int, now: Callable[[], datetime]) -> None:
        self._file = file
        self._kept = kept
        self._now = now

    def start(self) -> None:
        if self._file:
            self._hourly.start(self._file)

    def stop(self) -> None:
        self._hourly.cancel()

    @tasks.loop(hours=1)
    async def _hourly(self, file: Path) -> None:
        try:
            await asyncio.to_thread(back_up_once, file, self._now().date(), self._kept)
        except Exception as error:  # An exception would end the loop for good.
            log.error("Today's backup of %s failed: %s. The earlier ones are kept. Next try in an hour.", file, error)


def made_of(file: Path) -> list[Path]:
    """Oldest first. Whatever else the host keeps in the folder is not among them."""
    return sorted((file.parent / BACKUPS).glob(f"{glob.escape(file.stem)}-????-??-??{glob.escape(file.suffix)}"))


def need_not_lost(file: Path) -> None:
    """Or the bot would start with no games, and within a week its backups would hold none either."""
    newest = next(filter(has_games, reversed(made_of(file))), None) if is_empty(file) else None
    if newest:
        raise DatabaseProblem(
            f"{file} is missing or empty, but there are games in its backups. Put the file back, or use "
            f"`doombound restore {newest}`. To start with no games, move {newest.parent} away."
        )


def _set_aside(file: Path) -> Iterator[tuple[Path, date]]:
    """Each with its day. One that the host has renamed is theirs."""
    for copy in file.parent.glob(f"{glob.escape(file.name)}.*"):
        ending = copy.name.removeprefix(file.name)
        if re.fullmatch(r"\.before-\d{4}", ending):
            yield copy, datetime.fromtimestamp(copy.stat().st_mtime, UTC).date()
        elif replaced := re.fullmatch(r"\.replaced-(\d{8})-\d{6}-\d{6}(-wal|-shm)?", ending):
            yield copy, date.fromisoformat(replaced[1])  # It was moved, so its own time is that of its last change.


def back_up_once(file: Path, today: date, kept: int) -> None:
    """An old one goes only once today's is whole and checked."""
    for copy, made in _set_aside(file):
        if today - made >= COPY_LIFE:
            copy.unlink()
    clear_drafts(file.parent / BACKUPS, file)
    if not kept:
        return
    target = file.parent / BACKUPS / f"{file.stem}-{today}{file.suffix}"
    if not target.exists():
        make_folder(target.parent)
        if shutil.disk_usage(target.parent).free < file.stat().st_size + LOW_DISK:
            raise OSError("it would leave too little room on the disk for play")
        copy_sqlite(file, target)
        log.info("Backed up the database to %s.", target)
    earlier = [backup for backup in reversed(made_of(file)) if backup != target]
    for backup in earlier[kept - 1 :]:
        backup.unlink()
