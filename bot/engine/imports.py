"""Reading a library, and reading or writing an export with its history in batches. Workers import this module."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import compress
from typing import TypeVar

from pydantic import TypeAdapter

from bot.engine import history_file
from bot.render.pictures import backdrop
from rules.action.story import Kept
from rules.adventures import shelf
from rules.core.errors import BadInput, OverLimit, Refusal
from rules.core.json_file import Faults
from rules.library import library_file
from rules.library.encounter import Encounter
from rules.library.library import TEXTS, Entry
from rules.referee import transfer
from rules.sheets.templates import Template
from rules.state.game import Game
from rules.state.picture import Picture

T = TypeVar("T")

BATCH, BATCH_LETTERS = 500, 500_000
LEDGER = TypeAdapter(list[transfer.DoomEntry])


@dataclass(frozen=True)
class Unpacked:
    imported: transfer.Imported
    """With none of its ledger."""
    ledger: list[bytes]
    """As JSON, since tens of thousands of entries would take the bot a long pause and much memory to unpickle."""
    log: list[bytes]
    steps: int


@dataclass(frozen=True)
class Contents:
    game: Game
    style_texts: dict[str, str]
    ledger: list[bytes]
    pictures: list[Picture | None]
    """Under the map, and under the hidden one."""
    log: list[bytes]
    other_pictures: list[Picture]
    journal_texts: dict[str, str]


@dataclass(frozen=True)
class Packed:
    data: bytes
    left_out: int
    """How many of the oldest entries of the log and the ledger there was no room for."""


def _batches(items: Iterable[T], letters_in: Callable[[T], int]) -> Iterator[list[T]]:
    batch, letters = list[T](), 0
    for item in items:
        batch.append(item)
        letters += letters_in(item)
        if len(batch) == BATCH or letters > BATCH_LETTERS:
            yield batch
            batch, letters = [], 0
    if batch:
        yield batch


def unpack(data: bytes) -> Unpacked:
    imported, entries, history = transfer.read_in_parts(data)
    if imported.game.playing and imported.game.playing.digest:
        shelf.need_fit(imported.game.playing, imported.adventure)
    for picture in filter(None, (imported.picture, imported.hidden_picture, *imported.pictures)):
        _check(picture, "that export")
    log, steps = [], 0
    try:
        ledger = [LEDGER.dump_json(batch) for batch in _batches(entries, lambda entry: len(entry.reason))]
        for rows in _batches(history_file.read_rows(history), lambda row: len(row["text"]) + len(row["facts"] or "")):
            log.append(history_file.squeezed(rows))
            steps = rows[-1]["step"]
    except Faults as faults:
        raise transfer.damaged(faults) from None
    except RecursionError:
        raise transfer.damaged(Faults("history: it nests too deep")) from None
    return Unpacked(imported, ledger, log, steps)


def pack(contents: Contents) -> Packed:
    """Nothing limits a history, so the file gives up its oldest entries, and kept posts last, until it would import."""
    batches, is_post, sizes = [], list[bool](), list[int]()
    for rows in map(history_file.unsqueezed, contents.log):
        lines = [history_file.line_of(row) for row in rows]
        batches.append(history_file.squeezed(lines))
        is_post += (row["kind"] == Kept.stored_as for row in rows)
        sizes += map(len, lines)
    by_worth = sorted(range(len(sizes)), key=is_post.__getitem__)
    ledger, left_out, (shown, hidden) = contents.ledger, 0, contents.pictures
    document = transfer.write(
        contents.game, contents.style_texts, shown, hidden, contents.other_pictures, contents.journal_texts
    )
    while True:
        entries = (entry for batch in ledger for entry in LEDGER.validate_json(batch))
        kept = compress((line for batch in batches for line in history_file.unsqueezed(batch)), sizes)
        if data := transfer.fitted(transfer.with_history(document, entries, kept)):
            return Packed(data, left_out + len(sizes) - len(by_worth))
        if sum(map(len, ledger)) > sum(sizes):
            left_out += sum(len(LEDGER.validate_json(batch)) for batch in ledger[: len(ledger) // 4 + 1])
            ledger = ledger[len(ledger) // 4 + 1 :]
        elif by_worth:
            for index in by_worth[: len(by_worth) // 4 + 1]:
                sizes[index] = 0  # Which leaves its line out.
            del by_worth[: len(by_worth) // 4 + 1]
        else:
            raise OverLimit("That game is too large for one file. Remove some of its styles, and try again.")


def read_library(data: bytes) -> list[Entry]:
    entries = library_file.read_library(data)
    for entry in entries:
        for picture in filter(None, _pictures_in(entry)):
            _check(picture, entry.label.name)
    return entries


def _pictures_in(entry: Entry) -> list[Picture | None]:
    if entry.label.kind == "encounter":
        encounter = Encounter.model_validate_json(entry.body)
        return [encounter.picture, *(foe.portrait for foe in encounter.foes)]
    return [] if entry.label.kind in TEXTS else [Template.model_validate_json(entry.body).portrait]


def _check(picture: Picture, where: str) -> None:
    try:
        backdrop.decoded(picture)
    except Refusal:
        raise BadInput(f"A picture in {where} is damaged, so nothing was imported.") from None
