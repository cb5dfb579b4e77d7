"""The chronicle, as a download, or as the story so far."""

from io import BytesIO

import discord

from bot import workers
from bot.controls.replies import Interaction, reply_privately
from bot.controls.router import Tap, control
from bot.engine.caller import Caller
from bot.engine.readers import read_as
from bot.engine.transaction import Transaction
from bot.features.story.packed_rows import PackedRows, Row
from bot.features.story.story_face import so_far, story_files
from bot.render import parts
from bot.store import story
from rules.core.names import listed
from rules.maneuvers.events import Maneuvered, Revealed
from rules.state.audience import Reader
from rules.stormbringer.events import Attacked, Volley

LONG_LOG = 2000
SO_FAR_ROWS = 400


async def send_files(interaction: Interaction, stem: str, files: list[bytes], *buttons: parts.Item) -> None:
    for number, data in enumerate(files, 1):
        name = f"{stem}-{number}.md" if number > 1 else f"{stem}.md"
        view = parts.controls(buttons if number == len(files) else ())
        await reply_privately(interaction, file=discord.File(BytesIO(data), name), view=view)


async def send_chronicle(interaction: Interaction, caller: Caller, *, dice: bool) -> None:
    async def read(transaction: Transaction, reader: Reader) -> tuple[str, PackedRows, dict[int, str]]:
        game = transaction.act.game
        names = {
            user: f"the player of {listed(player.names[-1:])}" for user, player in game.players.items() if player.names
        }
        rows = PackedRows()
        async for batch in story.whole(transaction.connection, transaction.stored.id, reader):
            rows.extend(batch)
        return transaction.stored.place, rows, names | dict.fromkeys(game.gms, "the GM")

    place, rows, names = await read_as(interaction.client.runner, caller, read)
    files = await workers.run(caller.game_id, story_files, place, rows, names, dice, long=rows.count > LONG_LOG)
    if dice:
        await send_files(interaction, "chronicle", files, parts.button("Without the dice", "story", caller.game_id))
    else:
        await send_files(interaction, "story", files, parts.button("With the dice", "chronicle", caller.game_id))


@control("chronicle")
async def download_with_dice(tap: Tap) -> None:
    await tap.open()
    await send_chronicle(tap.interaction, tap.caller, dice=True)


@control("story")
async def download_story(tap: Tap) -> None:
    await tap.open()
    await send_chronicle(tap.interaction, tap.caller, dice=False)


async def for_a_newcomer(transaction: Transaction, reader: Reader) -> str:
    """The story so far, for someone who has done no more than join it. Otherwise nothing."""
    connection, game_id, act = transaction.connection, transaction.stored.id, transaction.act
    if act.user is None or act.is_gm:
        return ""
    player = act.game.players.get(act.user)
    joined = await story.first_step_of(connection, game_id, act.user)
    if player and player.seen > (joined or 0):
        return ""
    blows = (Revealed, Maneuvered, Attacked, Volley)
    rows = list(map(Row._make, await story.latest(connection, game_id, reader, blows, SO_FAR_ROWS)))
    return so_far([row for row in rows if not (player and player.seen) or row.step < player.seen])
