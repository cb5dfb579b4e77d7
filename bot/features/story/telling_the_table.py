"""Tell the table: a GM makes a private place's story public."""

from typing import Any

import discord

from bot.controls.replies import reply_privately
from bot.controls.router import Tap, control
from bot.engine.transaction import Transaction
from bot.features.splits import moving
from bot.render import parts
from bot.store import audiences
from rules.core.errors import Stale

TELL = "Tell the table"


def tell_story_button(game_id: int, place: int) -> discord.ui.Button[Any]:
    return parts.button(TELL, "tell.story", game_id, place)


def as_teller(transaction: Transaction) -> None:
    transaction.act.need_gm("tell the table a private story")
    transaction.act.result.undoable = False


@control("tell.story")
async def tell_story(tap: Tap, place: int) -> None:
    async def script(transaction: Transaction) -> None:
        as_teller(transaction)
        if not await audiences.tell_merged(transaction.connection, transaction.stored.id, place):
            raise Stale("The table can read that story already.")

    await tap.open()
    await tap.runner.transact(await moving.following_merges(tap.runner, tap.caller), script)
    await reply_privately(tap.interaction, f"The table can now read the story of <#{place}>, in /log.")
