"""Taking actions back, and putting them back again, each as a new action of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.action import pace
from rules.action.act import Act
from rules.action.events import PutBack, Undone
from rules.action.result import Touched
from rules.checks import answers
from rules.clocks import undoing as clocks
from rules.core.errors import Impossible, NotAllowed, Stale
from rules.core.names import listed
from rules.journal import undoing as journal
from rules.referee import undo_carry
from rules.state.audience import TABLE, Audience
from rules.state.board import HiddenMap
from rules.state.character import Character
from rules.state.clock import Clock
from rules.state.game import Game
from rules.state.journal import Entry
from rules.state.snapshot import dump_game

DEPTH = 20


@dataclass(frozen=True)
class UndoStep:
    """An action that can be taken back."""

    id: int
    number: int
    """The game's step once it was done."""
    user: int | None
    label: str
    rolled: bool
    secret: bool
    touched: Touched | None = None
    """Unknown for a step of format 1."""
    audience: Audience = TABLE
    """The readers of its label."""


@dataclass(frozen=True)
class LastUndo:
    """What it takes to put an undo back."""

    key: int
    user: int | None
    before: Game
    after: Game


class _Unseen(NamedTuple):
    """What secret steps change."""

    foes: list[Character]
    map: HiddenMap | None

    @classmethod
    def of(cls, game: Game) -> "_Unseen":
        return cls(game.hidden, game.hidden_map)


def choose_steps(act: Act, history: Sequence[UndoStep], count: int) -> list[UndoStep]:
    """Which of the history, newest first, the caller is taking back."""
    if act.is_gm:
        if not history:
            raise Impossible("There is nothing to undo.")
        if count > len(history):
            raise Impossible(f"Only the last {len(history)} can be undone.")
        return list(history[:count])
    # A hidden foe's steps are passed over, since a refusal because of one would give it away.
    last = next((step for step in history if not step.secret), None)
    if count > 1 or last is None or last.user != act.user or last.number != act.game.last_deed:
        picking = act.game.fight is not None and act.game.fight.mode == "maneuvers"
        then = "To replace a pick, tap Change or use /maneuver again." if picking else "Ask the GM."
        then = then if picking or act.game.gms else ""
        raise NotAllowed(f"You can undo only your own last action, and only while nothing has followed it. {then}")
    so = "it stands" if act.game.runs_itself else "only the GM can undo it"
    if last.rolled:
        raise NotAllowed(f"That action rolled dice or moved play on, so {so}.")
    if last.touched and last.touched.tells_secret:
        raise NotAllowed(f"That action told you a secret, so {so}.")
    return [last]


def key_of(game: Game, steps: Sequence[UndoStep]) -> int:
    """Names the undo of these steps on its button. A public one is its own step, which counts no hidden action."""
    return -steps[0].id if all(step.secret for step in steps) else game.step + 1


def restore(
    act: Act, steps: Sequence[UndoStep], before_public: Game | None, before_all: Game, between: Sequence[Game] = ()
) -> None:
    """Go back to the game before the oldest public step, with the hidden foes from before the oldest of all.

    `between` is the game before each of the other public steps, newest first.
    """
    now = act.game
    act.result.undoable = False
    hidden = _Unseen.of(before_all if act.is_gm else now)
    befores = [*between, before_public] if before_public else []
    now.journal, now.clocks = _journal_before(now, steps, befores, before_all), _clocks_before(act, steps, before_all)
    if before_public is None:
        now.hidden, now.hidden_map = hidden
        act.result.secret = True
        act.emit(Undone(tuple(step.label for step in steps), key_of(now, steps)))
        return
    if changed := [c.name for c in now.hidden + hidden.foes if (c in now.hidden) != (c in hidden.foes)]:
        act.aside(f"That also changed your hidden foes: {listed(dict.fromkeys(changed))}.")
    public = [step for step in steps if not step.secret]
    act.emit(Undone(tuple(step.label for step in public), key_of(now, steps)))
    _become(act, before_public, hidden)
    undo_carry.carry(act, now, list(zip(befores, (step.touched for step in public[-len(befores) :]), strict=True)))
    answers.carry(act, now)
    act.result.rewound_to = dump_game(act.game)


def _journal_before(now: Game, steps: Sequence[UndoStep], befores: list[Game], before_all: Game) -> list[Entry]:
    """A secret step touches only the GMs' notes, which nothing but a step can change."""
    entries, public = now.journal, iter(befores)
    for step in steps:
        before = before_all if step.secret else next(public, before_all)
        if step.touched and step.touched.entries:
            entries = journal.reverted(entries, before.journal, step.touched.entries)
    return entries


def _clocks_before(act: Act, steps: Sequence[UndoStep], before_all: Game) -> list[Clock]:
    ticks = steps[0].touched.ticks if steps[0].touched else {}
    return before_all.clocks if act.is_gm else clocks.unticked(act.game.clocks, before_all.clocks, ticks)


def put_back(act: Act, key: int, last: LastUndo | None, steps: Sequence[UndoStep]) -> None:
    """Return to the game as it was before an undo. What was changed in secret since then stands, and bars nothing."""
    now = act.game
    if last is None or last.key != key or _has_moved_on(last, now):
        raise Stale("Play has moved on since that undo, so nothing was changed.")
    if not act.is_gm and (act.user != last.user or key < 0):
        raise NotAllowed("Only the GM, or whoever undid it, can put that back.")
    act.result.undoable = False
    act.result.plays = False
    hidden = _Unseen.of(now if _Unseen.of(last.before) == _Unseen.of(last.after) else last.before)
    now.journal = journal.put_back(now.journal, last.before.journal, last.after.journal)
    now.clocks = clocks.put_back(now.clocks, last.before.clocks, last.after.clocks)
    public = tuple(step.label for step in steps if not step.secret)
    if not public:
        now.hidden, now.hidden_map = hidden
        act.result.secret = True
        act.emit(PutBack(tuple(step.label for step in steps)))
        return
    act.emit(PutBack(public))
    _become(act, last.before, hidden)
    undo_carry.carry_forward(act, now, last.after)
    answers.carry(act, now, putting_back=True)


def _has_moved_on(last: LastUndo, now: Game) -> bool:
    if now.last_deed != (last.key if last.key > 0 else last.after.last_deed):
        return True
    hidden_clash = _Unseen.of(last.before) != _Unseen.of(last.after) != _Unseen.of(now)
    if len(now.secrets.answers) != len(last.after.secrets.answers):
        return True
    return hidden_clash or now.secrets.picks.keys() != last.after.secrets.picks.keys()


def _become(act: Act, game: Game, hidden: _Unseen) -> None:
    """Take up another state of the game, but for the counters and the people, which never go back."""
    now = act.game
    act.game = game
    game.hidden, game.hidden_map = hidden
    game.serial = now.serial
    game.hidden_serial = now.hidden_serial
    game.step = now.step
    game.notes = now.notes
    game.journal, game.clocks = now.journal, now.clocks
    game.speakers, game.has_voices, game.talk = now.speakers, now.has_voices, now.talk
    game.kept_out = now.kept_out
    game.gms = [gm for gm in game.gms if not now.keeps_out(gm)] or now.gms
    game.closed_round = now.closed_round
    for call in game.calls:
        if call.deadline and call.deadline <= act.now:
            pace.set_deadline(act, call, game.settings.pace)
    for user, player in now.players.items():
        then = game.players.setdefault(user, player)
        then.active, then.seen, then.standing, then.names = player.active, player.seen, player.standing, player.names
        then.knock, then.verdict = player.knock, player.verdict
