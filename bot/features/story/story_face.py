"""The log retold: scenes, what people wrote, and how things came out. Workers import this module."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.features.story.markdown import chronicle, markdown_files
from bot.features.story.packed_rows import PackedRows, Row
from bot.features.story.posts import lines_of
from bot.render.results import deed, passage
from bot.render.text import clip, plain
from rules.action.changes import BODY, ScoreChanged
from rules.action.checks import Asked, CallMade, Checked, Replied
from rules.action.events import Event
from rules.action.stored import load_event
from rules.action.story import AdventureEnded, FightBegan, FightEnded, Kept, SceneBegan, Told
from rules.core.names import counted, listed
from rules.fear.events import FearFaced
from rules.maneuvers.events import Maneuvered
from rules.spellbound.events import BodyLost
from rules.state.check import Check
from rules.state.storm_sheet import Wound
from rules.stormbringer.events import (
    Attacked,
    Damaged,
    Died,
    DoomChanged,
    Fell,
    Injured,
    OfferAnswered,
    Volley,
    WoundChanged,
    as_death,
)
from rules.voices.speech import Spoke

LANDMARKS = (SceneBegan, FightBegan, Kept, Spoke, AdventureEnded)
SO_FAR = 900
SO_FAR_PARAGRAPH = 400
_MORE = "-# /log download has the whole story."
_VERDICTS = {"success": "succeeds", "failure": "fails", "tie": "ties"}
_FEARS = {"success": "is Steady", "partial": "is Shaken", "failure": "is Broken"}
_CONTESTS = {"success": "bests", "failure": "loses to", "tie": "ties with"}


class _Place(NamedTuple):
    number: int
    at: float
    step: int
    merged: bool


def in_order(rows: Sequence[Row] | PackedRows) -> Iterator[Row]:
    """A kept post goes back to when it was written, and a telling to its reveal, within its part of a split's story.

    The rows are read twice, so that only the posts have to be held.
    """
    order: list[_Place] = []
    posts: dict[int, Row] = {}
    for number, row in enumerate(rows):
        index = len(order)
        if row.kind == Kept.stored_as and isinstance(kept := load_event(row.kind, row.facts), Kept):
            row = row._replace(at=kept.posted)
        if row.kind in (Kept.stored_as, Told.stored_as):
            posts[number] = row
            while index and _comes_after(order[index - 1], row):
                index -= 1
        order.insert(index, _Place(number, row.at, row.step, row.merged))
    others = (row for number, row in enumerate(rows) if number not in posts)
    for place in order:
        yield posts.get(place.number) or next(others)


def _comes_after(place: _Place, post: Row) -> bool:
    if place.merged != post.merged:
        return place.merged
    return (place.at, place.step) > (post.at, post.step)


class _Teller:
    """Outcomes gather into one paragraph, until somebody speaks or the scene turns."""

    def __init__(self) -> None:
        self.paragraphs: list[str] = []
        self._sentences: dict[object, str] = {}
        """A later sentence on the same matter takes an earlier one's place."""
        self._fallen: Counter[str] = Counter()
        self._strikers: defaultdict[str, list[str]] = defaultdict(list)
        self._checks: defaultdict[Check, list[str]] = defaultdict(list)
        self._step = 0
        self._fear = FearFaced("")
        self._afraid: list[str] = []
        self._page_turn: int | None = None
        """A call with one option, which is no choice and so no part of the story."""

    def paragraph(self, text: str = "") -> None:
        self.paragraphs += filter(None, [" ".join(self._sentences.values()), text])
        self._sentences, self._fallen, self._checks = {}, Counter(), defaultdict(list)

    def _say(self, sentence: str, matter: object = None) -> None:
        self._sentences.pop(matter, None)
        if sentence:
            self._sentences[matter or object()] = plain(sentence)

    def hear(self, event: Event, step: int) -> None:
        opens_step = step != self._step
        if opens_step:
            self._strikers.clear()
            self._step = step
        for striker, target in _hits(event):
            self._strikers[target].append(striker)
        if isinstance(event, Asked):
            self._page_turn = event.call if len(event.options) == 1 else None
        if isinstance(event, Asked | Replied) and event.call == self._page_turn:
            return
        if text := passage(event):
            self.paragraph(text)
        elif isinstance(event, SceneBegan):
            self.paragraph(f"## {plain(event.scene) or 'A new scene'}")
            self.paragraphs += lines_of(event.words)
        elif isinstance(event, FightBegan):
            self.paragraph()
            first, *others = [listed(side) for side in event.sides] or [""]
            self._say(f"A fight breaks out: {' against '.join([first, *others])}.")
        elif isinstance(event, FightEnded):
            self._say(f"It is over after {counted(event.rounds, 'round')}.")
            self.paragraph()
        elif isinstance(event, CallMade):
            self.paragraph()
        elif isinstance(event, Checked) and event.purpose == "test":
            self._checked(event)
        elif isinstance(event, FearFaced):
            self._fear, self._afraid = event, []
        elif isinstance(event, Checked) and event.purpose == "fear":
            self._afraid.append(f"{event.subject} {_FEARS[event.verdict]}")
            self._say(f"Fear ({self._fear.source}): {', '.join(self._afraid)}.", (self._fear, step))
        elif isinstance(event, Fell):
            self._fell(event)
        elif isinstance(event, Injured | OfferAnswered | BodyLost | Died | WoundChanged):
            self._harmed(event)
        elif isinstance(event, ScoreChanged) and event.score == BODY and event.now == 0:
            self._say(f"{event.name} is struck down.", ("harm", event.name))
        elif isinstance(event, DoomChanged):
            self._doomed(event, opens_step=opens_step)
        else:
            self._say(deed(event))

    def _checked(self, event: Checked) -> None:
        result = f"{_CONTESTS[event.verdict]} {event.target}" if event.target else _VERDICTS[event.verdict]
        check = event.check
        self._checks[check].append(f"{event.subject} {result}")
        note = f" ({check.note})" if check.note else ""
        self._say(f"A test of {check.score.title()}{note}: {', '.join(self._checks[check])}.", check)

    def _doomed(self, event: DoomChanged, *, opens_step: bool) -> None:
        """Changes in one direction are told as one."""
        turn, other = ("deepens", "lifts") if event.change > 0 else ("lifts", "deepens")
        self._sentences = {
            object() if key == (other, event.name) else key: text for key, text in self._sentences.items()
        }
        # When something else led to it, that has just been told.
        why = f" ({event.reason})" if opens_step and event.reason else ""
        self._say(f"{event.name}'s Doom {turn} to {event.doom}{why}.", (turn, event.name))

    def _by(self, victim: str) -> str:
        names = listed(dict.fromkeys(self._strikers[victim]))
        return f" by {names}" if names else ""

    def _fell(self, event: Fell) -> None:
        self._fallen[event.name] += event.fallen
        if event.count == 1:
            sentence = f"{event.name} is struck down{self._by(event.name)}."
        elif event.left:
            sentence = f"{event.name}: {self._fallen[event.name]} down, and {event.left} still standing."
        else:
            sentence = f"The last of the {event.name.removeprefix('The ')} is struck down{self._by(event.name)}."
        self._say(sentence, ("harm", event.name))

    def _harmed(self, event: Injured | OfferAnswered | BodyLost | Died | WoundChanged) -> None:
        name, by, matter = event.name, self._by(event.name), ("harm", event.name)
        if isinstance(event, BodyLost):
            if event.after < event.before:
                self._say(f"{name} is {'hurt' if event.after else 'struck down'}{by}.", matter)
        elif isinstance(event, Died):
            self._say("" if event.verdict == "tale" else f"{name} is slain{by}.", matter)
        elif isinstance(event, WoundChanged):
            if event.before in (None, Wound.DEAD):
                self._say(f"{name} lives after all.", matter)
        elif event.subdued:
            self._say(f"{name} is overcome{by}.", matter)
        elif isinstance(event, Injured):
            state = "brought to death's door" if event.after is Wound.DEAD else event.after.value
            self._say(f"{name} is {state}{by}.", matter)
        elif event.cheats_death or event.bargained:
            self._say("", matter)
            self._say(f"{name} takes the last bargain, and lives." if event.bargained else f"{name} cheats death.")
        elif event.price:
            self._say("" if event.after is Wound.UNHARMED else f"{name} fights on, {event.after.value}.", matter)


