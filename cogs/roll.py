"""/roll: any dice, with or without a game."""

from typing import Literal

from discord import app_commands

from bot.render.roll import roll_line, roll_message
from bot.render.text import clip, small
from bot.replies import Interaction, sit, whisper
from cogs._options import Cog, cog_setup
from rules import table
from rules.names import tidy
from rules.notation import roll_notation

NOTE_SHOWN = 500


class Roll(Cog):
    @app_commands.command()
    async def roll(
        self, interaction: Interaction, dice: str, note: str | None = None, to: Literal["table", "me", "gm"] = "table"
    ) -> None:
        """Roll dice.

        Args:
            dice: Such as 2d6+1, 3d6kh2 or d6L
            note: What it is for
            to: Who sees it: the table, only you, or you and the GM
        """
        rolled, note = roll_notation(dice, interaction.client.roll), clip(tidy(note or ""), NOTE_SHOWN)
        if to != "gm":
            await interaction.response.send_message(
                roll_message(rolled, note), ephemeral=to == "me", suppress_embeds=True
            )
            return
        line = roll_line(rolled, note)
        await interaction.client.tables.run(await sit(interaction), lambda act: table.roll_for_gm(act, line))
        await whisper(interaction, roll_message(rolled, note))
        await whisper(interaction, small("Only you and the GM can see this roll."))


setup = cog_setup(Roll)
