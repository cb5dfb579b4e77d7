"""The tables. A change here needs a migration beside it."""

from typing import Any

from sqlalchemy import BigInteger, ForeignKey, Index, Integer, false, text
from sqlmodel import Field, SQLModel

from rules.state.snapshot import FORMAT

# SQLite numbers rows by itself only in a column declared INTEGER, which there is 64 bits anyway.
ROW_ID = BigInteger().with_variant(Integer(), "sqlite")
_MARKED = text("audience IS NOT NULL")


def _row_id() -> Any:
    return Field(default=None, primary_key=True, sa_type=ROW_ID)


def _big(**options: Any) -> Any:
    return Field(sa_type=BigInteger, **options)


def _game(**options: Any) -> Any:
    return _big(sa_column_args=[ForeignKey("games.id", ondelete="CASCADE")], **options)


class GameRow(SQLModel, table=True):
    __tablename__ = "games"
    # Buttons carry a game's id, so one that has ended must never pass it on.
    __table_args__ = ({"sqlite_autoincrement": True},)
    id: int | None = _row_id()
    guild_id: int = _big()
    channel_id: int = _big()
    card_channel_id: int = _big()
    place: str
    format: int
    snapshot: str
    due_at: float | None = Field(index=True)
    cut_off_at: float | None = Field(default=None, index=True)
    """Since when its table has been unable to reach the bot."""
    ended: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """It is in the bin, with every row that belongs to it."""


class ChannelRow(SQLModel, table=True):
    __tablename__ = "channels"
    id: int = _big(primary_key=True, sa_column_kwargs={"autoincrement": False})
    game_id: int = _game(index=True)


class MemberRow(SQLModel, table=True):
    __tablename__ = "members"
    user_id: int = _big(primary_key=True)
    game_id: int = _game(primary_key=True, index=True)
    warned: bool


class PersonRow(SQLModel, table=True):
    __tablename__ = "people"
    id: int = _big(primary_key=True, sa_column_kwargs={"autoincrement": False})
    dm_channel_id: int | None = _big()
    dms: bool


class RivalWinRow(SQLModel, table=True):
    __tablename__ = "rival_wins"
    user_id: int = _big(primary_key=True)
    rival: str = Field(primary_key=True)


class DuelWinsRow(SQLModel, table=True):
    """Two people who have a record have a row each."""

    __tablename__ = "duel_wins"
    user_id: int = _big(primary_key=True)
    opponent: int = _big(primary_key=True)
    wins: int


class SourceRow(SQLModel, table=True):
    __tablename__ = "sources"
    game_id: int = _game(primary_key=True)
    digest: str = Field(primary_key=True)
    text: str


class PictureRow(SQLModel, table=True):
    __tablename__ = "pictures"
    game_id: int = _game(primary_key=True)
    digest: str = Field(primary_key=True)
    width: int
    height: int
    webp: bytes


class TextRow(SQLModel, table=True):
    __tablename__ = "texts"
    game_id: int = _game(primary_key=True)
    digest: str = Field(primary_key=True)
    text: str


class LogRow(SQLModel, table=True):
    __tablename__ = "log"
    __table_args__ = (
        Index("ix_log_game", "game_id", "id"),
        Index("ix_log_audience", "game_id", "audience", sqlite_where=_MARKED, postgresql_where=_MARKED),
    )
    id: int | None = _row_id()
    game_id: int = _game()
    step: int
    author: int | None = _big()
    at: float
    text: str
    """The whole of it in words, which is all that a row of format 1 has."""
    notable: bool
    kind: str | None
    facts: str | None
    undone: bool = Field(sa_column_kwargs={"server_default": false()})
    merged: bool = Field(sa_column_kwargs={"server_default": false()})
    """It happened in another part of a split party."""
    audience: str | None
    """Its readers, unless it is for the whole table."""
    format: int = Field(default=FORMAT, sa_column_kwargs={"server_default": "2"})
    """From 3 on, the names in its facts are marked. Rows of format 1 count as 2."""


class SplitRow(SQLModel, table=True):
    """A game that was split from another. If that one ends, this is a game like any other."""

    __tablename__ = "splits"
    game_id: int = _game(primary_key=True)
    parent_id: int = _game(index=True)
    was_linked: bool
    """Its channel was linked to the parent, and will be again."""
    brought: str
    """The ids of the characters who came from the parent, as JSON."""


class LedgerRow(SQLModel, table=True):
    __tablename__ = "doom_ledger"
    id: int | None = _row_id()
    game_id: int = _game(index=True)
    step: int
    character: int
    change: int
    doom: int
    reason: str
    audience: str | None
    """The readers of the reason."""
    at: float
    undone: bool = Field(sa_column_kwargs={"server_default": false()})


