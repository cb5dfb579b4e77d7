"""Speech is always quoted under its speaker's name, so that nothing in it can pass for a result."""

from bot.features.story.posts import as_read, emphasised, lines_of, retold
from bot.letters import Figure
from bot.render.text import LONG_MESSAGE, bold, clip, mention
from bot.render.wording import brief, figure_for, frame_for, passage, portrait_of, tell
from rules.voices.portraits import Portrayed
from rules.voices.speech import NARRATOR, Spoke

GLIMPSE = 600
BYLINE_ROOM = 150


def _speaker(event: Spoke) -> str:
    return f"💬 {bold(event.name or NARRATOR)}"


@tell.register
def _spoke(event: Spoke) -> str:
    quoted = (f"> {line}" for line in lines_of(event.text))
    writer = f" · {mention(event.author)}" if event.signed else ""
    return clip("\n".join([_speaker(event) + writer, *quoted]), LONG_MESSAGE - BYLINE_ROOM)


@brief.register
def _glimpse(event: Spoke) -> str:
    return f"{_speaker(event)}\n> {emphasised(clip(' '.join(as_read(event.text).split()), GLIMPSE))}"


@passage.register
def _speech(event: Spoke) -> str:
    return retold(event.name, event.text)


@frame_for.register
def _frame(event: Spoke) -> int:
    return event.key


@figure_for.register
def _face(event: Spoke | Portrayed) -> Figure | None:
    return portrait_of(event.name, event.picture)


@tell.register
def _portrayed(event: Portrayed) -> str:
    return f"{bold(event.name)} has {'a new portrait' if event.picture else 'no portrait now'}."
