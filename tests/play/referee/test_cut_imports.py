"""An import is written in batches, and yet is all or nothing."""

import json
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest

from bot.engine import arrivals, imports
from bot.engine.caller import Caller
from bot.store import arrivals as stored_arrivals
from bot.store import games, history
from rules.core.errors import Impossible
from tests.play.stored import exported, stored_among
from tests.play.table import said

TRACES = ["Soul 0", "Mile 0"]


class Killed(BaseException):
    pass


@pytest.fixture
async def file(table):
    await table.start()
    at, document = "2026-01-01T00:00:00Z", json.loads(await exported(table))
    entry = {"character": 1, "change": 1, "doom": 1, "at": at}
    document["doom_ledger"] = [entry | {"reason": f"Soul {n}"} for n in range(600)]
    document["history"] = [{"at": at, "step": n, "format": 2, "text": f"Mile {n}"} for n in range(1600)]
    table.channel = table.guild.create_text_channel("new-home")
    return json.dumps(document).encode()


async def interrupted(table, file, monkeypatch, meanwhile):
    """Import it, with `meanwhile` before the last batch of the log."""
    working, calls = arrivals._working, []

    @asynccontextmanager
    async def pausing(runner, game_id):
        calls.append(game_id)
        if len(calls) == 6:
            assert await stored_among(table, TRACES) == TRACES
            await meanwhile(runner, game_id)
        async with working(runner, game_id) as connection:
            yield connection

    with monkeypatch.context() as patch:
        patch.setattr(arrivals, "_working", pausing)
        caller = Caller(0, table.gm.id, table.channel.id, table.guild.id)
        await arrivals.bring_in(table.env.bot.runner, caller, imports.unpack(file))


async def test_a_kill_leaves_no_game_and_soon_no_trace(table, file, monkeypatch):
    async def kill(runner, game_id):
        raise Killed

    with pytest.raises(Killed):
        await interrupted(table, file, monkeypatch, kill)
    await table.restart()
    database = table.env.bot.database
    assert await database.ask(games.in_channel, table.channel.id) is None
    assert (await database.ask(games.count), await database.ask(games.of_user, table.gm.id)) == (1, [1])
    await table.wait(minutes=2)
    assert await stored_among(table, TRACES) == []
    assert await database.ask(games.load, 2) is None

    await table.do(table.gm, "game import", file=("game.json", file))
    await table.wait(minutes=2)
    await arrivals.drop(table.env.bot.runner, 3)  # As a clock would that had listed it just before it arrived.
    back = json.loads(await exported(table))
    assert [row["text"] for row in back["history"][:1600]] == [f"Mile {n}" for n in range(1600)]
    assert len(back["doom_ledger"]) == 600


async def test_one_that_stalls_until_it_is_given_up_never_arrives_in_part(table, file, monkeypatch):
    async def begin_dropping(runner, game_id):
        assert await runner.database.ask(stored_arrivals.abandoned, runner.now() + timedelta(seconds=1)) == [game_id]
        await runner.database.change(stored_arrivals.drop_some, game_id)

    with pytest.raises(Impossible, match="stalled"):
        await interrupted(table, file, monkeypatch, begin_dropping)
    assert await stored_among(table, TRACES) == []


async def test_a_game_started_meanwhile_keeps_the_channel(table, file, monkeypatch):
    async def start(runner, game_id):
        await table.do(table.bob, "game start")

    with pytest.raises(Impossible, match="already has a game"):
        await interrupted(table, file, monkeypatch, start)
    assert await stored_among(table, TRACES) == []
    assert "already has a game" in said(await table.do(table.gm, "game import", file=("game.json", file)))
    assert (await table.game(3)).gms == [table.bob.id]


async def test_of_two_imports_in_one_channel_the_first_to_finish_arrives_whole(table, file, monkeypatch):
    async def overtake(runner, game_id):
        await table.do(table.bob, "game import", file=("game.json", file))

    with pytest.raises(Impossible, match="already has a game"):
        await interrupted(table, file, monkeypatch, overtake)
    database = table.env.bot.database
    assert (await database.ask(games.load, 2), await database.ask(games.in_channel, table.channel.id)) == (None, 3)
    assert len(await database.ask(history.read_ledger, 3)) == 600
