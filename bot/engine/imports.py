"""Reading a library, and reading or writing an export with its history in batches. Workers import this module."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, compress
from typing import Any, TypeVar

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


@dataclass(frozen=True)
class Unpacked:
    imported: transfer.Imported
    """With none of its ledger."""
    ledger: list[bytes]
    log: list[bytes]
    """Both in squeezed batches, which the bot can unpickle one at a time."""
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
        ledger = [history_file.squeezed(batch) for batch in _batches(entries, lambda entry: len(entry.reason))]
        for rows in _batches(history_file.read_rows(history), lambda row: len(row["text"]) + len(row["facts"] or "")):
            log.append(history_file.squeezed(rows))
            steps = rows[-1]["step"]
    except Faults as faults:
        raise transfer.damaged(faults) from None
    except RecursionError:
        raise transfer.damaged(Faults("history: it nests too deep")) from None
    return Unpacked(imported, ledger, log, steps)


class _Lines:
    """The ledger or the log as the file has it, less what it has given up."""

    def __init__(self, batches: list[bytes], line_of: Callable[[Any], bytes], is_dear: Callable[[Any], bool]) -> None:
        self._batches, dear = list[bytes](), list[bool]()
        self.sizes: list[int] = []
        """Of each line, and 0 once it is given up."""
        for rows in map(history_file.unsqueezed, batches):
            lines = list(map(line_of, rows))
            self._batches.append(history_file.squeezed(lines))
            self.sizes += map(len, lines)
            dear += map(is_dear, rows)
        self._by_worth = sorted(range(len(dear)), key=dear.__getitem__)

    def __iter__(self) -> Iterator[bytes]:
        return compress(chain.from_iterable(map(history_file.unsqueezed, self._batches)), self.sizes)

    def give_up_a_quarter(self) -> None:
        some = len(self._by_worth) // 4 + 1
        for index in self._by_worth[:some]:
            self.sizes[index] = 0
        del self._by_worth[:some]


def pack(contents: Contents) -> Packed:
    """Nothing limits a history, so the file gives up its oldest entries, and kept posts last, until it would import."""
    ledger = _Lines(contents.ledger, transfer.line_of, lambda entry: False)
    log = _Lines(contents.log, history_file.line_of, lambda row: row["kind"] == Kept.stored_as)
    shown, hidden = contents.pictures
    document = transfer.write(
        contents.game, contents.style_texts, shown, hidden, contents.other_pictures, contents.journal_texts
    )
    while not (data := transfer.fitted(transfer.with_history(document, ledger, log))):
        longer = max(ledger, log, key=lambda lines: sum(lines.sizes))
        if not any(longer.sizes):
            raise OverLimit("That game is too large for one file. Remove some of its styles, and try again.")
        longer.give_up_a_quarter()
    return Packed(data, ledger.sizes.count(0) + log.sizes.count(0))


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
