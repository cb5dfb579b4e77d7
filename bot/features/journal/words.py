"""How a note is announced. Its text is behind Read, so that mending or removing it leaves no copy."""

from bot.letters import Button, control_id
from bot.render.text import bold, plain, small
from bot.render.wording import button_for, deed, tell
from rules.core.names import listed
from rules.journal.notes import Filed, Noted, Shown

MARK = "📜"
_VERDICTS = {"shown": "is in the journal", "mended": "is changed", "removed": "is taken out of the journal"}


def only_for(readers: tuple[str, ...]) -> str:
    return f"Only {plain(listed(['you', *readers]))} can read it."


def shown_lately(titles: tuple[str, ...]) -> list[str]:
    return [f"{MARK} Shown to you in private: {listed(map(bold, titles), most=5)}."] if titles else []


@tell.register
def _noted(event: Noted) -> str:
    return f"{MARK} {bold(event.title)} {_VERDICTS[event.verdict]}."


@deed.register
def _noted_deed(event: Noted) -> str:
    return f"“{event.title}” comes to light." if event.verdict == "shown" else ""


@tell.register
def _filed(event: Filed) -> str:
    readers = "" if event.verdict == "removed" else f" {only_for(event.readers)}"
    return f"{MARK} {bold(event.title)} {_VERDICTS[event.verdict]}.{readers}"


@tell.register
def _shown(event: Shown) -> str:
    if event.text:
        return f"{MARK} {bold(event.title)}\n{plain(event.text)}\n{small('The table does not see this.')}"
    return f"{MARK} You are shown a private note: {bold(event.title)}."


@button_for.register
def _read(event: Noted | Filed | Shown, game_id: int) -> Button | None:
    if not isinstance(event, Shown) and event.verdict == "removed":
        return None
    is_known = isinstance(event, Filed) or (isinstance(event, Shown) and event.text)
    return Button(label="Open" if is_known else "Read", id=control_id("note.read", game_id, event.key))
