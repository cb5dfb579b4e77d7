"""May this person reach this game, from here? Every command and control passes through `need_access`.

What they may then do to it, as a GM or as a character's player, is part of each rule: `Act.need_gm` and `Act.mine`.
"""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.caller import Caller, game_at
from bot.store.games import StoredGame
from rules.core.errors import NotAllowed
from rules.state.game import Game

_BARRED = {
    "gone": "You are no longer in that game's server.",
    "timed out": "You are timed out in that game's server. You can play again when that ends.",
    "shut out": "You can no longer see that game's channel, so you cannot play it by DM.",
}


async def need_access(connection: AsyncConnection, caller: Caller, stored: StoredGame, game: Game) -> None:
    if caller.user is None:
        return
    if caller.channel is not None and not await _is_its_channel(connection, caller, stored):
        raise NotAllowed("That belongs to a game that is not played in this channel.")
    # Or a GM could keep a moderator from taking over.
    if game.keeps_out(caller.user) and not (caller.takes_over and caller.manages_channel):
        if game.runs_itself:
            raise NotAllowed("Whoever looks after this game has removed you from it.")
        raise NotAllowed("The GM has removed you from this game. A GM can bring you back by giving you a character.")
    if caller.guild is not None:
        return
    if not game.has_joined(caller.user):
        raise NotAllowed("You are not in that game. Join it in its channel.")
    departed = game.players[caller.user].standing == "departed"
    standing = caller.standing or ("gone" if departed else "present")
    if standing != "present":
        raise NotAllowed(_BARRED[standing])


async def _is_its_channel(connection: AsyncConnection, caller: Caller, stored: StoredGame) -> bool:
    if caller.channel in (stored.channel_id, stored.card_channel_id):
        return True
    return await game_at(connection, caller.channel, caller.parent) == stored.id
