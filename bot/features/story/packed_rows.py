"""A whole log in little memory, for a worker to read. Workers import this module."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.engine.history_file import squeezed, unsqueezed


class Row(NamedTuple):
    """An entry of the log, as it is stored."""

    at: float
    text: str
    kind: str | None
    facts: str | None
    step: int
    merged: bool


class PackedRows:
    """Compressed in batches, of which only one is unpacked at a time."""

    def __init__(self) -> None:
        self.count = 0
        self._batches: list[bytes] = []

    def extend(self, rows: Sequence[tuple[object, ...]]) -> None:
        self.count += len(rows)
        self._batches.append(squeezed(rows))

    def __iter__(self) -> Iterator[Row]:
        for batch in self._batches:
            yield from map(Row._make, unsqueezed(batch))
