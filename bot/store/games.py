"""Games, and the channels and members that belong to them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Select, bindparam, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlmodel import col

from bot.store.schema import ChannelRow, GameRow, MemberRow, ReceiptRow, SettingRow
from bot.store.statements import upsert
from rules.state.snapshot import FORMAT

NO_SERVER = 0
"""A private game has this for its server and its channels, and its kind for its place."""


@dataclass
class StoredGame:
    id: int
    guild_id: int
    channel_id: int
    card_channel_id: int
    place: str
    """The server and channel by name, for DMs, which may be sent by a process that cannot see either."""
    format: int
    snapshot: str
    ended: bool = False
    """It is in the bin."""

    @property
    def is_private(self) -> bool:
        return self.guild_id == NO_SERVER


_LOAD = select(*(getattr(GameRow, name) for name in StoredGame.__annotations__)).where(
    col(GameRow.id) == bindparam("key")
)
_LOCK = _LOAD.with_for_update(key_share=True)
_SAVE = update(GameRow).where(col(GameRow.id) == bindparam("key"))
_IN_CHANNEL = select(col(ChannelRow.game_id)).where(col(ChannelRow.id) == bindparam("key"))


async def load(connection: AsyncConnection, game_id: int, *, lock: bool = False) -> StoredGame | None:
    row = (await connection.execute(_LOCK if lock else _LOAD, {"key": game_id})).first()
    return StoredGame(*row) if row else None


async def save(connection: AsyncConnection, stored: StoredGame, snapshot: str, due: datetime | None) -> None:
    values = {"snapshot": snapshot, "format": FORMAT, "due_at": due.timestamp() if due else None}
    where = {"card_channel_id": stored.card_channel_id, "place": stored.place}
    await connection.execute(_SAVE, {"key": stored.id, **values, **where})


async def create(connection: AsyncConnection, guild_id: int, channel_id: int, place: str, snapshot: str) -> int:
    where = {"guild_id": guild_id, "channel_id": channel_id, "card_channel_id": channel_id, "place": place}
    statement = insert(GameRow).values(**where, format=FORMAT, snapshot=snapshot)
    key = (await connection.execute(statement)).inserted_primary_key
    assert key is not None
    return int(key[0])


async def remove(connection: AsyncConnection, game_id: int) -> None:
    await connection.execute(delete(GameRow).where(col(GameRow.id) == game_id))


async def in_channel(connection: AsyncConnection, channel_id: int) -> int | None:
    game_id: int | None = await connection.scalar(_IN_CHANNEL, {"key": channel_id})
    return game_id


async def link(connection: AsyncConnection, game_id: int, channel_id: int) -> bool:
    """False if the channel has a game already."""
    return await upsert(connection, ChannelRow, {"id": channel_id, "game_id": game_id})


async def link_first(connection: AsyncConnection, game_id: int, channel_ids: Iterable[int]) -> int | None:
    """The first of them that has no game."""
    for channel_id in channel_ids:
        if await link(connection, game_id, channel_id):
            return channel_id
    return None


async def channels_of(connection: AsyncConnection, game_id: int) -> list[int]:
    return list(await connection.scalars(select(col(ChannelRow.id)).filter_by(game_id=game_id)))


async def with_card_in(connection: AsyncConnection, channel_id: int) -> list[StoredGame]:
    query = select(*_LOAD.selected_columns).filter_by(card_channel_id=channel_id, ended=False)
    return [StoredGame(*row) for row in await connection.execute(query)]


async def unlink(connection: AsyncConnection, channel_id: int) -> None:
    await connection.execute(delete(ChannelRow).where(col(ChannelRow.id) == channel_id))


def _of_user(user: int) -> Select[int]:
    query = select(col(MemberRow.game_id)).where(col(MemberRow.user_id) == user).order_by(col(MemberRow.game_id))
    return query.join(GameRow, col(GameRow.id) == col(MemberRow.game_id))


async def of_user(connection: AsyncConnection, user: int) -> list[int]:
    """Those in the bin too, but not the private ones."""
    return list(await connection.scalars(_of_user(user).where(col(GameRow.guild_id) != NO_SERVER)))


async def private_of(connection: AsyncConnection, user: int, kind: str | None = None) -> list[int]:
    query = _of_user(user).where(col(GameRow.guild_id) == NO_SERVER)
    return list(await connection.scalars(query if kind is None else query.where(col(GameRow.place) == kind)))


async def remove_private(connection: AsyncConnection, user: int, kind: str | None = None) -> None:
    await connection.execute(delete(GameRow).where(col(GameRow.id).in_(await private_of(connection, user, kind))))


async def played_by(connection: AsyncConnection, user: int) -> list[int]:
    """As `of_user`, but without the duels, which have no channel of their own."""
    has_channel = col(MemberRow.game_id).in_(select(col(ChannelRow.game_id)))
    query = select(col(MemberRow.game_id)).where(col(MemberRow.user_id) == user, has_channel)
    return list(await connection.scalars(query.order_by(col(MemberRow.game_id))))


async def change_members(connection: AsyncConnection, game_id: int, before: set[int], after: set[int]) -> None:
    for user in after - before:
        await upsert(connection, MemberRow, {"user_id": user, "game_id": game_id, "warned": False})
    if gone := before - after:
        await connection.execute(
            delete(MemberRow).where(col(MemberRow.game_id) == game_id, col(MemberRow.user_id).in_(gone))
        )


async def first_time(connection: AsyncConnection, interaction_id: int, now: datetime) -> bool:
    return await upsert(connection, ReceiptRow, {"id": interaction_id, "at": now.timestamp()})


async def forget_receipts(connection: AsyncConnection, before: datetime) -> None:
    await connection.execute(delete(ReceiptRow).where(col(ReceiptRow.at) < before.timestamp()))


async def setting(connection: AsyncConnection, key: str) -> str | None:
    return await connection.scalar(select(col(SettingRow.value)).where(col(SettingRow.key) == key))


async def set_setting(connection: AsyncConnection, key: str, value: str) -> None:
    await upsert(connection, SettingRow, {"key": key, "value": value}, "value")


async def count(connection: AsyncConnection) -> int:
    query = select(func.count()).select_from(GameRow).filter_by(ended=False).where(col(GameRow.guild_id) != NO_SERVER)
    return (await connection.execute(query)).scalar_one()
