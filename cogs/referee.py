"""/undo and /rescue: getting things back."""

from contextlib import suppress

from discord import app_commands

from bot.controls.replies import Interaction, defer_privately, play_script, reply_privately
from bot.engine import undoing
from bot.engine.caller import callers_here
from bot.features.referee import bins
from bot.features.referee.game_files import export_of, send_export, send_lone_adventures
from bot.render.text import plain
from cogs._options import Cog
from rules.core.errors import NotFound, Refusal
from rules.referee.undo import DEPTH


class Rescue(Cog):
    @app_commands.command()
    async def rescue(self, interaction: Interaction) -> None:
        """Bring back what was ended or removed in the last 30 days. A GM also gets the game as a file."""
        await defer_privately(interaction)
        binned = await bins.on_offer(interaction)
        if binned:
            message = await bins.listing(interaction, binned)
            await reply_privately(interaction, message["content"], view=message["view"])
        found, callers = [], await callers_here(interaction.client.database, interaction)
        plays_alone = not (interaction.guild_id and callers) and await send_lone_adventures(interaction)
        for caller in callers:
            with suppress(Refusal):
                found.append(await export_of(interaction, caller))
        if not (found or binned or plays_alone):
            here = " here" if interaction.guild_id else ""
            raise NotFound(f"You have nothing in the bin, and are the GM of no game{here}.")
        for export in found:
            text = f"{plain(export.stored.place)}: restore it anywhere with /game import."
            await send_export(interaction, text, export)


class Undo(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    async def undo(self, interaction: Interaction, steps: app_commands.Range[int, 1, DEPTH] = 1) -> None:
        """Take back the last action. A player can undo their own, if it rolled no dice.

        Args:
            steps: For the GM, how many actions to take back
        """
        await play_script(
            interaction, lambda transaction: undoing.take_back(interaction.client.runner, transaction, steps)
        )
