"""The one write path: lock, load, run a rule, validate, store, commit, and only then tell anyone."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Generic, TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine import damaged
from bot.engine.access import need_access
from bot.engine.caller import Caller
from bot.engine.commit import commit
from bot.engine.dice import ReplayableDice
from bot.engine.membership import Membership
from bot.engine.offload import NeedsOffload, Precomputed
from bot.engine.sight import Sight
from bot.engine.source_cache import SourceCache
from bot.engine.telling.messages import names_with_slashes, private_letters
from bot.engine.transaction import Transaction
from bot.letters import Letter
from bot.loading import load_features
from bot.render.bins import receipts
from bot.store import games
from bot.store.database import Database
from rules.action.act import Act
from rules.action.naming import set_apart
from rules.core.dice import Roll
from rules.core.errors import Impossible, Refusal, Stale
from rules.referee.bins import holdings
from rules.referee.consequences import perform
from rules.state.game import Game
from rules.state.snapshot import dump_game
from rules.table import players

T = TypeVar("T")
Script = Callable[[Transaction], Awaitable[T]]

OPEN_ATTEMPTS = 1
"""An action that needs a worker reserves its game after this many attempts."""
MOST_ATTEMPTS = 8


class Repeated(Exception):
    """Discord sent the same interaction twice."""


@dataclass(frozen=True)
class Outcome(Generic[T]):
    value: T
    private: list[Letter]
    """What only the one who acted is told."""
    advanced: bool
    redraw: int | None = None
    """The id of a private game, whose message is now out of date."""


def running(rule: Callable[[Act], T]) -> Script[T]:
    async def script(transaction: Transaction) -> T:
        return perform(transaction.act, rule)

    return script


async def _run(script: Script[T], transaction: Transaction) -> T:
    try:
        return await script(transaction)
    except Refusal as refusal:
        if names := names_with_slashes(transaction.act):
            refusal.args = (set_apart(str(refusal), names),)
        raise


class Runner:
    def __init__(
        self,
        database: Database,
        roll: Roll,
        now: Callable[[], datetime],
        wake: Callable[[Iterable[int]], None],
        sight: Sight | None = None,
    ) -> None:
        load_features("telling")
        self.database = database
        self.roll = roll
        self.now = now
        self.wake = wake
        self.sources = SourceCache()
        self.sight = sight
        """None in a program that has no Discord."""
        self._membership = Membership(database, sight) if sight else None
        self.set_aside: set[int] = set()
        """The games that would not load when last tried."""
        self._reserved: dict[int, asyncio.Event] = {}

    async def run(self, caller: Caller, rule: Callable[[Act], T]) -> Outcome[T]:
        return await self.transact(caller, running(rule))

    async def transact(self, caller: Caller, script: Script[T], *, new_game: Game | None = None) -> Outcome[T]:
        """Run a script that may also use the transaction. With `new_game`, that game is made first."""
        caller = await self._vouched(caller, acts=True)
        # Every attempt has the same dice and the same time, or what was precomputed would never fit it.
        precomputed = Precomputed(ReplayableDice(self.roll), caller.game_id)
        now = self.now()
        with ExitStack() as reservation:
            for attempt in range(MOST_ATTEMPTS):
                if attempt <= OPEN_ATTEMPTS:
                    await self._until_free(caller.game_id)
                if attempt == OPEN_ATTEMPTS:
                    reservation.enter_context(self._reserving(caller.game_id))
                try:
                    return await self._attempt(caller, script, precomputed, now, new_game)
                except NeedsOffload as needed:
                    await precomputed.supply(needed)
        raise Impossible("The game kept changing while I worked that out, so nothing was done. Try again.")

    async def _vouched(self, caller: Caller, *, acts: bool = False) -> Caller:
        """Discord is asked before any lock is taken."""
        if caller.by_dm is None or caller.user is None or self._membership is None:
            return caller
        standing = await self._membership.of_caller(caller, acts=acts)
        if standing == "gone":
            await self._note_departure(caller.game_id, caller.user)
        return replace(caller, standing=standing)

    async def may_tell(self, game_id: int, user: int, *, afresh: bool = False) -> bool:
        """Whether a game may DM them. Someone who has left its server is marked away."""
        standing = await self._membership.of(game_id, user, afresh=afresh) if self._membership else None
        if standing == "gone":
            await self._note_departure(game_id, user)
        return standing in ("present", None)

    async def _note_departure(self, game_id: int, user: int) -> None:
        with suppress(Refusal):
            await self.run(Caller(game_id), lambda act: players.note_departure(act, user))

    async def _until_free(self, game_id: int) -> None:
        while freed := self._reserved.get(game_id):
            await freed.wait()

    @contextmanager
    def _reserving(self, game_id: int) -> Iterator[None]:
        """Make the game's other actions wait, so that they cannot spoil a worker's result again and again."""
        self._reserved[game_id] = asyncio.Event()
        try:
            yield
        finally:
            self._reserved.pop(game_id).set()

    @asynccontextmanager
    async def _minding_damage(self) -> AsyncIterator[None]:
        try:
            yield
        except damaged.Damaged as damage:
            if damage.stored.id not in self.set_aside:
                self.set_aside.add(damage.stored.id)
                self.wake(await damaged.set_aside(self.database, damage))
            raise

    async def _attempt(
        self, caller: Caller, script: Script[T], precomputed: Precomputed, now: datetime, new_game: Game | None
    ) -> Outcome[T]:
        async with self._minding_damage(), self.database.write() as connection:
            if caller.interaction_id and not await games.first_time(connection, caller.interaction_id, now):
                raise Repeated
            game_id = await self._create(connection, caller, new_game) if new_game else caller.game_id
            transaction = await self._open(connection, caller, game_id, precomputed, now, lock=True)
            transaction.had = holdings(transaction.act.game)
            if new_game:
                transaction.members = set()
            value = await _run(script, transaction)
            destinations = [to for each in (transaction, *transaction.beside) for to in await commit(each)]
        self.wake(destinations)
        binned = [item for each in (transaction, *transaction.beside) for item in each.binned]
        redraw = game_id if transaction.stored.is_private else None
        return Outcome(value, private_letters(transaction) + receipts(binned), transaction.act.result.advanced, redraw)

    async def _create(self, connection: AsyncConnection, caller: Caller, game: Game) -> int:
        if game.private:
            assert caller.user is not None
            await games.remove_private(connection, caller.user, game.private.kind)
            return await games.create(connection, games.NO_SERVER, games.NO_SERVER, game.private.kind, dump_game(game))
        assert caller.guild is not None and caller.channel is not None
        game_id = await games.create(connection, caller.guild, caller.channel, caller.place or "", dump_game(game))
        # A duel is reached by its buttons alone, so the channel's commands still go to the channel's game.
        if not game.duel and not await games.link(connection, game_id, caller.channel):
            raise Impossible(
                "This channel already has a game. See it with /status, or use another channel or a thread."
            )
        return game_id

    async def look(self, caller: Caller, view: Callable[[Act], T]) -> T:
        async def script(transaction: Transaction) -> T:
            return view(transaction.act)

        return await self.read(caller, script)

    async def read(self, caller: Caller, script: Script[T], *, shared: bool = False) -> T:
        """Takes no lock. Nothing that the script does to the game is kept, and with `shared` it must do nothing."""
        caller = await self._vouched(caller)
        async with self._minding_damage(), self.database.read() as connection:
            return await _run(script, await self._open_uncommitted(connection, caller, shared=shared))

    async def write_draft(self, caller: Caller, script: Script[T]) -> T:
        """The script may store a draft beside the game, which is locked meanwhile. The game itself is not saved."""
        caller = await self._vouched(caller)
        async with self._minding_damage(), self.database.write(durable=False) as connection:
            return await _run(script, await self._open_uncommitted(connection, caller, lock=True))

    async def open_beside(self, transaction: Transaction, game_id: int) -> Transaction:
        """Another game, in which the bot itself acts. Open the older game first, so that locks never cross."""
        precomputed = Precomputed(transaction.dice, game_id)
        other = await self._open(
            transaction.connection, Caller(game_id), game_id, precomputed, transaction.act.now, lock=True
        )
        transaction.beside.append(other)
        return other

    async def _open_uncommitted(
        self, connection: AsyncConnection, caller: Caller, *, lock: bool = False, shared: bool = False
    ) -> Transaction:
        precomputed = Precomputed(ReplayableDice(self.roll))
        return await self._open(connection, caller, caller.game_id, precomputed, self.now(), lock=lock, shared=shared)

    async def _open(
        self,
        connection: AsyncConnection,
        caller: Caller,
        game_id: int,
        precomputed: Precomputed,
        now: datetime,
        *,
        lock: bool,
        shared: bool = False,
    ) -> Transaction:
        stored = await games.load(connection, game_id, lock=lock)
        if stored and stored.is_private:
            caller = Caller(game_id, caller.user)  # It is its player's wherever they are, and nobody else's.
        if stored is None or (stored.ended and not caller.in_bin) or caller.guild not in (None, stored.guild_id):
            raise Stale("That game has ended.")
        game = damaged.load(stored, shared=shared)
        self.set_aside.discard(game_id)
        await need_access(connection, caller, stored, game)
        styles = await self.sources.styles(connection, game_id, game)
        dice = precomputed.dice
        act = Act(
            game,
            caller.user,
            dice,
            now,
            precomputed.plan,
            styles,
            caller.channel,
            caller.manages_channel,
            precomputed.play_out,
            await self.sources.adventure(connection, game_id, game),
        )
        fight_channel = game.fight.channel if game.fight else None
        return Transaction(
            connection, caller, stored, act, dice, set(game.players), fight_channel, list(game.gms), self.sight
        )
