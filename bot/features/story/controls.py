"""The chronicle: keeping a post, downloading it all, and the story so far."""

from io import BytesIO

import discord

from bot import workers
from bot.controls.replies import Interaction, find_caller, reply_privately
from bot.controls.router import Tap, control
from bot.engine.caller import Caller
from bot.engine.readers import read_as
from bot.engine.telling.audience import audience_of
from bot.engine.transaction import Transaction
from bot.features.splits import moving
from bot.features.story.mentions import without_mentions
from bot.features.story.packed_rows import PackedRows, Row
from bot.features.story.story_face import so_far, story_files
from bot.features.story.telling_the_table import TELL
from bot.render import parts
from bot.render.bins import receipts
from bot.store import bins, story
from rules.core.errors import BadInput, Impossible
from rules.core.names import NAME_LIMIT, listed, tidy
from rules.maneuvers.events import Maneuvered, Revealed
from rules.referee.consequences import perform
from rules.state.audience import Reader
from rules.stormbringer.events import Attacked, Volley
from rules.story import endings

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


async def add_to_chronicle(interaction: Interaction, message: discord.Message) -> None:
    """Keep this post in the game's story. A GM can keep anyone's, and a player their own."""
    caller = await find_caller(interaction)
    if message.author == interaction.client.user:
        raise BadInput("What I post for the table is in the chronicle already. Use this on a person's post.")

    async def script(transaction: Transaction) -> tuple[bool, bool, bool]:
        act, age = transaction.act, (interaction.created_at - message.created_at).total_seconds()
        writer, speaker = message.author.id, None
        if message.author.bot:
            # A proxy's post has no person behind it that Discord will name, so it counts as the keeper's.
            endings.need_say_over(act, writer)
            writer, speaker = interaction.user.id, tidy(message.author.display_name)[:NAME_LIMIT]
        # A forwarded post has its words in a snapshot.
        text = "\n".join([message.content, *(forwarded.content for forwarded in message.message_snapshots)])
        text = without_mentions(text, message.guild, act.game)
        earlier = await story.kept_post(transaction.connection, caller.game_id, message.id)
        if earlier:
            await story.drop(transaction.connection, earlier[0])
        for kind in bins.POSTS:
            await bins.note_returned(transaction.connection, caller.game_id, kind, [str(message.id)])
        perform(act, lambda act: endings.keep_post(act, writer, speaker, text, message.id, age))
        return earlier is not None, audience_of(transaction).table, act.is_gm

    again, is_public, is_gm = (await interaction.client.runner.transact(caller, script)).value
    readers = "Anyone at the table can read it" if is_public else "Only those who can see this place can read it"
    text = f"{'Kept again, as it now reads' if again else 'Kept'}. {readers} in the chronicle."
    buttons = [
        parts.button("Read the story", "story", caller.game_id),
        parts.button("Take it out", "unkeep", caller.game_id, message.id),
    ]
    if is_gm and not is_public:
        buttons.append(parts.button(TELL, "tell.post", caller.game_id, message.id))
    await reply_privately(interaction, text, view=parts.controls(buttons))


@control("unkeep")
async def take_out(tap: Tap, message: int) -> None:
    async def script(transaction: Transaction) -> list[bins.Item]:
        found = await story.kept_post(transaction.connection, transaction.stored.id, message)
        if found is None:
            raise Impossible("That post is not in the chronicle.")
        endings.need_say_over(transaction.act, found[1].author)
        transaction.act.result.undoable = False
        item = await story.bin_post(transaction.connection, *found, transaction.act.now)
        return [item] if item.kind == bins.POST or item.user_id == transaction.act.user else []

    await tap.stay()
    outcome = await tap.runner.transact(await moving.following_merges(tap.runner, tap.caller), script)
    buttons = [parts.stored_button(button) for receipt in receipts(outcome.value) for button in receipt.buttons]
    await tap.show(content="It is out of the chronicle, and in the bin.", view=parts.controls(buttons))
