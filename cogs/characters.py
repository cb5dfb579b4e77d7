"""/character and /sheet."""

import discord
from discord import app_commands

from bot.render.sheet import sheet_message
from bot.replies import Interaction, play, sit, whisper
from cogs._options import CharacterName, Cog, Group, HeroTemplate, OwnName, StyleName, cog_setup, need_person
from rules import roster
from rules.views.sheet import sheet_view


@app_commands.guild_only()
class Characters(Group, name="character", description="Make and manage your characters"):
    @app_commands.command()
    async def create(
        self,
        interaction: Interaction,
        name: str,
        template: HeroTemplate | None = None,
        style: StyleName | None = None,
        stats: str | None = None,
    ) -> None:
        """Make a character. Only the name is needed.

        Args:
            name: Up to 32 letters
            template: A ready-made hero to start from
            style: A fighting style, which brings its weapon
            stats: Such as: str 2, agility 1, melee 2, career Soldier 2, boon Brave
        """
        await play(interaction, roster.create, name, template, style, stats)

    @app_commands.command()
    async def edit(self, interaction: Interaction, name: OwnName, stats: str) -> None:
        """Change a sheet. What you leave out stays as it is.

        Args:
            name: Whose sheet
            stats: Such as: melee 3, weapon spear, no shield, name Moonglum
        """
        await play(interaction, roster.edit, name, stats)

    @app_commands.command()
    async def use(self, interaction: Interaction, name: OwnName) -> None:
        """Choose which of your characters your commands act for.

        Args:
            name: One of your characters
        """
        await play(interaction, roster.use, name)

    @app_commands.command()
    async def retire(self, interaction: Interaction, name: OwnName) -> None:
        """Take a character out of the game.

        Args:
            name: Who leaves
        """
        await play(interaction, roster.retire, name)

    @app_commands.command()
    async def give(self, interaction: Interaction, name: OwnName, user: discord.User) -> None:
        """Hand a character to another member.

        Args:
            name: The character
            user: Who will play them
        """
        await play(interaction, roster.give, name, need_person(user))


class Sheets(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    async def sheet(self, interaction: Interaction, name: CharacterName | None = None) -> None:
        """See a character's sheet, privately.

        Args:
            name: Whose sheet. Yours by default
        """
        seat = await sit(interaction)
        view = await interaction.client.tables.look(seat, lambda act: sheet_view(act, name))
        await whisper(interaction, view=sheet_message(seat.game_id, view))


setup = cog_setup(Characters, Sheets)
