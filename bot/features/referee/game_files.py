"""Handing someone the file of a game or of their library, or what they can keep of a lone adventure."""

from io import BytesIO
from typing import Any

import discord

from bot import workers
from bot.controls.replies import Interaction, advise, reply_privately
from bot.engine.caller import Caller, lone_callers
from bot.engine.exports import Export, gather
from bot.engine.imports import Packed
from bot.engine.readers import read_as
from bot.engine.transaction import Transaction
from bot.features.story.controls import send_chronicle
from bot.render.text import plain
from bot.store import library
from rules.core.errors import Refusal
from rules.core.names import counted, listed
from rules.library.library import Entry, entry_of
from rules.library.library_file import write_library
from rules.library.saving import template_of
from rules.referee.transfer import is_compressed


def file_of(packed: Packed) -> discord.File:
    name = "doombound-game.json.gz" if is_compressed(packed.data) else "doombound-game.json"
    return discord.File(BytesIO(packed.data), name)


async def send_export(interaction: Interaction, text: str, export: Export, **extras: Any) -> None:
    packed = await export.packed()
    if is_compressed(packed.data):
        text += "\nIt is compressed to fit, and imports as it is."
    if packed.left_out:
        text += f"\nThere was no room for its oldest {packed.left_out:,} entries. /log download has the whole log."
    if export.pictures_left_out:
        text += f"\nThere was no room for {counted(export.pictures_left_out, 'older picture')}."
    # Said of every game, or it would tell the GM that there are some.
    text += "\n-# Players' private notes are left out. To keep theirs, each taps Download mine in /note."
    await reply_privately(interaction, text, file=file_of(packed), **extras)


async def export_of(interaction: Interaction, caller: Caller) -> Export:
    return await read_as(interaction.client.runner, caller, gather)


async def send_library(interaction: Interaction) -> bool:
    """False if it is empty."""
    entries = await interaction.client.database.ask(library.entries, interaction.user.id)
    if entries:
        await _send_entries(interaction, f"Your library: {counted(len(entries), 'entry', 'entries')}.", entries)
    return bool(entries)


async def _send_entries(interaction: Interaction, text: str, entries: list[Entry], stem: str = "library") -> None:
    data = await workers.run(interaction.user.id, write_library, entries)
    file = discord.File(BytesIO(data), f"doombound-{stem}.json")
    await advise(interaction, [f"{text} /library import reads this file."], file=file)


async def send_lone_adventures(interaction: Interaction) -> bool:
    """No channel could import such a game, so its hero and its story go separately. False if there is none."""

    async def copies(transaction: Transaction) -> list[Entry]:
        act, texts, portraits = transaction.act, await transaction.style_texts(), await transaction.portraits()
        return [entry_of(template_of(act, c, texts, portraits)) for c in act.game.characters if c.owner == act.user]

    callers = await lone_callers(interaction.client.database, interaction.user.id)
    for caller in callers:
        try:
            if heroes := await interaction.client.runner.read(caller, copies):
                names = plain(listed(hero.label.name for hero in heroes))
                text = f"From your lone adventures: {names}, without wounds, Doom or a demon weapon."
                await _send_entries(interaction, text, heroes, "hero")
            await send_chronicle(interaction, caller, dice=False)
        except Refusal as refusal:
            await reply_privately(interaction, plain(f"A lone adventure: {refusal}"))
    return bool(callers)
