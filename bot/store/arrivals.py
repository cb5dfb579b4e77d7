"""Games that are being imported. Each is marked as ended, but is in no bin and has no members, so nobody reaches it."""

from datetime import datetime

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlmodel import col

from bot.store.history import BATCH
from bot.store.schema import ArrivalRow, GameRow, LedgerRow, LogRow

_GIVEN_UP = 0
_IS_WANTED = col(ArrivalRow.worked_at) != _GIVEN_UP


async def begin(connection: AsyncConnection, game_id: int, now: datetime) -> None:
    await connection.execute(update(GameRow).filter_by(id=game_id).values(ended=True))
    await connection.execute(insert(ArrivalRow).values(game_id=game_id, worked_at=now.timestamp()))


async def note_work(connection: AsyncConnection, game_id: int, now: datetime) -> bool:
    """False if it has been given up."""
    arrival = update(ArrivalRow).filter_by(game_id=game_id).where(_IS_WANTED)
    return bool((await connection.execute(arrival.values(worked_at=now.timestamp()))).rowcount)


async def finish(connection: AsyncConnection, game_id: int) -> None:
    await connection.execute(delete(ArrivalRow).filter_by(game_id=game_id))
    await connection.execute(update(GameRow).filter_by(id=game_id).values(ended=False))


async def abandoned(connection: AsyncConnection, since: datetime) -> list[int]:
    query = select(col(ArrivalRow.game_id)).where(col(ArrivalRow.worked_at) < since.timestamp())
    return list(await connection.scalars(query))


async def drop_some(connection: AsyncConnection, game_id: int) -> bool:
    """Give it up, and delete a batch of its rows. False once nothing is left, and for a game that has arrived."""
    given_up = await connection.execute(update(ArrivalRow).filter_by(game_id=game_id).values(worked_at=_GIVEN_UP))
    if not given_up.rowcount:
        return False
    for table in (LogRow, LedgerRow):
        some = select(col(table.id)).filter_by(game_id=game_id).limit(BATCH)
        if (await connection.execute(delete(table).where(col(table.id).in_(some)))).rowcount:
            return True
    await connection.execute(delete(GameRow).filter_by(id=game_id))
    return False
