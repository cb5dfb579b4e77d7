"""/player forget: the question, the files, and doing it."""

from bot.controls.replies import Interaction, advise, defer_privately, reply_privately
from bot.controls.router import Tap, control
from bot.engine import forgetting
from bot.engine.caller import Caller, lone_callers
from bot.features.journal.controls import own_notes
from bot.features.library.lookups import saved
from bot.features.referee.game_files import export_of, send_export, send_library, send_lone_adventures
from bot.features.referee.privacy_face import question
from bot.features.table.delivery import remove_card
from bot.render import parts
from bot.render.text import pack, plain
from rules.core.errors import Refusal


async def ask(interaction: Interaction) -> None:
    await defer_privately(interaction)
    found = await forgetting.foresee(interaction.client.runner, interaction.user.id)
    entries = len(await saved(interaction))
    plays_alone = bool(await lone_callers(interaction.client.database, interaction.user.id))
    buttons = [parts.confirm("forget", 0)]
    if entries or plays_alone or any(parting and (parting.is_gm or parting.has_notes) for _, parting in found):
        buttons.insert(0, parts.button("Get my files first", "forget.files", 0))
    *before, last = pack(question(found, entries, plays_alone=plays_alone))
    await advise(interaction, before)
    await advise(interaction, [last], view=parts.controls(buttons))


@control("forget.files")
async def send_files(tap: Tap) -> None:
    await tap.open()
    interaction, user = tap.interaction, tap.interaction.user.id
    sent = await send_library(interaction) | await send_lone_adventures(interaction)
    for stored, parting in await forgetting.foresee(tap.runner, user):
        if not parting or not (parting.is_gm or parting.has_notes):
            continue
        # As by DM, since it may be in another server.
        caller, place, sent = Caller(stored.id, user, by_dm="typed", in_bin=True), plain(stored.place), True
        try:
            if parting.has_notes:
                file = await tap.runner.read(caller, own_notes)
                await reply_privately(interaction, f"{place}: your notes, without their pictures.", file=file)
            if parting.is_gm:
                await send_export(
                    interaction, f"{place}: /game import restores it.", await export_of(interaction, caller)
                )
        except Refusal as refusal:
            await reply_privately(interaction, plain(f"{stored.place}: {refusal}"))
    if not sent:
        await reply_privately(interaction, "You have no library or notes, and are the GM of no game.")


@control("forget")
async def forget(tap: Tap) -> None:
    await tap.stay()
    forgotten = await forgetting.forget(tap.runner, tap.interaction.user.id)
    for card in forgotten.cards:
        await remove_card(tap.interaction.client, card)
    where = "in every game."
    if forgotten.unfinished:
        where = f"in every game but {forgotten.unfinished} that I cannot work on just now. I will finish when I can."
    text = f"I have forgotten you, {where} Messages already posted in Discord stay until someone deletes them."
    await tap.show(content=text, view=None)
