"""The log, read as a story or for an adventure's reckoning."""

import json
from collections.abc import AsyncIterator, Iterable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, TypeVar

from sqlalchemy import Select, bindparam, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlmodel import col

from bot.store import audiences, bins
from bot.store.history import BATCH
from bot.store.schema import LogRow
from rules.action.events import Event
from rules.action.stored import dump_event, load_event
from rules.action.story import AdventureEnded, Kept
from rules.state.audience import Reader
from rules.voices.speech import Spoke

StoredRow = tuple[float, str, str | None, str | None, int, bool]
"""The time, text, kind, facts and step, and whether it came with a merge."""
E = TypeVar("E", bound=Event)
_ID = col(LogRow.id)


def _rows(game_id: int) -> Select[Any]:
    columns = (getattr(LogRow, name) for name in ("id", "at", "text", "kind", "facts", "step", "merged"))
    return select(*columns).filter_by(game_id=game_id, undone=False)


async def _rows_for(connection: AsyncConnection, game_id: int, reader: Reader) -> Select[Any]:
    return _rows(game_id).where(await audiences.readable(connection, game_id, reader))


def _stored(row: Any) -> StoredRow:
    return row.at, row.text, row.kind, row.facts, row.step, row.merged


def _among(kinds: Iterable[type[Event]]) -> Any:
    return col(LogRow.kind).in_([kind.stored_as for kind in kinds])


async def _in_batches(
    connection: AsyncConnection, query: Select[Any], after: int = 0
) -> AsyncIterator[list[StoredRow]]:
    """So that the event loop runs between them."""
    query = query.where(bindparam("after") < _ID).order_by(_ID).limit(BATCH)
    while rows := (await connection.execute(query, {"after": after})).all():
        yield list(map(_stored, rows))
        after = rows[-1].id


async def whole(connection: AsyncConnection, game_id: int, reader: Reader) -> AsyncIterator[list[StoredRow]]:
    async for batch in _in_batches(connection, await _rows_for(connection, game_id, reader)):
        yield batch


async def latest(
    connection: AsyncConnection, game_id: int, reader: Reader, but: Iterable[type[Event]], most: int
) -> list[StoredRow]:
    """The newest rows with facts of any other kind, oldest first."""
    query = await _rows_for(connection, game_id, reader)
    rows = await connection.execute(query.where(~_among(but)).order_by(_ID.desc()).limit(most))
    return [_stored(row) for row in reversed(rows.all())]


async def this_adventure(
    connection: AsyncConnection, game_id: int, reader: Reader, kinds: Iterable[type[Event]]
) -> list[Event]:
    ends = select(func.max(_ID)).filter_by(game_id=game_id, undone=False, kind=AdventureEnded.stored_as)
    query = await _rows_for(connection, game_id, reader)
    batches = _in_batches(connection, query.where(_among(kinds)), await connection.scalar(ends) or 0)
    return [event async for rows in batches for _, _, kind, facts, _, _ in rows if (event := load_event(kind, facts))]


async def has_any(connection: AsyncConnection, game_id: int, reader: Reader, kinds: Iterable[type[Event]]) -> bool:
    query = await _rows_for(connection, game_id, reader)
    return await connection.scalar(query.where(_among(kinds)).limit(1)) is not None


async def first_step_of(connection: AsyncConnection, game_id: int, user: int) -> int | None:
    query = select(col(LogRow.step)).filter_by(game_id=game_id, author=user, undone=False)
    return await connection.scalar(query.order_by(_ID).limit(1))


async def having(connection: AsyncConnection, game_id: int, kind: type[E], number: int) -> list[tuple[int, E]]:
    """The events that have this number somewhere in their facts, each with its row's id."""
    rows = await connection.execute(_rows(game_id).where(_among([kind]), col(LogRow.facts).contains(str(number))))
    return [(row.id, event) for row in rows if isinstance(event := load_event(row.kind, row.facts), kind)]


