"""A JSON file whose longest lists are written and read an item at a time. Whole, it would take ten times its size."""

import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from io import BufferedIOBase, TextIOWrapper
from itertools import chain, groupby
from operator import itemgetter
from typing import Any

import ijson  # type: ignore[import-untyped]

from rules.core.errors import BadInput
from rules.core.json_file import TOO_DEEP, lowered, modest, read_json

Token = tuple[str, Any]

CHUNK = 2**16
LONGEST_TEXT = 8 * 2**20
MOST_HELD = 128 * 2**20
"""Bytes of memory, roughly, for one item or for all the rest of the file."""
LONGEST_EXPLAINED = 10 * 2**20
_DEEPER = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}


def with_lists(document: bytes, lists: Mapping[str, Iterable[bytes]]) -> Iterator[bytes]:
    """An indented object with lists added. An item to a line takes a third of the room that indenting would."""
    yield document.removesuffix(b"\n}")
    for key, items in lists.items():
        yield f',\n "{key}": ['.encode()
        for index, item in enumerate(items):
            yield (b",\n" if index else b"\n") + item
        yield b"\n ]"
    yield b"\n}"


@dataclass(frozen=True)
class LongJson:
    open: Callable[[], BufferedIOBase]
    what: str
    long_lists: Collection[str]
    """Their keys, at the top of the file."""

    def rest(self) -> Any:
        """As `read_json` would give it, but with the long lists empty."""
        with self._refusing():
            tokens = self._bounded(token for key, token in self._placed() if key is None)
            (document,) = (self._value(first, tokens) for first in tokens)
            return lowered(document)

    def items(self, key: str) -> Iterator[Any]:
        with self._refusing():
            run = next((run for found, run in groupby(self._placed(), itemgetter(0)) if found == key), ())
            tokens = map(itemgetter(1), run)
            for first in tokens:
                item = self._bounded(chain([first], tokens))
                yield self._value(next(item), item)

    def _value(self, first: Token, tokens: Iterator[Token]) -> Any:
        kind, value = first
        if kind == "start_array":
            return [self._value(item, tokens) for item in iter(tokens.__next__, ("end_array", None))]
        if kind == "start_map":
            keys = iter(tokens.__next__, ("end_map", None))
            return modest({key: self._value(next(tokens), tokens) for _, key in keys}, self.what)
        return float(value) if type(value) is Decimal else value

    def _bounded(self, tokens: Iterable[Token]) -> Iterator[Token]:
        held = 0
        for token in tokens:
            held += 64 + sys.getsizeof(token[1])
            if held > MOST_HELD:
                raise BadInput(f"That file is no {self.what}: one part of it has far too many values.")
            yield token

    def _placed(self) -> Iterator[tuple[str | None, Token]]:
        """Each token, with the key of the long list that it is inside."""
        depth, key, inside = 0, "", None
        for token in chain.from_iterable(self._chunks()):
            kind = token[0]
            depth += _DEEPER.get(kind, 0)
            if depth == 1:
                key, inside = token[1].lower() if kind == "map_key" else "", None
            yield inside, token
            if depth == 2 and kind == "start_array" and key in self.long_lists:
                inside = key

    def _chunks(self) -> Iterator[list[Token]]:
        tokens, unfinished = ijson.sendable_list(), 0
        parser = ijson.basic_parse_coro(tokens)
        with TextIOWrapper(self.open(), encoding="utf-8-sig") as file:  # type: ignore[type-var]
            while chunk := file.read(CHUNK).encode():
                parser.send(chunk)
                unfinished = 0 if tokens else unfinished + len(chunk)
                if unfinished > LONGEST_TEXT:
                    raise BadInput(f"That file is no {self.what}: it has a text of over {LONGEST_TEXT // 2**20} MB.")
                yield tokens
                tokens.clear()
        parser.close()
        yield tokens

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except (ijson.JSONError, UnicodeDecodeError):
            # ijson gives no line, and only a short file can be read whole to find it.
            if len(data := self.open().read(LONGEST_EXPLAINED + 1)) <= LONGEST_EXPLAINED:
                read_json(data, self.what)
            raise BadInput(f"That file is no {self.what}: it is not valid JSON.") from None
        except (RecursionError, ArithmeticError, SystemError):  # The last is ijson's, for thousands of digits.
            raise BadInput(f"That file is no {self.what}: {TOO_DEEP}.") from None
