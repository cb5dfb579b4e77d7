"""A game whose snapshot will not load: it is set aside, its table is told once, and its GM can end it."""

from datetime import datetime
from hashlib import sha256

from pydantic import BaseModel

from bot.engine.caller import Caller
from bot.engine.transaction import shared_game
from bot.letters import Letter
from bot.logs import log_fault
from bot.render.text import mention
from bot.store import bins, games, outbox
from bot.store.database import Database
from bot.store.games import StoredGame
from rules.core.errors import BadInput, NotAllowed, Stale
from rules.state.game import Game
from rules.state.snapshot import load_game

NOTICE = (
    "I cannot read what is stored of this game, so I have set it aside. Whoever hosts me may be able to restore it. "
    "Or its GM can end it with /game end, and then start or import another."
)


class Damaged(Stale):
    def __init__(self, stored: StoredGame) -> None:
        super().__init__(NOTICE)
        self.stored = stored


def load(stored: StoredGame, *, shared: bool = False) -> Game:
    try:
        return (shared_game if shared else load_game)(stored.snapshot, stored.format)
    except (ValueError, TypeError, LookupError, BadInput) as error:
        raise Damaged(stored) from error


class _Keepers(BaseModel):
    gms: list[int] = []


def _gms(stored: StoredGame) -> list[int]:
    try:
        return _Keepers.model_validate_json(stored.snapshot).gms
    except ValueError:
        return []


def _mark(game_id: int) -> str:
    return f"set aside {game_id}"


async def set_aside(database: Database, damage: Damaged) -> list[int]:
    """Returns the destinations that now have letters. The game's row is left as it is, for the host to mend."""
    stored = damage.stored
    log_fault(f"Loading game {stored.id}", damage.__cause__ or damage)
    if stored.is_private:
        return []
    digest = sha256(stored.snapshot.encode()).hexdigest()
    gms = tuple(_gms(stored))
    letter = Letter(kind="post", text=" ".join([*map(mention, gms), NOTICE]), mentions=gms)
    async with database.write() as connection:
        if await games.setting(connection, _mark(stored.id)) == digest:
            return []
        await games.set_setting(connection, _mark(stored.id), digest)
        await outbox.send(connection, None, [(stored.card_channel_id, letter)])
    return [stored.card_channel_id]


def need_keeper(caller: Caller, stored: StoredGame) -> None:
    if caller.guild != stored.guild_id or not (caller.manages_channel or caller.user in _gms(stored)):
        raise NotAllowed("Only the GM, or someone with Manage Channels, can end the game.")


async def discard(database: Database, caller: Caller, now: datetime) -> tuple[int, outbox.Card | None, list[bins.Item]]:
    """Bin it, if it is still damaged. Returns the channel with a letter, the card to take down, and its bin item."""
    async with database.write() as connection:
        stored = await games.load(connection, caller.game_id, lock=True)
        if stored is None or stored.ended:
            raise Stale("That game has ended.")
        need_keeper(caller, stored)
        if _loads(stored):
            raise Stale("That game can be read again, so I have left it alone.")
        card = await outbox.card(connection, stored.id)
        binned = await bins.put_game(connection, stored, caller.user, now)
        letter = Letter(kind="post", text="The game that was set aside has ended.")
        await outbox.send(connection, None, [(stored.card_channel_id, letter)])
    return stored.card_channel_id, card, binned


def _loads(stored: StoredGame) -> bool:
    try:
        load(stored)
    except Damaged:
        return False
    return True