def _hits(event: Event) -> list[tuple[str, str]]:
    """Who struck whom."""
    if isinstance(event, Maneuvered):
        return [(event.name, blow.target) for blow in event.blows if blow.hit]
    if isinstance(event, Volley):
        return [hit for attack in event.attacks for hit in _hits(attack)]
    if isinstance(event, Attacked) and event.damage:
        return [(event.name, event.target)]
    if isinstance(event, Damaged) and event.by:
        return [(event.by, event.name)]
    return []


def paragraphs(rows: Sequence[Row] | PackedRows) -> list[str]:
    teller, has_facts = _Teller(), False
    for row in in_order(rows):
        has_facts |= row.kind is not None
        if event := load_event(row.kind, row.facts):
            teller.hear(as_death(event), row.step)
        elif not has_facts:
            # Format 1 kept words alone, with the sums in small text.
            teller.paragraph("\n\n".join(line for line in row.text.split("\n") if not line.startswith("-# ")))
    teller.paragraph()
    return teller.paragraphs


def story_files(place: str, rows: PackedRows, names: dict[int, str], dice: bool) -> list[bytes]:
    if dice:
        return chronicle(place, ((row.at, row.text) for row in in_order(rows)), names)
    return markdown_files(place, paragraphs(rows) or ["Nothing has happened yet."], names)


def so_far(rows: Sequence[Row]) -> str:
    """The story's end, in one message. Empty until there is a story to tell."""
    if not {row.kind for row in rows} & {kind.stored_as for kind in LANDMARKS}:
        return ""
    told = [clip(text.replace("\n\n", "\n"), SO_FAR_PARAGRAPH) for text in paragraphs(rows)]
    shown: list[str] = []
    while told and sum(map(len, [told[-1], *shown])) + len(shown) <= SO_FAR:
        shown.insert(0, told.pop())
    scenes = [load_event(row.kind, row.facts) for row in rows if row.kind == SceneBegan.stored_as]
    names = [plain(event.scene) for event in scenes if isinstance(event, SceneBegan) and event.scene]
    if told:
        shown.insert(0, clip(f"-# Its scenes: {' · '.join(names[-8:])}", SO_FAR_PARAGRAPH) if names else "…")
    return "\n".join(
        ["## The story so far", *(f"#{text}" if text.startswith("## ") else text for text in shown), _MORE]
    )
