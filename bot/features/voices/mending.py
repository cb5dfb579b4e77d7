"""Edit or delete, on the menu of a speech's post."""

import discord

from bot.controls.replies import Interaction, find_caller, reply_privately
from bot.controls.router import Tap, control
from bot.engine.transaction import Transaction
from bot.features.splits import moving
from bot.features.story.mentions import without_mentions
from bot.features.voices.controls import words_field
from bot.letters import Letter
from bot.render import announce, parts
from bot.render.bins import receipts
from bot.render.results import tell
from bot.store import bins, history, prompt_posts, story
from bot.store.history import LogEntry
from rules.core.errors import BadInput, NotFound
from rules.voices import speech
from rules.voices.speech import Spoke


async def _find(transaction: Transaction, key: int) -> tuple[int, Spoke]:
    """With its row's id."""
    for row_id, spoke in await story.having(transaction.connection, transaction.stored.id, Spoke, key):
        if spoke.key == key:
            return row_id, spoke
    raise NotFound("That speech is no longer in this game's story.")


async def _change_post(transaction: Transaction, tap: Tap, message: int, edit: Letter) -> None:
    connection, game_id, channel = transaction.connection, transaction.stored.id, tap.interaction.channel_id
    assert channel is not None
    key = await prompt_posts.add_sent(connection, game_id, channel, message)
    transaction.letters.append((channel, edit.model_copy(update={"kind": "edit", "post_key": key})))


async def edit_or_delete(interaction: Interaction, message: discord.Message) -> None:
    """Edit or delete your own speech. A GM can delete anyone's."""
    caller = await find_caller(interaction)
    key = next((part.id or 0 for part in message.components if isinstance(part, discord.Container)), 0)

    async def is_writer(transaction: Transaction) -> bool:
        if not key or message.author != interaction.client.user:
            raise BadInput("Use this on a speech that I posted for /say.")
        _, spoke = await _find(transaction, key)
        speech.need_say_over(transaction.act, spoke)
        return spoke.author == transaction.act.user

    buttons = [parts.button("Delete", "speech.delete", caller.game_id, key, message.id, look="danger")]
    if await interaction.client.runner.read(caller, is_writer):
        buttons.insert(0, parts.button("Edit", "speech.edit", caller.game_id, key, message.id, look="primary"))
    await reply_privately(interaction, "This changes the chronicle too.", view=parts.controls(buttons))


@control("speech.edit")
async def ask(tap: Tap, key: int, message: int) -> None:
    async def read(transaction: Transaction) -> str:
        _, spoke = await _find(transaction, key)
        speech.need_writer(transaction.act, spoke)
        return spoke.text

    fields = {
        "Your words": words_field(await tap.runner.read(await moving.following_merges(tap.runner, tap.caller), read))
    }
    await tap.interaction.response.send_modal(
        parts.form("Edit", fields, "speech.mend", tap.caller.game_id, key, message)
    )


@control("speech.mend")
async def mend(tap: Tap, key: int, message: int) -> None:
    async def script(transaction: Transaction) -> None:
        act, (row_id, old) = transaction.act, await _find(transaction, key)
        spoke = speech.mend(act, old, without_mentions(tap.form.text("text"), tap.interaction.guild, act.game))
        if spoke != old:
            was = speech.as_it_was(act, old)
            await story.bin_wording(transaction.connection, row_id, was, tap.interaction.channel_id, act.now)
        await history.reword(transaction.connection, LogEntry(tell(spoke), id=row_id, event=spoke))
        await _change_post(transaction, tap, message, announce.alone(spoke))

    await tap.stay()
    await tap.runner.transact(await moving.following_merges(tap.runner, tap.caller), script)
    await tap.show(content="It is changed. The old words are in the bin: see /rescue.", view=None)


@control("speech.delete")
async def delete(tap: Tap, key: int, message: int) -> None:
    async def script(transaction: Transaction) -> bins.Item:
        act, (row_id, spoke) = transaction.act, await _find(transaction, key)
        speech.withdraw(act, spoke)
        await _change_post(transaction, tap, message, Letter(kind="edit", remove=True))
        return await story.bin_speech(
            transaction.connection, row_id, spoke.title, act.user, tap.interaction.channel_id, act.now
        )

    await tap.stay()
    outcome = await tap.runner.transact(await moving.following_merges(tap.runner, tap.caller), script)
    (receipt,) = receipts([outcome.value])
    await tap.show(content=receipt.text, view=parts.controls(map(parts.stored_button, receipt.buttons)))
