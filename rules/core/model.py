"""The bases of everything that is stored or shown."""

import pickle
import unicodedata
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from rules.core.names import NAME_LIMIT, tidy


class Record(BaseModel):
    """Stored state. An unknown field is an error, so that nothing is dropped in silence.

    Defaults are left out of stored games, so changing one changes the format.
    """

    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)  # An error's text would hold picks.

    def copied(self) -> Self:
        """A deep copy, which for a whole game is several times quicker than `model_copy` makes it."""
        copy: Self = pickle.loads(pickle.dumps(self))
        return copy


class Fact(BaseModel):
    """A value that never changes once made."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Modifier(NamedTuple):
    """A number, a bonus or penalty die, or a size change, with where it came from."""

    source: str
    amount: int


def _one_line(text: str) -> str:
    """An editor may have put a no-break space or the like into a file."""
    if text.isprintable():
        return text
    text = "".join(" " if unicodedata.category(c) == "Zs" else c for c in text)
    if not text.isprintable() and tidy(text) != text:
        raise ValueError("text must be one line, with no control characters")
    return text


REASON_LIMIT = 200
SAY_LIMIT = 300
NARRATION_LIMIT = 1000
PASSAGE_LIMIT = 2000

Name = Annotated[str, Field(min_length=1, max_length=NAME_LIMIT, pattern=r"\S"), AfterValidator(_one_line)]
Title = Annotated[str, Field(min_length=1, max_length=60, pattern=r"\S"), AfterValidator(_one_line)]
Text = Annotated[str, Field(max_length=SAY_LIMIT), AfterValidator(_one_line)]
Narration = Annotated[str, Field(max_length=NARRATION_LIMIT), AfterValidator(_one_line)]
Count = Annotated[int, Field(ge=0, le=999)]
Serial = Annotated[int, Field(ge=-(10**9), le=10**9)]
Snowflake = Annotated[int, Field(ge=0, lt=2**63)]
