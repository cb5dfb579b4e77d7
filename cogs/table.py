"""/status, /log, /undo and /scene: keeping track of the game."""

from discord import app_commands

from bot import errands
from bot.controls.log import log_page
from bot.render import parts
from bot.render.card import card_face
from bot.render.map_picture import map_files
from bot.replies import Interaction, acknowledge, play, play_script, sit, whisper
from bot.sitting import Sitting
from cogs._options import Cog, cog_setup
from rules import table
from rules.undo import DEPTH
from rules.views.table import TableView, table_view


async def _fetch_card(sitting: Sitting) -> TableView | None:
    """A fight's card stays where the fight is, so anywhere else the caller gets a private copy."""
    sitting.act.undoable = False
    if sitting.fight_channel not in (None, sitting.seat.channel):
        return table_view(sitting.act)
    sitting.repost_card = True
    return None


class Table(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    async def status(self, interaction: Interaction) -> None:
        """Bring the live card to the bottom of the channel."""
        seat = await sit(interaction)
        outcome = await interaction.client.tables.transact(seat, _fetch_card)
        if outcome.value is None:
            await acknowledge(interaction, outcome)
            return
        face = card_face(seat.game_id, outcome.value)
        view = parts.controls(map(parts.stored_button, face.buttons))
        await whisper(interaction, face.content, embed=face.embed(), view=view, files=await map_files(face.map))

    @app_commands.command()
    @app_commands.guild_only()
    async def log(self, interaction: Interaction) -> None:
        """Read what has happened, a page at a time."""
        await whisper(interaction, view=await interaction.client.tables.study(await sit(interaction), log_page))

    @app_commands.command()
    @app_commands.guild_only()
    async def undo(self, interaction: Interaction, steps: app_commands.Range[int, 1, DEPTH] = 1) -> None:
        """Take back the last action. A player can undo their own, if it rolled no dice.

        Args:
            steps: For the GM, how many actions to take back
        """
        await play_script(interaction, lambda sitting: errands.take_back(interaction.client.tables, sitting, steps))

    @app_commands.command()
    @app_commands.guild_only()
    async def scene(self, interaction: Interaction, name: str | None = None) -> None:
        """Begin a new scene: Hunger grows, Inspirations return, and the scene's dice lapse.

        Args:
            name: Shown on the card
        """
        await play(interaction, table.new_scene, name)


setup = cog_setup(Table)
