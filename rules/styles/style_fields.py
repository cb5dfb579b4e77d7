"""The values in a style file. Each reader returns its value or refuses, and `Faults` gathers the refusals."""

import re
from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from typing import Any, TypeVar

from rules.core.errors import BadInput, Refusal
from rules.core.names import clean_name, clean_text, fold, listed, tidy
from rules.core.odds import parse_die, split_dice
from rules.styles.style import CHARACTERISTICS, Die

T = TypeVar("T")
Reader = Callable[[object], Any]

MAX_NAME = 40
MAX_DAMAGE = 20
# More than a style of the largest size can have, so only junk is cut short.
MAX_FAULTS = 500
SHORT_FORMS: dict[str, str] = dict(zip(("str", "qck", "rsn", "cha", "mgc", "hrt"), CHARACTERISTICS, strict=True))
_SPELLINGS = {"defence": "defense", "armour": "armor", "manoeuvres": "maneuvers"}
_SPELLINGS |= {"magic defence": "magic defense", "vs": "versus"}
_SPELLINGS |= SHORT_FORMS
# A word this like a known one is taken for a slip, not for a name of the table's own.
_SLIP = 0.8


class TooManyFaults(Exception):
    pass


class Faults:
    def __init__(self, *, typed: bool = False) -> None:
        self.typed = typed
        """The style came from the form, so advice on writing a file would be of no use."""
        self.lines: list[str] = []

    def add(self, place: str, cause: str, *, if_typed: str = "") -> None:
        if len(self.lines) == MAX_FAULTS:
            self.lines.append(f"There are more faults than these {MAX_FAULTS}.")
            raise TooManyFaults
        self.lines.append(f"{place}: {if_typed if self.typed and if_typed else cause}")

    def read(self, place: str, reader: Callable[[object], T], value: object) -> T | None:
        try:
            return reader(value)
        except Refusal as refusal:
            self.add(place, str(refusal))
            return None

    def table(self, place: str, raw: object, readers: Mapping[str, Reader]) -> dict[str, Any]:
        """Each known key with its value, which is None where it was at fault."""
        found: dict[str, Any] = {}
        for typed, value in (self.read(place, table, raw) or {}).items():
            key = self.read(place, lambda text: word(text, readers, "key"), typed)
            if key in found and _can_merge(found[key], value):
                found[key] = found[key] | value
            elif key in found:
                self.add(place, f"The key {key} is given twice.")
            elif key:
                found[key] = self.read(f"{place}, {key}", readers[key], value)
        return found

    def each(self, place: str, reader: Callable[[object], T], raw: object) -> tuple[T, ...]:
        """One value or a list of them, without repeats."""
        values = (self.read(place, reader, item) for item in as_list(raw))
        return tuple(dict.fromkeys(value for value in values if value is not None))


def _can_merge(first: object, second: object) -> bool:
    """TOML takes [Maneuvers.Jab] and [maneuvers.Hook] for parts of two tables."""
    return isinstance(first, dict) and isinstance(second, dict) and first.keys().isdisjoint(second)


def shown(value: object) -> str:
    """A wrong value, short enough for a message."""
    match value:
        case str():
            return f"“{tidy(value)[:60]}”"
        case list():
            return "a list"
        case dict():
            return "a table"
        case int() if abs(value) > 10**9:
            return "so large a number"
    return str(value).lower()


def nearest(typed: str, known: Collection[str]) -> str:
    folded = {fold(item): item for item in known}
    near = get_close_matches(fold(typed[:60]), folded, n=1)
    return f" Did you mean {folded[near[0]]}?" if near else ""


def _plain(text: str) -> str:
    key = fold(text).replace("-", " ").replace("_", " ")
    return _SPELLINGS.get(key, key)


def word(value: object, known: Collection[str], what: str) -> str:
    """One of the format's own words, in any letter case, with a space, hyphen or underscore between its parts."""
    typed = _plain(text(value))
    for candidate in known:
        if _plain(candidate) == typed:
            return candidate
    hint = nearest(typed, known) or f" Use {listed(known, 'or', most=30)}."
    raise BadInput(f"{shown(value)} is not a known {what}.{hint}")


def word_or_name(value: object, known: Collection[str], what: str) -> str:
    """One of the format's words, or else the folded name of something on a character's sheet."""
    typed = _plain(text(value))
    plain = [_plain(candidate) for candidate in known]
    if get_close_matches(typed[:60], plain, n=1, cutoff=_SLIP):
        return word(value, known, what)
    return fold(name(value))


def as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def table(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise BadInput(f"This must be a table of keys and values, not {shown(value)}.")
    return value


def text(value: object) -> str:
    if not isinstance(value, str):
        raise BadInput(f"This must be text in straight quotes, not {shown(value)}.")
    return value


def name(value: object) -> str:
    return clean_name(text(value), MAX_NAME)


def prose(limit: int) -> Reader:
    return lambda value: clean_text(text(value), limit, "This")


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise BadInput(f"This must be true or false, without quotes, not {shown(value)}.")
    return value


def number(value: object, low: int, high: int) -> int:
    if isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,9}", fold(value)):
        value = int(fold(value))
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise BadInput(f"This must be a whole number from {low} to {high}, not {shown(value)}.")
    return value


def between(low: int, high: int) -> Reader:
    return lambda value: number(value, low, high)


def _die(part: str) -> Die:
    if fold(part).replace(" ", "").isalpha() and len(fold(part)) > 2:
        return word_or_name(part, CHARACTERISTICS, "die or characteristic")
    return parse_die(part)


def dice(value: object) -> tuple[Die, ...]:
    if not isinstance(value, str):
        raise BadInput(f'This must be dice in quotes, such as "d8" or "d6/d4", not {shown(value)}.')
    return tuple(map(_die, split_dice(value)))


def optional_dice(value: object) -> tuple[Die, ...]:
    return () if isinstance(value, str) and fold(value) in ("", "-", "none") else dice(value)


def counter(value: object) -> Die | None:
    found = optional_dice(value)
    if len(found) > 1:
        raise BadInput("A counter is one die.")
    return found[0] if found else None


def one_die(value: object) -> Die:
    first, *others = dice(value)
    if others:
        raise BadInput("This must be one die.")
    return first


def number_or_word(low: int, high: int, words: Collection[str], what: str) -> Reader:
    def read(value: object) -> int | str:
        if isinstance(value, str) and not fold(value).lstrip("+-").isdecimal():
            return word(value, words, what)
        return number(value, low, high)

    return read


def damage(value: object) -> int | tuple[int, ...]:
    if isinstance(value, list):
        return tuple(number(item, 0, MAX_DAMAGE) for item in value)
    return number(value, 0, MAX_DAMAGE)


def later(value: object) -> object:
    """For a value with parts, which are read one by one so that each can have its fault."""
    return value
