"""/player: a person's own absences, DMs and data, and a GM's removing them."""

from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands

from bot.controls.replies import Interaction, acknowledge, defer_privately, find_caller, play, reply_privately
from bot.engine.caller import callers_here
from bot.features.referee import privacy
from bot.features.splits import moving
from bot.store import people
from cogs._options import Group, need_person
from rules.core.errors import Refusal
from rules.core.names import counted
from rules.referee import timing
from rules.table import players

_who = app_commands.describe(user="For the GM: someone else")


async def _set_away(interaction: Interaction, away: bool, user: discord.User | None) -> None:
    """In a channel it is for that game, and in a DM for all of them."""
    if interaction.guild_id or user:
        await play(interaction, timing.set_away, away, user.id if user else None)
        return
    await defer_privately(interaction)
    changed = 0
    for caller in await callers_here(interaction.client.database, interaction):
        with suppress(Refusal):
            await interaction.client.runner.run(
                replace(caller, interaction_id=None), lambda act: timing.set_away(act, away)
            )
            changed += 1
    text = f"You are now {'away' if away else 'back'} in {counted(changed, 'game')}."
    otherwise = "No game is waiting for you." if away else "You are not away from any game."
    await reply_privately(interaction, text if changed else otherwise)


class Player(Group, name="player", description="Your absences, DMs and data"):
    @app_commands.command()
    @_who
    async def away(self, interaction: Interaction, user: discord.User | None = None) -> None:
        """Stop rounds waiting for you. In a DM, this covers all your games."""
        await _set_away(interaction, True, user)

    @app_commands.command()
    @_who
    async def back(self, interaction: Interaction, user: discord.User | None = None) -> None:
        """Let rounds wait for you again. In a DM, this covers all your games."""
        await _set_away(interaction, False, user)

    @app_commands.command()
    async def remove(self, interaction: Interaction, user: discord.User) -> None:
        """Take someone out of the game, until a GM gives them a character (GM).

        Args:
            user: Who is removed. The GM plays their characters
        """
        runner, caller = interaction.client.runner, await find_caller(interaction)
        outcome = await runner.run(caller, lambda act: players.remove(act, need_person(user)))
        await moving.remove_from_other_parts(runner, caller, user.id)
        await acknowledge(interaction, outcome)

    @app_commands.command()
    async def dms(self, interaction: Interaction, enabled: bool) -> None:
        """Turn the bot's DMs to you on or off, in every game.

        Args:
            enabled: Whether you get DMs
        """
        await defer_privately(interaction)
        await interaction.client.database.change(people.set_dms, interaction.user.id, enabled)
        await reply_privately(
            interaction,
            "DMs are on." if enabled else "DMs are off. **Choose** on a fight's card opens the same picker.",
        )

    @app_commands.command()
    async def forget(self, interaction: Interaction) -> None:
        """Delete your characters and all that is stored about you, in every game."""
        await privacy.ask(interaction)
