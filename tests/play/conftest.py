import logging

import pytest

from tests.play.table import Stage, Table


@pytest.fixture
async def stage(tmp_path):
    stage = Stage(f"sqlite:///{tmp_path}/doombound.db")
    yield stage
    await stage.strike()


@pytest.fixture
def simcord_bot(stage):
    return stage.new_bot()


@pytest.fixture
def table(simcord_env, stage, caplog):
    """Fails the test on any logged error. One that expects an error clears `caplog` once it has seen it."""
    yield Table(simcord_env, stage)
    errors = [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(errors)