class UndoRow(SQLModel, table=True):
    __tablename__ = "undo_steps"
    __table_args__ = (Index("ix_undo_steps_game", "game_id", "id"),)
    id: int | None = _row_id()
    game_id: int = _game()
    number: int
    user_id: int | None = _big()
    label: str
    audience: str | None
    """The readers of the label."""
    rolled: bool
    secret: bool
    format: int
    snapshot: str
    touched: str | None
    undone: bool = Field(sa_column_kwargs={"server_default": false()})


class LastUndoRow(SQLModel, table=True):
    __tablename__ = "last_undos"
    game_id: int = _game(primary_key=True)
    key: int = _big()
    user_id: int | None = _big()
    format: int
    game_before: str
    game_after: str


class DraftRow(SQLModel, table=True):
    __tablename__ = "drafts"
    game_id: int = _game(primary_key=True)
    user_id: int = _big(primary_key=True)
    character: int = Field(primary_key=True)
    round_id: int
    pick: str


class PasteRow(SQLModel, table=True):
    """Stats that wait for the answer to a doubt, or the text that an open Edit form began with."""

    __tablename__ = "pastes"
    id: int = _big(primary_key=True, sa_column_kwargs={"autoincrement": False})
    """That of the interaction which brought it, so no old button ever finds a newer one."""
    game_id: int = _game(index=True)
    user_id: int = _big(index=True)
    request: str


class OutboxRow(SQLModel, table=True):
    __tablename__ = "outbox"
    __table_args__ = (Index("ix_outbox_destination", "destination", "id"), {"sqlite_autoincrement": True})
    id: int | None = _row_id()
    game_id: int | None = _game(index=True)
    destination: int = _big()
    letter: str
    nonce: str
    parked: bool = Field(index=True)
    tried: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """A card was sent for it, which Discord may have taken."""


class PromptPostRow(SQLModel, table=True):
    """A message with a prompt's buttons, kept until they have been taken away."""

    __tablename__ = "prompt_posts"
    key: str = Field(primary_key=True)
    game_id: int = _game(index=True)
    prompt: int | None
    """None once it has closed, and its edit is in the outbox."""
    destination: int | None = _big()
    """The channel that it was sent to. None for a DM."""
    channel_id: int | None = _big()
    message_id: int | None = _big()
    edit: str
    """The letter that will edit it, as yet without the answer."""


class ForgettingRow(SQLModel, table=True):
    """A request to be forgotten, kept until this game's history is clear of the person."""

    __tablename__ = "forgettings"
    game_id: int = _game(primary_key=True)
    user_id: int = _big(primary_key=True)
    traces: str | None
    """None until they have been taken out of the game itself."""
    worked_at: float


class ArrivalRow(SQLModel, table=True):
    """An import whose history is still being written."""

    __tablename__ = "arrivals"
    game_id: int = _game(primary_key=True)
    worked_at: float


class CardRow(SQLModel, table=True):
    __tablename__ = "cards"
    game_id: int = _game(primary_key=True)
    channel_id: int = _big(index=True)
    message_id: int = _big()
    digest: str
    below: int


class ReceiptRow(SQLModel, table=True):
    __tablename__ = "receipts"
    id: int = _big(primary_key=True, sa_column_kwargs={"autoincrement": False})
    at: float = Field(index=True)


class SettingRow(SQLModel, table=True):
    __tablename__ = "settings"
    key: str = Field(primary_key=True)
    value: str


class LibraryRow(SQLModel, table=True):
    """A hero, foe, style or encounter that a person has saved, which belongs to no game."""

    __tablename__ = "library"
    user_id: int = _big(primary_key=True)
    kind: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    """The name, folded."""
    name: str
    about: str
    rules: str | None
    size: int
    body: str


class BinRow(SQLModel, table=True):
    """Something that was taken away, and can be brought back."""

    __tablename__ = "bin"
    id: int = _big(primary_key=True, sa_column_kwargs={"autoincrement": False})
    batch: int = _big(index=True)
    """Shared by all that one action took away."""
    kind: str
    name: str
    key: str = Field(index=True)
    """Tells it from others of its kind in its game. For a whole game, its channel."""
    game_id: int | None = _game(index=True)
    user_id: int | None = _big(index=True)
    """Who put it here."""
    owner: int | None = _big(index=True)
    """Whose /player forget deletes it."""
    gm_only: bool
    at: float = Field(index=True)
    size: int
    body: str
