"""Keeping a person's post in the chronicle, and what can then be done with it."""

import discord

from bot.controls.replies import Interaction, find_caller, reply_privately
from bot.controls.router import Tap, control
from bot.engine.telling.audience import audience_of
from bot.engine.transaction import Transaction
from bot.features.splits import moving
from bot.features.story.mentions import without_mentions
from bot.features.story.telling_the_table import TELL, as_teller
from bot.render import parts
from bot.render.bins import receipts
from bot.store import audiences, bins, story
from rules.action.story import Kept
from rules.core.errors import BadInput, Impossible
from rules.core.names import NAME_LIMIT, tidy
from rules.referee.consequences import perform
from rules.story import posts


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
            posts.need_say_over(act, writer)
            writer, speaker = interaction.user.id, tidy(message.author.display_name)[:NAME_LIMIT]
        # A forwarded post has its words in a snapshot.
        text = "\n".join([message.content, *(forwarded.content for forwarded in message.message_snapshots)])
        text = without_mentions(text, message.guild, act.game)
        earlier = await story.kept_post(transaction.connection, caller.game_id, message.id)
        if earlier:
            await story.drop(transaction.connection, earlier[0])
        for kind in bins.POSTS:
            await bins.note_returned(transaction.connection, caller.game_id, kind, [str(message.id)])
        perform(act, lambda act: posts.keep_post(act, writer, speaker, text, message.id, age))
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


async def _find(transaction: Transaction, message: int) -> tuple[int, Kept]:
    found = await story.kept_post(transaction.connection, transaction.stored.id, message)
    if found is None:
        raise Impossible("That post is not in the chronicle.")
    return found


@control("unkeep")
async def take_out(tap: Tap, message: int) -> None:
    async def script(transaction: Transaction) -> list[bins.Item]:
        found = await _find(transaction, message)
        posts.need_say_over(transaction.act, found[1].author)
        transaction.act.result.undoable = False
        item = await story.bin_post(transaction.connection, *found, transaction.act.now)
        return [item] if item.kind == bins.POST or item.user_id == transaction.act.user else []

    await tap.stay()
    outcome = await tap.runner.transact(await moving.following_merges(tap.runner, tap.caller), script)
    buttons = [parts.stored_button(button) for receipt in receipts(outcome.value) for button in receipt.buttons]
    await tap.show(content="It is out of the chronicle, and in the bin.", view=parts.controls(buttons))


@control("tell.post")
async def tell_post(tap: Tap, message: int) -> None:
    async def script(transaction: Transaction) -> None:
        as_teller(transaction)
        found = await _find(transaction, message)
        await audiences.tell_row(transaction.connection, found[0])

    await tap.open()
    await tap.runner.transact(await moving.following_merges(tap.runner, tap.caller), script)
    await reply_privately(tap.interaction, "The table can now read it in the chronicle.")
