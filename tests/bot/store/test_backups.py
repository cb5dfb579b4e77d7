import asyncio
import os
import shutil
import sqlite3
import sys
import threading
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.cli.backup import restore
from bot.errors import NEEDS_MENDING, DatabaseProblem
from bot.store import backups
from bot.store.backups import DailyBackups, back_up_once, made_of
from bot.store.database import Database
from tests.bot.files import rows

MONDAY = date(2027, 1, 4)


def days_of(file):
    return [int(backup.stem[-2:]) for backup in made_of(file)]


def test_one_is_made_a_day_and_the_last_seven_are_kept(file):
    back_up_once(file, MONDAY, 7)
    (own := made_of(file)[0].with_name("before the war.db")).touch()
    for day in range(10):
        for channel in (day, 99):
            rows(file, f"UPDATE channels SET id = {channel}")
            back_up_once(file, MONDAY + timedelta(day), 7)
    assert days_of(file) == list(range(7, 14))
    assert [rows(backup) for backup in made_of(file)] == [[(day,)] for day in range(3, 10)]
    assert own.exists()
    assert {path.stat().st_mode & 0o077 for path in (own.parent, *made_of(file))} == {0}


@pytest.mark.parametrize("kept", [0, 7])
def test_the_copy_made_at_an_upgrade_lasts_30_days_unless_it_is_renamed(file, kept):
    made = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()
    copies = [file.with_name(f"{file.name}.{ending}") for ending in ("before-0009", "before-0009.mine", "replaced-1")]
    for copy in copies:
        copy.touch()
        os.utime(copy, (made, made))
    for days, left in ((29, copies), (30, copies[1:])):
        back_up_once(file, MONDAY + timedelta(days), kept)
        assert [copy for copy in copies if copy.exists()] == left
    assert len(made_of(file)) == min(kept, 2)


async def test_the_database_that_a_restore_replaces_lasts_30_days_from_then_unless_it_is_renamed(file):
    back_up_once(file, MONDAY, 7)
    os.utime(file, (0, 0))
    await restore(f"sqlite:///{file}", made_of(file)[0])
    (aside,) = file.parent.glob("*.replaced-*[0-9]")
    copies = [aside, Path(f"{aside}-wal"), Path(f"{aside}.mine")]
    for copy in copies[1:]:
        copy.touch()
    for days, left in ((28, copies), (30, copies[2:])):
        back_up_once(file, datetime.now(UTC).date() + timedelta(days), 0)
        assert [copy for copy in copies if copy.exists()] == left


KILLED = """
import os, sys, pathlib
from bot.store import copies
copies.check_sqlite = lambda draft: os._exit(9)
copies.copy_sqlite(*map(pathlib.Path, sys.argv[1:]))
"""


async def test_what_a_kill_leaves_of_a_copy_is_no_backup_and_goes_at_the_next_start(file):
    back_up_once(file, MONDAY, 7)
    for target in (f"{file}.before-0013", made_of(file)[0].with_stem(f"{file.stem}-2027-01-05")):
        killed = await asyncio.create_subprocess_exec(sys.executable, "-c", KILLED, file, target)
        assert await killed.wait() == 9
    assert (days_of(file), len(list(file.parent.rglob(".copying-*")))) == ([4], 2)
    database = Database(f"sqlite:///{file}")
    await database.open()
    await database.close()
    back_up_once(file, MONDAY, 7)
    assert not list(file.parent.rglob(".copying-*"))


async def test_a_lost_database_is_not_replaced_by_an_empty_one_that_would_push_its_backups_out(file):
    back_up_once(file, MONDAY, 7)
    rows(file, "DELETE FROM games")
    back_up_once(file, MONDAY + timedelta(1), 7)
    file.unlink()
    with pytest.raises(DatabaseProblem, match=r"doombound restore .*2027-01-04") as refusal:
        await Database(f"sqlite:///{file}").open()
    assert (refusal.value.exit_code, file.exists()) == (NEEDS_MENDING, False)
    await restore(f"sqlite:///{file}", made_of(file)[0])
    assert rows(file) == [(100,)]


def test_a_clock_that_was_once_ahead_does_not_cost_todays(file):
    for day in (20, 21, 0):
        back_up_once(file, MONDAY + timedelta(day), 2)
    assert days_of(file) == [4, 25]


@pytest.mark.parametrize("fault", ["damaged", "deleted", "no room"])
def test_a_failure_pushes_out_no_good_one(file, fault, monkeypatch):
    back_up_once(file, MONDAY, 1)
    if fault == "damaged":
        file.write_bytes(file.read_bytes()[:9000])
    elif fault == "deleted":
        file.unlink()
    else:
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=file.stat().st_size * 2))
    with pytest.raises((OSError, sqlite3.Error)):
        back_up_once(file, MONDAY + timedelta(1), 1)
    assert days_of(file) == [4]


async def test_it_runs_off_the_event_loop_and_a_failure_is_logged_and_tried_again(file, monkeypatch, caplog):
    threads, loop = asyncio.Queue(), asyncio.get_running_loop()

    def fail(*_):
        loop.call_soon_threadsafe(threads.put_nowait, threading.current_thread())
        raise OSError("no room")

    monkeypatch.setattr(backups, "copy_sqlite", fail)
    daily = DailyBackups(file, 7, lambda: datetime.now(UTC))
    daily._hourly.change_interval(seconds=0.01)
    daily.start()
    async with asyncio.timeout(30):
        assert threading.current_thread() not in (await threads.get(), await threads.get())
    daily.stop()
    assert "no room" in caplog.text