async def kept_post(connection: AsyncConnection, game_id: int, message: int) -> tuple[int, Kept] | None:
    return next((each for each in await having(connection, game_id, Kept, message) if each[1].message == message), None)


async def posted_as(connection: AsyncConnection, game_id: int, message: int) -> tuple[int, Kept | Spoke] | None:
    speeches = (each for each in await having(connection, game_id, Spoke, message) if each[1].message == message)
    return next(speeches, None) or await kept_post(connection, game_id, message)


async def note_posted(connection: AsyncConnection, game_id: int, key: int, message: int) -> None:
    query = (
        _rows(game_id).where(_among([Spoke]), col(LogRow.facts).contains(f'"key":{key}')).order_by(_ID.desc()).limit(1)
    )
    if row := (await connection.execute(query.with_for_update())).first():
        spoke = load_event(row.kind, row.facts)
        if isinstance(spoke, Spoke) and spoke.key == key:
            facts = dump_event(replace(spoke, message=message))
            await connection.execute(update(LogRow).filter_by(id=row.id).values(facts=facts))


async def drop(connection: AsyncConnection, row_id: int) -> None:
    """With the line that says who kept it."""
    post = (await connection.execute(select(col(LogRow.game_id), col(LogRow.step)).filter_by(id=row_id))).one()
    await connection.execute(delete(LogRow).filter_by(game_id=post.game_id, step=post.step, kind=None, notable=False))
    await connection.execute(delete(LogRow).filter_by(id=row_id))


async def bin_post(connection: AsyncConnection, row_id: int, kept: Kept, now: datetime) -> bins.Item:
    """It is its writer's to bring back. Its name quotes nothing, since they may have meant to withdraw it."""
    row = await _whole(connection, row_id)
    kind = bins.POST if row["audience"] is None else bins.PRIVATE_POST
    name = f"A kept post of {datetime.fromtimestamp(kept.posted, UTC):%Y-%m-%d %H:%M} UTC"
    thing = bins.Thing(kind, name, str(kept.message), json.dumps(row), row["game_id"], kept.author)
    await drop(connection, row_id)
    (item,) = await bins.put(connection, [thing], kept.author, now, may_refuse=False)
    return item


async def bin_speech(
    connection: AsyncConnection, row_id: int, name: str, user: int | None, channel: int | None, now: datetime
) -> bins.Item:
    """Only whoever deleted it can bring it back, since that posts it in its channel again."""
    thing = await _speech(connection, row_id, name, {"channel": channel})
    await drop(connection, row_id)
    (item,) = await bins.put(connection, [thing], user, now, may_refuse=False)
    return item


async def bin_wording(connection: AsyncConnection, row_id: int, old: Spoke, channel: int | None, now: datetime) -> None:
    """A copy of a speech that is about to be reworded."""
    changes = {"channel": channel, "facts": dump_event(old)}
    await bins.put(connection, [await _speech(connection, row_id, f"{old.title}, as it was", changes)], old.author, now)


async def _whole(connection: AsyncConnection, row_id: int) -> dict[str, Any]:
    return dict((await connection.execute(select(LogRow).filter_by(id=row_id))).mappings().one())


async def _speech(connection: AsyncConnection, row_id: int, name: str, changes: dict[str, Any]) -> bins.Thing:
    row = await _whole(connection, row_id)
    body = json.dumps(row | changes)
    return bins.Thing(bins.PRIVATE_POST, name, f"row {row_id}", body, row["game_id"], row["author"])


async def unbin_post(connection: AsyncConnection, body: str) -> tuple[int, Event] | None:
    """Returns a speech, with the channel that it was deleted from."""
    row = json.loads(body)
    channel, _ = row.pop("channel", None), row.pop("id")
    await connection.execute(insert(LogRow).values(row))
    event = load_event(row["kind"], row["facts"])
    return (channel, event) if channel and event else None
