"""The files that a game plays by, each under the digest of its text: its own styles, and its adventure."""

from collections.abc import Iterable

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlmodel import col

from bot.store.schema import SourceRow
from bot.store.statements import upsert

_DIGEST = col(SourceRow.digest)


async def load(connection: AsyncConnection, game_id: int, digests: Iterable[str]) -> dict[str, str]:
    query = select(_DIGEST, col(SourceRow.text)).filter_by(game_id=game_id).where(_DIGEST.in_(list(digests)))
    return {row.digest: row.text for row in await connection.execute(query)}


async def save(connection: AsyncConnection, game_id: int, digest: str, text: str) -> None:
    await upsert(connection, SourceRow, {"game_id": game_id, "digest": digest, "text": text})


async def keep_only(connection: AsyncConnection, game_id: int, digests: set[str]) -> None:
    await connection.execute(delete(SourceRow).filter_by(game_id=game_id).where(_DIGEST.not_in(digests)))
