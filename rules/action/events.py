"""What happened, as facts that any viewer of the action may know. Text in them is plain, never markup."""

from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar

from rules.action.naming import Named, Person, Prose, Typed


class Event:
    """A subclass that names `stored_as` is kept in the log as facts. Any other is kept as its words alone.

    That name and the fields are then part of the stored format, so a field added later needs a default.
    A field that can name somebody takes its type from `rules.action.naming`.
    """

    stored_as: ClassVar[str | None] = None
    kinds: ClassVar[dict[str, type["Event"]]] = {}

    def __init_subclass__(cls, stored_as: str | None = None) -> None:
        cls.stored_as = stored_as
        if stored_as in Event.kinds:
            raise TypeError(f"Two events are stored as {stored_as}.")
        if stored_as:
            Event.kinds[stored_as] = cls

    @property
    def notable(self) -> bool:
        """Whether a catch-up includes it."""
        return True


@dataclass(frozen=True)
class Notice(Event, stored_as="notice"):
    """A line of play that needs no arithmetic, and that nothing but its reader needs."""

    subject: Prose | Person
    text: Prose
    detail: Prose = ""
    minor: bool = False
    squad: bool = False
    """The subject names a squad."""

    @property
    def notable(self) -> bool:
        return not self.minor


@dataclass(frozen=True)
class Heading(Event, stored_as="heading"):
    text: Prose
    detail: Prose = ""


@dataclass(frozen=True)
class Said(Event, stored_as="narration"):
    name: Named
    text: Typed
    author: Person


@dataclass(frozen=True)
class Aside(Event):
    """For one person alone."""

    user: int
    text: str


@dataclass(frozen=True)
class Confided(Aside):
    """Results that the table does not see."""

    events: tuple[Event, ...]


@dataclass(frozen=True)
class Whispered(Aside):
    """It reaches its person even from a secret action, whose other events are all for the one who acted."""


@dataclass(frozen=True)
class Awaited(Event):
    """These people are newly awaited."""

    users: tuple[int, ...]


@dataclass(frozen=True)
class Reminded(Event):
    users: tuple[int, ...]
    text: str
    deadline: datetime | None = None


@dataclass(frozen=True)
class SourceSaved(Event):
    """A file for the game to play by: a style of its own, or its adventure."""

    digest: str
    text: str


@dataclass(frozen=True)
class Prompt(Event):
    """An open question, answered by one button."""

    id: int
    kind: str
    """A key of `rules.referee.prompt_kinds.KINDS`."""
    subject: str
    text: str
    choices: tuple[tuple[str, str], ...]
    """The value and the label of each button."""
    user: int | None
    character: int | None = None
    private: bool = False
    urgent: bool = False
    """Play waits for it, so its user is mentioned."""
    personal: bool = False
    """It is for whoever plays the character, not for the GM as such."""
    favored: tuple[str, ...] = ()
    fatal: str | None = None
    details: tuple[tuple[str, str], ...] = ()
    """A label and a line for each choice that a button is too small to explain."""
    lasting: bool = False
    """It stays open when its character acts."""


@dataclass(frozen=True)
class Answered(Event):
    """The base of an answer that is shown in its prompt's own message, with no new one."""

    prompt: int
    lapsed: bool
    """Nobody chose it. If it is notable, the table is told afresh as well."""


@dataclass(frozen=True)
class Undone(Event):
    labels: tuple[str, ...]
    """How each action was announced, newest first."""
    key: int = 0
    """Names this undo to the button that puts it back."""


@dataclass(frozen=True)
class PutBack(Event):
    labels: tuple[str, ...]
