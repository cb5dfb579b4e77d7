"""/say, and Edit or delete on a message's menu."""

import discord
from discord import app_commands

from bot.controls.replies import Interaction, find_caller, note_typed
from bot.engine.caller import caller_here
from bot.features.voices import controls
from bot.features.voices.mending import edit_or_delete
from cogs._options import Cog, Suggested
from rules.voices import speech

_voices = Suggested(lambda act, _: speech.voices(act))
VoiceName = app_commands.Transform[str, _voices]
MENUS = {"Edit or delete": edit_or_delete}


class Voices(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.rename(as_="as")
    async def say(
        self,
        interaction: Interaction,
        text: str | None = None,
        as_: VoiceName | None = None,
        portrait: discord.Attachment | None = None,
    ) -> None:
        """Speak as your hero, under their name and portrait.

        Args:
            text: Left out, a form opens
            as_: Another of your characters. For the GM, a foe or any new name
            portrait: A picture of the speaker, which is remembered
        """
        if text or portrait:
            note_typed(interaction, text)
            await controls.say(interaction, await find_caller(interaction), text, as_, portrait)
        else:
            await controls.open_form(interaction, await caller_here(interaction.client.database, interaction), as_)
