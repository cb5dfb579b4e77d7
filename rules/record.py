"""The bases of everything that is stored or shown."""

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """Stored state. An unknown field is an error, so that nothing is dropped in silence."""

    model_config = ConfigDict(extra="forbid")


class Fact(BaseModel):
    """A value that never changes once made."""

    model_config = ConfigDict(extra="forbid", frozen=True)
