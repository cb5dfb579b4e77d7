import sqlite3
from contextlib import closing

import pytest

from tests.databases import migrated
from tests.play.conftest import shared_games_stay_unchanged, stage, table  # noqa: F401
from tests.released.saved import FOLDER, SAVED, Saved
from tests.released.venue import skip_to_id, stand_in


@pytest.fixture
def letters_wait():
    """Most tests leave the waiting letters out, since their pictures take time, and start on a copy migrated once."""
    return False


@pytest.fixture
def database_url(tmp_path, letters_wait):
    with closing(sqlite3.connect(tmp_path / "doombound.db")) as database:
        database.executescript((FOLDER / "taps.sql").read_text("utf-8"))
        if not letters_wait:
            database.executescript("DELETE FROM outbox")
    return f"sqlite:///{tmp_path}/doombound.db" if letters_wait else migrated(tmp_path / "doombound.db")


@pytest.fixture
def saved():
    return SAVED


@pytest.fixture
def simcord_bot():
    return stand_in()


@pytest.fixture
def simcord_env(simcord_env, saved):
    skip_to_id(simcord_env, saved["ids"]["server"])
    return simcord_env


@pytest.fixture
async def old(table):  # noqa: F811
    """Today's bot, started on the saved database."""
    saved = Saved(table)
    await table.restart()
    return saved
