"""Which channels a game has: starting one, and linking others to it."""

import discord

from bot.engine import damaged
from bot.engine.caller import HIDDEN_NAME, Caller, caller_of, callers_here, game_at
from bot.engine.runner import Outcome, Runner, Script
from bot.engine.telling.audience import audience_in
from bot.engine.transaction import Transaction
from bot.store import games
from rules.core.errors import Impossible, NotAllowed
from rules.state.game import Game

Channel = discord.TextChannel | discord.Thread


class ChannelRefusal(Impossible):
    """Its words follow the channel's mention, which is right even where the bot does not know the name."""

    def __init__(self, channel: Channel, words: str) -> None:
        super().__init__(words)
        self.channel = channel.id


async def start_game(
    runner: Runner, interaction: discord.Interaction, game: Game, script: Script[None]
) -> Outcome[None]:
    await need_no_fight(runner, interaction)
    return await runner.transact(caller_of(interaction, 0), script, new_game=game)


async def need_no_fight(runner: Runner, interaction: discord.Interaction) -> None:
    """A thread may have a game of its own, but not while its parent's is fighting there."""
    for caller in await callers_here(runner.database, interaction):
        if await runner.look(Caller(caller.game_id), lambda act: _fights_in(act.game, interaction.channel_id)):
            raise Impossible("This channel already has a game, with a fight on. Join it with /character create.")


def _fights_in(game: Game, channel_id: int | None) -> bool:
    return game.fight is not None and game.fight.channel == channel_id


async def _has_another_games_fight(transaction: Transaction, channel: Channel) -> bool:
    game_id = await game_at(transaction.connection, channel.id, getattr(channel, "parent_id", None))
    if game_id is None or game_id == transaction.stored.id:
        return False
    stored = await games.load(transaction.connection, game_id)
    return stored is not None and _fights_in(damaged.load(stored), channel.id)


async def link(transaction: Transaction, channel: Channel, user: discord.User | discord.Member) -> None:
    transaction.act.need_gm("link channels")
    # First, since Discord also keeps back who else may view such a channel.
    if channel.name == HIDDEN_NAME or not channel.permissions_for(channel.guild.me).view_channel:
        raise ChannelRefusal(channel, "is hidden from me. Give me View Channel there, and then link it.")
    if not (isinstance(user, discord.Member) and channel.permissions_for(user).view_channel):
        raise NotAllowed("You can link only a channel that you can see.")
    if await _has_another_games_fight(transaction, channel):
        raise ChannelRefusal(channel, "already has a game, with a fight on, so it was not linked.")
    if not await games.link(transaction.connection, transaction.stored.id, channel.id):
        raise ChannelRefusal(channel, "already has a game, so it was not linked.")
    _announce(transaction, channel, "now shares this game.")


async def unlink(transaction: Transaction, channel: Channel) -> None:
    transaction.act.need_gm("link channels")
    stored = transaction.stored
    if channel.id == stored.channel_id or await games.in_channel(transaction.connection, channel.id) != stored.id:
        raise ChannelRefusal(channel, "is not a channel that was linked to this game.")
    if channel.id == transaction.fight_channel:
        raise ChannelRefusal(channel, "is where the fight is. End it before you unlink that channel.")
    stored.card_channel_id = stored.channel_id
    await games.unlink(transaction.connection, channel.id)
    _announce(transaction, channel, "no longer shares this game.")


def _announce(transaction: Transaction, channel: Channel, news: str) -> None:
    act = transaction.act
    act.result.undoable = False
    name = f"#{channel.name}" if audience_in(transaction, [channel.id]).table else "A private channel"
    act.tell("A channel that I cannot see" if channel.name == HIDDEN_NAME else name, news)
    act.aside("/undo does not cover links: use /game link again, with or without remove.")
