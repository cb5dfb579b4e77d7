"""/style: look at fighting styles, and bring a table's own."""

import asyncio
import re
from functools import lru_cache
from io import BytesIO

import discord
from discord import app_commands, ui

from bot.controls.picker import may_attach
from bot.render import parts, style_picture, style_words
from bot.render.text import LONG_MESSAGE, pack, plain, small
from bot.replies import Interaction, hush, look, play, read_upload, whisper, whisper_all
from bot.shelves import Shelved, find_shelved, styles_here, text_of
from cogs._options import Group, StyleName, cog_setup
from rules.act import Act
from rules.errors import BadInput
from rules.names import fold
from rules.spellbound import shelf
from rules.spellbound.autopilot.review import review
from rules.spellbound.library import shipped
from rules.spellbound.style_file import MAX_BYTES, read_style
from rules.views.options import Sheet


async def _named(interaction: Interaction, name: str) -> Shelved:
    await hush(interaction)
    return find_shelved(name, await styles_here(interaction))


@lru_cache(maxsize=32)
def _reviewed(text: str) -> tuple[str, ...]:
    loaded = read_style(text.encode())
    lines = review(loaded.style, (rival.style for rival in shipped().values())).lines
    return (*(f"Warning. {warning}" for warning in loaded.warnings), *lines)


class Styles(Group, name="style", description="See fighting styles, or add your own"):
    def __init__(self) -> None:
        # A review takes seconds. One at a time leaves the other threads to pickers and the autopilot.
        self.reviewing = asyncio.Lock()

    @app_commands.command()
    async def add(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Add a style to this game, or replace one of the same name (GM).

        Args:
            file: A TOML file of up to 64 KB. /style export gives one to start from
        """
        await look(interaction, Act.need_gm, "add styles")
        data = await read_upload(interaction, file, MAX_BYTES, "A style file")
        try:
            loaded = await asyncio.to_thread(read_style, data)
        except BadInput as faults:
            raise BadInput(f"That file has faults, so nothing was saved.\n{faults}") from None
        await play(interaction, shelf.add_style, loaded)

    @app_commands.command()
    async def show(self, interaction: Interaction, name: StyleName) -> None:
        """Draw a style's sheet, and say what each maneuver does.

        Args:
            name: The style
        """
        style, rules, *_ = await _named(interaction, name)
        heading, sheet = style_words.heading(style), Sheet(style) if may_attach(interaction) else None
        first, *rest = pack(style_words.sheet_in_words(style, rules), LONG_MESSAGE - len(heading))
        # The picture comes last, since a phone opens a long message at its end.
        picture = [style_picture.gallery(sheet)] if sheet else []
        frame: ui.Container[ui.LayoutView] = ui.Container(
            ui.TextDisplay(heading), ui.TextDisplay(first), *picture, accent_color=parts.COLOR
        )
        files = await style_picture.attachments(sheet)
        await interaction.edit_original_response(view=parts.layout(frame), attachments=files)
        for page in rest:
            await whisper(interaction, view=parts.panel(page))

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """List the styles that can be used here."""
        await hush(interaction)
        styles = (await styles_here(interaction)).values()
        entries = [style_words.shelf_entry(shelved.style, own=shelved.game_id is not None) for shelved in styles]
        hint = small("See one with /style show, and try it with /spar. A GM adds more with /style add.")
        await whisper_all(interaction, ["### Fighting styles", *entries, hint])

    @app_commands.command()
    async def export(self, interaction: Interaction, name: StyleName) -> None:
        """Get a style's file, to keep or to change.

        Args:
            name: The style
        """
        shelved = await _named(interaction, name)
        stem = "-".join(re.findall("[a-z0-9]+", fold(shelved.style.name))) or "style"
        file = discord.File(BytesIO((await text_of(interaction, shelved)).encode()), f"{stem}.toml")
        text = (
            f"The file of {plain(shelved.style.name)}. Change it in any text editor; a GM uploads it with /style add."
        )
        await whisper(interaction, "\n".join([text, *style_words.origin(shelved.style)]), file=file)

    @app_commands.command()
    async def remove(self, interaction: Interaction, name: StyleName) -> None:
        """Remove one of this game's own styles (GM).

        Args:
            name: The style
        """
        await play(interaction, shelf.remove_style, name)

    @app_commands.command()
    async def check(self, interaction: Interaction, name: StyleName) -> None:
        """See which maneuvers are worth picking, and how a style fares against the shipped ones.

        Args:
            name: The style
        """
        shelved = await _named(interaction, name)
        text = await text_of(interaction, shelved)
        async with self.reviewing:
            *lines, scope = map(plain, await asyncio.to_thread(_reviewed, text))
        style = shelved.style
        await whisper_all(interaction, [f"### {plain(style.name)}", *lines, small(scope), *style_words.origin(style)])


setup = cog_setup(Styles)
