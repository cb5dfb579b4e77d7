"""/library: a person's own heroes, foes, styles and encounters, on every server."""

import discord
from discord import app_commands

from bot import workers
from bot.controls.replies import Interaction, advise, defer_privately, read_upload, send_letters
from bot.engine import imports
from bot.engine.caller import Caller, caller_here, lone_callers
from bot.engine.transaction import Transaction
from bot.features.library import library_face
from bot.features.library.lookups import keep, remove_saved, saved
from bot.features.referee.game_files import send_library
from bot.render.bins import receipts
from bot.render.text import bold, plain
from bot.store import library
from cogs._options import Group, Suggested
from rules.adventures import adventure_file, shelf
from rules.core.errors import NotFound
from rules.core.names import listed, suggest
from rules.library import library_file
from rules.library.library import Entry, Kind, entry_from_game, savable_names
from rules.styles import style_file

_USES: dict[Kind, str] = {
    "hero": "Choose it on **Join**, or in /character create, /duel or /spar.",
    "foe": "Choose it as the template of /foe add.",
    "style": "Use it in /spar, or in a game that you run.",
}


class _Entries(Suggested):
    async def _names(self, interaction: Interaction) -> list[str]:
        return [str(label) for label in await saved(interaction)]


_savable, _entries = Suggested(lambda act, _: savable_names(act)), _Entries()
SavableName = app_commands.Transform[str, _savable]
EntryName = app_commands.Transform[str, _entries]


async def _read(interaction: Interaction, file: discord.Attachment) -> list[Entry]:
    user = interaction.user.id
    if file.filename.lower().endswith(".toml"):
        data = await read_upload(interaction, file, adventure_file.MAX_BYTES, "A style or an adventure")
        return [await workers.run(user, shelf.read_toml, data, long=len(data) > style_file.MAX_BYTES)]
    data = await read_upload(interaction, file, library_file.MAX_BYTES, "A library's file")
    return await workers.run(user, imports.read_library, data, long=True)


async def _game_with(interaction: Interaction, name: str) -> Caller:
    """In a DM, that may be a lone adventure."""
    await defer_privately(interaction)
    bot, user = interaction.client, interaction.user.id
    for caller in await lone_callers(bot.database, user) if interaction.guild_id is None else ():
        if suggest(name, await bot.runner.look(caller, savable_names), str):
            return caller
    return await caller_here(bot.database, interaction)


class Library(Group, name="library", description="Your own heroes, foes and styles, on every server"):
    @app_commands.command()
    async def save(self, interaction: Interaction, name: SavableName) -> None:
        """Keep a copy of a sheet or style from this game, to use in any other.

        Args:
            name: Your hero, one of this table's styles or, for the GM, a foe
        """

        async def copy(transaction: Transaction) -> Entry:
            return entry_from_game(
                transaction.act, name, await transaction.style_texts(), await transaction.portraits()
            )

        entry = await interaction.client.runner.read(await _game_with(interaction, name), copy)
        replaced = await keep(interaction, entry)
        how = "replaces the earlier one in" if replaced else "is in"
        await advise(interaction, [f"{bold(entry.label.name)} {how} your library. {_USES[entry.label.kind]}"])
        await send_letters(interaction, replaced)

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """See what you have saved."""
        await defer_privately(interaction)
        await advise(interaction, library_face.contents(await saved(interaction)))

    @app_commands.command()
    async def remove(self, interaction: Interaction, name: EntryName) -> None:
        """Take something out of your library. No game is changed.

        Args:
            name: What to take out
        """
        await remove_saved(interaction, name)

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        """Get your whole library as one file."""
        await defer_privately(interaction)
        if not await send_library(interaction):
            raise NotFound("Your library is empty. Fill it with /library save.")

    @app_commands.command(name="import")
    async def import_(self, interaction: Interaction, file: discord.Attachment, replace: bool = False) -> None:
        """Add what is in a file to your library.

        Args:
            file: From /library export, up to 10 MB. Or a style's or an adventure's .toml file
            replace: Let the file's entries replace yours of the same name
        """
        entries, user = await _read(interaction, file), interaction.user.id
        async with interaction.client.database.write() as connection:
            held = {entry.label.key: entry.body for entry in await library.entries(connection, user)}
            changed = [entry for entry in entries if held.get(entry.label.key) != entry.body]
            taken = [entry for entry in changed if replace or entry.label.key not in held]
            binned = await library.save(connection, user, taken, interaction.client.now())
        lines = [f"Imported: {plain(listed(str(entry.label) for entry in taken)) or 'nothing new'}."]
        if not replace and (kept := listed(str(entry.label) for entry in changed if entry.label.key in held)):
            lines.append(f"Yours differ, and were kept: {plain(kept)}. To take the file's, import it with replace.")
        await advise(interaction, lines)
        await send_letters(interaction, receipts(binned))
