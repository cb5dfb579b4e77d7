"""The log as an export holds it, and back. Workers import this module."""

import json
import pickle
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AwareDatetime, Field

from bot.render.results import brief, tell
from bot.render.text import legible
from rules.action.events import Said
from rules.action.stored import dump_event, load_event
from rules.core.json_file import Faults, validated
from rules.core.model import Record, Serial, Snowflake
from rules.referee.transfer import for_gms_too
from rules.state.audience import TABLE, Audience
from rules.state.snapshot import FORMAT

Columns = dict[str, Any]

# An escape, or else what starts a link, HTML or a tappable command. The bot's own words have only mentions and times.
_LIVE = re.compile(r"(\\.)|<(?!@\d+>|t:\d+(?::\w)?>)|\](?=[(\[:])", re.DOTALL)


class _Row(Record):
    at: Annotated[AwareDatetime, Field(ge=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC))]
    step: Serial
    format: Annotated[int, Field(ge=1, le=FORMAT)]
    author: Snowflake | None = None
    audience: Audience = TABLE
    notable: bool = True
    merged: bool = False
    kind: Annotated[str, Field(pattern=r"^[a-z][a-z0-9 _-]{0,39}$")] | None = None
    facts: dict[str, Any] | None = None
    text: Annotated[str, Field(max_length=1_000_000)] | None = None
    """Left out where the facts give the same words."""


def squeezed(rows: Sequence[Any]) -> bytes:
    """So that a long log takes little memory, in a worker or on its way to one or from one."""
    return zlib.compress(pickle.dumps(rows), level=1)


def unsqueezed(batch: bytes) -> list[Any]:
    rows: list[Any] = pickle.loads(zlib.decompress(batch))
    return rows


def line_of(columns: Columns) -> bytes:
    event = load_event(columns["kind"], columns["facts"])
    written = {
        "at": datetime.fromtimestamp(columns["at"], UTC),
        "audience": Audience.model_validate_json(columns["audience"]) if columns["audience"] else TABLE,
        "facts": json.loads(columns["facts"]) if event else None,
        "text": None if event and tell(event) == columns["text"] else columns["text"],
    }
    return _Row.model_construct(None, **columns | written).model_dump_json(exclude_defaults=True).encode()


def read_rows(entries: Iterable[Any]) -> Iterator[Columns]:
    """Raises `Faults`. The steps are numbered afresh from 1, so that none can lie ahead of the game."""
    step, last = 0, None
    for index, entry in enumerate(entries):
        row = validated(_Row, _tidied(entry), f"history.{index}")
        step, last = step + (row.step != last), row.step
        facts, text = _facts_and_words(row, f"history.{index}")
        audience = for_gms_too(row.audience)
        yield row.model_dump(include={"format", "author", "notable", "merged", "kind"}) | {
            "at": row.at.timestamp(),
            "step": step,
            "audience": None if audience.table else audience.model_dump_json(exclude_defaults=True),
            "facts": facts,
            "text": text,
        }


def _facts_and_words(row: _Row, place: str) -> tuple[str | None, str]:
    """Anyone can write a file, so its facts count only if they can be told, and come out as harmless words."""
    text = None if row.text is None else _dead(row.text)
    facts = None if row.facts is None else json.dumps(row.facts)
    if event := load_event(row.kind, facts):
        if isinstance(event, Said) and row.author != event.author:
            raise Faults(f"{place}: it has two authors")  # Or its writer could not be forgotten.
        try:
            json.dumps(row.facts, allow_nan=False)
            whole, short = tell(event), brief(event)
        except (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError):
            raise Faults(f"{place}: its facts do not agree with one another") from None
        is_harmless = all(_dead(words) == words for words in (whole, short))
        return dump_event(event) if is_harmless else None, _dead(whole) if text is None else text
    if text is None:
        raise Faults(f"{place}: it has no text, and no facts that can be read")
    return None, text


def _tidied(value: Any) -> Any:
    """With its keys in lower case, and no controls or overrides of direction in its text."""
    if isinstance(value, dict):
        return {key.lower(): _tidied(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_tidied(item) for item in value]
    return legible(value) if isinstance(value, str) else value


def _dead(markup: str) -> str:
    return _LIVE.sub(lambda match: match[1] or f"\\{match[0]}", markup)
