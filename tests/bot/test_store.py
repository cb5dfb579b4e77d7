import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from pydantic import ValidationError

from bot.seats import Seat
from bot.store import history, outbox
from bot.store.database import Database, DatabaseProblem
from bot.store.schema import GameRow
from bot.tables import Repeated, Tables, running
from rules import fights, foes, roster, table
from rules.act import Act
from rules.referee import perform
from rules.spellbound import autopilot, picks
from rules.stormbringer import doom, turns
from rules.stormbringer.map import laying, pilot
from rules.transfer import dump_game
from tests.dice import seeded

GM, ALICE, CHANNEL = Seat(1, 1, 100, 10), Seat(1, 2, 100, 10), 100


@pytest.fixture
async def tables(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/new/folder/doombound.db")
    await database.open()
    tables = Tables(database, seeded(1), lambda: datetime(2030, 1, 1, tzinfo=UTC), lambda destinations: None)
    await tables.transact(GM, running(table.welcome), founding=table.new_game(GM.user))
    await tables.run(ALICE, lambda act: roster.create(act, "Elric"))
    yield tables
    await database.close()


def add_doom(act):
    doom.add_doom(act, "Elric", 1)


async def stored(tables):
    async with tables.database.read() as connection:
        counts = [len(await read(connection, 1)) for read in (history.read_ledger, history.read_steps)]
        letters = len(await outbox.waiting(connection, CHANNEL))
    return await tables.look(GM, lambda act: act.game.characters[0].storm.doom), *counts, letters


async def test_the_migrations_build_the_tables_that_the_code_expects(tables):
    async with tables.database.read() as connection:
        differences = await connection.run_sync(
            lambda c: compare_metadata(MigrationContext.configure(c), GameRow.metadata)
        )
    assert differences == []


async def test_simultaneous_actions_lose_no_update_and_the_undo_history_is_capped(tables):
    await asyncio.gather(*(tables.run(GM, add_doom) for _ in range(30)))
    assert (await stored(tables))[:3] == (30, 30, 20)


async def test_a_repeated_interaction_is_played_once(tables):
    seat = Seat(1, 1, interaction_id=77)
    await tables.run(seat, add_doom)
    with pytest.raises(Repeated):
        await tables.run(seat, add_doom)
    assert (await stored(tables))[0] == 1


async def test_a_game_that_would_not_load_is_never_committed(tables):
    def corrupt(act):
        add_doom(act)
        act.game.characters[0].members = 7

    before = await stored(tables)
    with pytest.raises(ValidationError):
        await tables.run(GM, corrupt)
    assert await stored(tables) == before


async def test_the_autopilot_thinks_off_the_loop_while_others_can_write(tables, monkeypatch):
    loop, real, meanwhile = asyncio.get_running_loop(), autopilot.plan, []

    def plan(arena):
        if not meanwhile:
            meanwhile.append(asyncio.run_coroutine_threadsafe(tables.run(GM, add_doom), loop).result(timeout=30))
        return real(arena)

    monkeypatch.setattr(autopilot, "plan", plan)
    await tables.run(GM, lambda act: foes.add(act, "Champion", auto=True))
    await tables.run(GM, fights.start)
    await tables.run(ALICE, lambda act: picks.lock_typed(act, "Defend"))
    assert await tables.look(GM, lambda act: (act.game.fight.round, act.game.characters[0].storm.doom)) == (2, 1)


async def before_the_cultists_turn(tables):
    await tables.run(GM, lambda act: laying.new(act, 6, 6))
    await tables.run(GM, lambda act: foes.add(act, "Cultists", "rabble", 3, auto=True))
    await tables.run(GM, lambda act: fights.start(act, "turns"))


async def test_the_autopilot_moves_on_a_map_while_others_can_write_and_loses_nothing_of_theirs(tables, monkeypatch):
    loop, real, meanwhile = asyncio.get_running_loop(), pilot.advance, []

    def advance(*args):
        if not meanwhile:
            meanwhile.append(asyncio.run_coroutine_threadsafe(tables.run(GM, add_doom), loop).result(timeout=10))
        return real(*args)

    await before_the_cultists_turn(tables)
    monkeypatch.setattr(pilot, "advance", advance)
    await tables.run(ALICE, turns.end_turn)
    assert await tables.look(GM, lambda act: (act.game.fight.round, act.game.characters[0].storm.doom)) == (2, 1)


async def test_turns_played_outside_the_lock_end_as_the_bare_rules_do_while_the_clock_runs(tables):
    await before_the_cultists_turn(tables)
    await tables.run(ALICE, turns.end_turn)
    bare = await tables.look(ALICE, lambda act: Act(act.game, act.user, seeded(2), act.now, autopilot.plan))
    seconds = count()
    tables.roll, tables.now = seeded(2), lambda: bare.now + timedelta(seconds=next(seconds))

    def end_turn(act):
        act.game.settings.pace = 3600  # Deadlines put the time into the game.
        turns.end_turn(act)

    async def script(sitting):
        perform(sitting.act, end_turn)
        return dump_game(sitting.act.game), sitting.act.events, sitting.dice.used

    perform(bare, end_turn)
    game, events, dice_used = (await asyncio.wait_for(tables.transact(ALICE, script), 30)).value
    assert (game, events) == (dump_game(bare.game), bare.events)
    assert dice_used >= 2


async def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path):
    path = tmp_path / "newer.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')"
        )
    before = path.read_bytes()
    with pytest.raises(DatabaseProblem, match="newer Doombound"):
        await Database(f"sqlite:///{path}").open()
    assert path.read_bytes() == before
