"""Each event as a line of play, with its arithmetic beneath in small text."""

from collections.abc import Iterable
from functools import singledispatch

from bot.render.text import bold, dice, mention, plain, signed, small, when
from rules.events import Aside, Event, Heading, Notice, Prompt, Reminded, Said, Undone
from rules.record import Modifier
from rules.spellbound.events import Blow, Maneuvered
from rules.spellbound.ladder import Exploded, Throw
from rules.stormbringer.checks import Pool
from rules.stormbringer.events import Attacked, Checked, Damage, Damaged, DoomChanged, Injured


@singledispatch
def tell(event: Event) -> str:
    """Empty for an event that has no words."""
    return ""


def _lines(line: str, *details: str) -> str:
    return "\n".join([line, *(small(detail) for detail in details if detail)])


@tell.register
def _notice(event: Notice) -> str:
    subject = mention(event.subject) if isinstance(event.subject, int) else bold(event.subject)
    return _lines(f"{subject} {plain(event.text)}", plain(event.detail))


@tell.register
def _heading(event: Heading) -> str:
    return _lines(f"### {plain(event.text)}", plain(event.detail))


@tell.register
def _said(event: Said) -> str:
    return f"> {plain(event.text)}"


@tell.register
def _aside(event: Aside) -> str:
    return plain(event.text)


@tell.register
def _prompt(event: Prompt) -> str:
    return f"{bold(event.subject)} {plain(event.text)}"


@tell.register
def _reminded(event: Reminded) -> str:
    deadline = f" The deadline is {when(event.deadline)}." if event.deadline else ""
    return f"⏰ {' '.join(map(mention, event.users))} {plain(event.text)}{deadline}"


@tell.register
def _undone(event: Undone) -> str:
    return "\n".join(["↩️ **Undone:**", *(f"> {label}" for label in event.labels)])


def _sum(pool: Pool) -> str:
    faces = ", ".join(str(face) if kept else f"~~{face}~~" for face, kept in zip(pool.faces, pool.kept, strict=True))
    added = "".join(f" {signed(part.amount)} {plain(part.source)}" for part in pool.modifiers)
    total = f" = {pool.total}".replace("-", "−") if added or len(pool.faces) > 1 else ""
    return f"{len(pool.faces) if len(pool.faces) > 1 else ''}d{pool.sides} ({faces}){added}{total}"


def _extra_dice(pool: Pool) -> str:
    words = (f"{signed(d.amount)} {'die' if abs(d.amount) == 1 else 'dice'} {plain(d.source)}" for d in pool.dice)
    return f" · {', '.join(words)}" if pool.dice else ""


def _check(pool: Pool, target: int | None) -> str:
    needs = f", needing {target}" if target else ""
    natural = {12: ": a natural 12 always succeeds", 2: ": a natural 2 always fails"}.get(pool.natural, "")
    return f"{_sum(pool)}{needs}{natural if target else ''}{_extra_dice(pool)}"


@tell.register
def _checked(event: Checked) -> str:
    return _lines(f"🎲 {bold(event.name)} {plain(event.outcome)}.", _check(event.check, event.target))


def _damage(damage: Damage) -> str:
    rolled = f"{plain(damage.weapon)} {_sum(damage.roll)}".strip() if damage.roll else str(damage.amount)
    steps = "only magic can harm it" if damage.immune else ("no effect", "1 step", "2 steps")[damage.steps]
    extra = _extra_dice(damage.roll) if damage.roll else ""
    return f"Damage: {rolled} against Protection {damage.protection}: {steps}{extra}"


def _harm(damage: Damage | int | None) -> str:
    if isinstance(damage, Damage):
        return f" for {damage.amount}" + ", to no effect" * (not damage.steps)
    return f" for {damage}" if damage else ""


@tell.register
def _attacked(event: Attacked) -> str:
    verb = "hits" if event.damage else "misses"
    line = f"⚔️ {bold(event.name)} ({plain(event.weapon)}) {verb} {bold(event.target)}{_harm(event.damage)}."
    return _lines(line, _check(event.check, 9), _damage(event.damage) if event.damage else "")


@tell.register
def _damaged(event: Damaged) -> str:
    effect = "" if event.damage.steps else ", to no effect"
    return _lines(f"{bold(event.name)} takes {event.damage.amount} damage{effect}.", _damage(event.damage))


@tell.register
def _injured(event: Injured) -> str:
    after = "at death's door" if event.at_deaths_door else event.after.label
    return f"{'💀' if after == 'Dead' else '🩸'} {bold(event.name)}: {event.before.label} → **{after}**."


@tell.register
def _doom(event: DoomChanged) -> str:
    return _lines(f"🌑 {bold(event.name)}: Doom {signed(event.change)}, now {event.doom}.", plain(event.reason))


def _die(die: Exploded) -> str:
    exploded = f", exploding to {', '.join(map(str, die.faces[1:]))}" if len(die.faces) > 1 else ""
    return f"d{die.size} ({die.faces[0]}{exploded})"


def _throw(throw: Throw, *, last: bool) -> str:
    attack = _die(throw.attack) + (f" and Heart {_die(throw.heart)}" if throw.heart else "")
    tie = (": a tie, won by the larger die" if last else ": a tie") if throw.attack_value == throw.defense_value else ""
    return f"{attack} against {' and '.join(map(_die, throw.defense))}{tie}"


def _sizes(whose: str, shifts: Iterable[Modifier]) -> list[str]:
    return [f"{whose} {signed(shift.amount)} size ({plain(shift.source)})" for shift in shifts]


def _blows(blows: list[Blow]) -> tuple[str, list[str]]:
    """What became of the attacks on one target, and the dice behind it."""
    first, target = blows[0], bold(blows[0].target)
    hits = [blow for blow in blows if blow.contest and blow.contest.hit]
    if first.contest is None:
        return f"cannot reach {target}", []
    if len(blows) == 1:
        outcome = f"hits {target}{_harm(first.damage)}" if hits else f"misses {target}"
    else:
        outcome = f"hits {target} {len(hits)} of {len(blows)} times" if hits else f"misses {target} {len(blows)} times"
    details = []
    for blow in blows:
        throws = blow.contest.throws if blow.contest else ()
        rolled = "; again ".join(_throw(throw, last=throw is throws[-1]) for throw in throws)
        verdict = "" if len(blows) == 1 else "Miss: " if not any(blow is hit for hit in hits) else "Hit: "
        points = f", for {blow.damage}" if isinstance(blow.damage, int) and len(blows) > 1 else ""
        details += [verdict + rolled + points, _damage(blow.damage) if isinstance(blow.damage, Damage) else ""]
    changes = _sizes("attack", first.attack_shifts) + _sizes("defense", first.defense_shifts)
    details.append(", ".join(changes + [f"guarded by {plain(guard)}" for guard in first.guards]))
    return f"counters and {outcome}" if first.counter else outcome, details


@tell.register
def _maneuvered(event: Maneuvered) -> str:
    groups: dict[tuple[str, bool], list[Blow]] = {}
    for blow in event.blows:
        groups.setdefault((blow.target, blow.counter), []).append(blow)
    told = [_blows(blows) for blows in groups.values()] or [(f"defends with {dice(event.defense)}", [])]
    lines = [
        f"{bold(event.name)} · __{plain(event.maneuver)}__: {told[0][0]}.",
        *(f"↳ {line}." for line, _ in told[1:]),
    ]
    remarks = plain("; ".join(event.remarks))
    blocks = [_lines(line, *details) for line, (_, details) in zip(lines, told, strict=True)]
    return _lines("\n".join(blocks), remarks)
