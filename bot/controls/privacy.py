"""Confirming /player forget."""

from contextlib import suppress

from bot import errands
from bot.controls.router import Tap, control
from bot.seats import Seat
from bot.store import games, people
from rules.errors import Refusal


@control("forget")
async def forget(tap: Tap) -> None:
    await tap.stay()
    user, database = tap.interaction.user.id, tap.tables.database
    async with database.read() as connection:
        game_ids = await games.of_user(connection, user)
    for game_id in game_ids:
        with suppress(Refusal):  # The game may have ended meanwhile.
            await tap.tables.transact(Seat(game_id), lambda sitting: errands.forget(sitting, user))
    async with database.write() as connection:
        await people.forget(connection, user)
    text = "I have forgotten you, in every game. Messages already posted in Discord stay until someone deletes them."
    await tap.show(content=text, view=None)
