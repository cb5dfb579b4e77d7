"""/game: starting, setting up, moving and ending a channel's game."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot import workers
from bot.controls.replies import Interaction, acknowledge, defer_privately, find_caller, play, play_script, read_upload
from bot.engine import arrivals, channels, exports, imports
from bot.engine.caller import caller_of
from bot.engine.readers import read_as
from bot.engine.transaction import Transaction
from bot.features.adventures.starting import with_adventure
from bot.features.referee import ending
from bot.features.referee.game_files import send_export
from bot.features.splits import controls as splitting
from bot.features.splits import moving
from cogs._options import CharacterNames, Group, need_person
from rules.referee import timing, transfer
from rules.referee.consequences import perform
from rules.state.audience import Reader
from rules.state.game import DiceShown, Joining, RulesName
from rules.table import gm_tools

LONG_FILE = 200_000


async def _export(transaction: Transaction, reader: Reader) -> tuple[str, exports.Export]:
    text = "Here is the game, with its history. It holds your secrets, so keep it from the players."
    if not transaction.act.is_gm:
        text = "Here is the game, with its history, and nothing of the scenes to come."
    return text + await splitting.warnings(transaction), await exports.gather(transaction, reader)


@app_commands.guild_only()
class Game(Group, name="game", description="Start and run this channel's game"):
    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        rules: RulesName = "stormbringer",
        pace: str | None = None,
        fate: bool | None = None,
    ) -> None:
        """Start a game in this channel, with you as its GM.

        Args:
            rules: Stormbringer (wounds, Hero Points, Doom) or Spellbound Kingdoms (Body, Mood)
            pace: A deadline for each round, such as 24h, or daily at 20:00 Europe/Paris. Off by default
            fate: House rules by which Doom tempts heroes, marks them and ends them. Off by default
        """

        async def begin(transaction: Transaction) -> None:
            perform(transaction.act, partial(gm_tools.welcome, fate=fate))
            transaction.pin = True

        await defer_privately(interaction)
        game = gm_tools.new_game(interaction.user.id, rules, pace)
        await acknowledge(interaction, await channels.start_game(interaction.client.runner, interaction, game, begin))

    @app_commands.command()
    async def settings(
        self,
        interaction: Interaction,
        pace: str | None = None,
        repeat: bool | None = None,
        mark_of_fear: bool | None = None,
        dice: DiceShown | None = None,
        fate: bool | None = None,
        join: Joining | None = None,
    ) -> None:
        """Show the game's settings, or change them.

        Args:
            pace: A deadline for each round: 24h, 2 days, weekdays at 8pm America/Chicago, or off
            repeat: Let any maneuver be used twice running
            mark_of_fear: A Fear total of 2 or less leaves a lasting mark
            dice: short keeps a reveal's sums behind its Dice button; full shows them in the channel
            fate: House rules by which Doom tempts heroes, marks them and ends them
            join: Who may join: open to anyone, ask so that a GM lets each in, or closed
        """
        await play(interaction, gm_tools.change_settings, pace, repeat, mark_of_fear, dice, fate, join)

    @app_commands.command()
    async def gm(self, interaction: Interaction, user: discord.User, remove: bool = False) -> None:
        """Add a GM. Anyone with Manage Channels can take over this way.

        Args:
            user: The new GM
            remove: Take the role from them instead
        """

        async def change(transaction: Transaction) -> None:
            perform(transaction.act, lambda act: gm_tools.set_gm(act, need_person(user), remove))
            await splitting.need_gm_while_split(transaction)

        caller = replace(await find_caller(interaction), takes_over=True)
        await acknowledge(interaction, await interaction.client.runner.transact(caller, change))

    @app_commands.command()
    async def link(
        self, interaction: Interaction, channel: discord.TextChannel | discord.Thread, remove: bool = False
    ) -> None:
        """Let a second channel use this game, such as a dice channel beside a story channel.

        Args:
            channel: The other channel
            remove: Undo an earlier link instead
        """
        if remove:
            await play_script(interaction, lambda transaction: channels.unlink(transaction, channel))
        else:
            await play_script(interaction, lambda transaction: channels.link(transaction, channel, interaction.user))

    @app_commands.command()
    async def split(self, interaction: Interaction, who: CharacterNames) -> None:
        """Bring part of the party to this thread or channel, for scenes and fights of their own (GM).

        Args:
            who: Names, with commas between
        """
        await defer_privately(interaction)
        await acknowledge(interaction, await moving.split(interaction.client.runner, caller_of(interaction, 0), who))

    @app_commands.command()
    @app_commands.rename(place="from")
    @app_commands.autocomplete(place=splitting.suggest_places)
    async def merge(
        self, interaction: Interaction, who: CharacterNames | None = None, place: str | None = None
    ) -> None:
        """Take a split party back, with all that happened to them (GM).

        Args:
            who: Foes met there who come too. The rest go to the bin
            place: In the channel that they left: which thread, if there are several
        """
        await splitting.merge(interaction, place, who)

    @app_commands.command()
    async def pause(self, interaction: Interaction) -> None:
        """Stop every deadline, as for a holiday."""
        await play(interaction, timing.pause)

    @app_commands.command()
    async def resume(self, interaction: Interaction) -> None:
        """Start the deadlines again, from where they stopped."""
        await play(interaction, timing.resume)

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        """End the game, after you confirm. It stays in the bin for 30 days."""
        await ending.ask(interaction)

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        """Get the game as a file, without unrevealed picks or standing orders."""
        text, export = await read_as(interaction.client.runner, await find_caller(interaction), _export)
        await send_export(interaction, text, export)

    @app_commands.command(name="import")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Restore an exported game in this channel, with you as its GM.

        Args:
            file: A file from /game export, of 10 MB at most
        """
        data = await read_upload(interaction, file, transfer.MAX_BYTES, "An export")
        long = len(data) > LONG_FILE or transfer.is_compressed(data)
        unpacked = await workers.run(interaction.user.id, imports.unpack, data, long=long)
        unpacked = await with_adventure(interaction, unpacked)
        await channels.need_no_fight(interaction.client.runner, interaction)
        outcome = await arrivals.bring_in(interaction.client.runner, caller_of(interaction, 0), unpacked)
        await acknowledge(interaction, outcome)
