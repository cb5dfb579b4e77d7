"""Scenes, who comes and goes, kept posts, and an adventure's reckoning."""

from bot.features.story.posts import as_read, emphasised, lines_of, retold
from bot.letters import Figure
from bot.render.text import LONG_MESSAGE, bold, clip, plain
from bot.render.wording import brief, deed, figure_for, passage, portrait_of, tell, with_details
from rules.action.events import Said
from rules.action.story import AdventureEnded, CastChanged, Counts, Deed, Entered, Kept, Parted, SceneBegan, Told
from rules.core.names import counted, listed

GLIMPSE = 200
TOLD = "📜 "
_CAST_DEEDS = {"joins": "joins the game.", "leaves": "leaves the game.", "returns": "is back in the game."}


@tell.register
def _cast_changed(event: CastChanged) -> str:
    taken = f"The name {plain(event.was)} is taken." if event.was else ""
    return with_details(f"{bold(event.name)} {_CAST_DEEDS[event.verdict]}", plain(event.about), taken)


@deed.register
def _cast_deed(event: CastChanged) -> str:
    return f"{event.name} {_CAST_DEEDS[event.verdict]}"


@deed.register
def _deed(event: Deed) -> str:
    return f"{event.subject} {event.text}"


@passage.register
def _parted(event: Parted) -> str:
    return f"*{plain(event.turn)}*"


@passage.register
def _said(event: Said) -> str:
    return f"{bold(f'{event.name}:')} “{plain(event.text)}”"


@passage.register
def _post(event: Kept | Told) -> str:
    return retold(event.name, event.text)


def _quoted(event: Kept, text: str) -> str:
    return f"📜 {bold(event.name or 'The GM')}: {text}"


@tell.register
def _kept(event: Kept) -> str:
    return _quoted(event, "\n".join(lines_of(event.text)))


@brief.register
def _kept_glimpse(event: Kept) -> str:
    return _quoted(event, emphasised(clip(" ".join(as_read(event.text).split()), GLIMPSE)))


def told_line(event: Told) -> str:
    """As it stands under its reveal."""
    return f"{TOLD}{bold(event.name or 'The GM')}: {emphasised(event.text)}"


@tell.register
def _told(event: Told) -> str:
    return f"{TOLD}{bold(event.name or 'The GM')}, of round {event.round}: {emphasised(event.text)}"


def _total(label: str, counts: Counts) -> str:
    total = sum(count for _, count in counts)
    names = (plain(name) if count in (1, total) else f"{plain(name)} ×{count}" for name, count in counts)
    return f"{label}: **{total}** · {listed(names, most=6)}"


def _leaders_first(foes: Counts) -> Counts:
    """The list is cut short, and the last villain matters more than the largest mob."""
    alone = [(name, count) for name, count in foes if count == 1]
    return (*reversed(alone), *((name, count) for name, count in foes if count > 1))


def _reckoning(event: AdventureEnded) -> list[str]:
    """What did not happen takes no line."""
    totals = {
        "💀 Foes slain": _leaders_first(event.slain),
        "🏳️ Foes beaten": _leaders_first(event.beaten),
        "🗡️ Souls drunk": event.souls,
        "🩸 Deaths cheated": event.cheated,
        "🌑 Doom gained": event.doom,
    }
    return [_total(label, counts) for label, counts in totals.items() if counts] or ["No foe fell."]


@tell.register
def _adventure_ended(event: AdventureEnded) -> str:
    lines = _reckoning(event)
    if event.points:
        points = counted(event.points, "advancement point")
        lines.append(f"⭐ Each hero gains **{points}**. To spend: **My sheet**, then **Advance**.")
    return "\n".join(lines)


@passage.register
def _adventure_passage(event: AdventureEnded) -> str:
    return "\n\n".join(["### The adventure ends", *_reckoning(event)])


def _scene(event: SceneBegan, lines: list[str]) -> str:
    return clip("\n".join([f"### {plain(event.text)}", *(f"> {line}" for line in lines)]), LONG_MESSAGE)


@tell.register
def _scene_began(event: SceneBegan) -> str:
    if not event.words:
        return with_details(_scene(event, []), plain(event.detail))
    paragraphs = filter(None, map(lines_of, event.words.split("\n\n")))
    return _scene(event, [line for lines in paragraphs for line in ("", *lines)][1:])


@figure_for.register
def _scenery(event: SceneBegan) -> Figure | None:
    return Figure(digest=event.picture, alt=f"The scene: {event.scene or 'a new one'}") if event.picture else None


@figure_for.register
def _entrance(event: Entered) -> Figure | None:
    return portrait_of(str(event.subject), event.picture)
