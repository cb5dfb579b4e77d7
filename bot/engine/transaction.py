"""One transaction on a stored game: its connection, its row and the action in progress."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.caller import Caller
from bot.engine.dice import ReplayableDice
from bot.engine.sight import Sight
from bot.letters import Letter
from bot.store import outbox, pictures, sources
from bot.store.bins import Item
from bot.store.games import StoredGame
from rules.action.act import Act
from rules.referee.bins import Holdings
from rules.state.game import Game
from rules.state.picture import Picture
from rules.state.snapshot import load_game

shared_game = lru_cache(maxsize=4)(load_game)
"""One parse for all who only look at a snapshot, such as a commit's deliveries. Nothing may change what it gives."""


@dataclass
class Transaction:
    connection: AsyncConnection
    caller: Caller
    stored: StoredGame
    act: Act
    dice: ReplayableDice
    members: set[int]
    """The players, as they were when the game was loaded."""
    fight_channel: int | None
    """Likewise the fight's channel."""
    gms: list[int]
    """Likewise the GMs."""
    sight: Sight | None = None
    repost_card: bool = False
    pin: bool = False
    ended: bool = False
    merged_by: int | None = None
    had: Holdings | None = None
    """What the game held when it was loaded. None if what leaves it goes to another game, and not to the bin."""
    binned: list[Item] = field(default_factory=list)
    """What the one who acted has put in the bin."""
    letters: list[tuple[int, Letter]] = field(default_factory=list)
    """To send besides those of the action's events, each with its destination."""
    forgetting: bool = False
    """The game as it was must not be kept, even if this sets off a reveal."""
    beside: list["Transaction"] = field(default_factory=list)
    """Other games that this action changes. All are committed together, or none."""

    @cached_property
    def before(self) -> Game:
        """The game as it was loaded. It is shared, so nothing may change it."""
        return shared_game(self.stored.snapshot, self.stored.format)

    @property
    def link(self) -> str:
        """Empty for a private game, which has no table."""
        stored = self.stored
        return "" if stored.is_private else f"https://discord.com/channels/{stored.guild_id}/{stored.card_channel_id}"

    async def style_texts(self) -> dict[str, str]:
        """The files of the game's own styles, by digest."""
        return await sources.load(self.connection, self.stored.id, self.act.game.styles.values())

    async def portraits(self) -> dict[str, Picture]:
        """Of all whom the actor may know, by digest."""
        return await pictures.load_all(self.connection, self.stored.id, (c.portrait for c in self.act.known))

    async def card_link(self) -> str:
        card = await outbox.card(self.connection, self.stored.id)
        return (
            f"{self.link}/{card.message_id}" if card and card.channel_id == self.stored.card_channel_id else self.link
        )
