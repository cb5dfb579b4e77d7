"""The one write path: lock, load, run a rule, validate, store, commit, and only then tell anyone."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.letters import Letter
from bot.mail import private_letters
from bot.record import record
from bot.seats import Seat
from bot.sitting import Dice, Sitting
from bot.store import games
from bot.store.database import Database
from bot.thinking import NeedsThought, Thoughts
from rules.act import Act
from rules.dice import Roll
from rules.errors import Impossible, NotAllowed, Stale
from rules.game import Game
from rules.referee import perform
from rules.spellbound.style import Style
from rules.spellbound.style_file import read_style
from rules.transfer import dump_game, load_game

T = TypeVar("T")
Script = Callable[[Sitting], Awaitable[T]]
PARSED_STYLES = 500


class Repeated(Exception):
    """Discord sent the same interaction twice."""


@dataclass(frozen=True)
class Outcome(Generic[T]):
    value: T
    private: list[Letter]
    """What only the one who acted is told."""
    advanced: bool


def running(rule: Callable[[Act], T]) -> Script[T]:
    async def script(sitting: Sitting) -> T:
        return perform(sitting.act, rule)

    return script


class Tables:
    def __init__(
        self, database: Database, roll: Roll, now: Callable[[], datetime], wake: Callable[[Iterable[int]], None]
    ) -> None:
        self.database, self.roll, self.now, self.wake = database, roll, now, wake
        # Keyed by the digest of their text, so an entry can never go stale.
        self._parsed: OrderedDict[str, Style] = OrderedDict()

    async def run(self, seat: Seat, rule: Callable[[Act], T]) -> Outcome[T]:
        return await self.transact(seat, running(rule))

    async def transact(self, seat: Seat, script: Script[T], *, founding: Game | None = None) -> Outcome[T]:
        """Run a script that may also use the transaction. With `founding`, that game is made first."""
        # Every attempt has the same dice and the same time, or it would never reach the game that was thought about.
        thoughts, now = Thoughts(Dice(self.roll)), self.now()
        while True:
            try:
                return await self._attempt(seat, script, thoughts, now, founding)
            except NeedsThought as needed:
                await asyncio.to_thread(needed.think)
                thoughts.dice.rewind()

    async def _attempt(
        self, seat: Seat, script: Script[T], thoughts: Thoughts, now: datetime, founding: Game | None
    ) -> Outcome[T]:
        async with self.database.write() as connection:
            if seat.interaction_id and not await games.first_time(connection, seat.interaction_id, now):
                raise Repeated
            game_id = await self._found(connection, seat, founding) if founding else seat.game_id
            sitting = await self._sit(connection, seat, game_id, thoughts, now, lock=True)
            if founding:
                sitting.members = set()
            value = await script(sitting)
            destinations = await record(sitting)
        self.wake(destinations)
        return Outcome(value, private_letters(sitting), sitting.act.advanced)

    async def _found(self, connection: AsyncConnection, seat: Seat, game: Game) -> int:
        assert seat.guild is not None and seat.channel is not None
        game_id = await games.create(connection, seat.guild, seat.channel, seat.place or "", dump_game(game))
        if not await games.link(connection, game_id, seat.channel):
            raise Impossible(
                "This channel already has a game. See it with /status, or use another channel or a thread."
            )
        return game_id

    async def look(self, seat: Seat, view: Callable[[Act], T]) -> T:
        async def script(sitting: Sitting) -> T:
            return view(sitting.act)

        return await self.study(seat, script)

    async def study(self, seat: Seat, script: Script[T], *, lock: bool = False) -> T:
        """Nothing that the script does to the game is kept. With `lock` it may write a draft beside it."""
        async with self.database.write(durable=False) if lock else self.database.read() as connection:
            sitting = await self._sit(connection, seat, seat.game_id, Thoughts(Dice(self.roll)), self.now(), lock=lock)
            return await script(sitting)

    async def _sit(
        self, connection: AsyncConnection, seat: Seat, game_id: int, thoughts: Thoughts, now: datetime, *, lock: bool
    ) -> Sitting:
        stored = await games.load(connection, game_id, lock=lock)
        if stored is None or seat.guild not in (None, stored.guild_id):
            raise Stale("That game has ended.")
        game = load_game(stored.snapshot, stored.format)
        if seat.guild is None and seat.user is not None and not game.has_joined(seat.user):
            raise NotAllowed("You are not in that game. Join it in its channel.")
        shelf = await self.shelf(connection, game_id, game)
        dice = thoughts.dice
        act = Act(
            game, seat.user, dice, now, thoughts.plan, shelf, seat.channel, seat.manages_channel, thoughts.play_out
        )
        return Sitting(
            connection, seat, stored, act, dice, set(game.players), game.fight.channel if game.fight else None
        )

    async def shelf(self, connection: AsyncConnection, game_id: int, game: Game) -> dict[str, Style]:
        shelf = {digest: self._parsed[digest] for digest in game.styles.values() if digest in self._parsed}
        if missing := set(game.styles.values()) - shelf.keys():
            for digest, text in (await games.style_texts(connection, game_id, missing)).items():
                shelf[digest] = self._parsed[digest] = read_style(text.encode()).style
            while len(self._parsed) > PARSED_STYLES:
                self._parsed.popitem(last=False)
        return shelf
