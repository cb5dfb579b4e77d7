"""Which game an interaction belongs to, and who is acting in it."""

from dataclasses import dataclass
from typing import Literal, get_args

import discord
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import games
from bot.store.database import Database
from rules.core.errors import NotFound
from rules.state.game import RulesName

HIDDEN_NAME = "___hidden___"
"""What Discord calls a channel that the bot may not view."""
Standing = Literal["present", "timed out", "shut out", "gone"]


@dataclass(frozen=True)
class Caller:
    game_id: int
    user: int | None = None
    """None for the bot itself."""
    channel: int | None = None
    """None in a DM."""
    guild: int | None = None
    manages_channel: bool = False
    interaction_id: int | None = None
    place: str | None = None
    parent: int | None = None
    """The channel that a thread is in."""
    private: bool = False
    """It is a private thread."""
    outsiders: frozenset[int] = frozenset()
    """The game's people who are not in that private thread, if Discord was asked."""
    by_dm: Literal["typed", "tapped"] | None = None
    standing: Standing | None = None
    """Discord's word on someone who acts by DM. None if it gave none."""
    takes_over: bool = False
    """They are asking to be GM."""
    in_bin: bool = False
    """They may reach a game that has ended."""


def place_of(interaction: discord.Interaction) -> str | None:
    name = getattr(interaction.channel, "name", None)
    if name == HIDDEN_NAME:
        return None
    return f"{interaction.guild.name} › #{name}" if interaction.guild and interaction.guild.name and name else None


def caller_of(interaction: discord.Interaction, game_id: int) -> Caller:
    user = interaction.user.id
    if interaction.guild_id is None:
        typed = interaction.type in (discord.InteractionType.application_command, discord.InteractionType.modal_submit)
        return Caller(game_id, user, interaction_id=interaction.id, by_dm="typed" if typed else "tapped")
    thread = interaction.channel if isinstance(interaction.channel, discord.Thread) else None
    return Caller(
        game_id,
        user,
        interaction.channel_id,
        interaction.guild_id,
        interaction.permissions.manage_channels,
        interaction.id,
        place_of(interaction),
        parent=thread.parent_id if thread else None,
        private=thread is not None and thread.is_private(),
    )


async def game_at(connection: AsyncConnection, channel: int | None, parent: int | None) -> int | None:
    """A channel's own game, else its parent's."""
    for place in (channel, parent):
        if place and (game_id := await games.in_channel(connection, place)):
            return game_id
    return None


async def callers_here(database: Database, interaction: discord.Interaction, *, duels: bool = False) -> list[Caller]:
    """This channel's game, else its parent's. In a DM, every game that the person is in, with duels if asked."""
    async with database.read() as connection:
        if interaction.guild_id is None:
            of_person = games.of_user if duels else games.played_by
            return [caller_of(interaction, key) for key in await of_person(connection, interaction.user.id)]
        game_id = await game_at(connection, interaction.channel_id, getattr(interaction.channel, "parent_id", None))
    return [caller_of(interaction, game_id)] if game_id else []


async def lone_callers(database: Database, user: int) -> list[Caller]:
    """Their lone adventures, of which there is one for each rule set."""
    kinds = get_args(RulesName)
    return [Caller(key, user) for kind in kinds for key in await database.ask(games.private_of, user, kind)]


async def caller_here(database: Database, interaction: discord.Interaction) -> Caller:
    if interaction.guild_id is None:
        raise NotFound("Use that in your game's channel.")
    callers = await callers_here(database, interaction)
    if not callers:
        text = "There is no game in this channel. Start one with /game start."
        if await lone_callers(database, interaction.user.id):
            text += " For your lone adventure, use /play alone:True, or /rescue for its hero and story as files."
        raise NotFound(text)
    return callers[0]
