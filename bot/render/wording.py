"""The ways in which an event is worded. An event needs `tell`; the others are for those that have more forms."""

from functools import singledispatch

from bot.letters import Button, Figure
from bot.render.text import small
from rules.action.events import Event
from rules.action.naming import unmarked


@singledispatch
def tell(event: Event) -> str:
    """The whole of it, with its sums in small text. Empty for an event that has no words."""
    return ""


@singledispatch
def brief(event: Event) -> str:
    """Every fact of it, without the sums."""
    return tell(event)


@singledispatch
def headline(event: Event) -> str:
    """One line that names it, as an undo does."""
    return brief(event).partition("\n")[0]


@singledispatch
def deed(event: Event) -> str:
    """Its one sentence in the story, in plain text. Empty if the story leaves it out."""
    return ""


@singledispatch
def passage(event: Event) -> str:
    """Or else its own paragraph there, in markup."""
    return ""


@singledispatch
def button_for(event: Event, game_id: int) -> Button | None:
    """What goes under it, unless it is part of a reveal."""
    return None


@singledispatch
def figure_for(event: Event) -> Figure | None:
    """The picture in its post, unless it is part of a reveal."""
    return None


@singledispatch
def frame_for(event: Event) -> int:
    """For a person's own words, which have a post to themselves: the id of its frame."""
    return 0


def portrait_of(name: str, digest: str) -> Figure | None:
    return Figure(digest=digest, alt=f"A portrait of {unmarked(name)}", beside=True) if digest else None


def with_details(line: str, *details: str) -> str:
    return "\n".join([line, *(small(detail) for detail in details if detail)])
