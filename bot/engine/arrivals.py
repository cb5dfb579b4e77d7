"""Storing an import, all or nothing. A long history in one transaction would hold up every table for seconds.

So it is written in batches to a game that nobody can reach, which one last action opens. The clock drops one cut short.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine import history_file
from bot.engine.caller import Caller
from bot.engine.imports import Unpacked
from bot.engine.runner import Outcome, Runner
from bot.engine.transaction import Transaction
from bot.store import arrivals, games, history, whole_log
from rules.core.errors import Impossible, Refusal
from rules.referee import transfer
from rules.referee.consequences import perform
from rules.state.snapshot import dump_game
from rules.table.gm_tools import new_game

_TAKEN = "This channel already has a game, so nothing was imported. Use another channel or a thread."


async def bring_in(runner: Runner, caller: Caller, unpacked: Unpacked) -> Outcome[None]:
    """As the game of the caller's channel."""
    game_id = await runner.database.change(_begin, caller, runner.now())
    try:
        for batch in unpacked.ledger:
            async with _working(runner, game_id) as connection:
                await history.write_ledger(connection, game_id, 0, history_file.unsqueezed(batch))
        for batch in unpacked.log:
            async with _working(runner, game_id) as connection:
                await whole_log.write(connection, game_id, history_file.unsqueezed(batch))
        return await runner.transact(replace(caller, game_id=game_id, in_bin=True), partial(_open, unpacked))
    except Refusal:
        await drop(runner, game_id)
        raise


async def drop(runner: Runner, game_id: int) -> None:
    more = True
    while more:
        async with runner.database.note() as connection:
            more = await arrivals.drop_some(connection, game_id)
    await runner.database.wipe_journal()


async def _begin(connection: AsyncConnection, caller: Caller, now: datetime) -> int:
    assert caller.user is not None and caller.guild is not None and caller.channel is not None
    if await games.in_channel(connection, caller.channel):
        raise Impossible(_TAKEN)
    blank = dump_game(new_game(caller.user))
    game_id = await games.create(connection, caller.guild, caller.channel, caller.place or "", blank)
    await arrivals.begin(connection, game_id, now)
    return game_id


@asynccontextmanager
async def _working(runner: Runner, game_id: int) -> AsyncIterator[AsyncConnection]:
    """The last action waits for the disk, and so for all of these."""
    async with runner.database.write(durable=False) as connection:
        await _need_wanted(connection, game_id, runner.now())
        yield connection


async def _need_wanted(connection: AsyncConnection, game_id: int, now: datetime) -> None:
    if not await arrivals.note_work(connection, game_id, now):
        raise Impossible("That import stalled, so nothing was imported. Try again.")


async def _open(unpacked: Unpacked, transaction: Transaction) -> None:
    connection, stored, imported = transaction.connection, transaction.stored, unpacked.imported
    await _need_wanted(connection, stored.id, transaction.act.now)
    if not await games.link(connection, stored.id, stored.channel_id):
        raise Impossible(_TAKEN)
    await arrivals.finish(connection, stored.id)
    stored.ended, transaction.members = False, set()
    copy = replace(imported, game=imported.game.copied())
    perform(transaction.act, lambda act: transfer.adopt(act, copy, unpacked.steps))
