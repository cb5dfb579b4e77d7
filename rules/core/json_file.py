"""An uploaded JSON file, or a refusal that names what happened to it. Neither takes much memory."""

import json
import re
import sys
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from rules.core.errors import BadInput
from rules.core.text_file import read_text

M = TypeVar("M", bound=BaseModel)

MOST_VALUES = 5_000_000
MOST_KEYS = 1000
HEAVIEST = 80_000_000
"""A game with every list of names, gear and notes full has a third of this `_weight`."""
MOST_LISTED = 5000
TOO_DEEP = "it nests too deep, or has an enormous number"
_KEYWORDS = {"rules", "mode", "stakes", "wound", "before", "armor", "kind", "summoned", "serves", "grid"}
_KEYED_BY_NAME = {"careers", "named_weapons", "numbers", "uses", "counters", "ratings"}
_TRAILING_COMMA = re.compile(r",\s*[]}]")


class Faults(Exception):
    """Its arguments are the first few, each with its place in the file."""


def read_json(data: bytes, what: str) -> Any:
    """With its keys and keywords in lower case."""
    # Three bytes of JSON can take seventy as a value, and every value follows one of these marks.
    if sum(map(data.count, (b",", b"[", b"{"))) > MOST_VALUES:
        raise BadInput(f"That file is no {what}: it has over {MOST_VALUES:,} values.")
    text = read_text(data)
    try:
        return lowered(json.loads(text, object_hook=lambda part: modest(part, what)))
    except json.JSONDecodeError as error:
        raise BadInput(f"That file is no {what}: {_cause(error)} (line {error.lineno}).") from None
    except (RecursionError, ValueError):
        raise BadInput(f"That file is no {what}: {TOO_DEEP}.") from None


def modest(part: dict[str, Any], what: str) -> dict[str, Any]:
    if len(part) > MOST_KEYS:
        raise BadInput(f"That file is no {what}: one part of it has {len(part):,} keys.")
    return part


def _cause(error: json.JSONDecodeError) -> str:
    text, at = error.doc, error.pos
    if not text or text.isspace():
        return "it is empty"
    if text.startswith(("“", "”", "„"), at):
        return "it has curly quotes where JSON needs straight ones"
    if text.startswith("`", at):
        return "it has backticks around it, which must be left out"
    if text.startswith(("//", "/*", "#"), at):
        return "it has a comment, which JSON does not allow"
    if text.startswith("\u00a0", at):
        return "it has no-break spaces where JSON needs plain ones"
    if (comma := _TRAILING_COMMA.match(text, text.rfind(",", 0, at + 1))) and comma.end() > at:
        return "it has a comma just before a closing bracket"
    return "it is not valid JSON"


def lowered(value: Any, key: str = "") -> Any:
    """Names stay as they are, careers' among them."""
    if isinstance(value, dict) and key in _KEYED_BY_NAME:
        return {name: lowered(item) for name, item in value.items()}
    if isinstance(value, dict):
        return {sys.intern(name.lower()): lowered(item, name.lower()) for name, item in value.items()}
    if isinstance(value, list):
        # In place, or a long list would be in memory twice.
        for index, item in enumerate(value):
            value[index] = lowered(item, key)
    return value.strip().lower() if isinstance(value, str) and key in _KEYWORDS else value


def validated(model: type[M], part: object, place: str) -> M:
    """Raises `Faults`."""
    need_light(part, place)
    try:
        return model.model_validate(part)
    except ValidationError as error:
        raise faults_in(error, place, whole=False) from None


def need_light(part: object, place: str) -> None:
    if _weight(part) > HEAVIEST:
        raise Faults(f"{place}: it holds far more than Doombound ever writes there")


def faults_in(error: ValidationError, place: str, *, whole: bool) -> Faults:
    """With `whole`, the place is the file itself, and is left out of each fault's."""
    # They can only be listed all together, at a kilobyte each.
    if error.error_count() > MOST_LISTED:
        return Faults(f"{place}: it has {error.error_count():,} faults")
    start = () if whole else (place,)
    found = [(".".join(map(str, (*start, *fault["loc"])))[:80], fault["msg"]) for fault in error.errors()[:8]]
    return Faults(*(f"{at or place}: {message.removeprefix('Value error, ')}" for at, message in found))


def _weight(part: object) -> int:
    """In proportion to what validating it would take if every value were a fault, with a copy of the keys above it."""
    total, waiting = 0, [(part, 100)]
    while waiting and total <= HEAVIEST:
        value, each = waiting.pop()
        if isinstance(value, dict):
            total += each * len(value) + sum(map(len, value))
            waiting += [(item, each + len(key)) for key, item in value.items() if isinstance(item, dict | list)]
        elif isinstance(value, list):
            total += each * len(value)
            if total <= HEAVIEST:
                waiting += [(item, each) for item in value if isinstance(item, dict | list)]
    return total
