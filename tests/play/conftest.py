import gc
import logging
import os
import secrets

import pytest
from sqlalchemy import make_url

from bot.cli.run import YOUNG_OBJECTS
from bot.engine import damaged, transaction
from rules.state.snapshot import load_game
from tests.play import openapi
from tests.play.table import Stage, Table

# As the running bot does, since collecting often is a large part of its time.
gc.set_threshold(YOUNG_OBJECTS)


@pytest.fixture
async def database_url(tmp_path):
    """SQLite, or a fresh database on the server that DOOMBOUND_TEST_POSTGRES names."""
    server = os.environ.get("DOOMBOUND_TEST_POSTGRES")
    if not server:
        yield f"sqlite:///{tmp_path}/doombound.db"
        return
    import asyncpg

    name, admin = f"doombound_{secrets.token_hex(6)}", await asyncpg.connect(server)
    await admin.execute(f"CREATE DATABASE {name}")
    yield make_url(server).set(database=name).render_as_string(hide_password=False)
    await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await admin.close()


@pytest.fixture
async def stage(database_url):
    stage = Stage(database_url)
    yield stage
    await stage.strike()


@pytest.fixture
def simcord_bot(stage):
    return stage.new_bot()


@pytest.fixture
def shared_games_stay_unchanged(monkeypatch):
    shared, parse = {}, transaction.shared_game

    def noting(*stored):
        game = parse(*stored)
        shared[id(game)] = game, stored
        return game

    for module in (transaction, damaged):
        monkeypatch.setattr(module, "shared_game", noting)
    yield
    assert all(game == load_game(*stored) for game, stored in shared.values())


@pytest.fixture
def table(simcord_env, stage, caplog, shared_games_stay_unchanged):
    """Fails the test on any logged error. One that expects an error clears `caplog` once it has seen it."""
    yield Table(simcord_env, stage)
    errors = [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(errors)
    if openapi.DESCRIPTION.exists():
        assert not (faults := openapi.faults(simcord_env.http_requests)), "\n".join(faults)
