"""/scene, /log and /adventure, and Add to chronicle on a message's menu."""

from typing import Literal

import discord
from discord import app_commands

from bot.controls.replies import Interaction, acknowledge, find_caller, note_typed, reply_privately
from bot.engine.readers import read_as
from bot.features.story import scenes
from bot.features.story.catching_up import log_page
from bot.features.story.controls import send_chronicle
from bot.features.story.ending import end_adventure
from bot.features.story.keeping import add_to_chronicle
from cogs._options import Cog
from rules.story import endings

MENUS = {"Add to chronicle": add_to_chronicle}


class Story(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    async def adventure(
        self, interaction: Interaction, points: app_commands.Range[int, 0, endings.MOST_POINTS] | None = None
    ) -> None:
        """End the adventure: count its deeds, restore Hero Points and give advancement points.

        Args:
            points: Advancement points for each hero, in Stormbringer. 2 if left out
        """
        caller = await find_caller(interaction)
        await acknowledge(interaction, await end_adventure(interaction.client.runner, caller, points))


class Log(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    async def log(self, interaction: Interaction, download: Literal["story", "with dice"] | None = None) -> None:
        """Read what has happened, a page at a time.

        Args:
            download: The whole chronicle, as a file
        """
        caller = await find_caller(interaction)
        if download:
            await send_chronicle(interaction, caller, dice=download == "with dice")
        else:
            await reply_privately(interaction, view=await read_as(interaction.client.runner, caller, log_page))

    @app_commands.command()
    @app_commands.guild_only()
    async def scene(
        self,
        interaction: Interaction,
        name: str | None = None,
        text: str | None = None,
        picture: discord.Attachment | None = None,
    ) -> None:
        """Open a new scene, as the GM. What lasted for the old one ends, and Inspirations return.

        Args:
            name: Shown on the card
            text: The words that it opens with
            picture: PNG, JPEG, WebP or GIF, of 10 MB at most
        """
        note_typed(interaction, text)
        await scenes.begin(interaction, await find_caller(interaction), name, text, picture)
