"""A reveal's heading, what each fighter did, and the GM's ruling on a stunt."""

from collections.abc import Iterable

from bot.render.sums import amounts_of, damage_sum, exploded, harm, tally
from bot.render.text import bold, dice, plain
from bot.render.wording import brief, deed, headline, tell, with_details
from rules.core.ladder import Throw
from rules.core.model import Modifier
from rules.maneuvers.events import Blow, DifficultySet, Maneuvered, Outguessed, Revealed, StuntRuled, Suffered
from rules.stormbringer.events import Damage

_SONGS = ("howls", "moans", "sings", "shrieks")


@headline.register
def _title(event: Revealed) -> str:
    return f"Round {event.round}: the reveal"


@tell.register
def _revealed(event: Revealed) -> str:
    return with_details(f"### {_title(event)}", plain(event.why))


@tell.register
def _outguessed(event: Outguessed) -> str:
    return f"🎯 {bold(event.name)} read the {plain(event.maneuver.removeprefix('The '))}."


@deed.register
def _outguessed_deed(event: Outguessed) -> str:
    return f"{event.name} reads the {event.maneuver.removeprefix('The ')}."


@deed.register
def _fated(event: Maneuvered) -> str:
    is_fated = any(blow.fated for blow in event.blows)
    return f"{event.name} tempts Fate, and {event.maneuver} hits after all." if is_fated else ""


def _song(event: Maneuvered) -> list[str]:
    """Of a demon weapon that has drawn blood. The dice choose the word, so that it is the same at every reading."""
    for blow in event.blows:
        if blow.blade and blow.harms and blow.contest:
            return [f"{blow.blade} {_SONGS[blow.contest.throws[-1].attack_value % len(_SONGS)]}"]
    return []


def _by_target(event: Maneuvered) -> list[list[Blow]]:
    groups: dict[tuple[str, bool], list[Blow]] = {}
    for blow in event.blows:
        groups.setdefault((blow.target, blow.counter), []).append(blow)
    return list(groups.values())


def _count(blows: list[Blow]) -> int:
    return sum(blow.times for blow in blows)


def _short_blows(blows: list[Blow], *, whole: bool) -> str:
    first, target = blows[0], plain(blows[0].target)
    if first.contest is None:
        return f"cannot reach {target}"
    counters = "counters, " if first.counter else ""
    if _count(blows) > 1:
        hits = [blow.damage for blow in blows if blow.hit for _ in range(blow.times)]
        return counters + tally(target, _count(blows), hits, whole=whole)
    throw = first.contest.throws[-1]
    tie = ", larger die wins" if throw.attack_value == throw.defense_value else ""
    score = f"({throw.attack_value} to {throw.defense_value}{tie})"
    if throw.against:
        score = f"({throw.attack_value}, needing {throw.against})"
    if first.fated:
        return f"tempts Fate, and hits {target}{harm(first.damage)}"
    if first.hit:
        return f"{counters}hits {target} {score}{harm(first.damage)}"
    return f"{counters}misses {target} {score}"


def _tested(event: Maneuvered) -> list[tuple[str, list[str]]]:
    if event.test is None:
        return []
    throw = event.test.throws[-1]
    outcome = f"{'works' if event.test.hit else 'fails'} ({throw.attack_value}, needing {throw.against})"
    return [(outcome, [exploded(throw.attack)])]


@brief.register
def _maneuver_line(event: Maneuvered) -> str:
    line = f"{bold(event.name)} · __{plain(event.maneuver)}__"
    groups = _by_target(event)
    told = [
        *(_short_blows(blows, whole=len(groups) == 1) for blows in groups),
        *(words for words, _ in _tested(event)),
        *map(plain, [*_song(event), *event.remarks]),
    ]
    return f"{line}: {'; '.join(told)}" if told else line


def _throw(throw: Throw, *, last: bool) -> str:
    attack = exploded(throw.attack) + (f" and Heart {exploded(throw.heart)}" if throw.heart else "")
    attack += "".join(f" and bonus {exploded(die)}" for die in throw.bonus)
    attack += "".join(f", or penalty {exploded(die)} if worse" for die in throw.penalty)
    if throw.against:
        return f"{attack}, needing {throw.against}"
    tie = ""
    if throw.attack_value == throw.defense_value:
        tie = ": a tie, won by the larger die" if last else ": a tie"
    return f"{attack} vs {' and '.join(map(exploded, throw.defense))}{tie}"


def _sizes(whose: str, shifts: Iterable[Modifier]) -> list[str]:
    changes = amounts_of(shifts)
    return [f"{whose} size {changes}"] if changes else []


def _contest(blow: Blow) -> str:
    throws = blow.contest.throws if blow.contest else ()
    words = "; again ".join(_throw(throw, last=throw is throws[-1]) for throw in throws)
    return f"{words} (and {blow.times - 1} more with the same outcome)" if blow.times > 1 else words


def _landed(blow: Blow) -> str:
    if isinstance(blow.damage, Damage):
        return f"Hit: {_contest(blow)} · {damage_sum(blow.damage)}"
    return f"Hit: {_contest(blow)}{f', for {blow.damage}' if blow.damage else ''}"


def _blows(blows: list[Blow]) -> tuple[str, list[str]]:
    """What became of the attacks on one target, and the dice behind it."""
    first, target = blows[0], bold(blows[0].target)
    hits = [blow for blow in blows if blow.hit]
    if first.contest is None:
        return f"cannot reach {target}", []
    changes = _sizes("attack", first.attack_shifts) + _sizes(f"{plain(first.target)}'s defense", first.defense_shifts)
    changes += ["a miss, but Fate was tempted" for blow in blows if blow.fated]
    changes += [f"guarded by {plain(guard)}" for guard in first.guards]
    changes += [f"bonus die from {plain(name)}" for name in first.bonus_from]
    changes += [f"resisted by {name}" for name in dict.fromkeys(blow.resisted_by for blow in blows) if name]
    if shifts := dict.fromkeys(shift for blow in hits for shift in blow.damage_shifts):
        changes.append(f"damage includes {amounts_of(shifts)}")
    attacks = _count(blows)
    if attacks == 1:
        outcome = f"hits {target}{harm(first.damage)}" if hits else f"misses {target}"
        damage = damage_sum(first.damage) if isinstance(first.damage, Damage) else ""
        details = [" · ".join([_contest(first), *changes]), damage]
    else:
        outcome = f"hits {target} {_count(hits)} of {attacks} times" if hits else f"misses {target} {attacks} times"
        misses = " · ".join(_contest(blow) for blow in blows if blow.contest and not blow.hit)
        details = [" · ".join(changes), *map(_landed, hits), misses and f"Miss: {misses}"]
    return f"counters and {outcome}" if first.counter else outcome, details


@tell.register
def _maneuvered(event: Maneuvered) -> str:
    idle = "makes no attack" if event.is_attack else f"defends with {dice(event.defense)}"
    told = [*map(_blows, _by_target(event)), *_tested(event)] or [(idle, [])]
    lines = [
        f"{bold(event.name)} · __{plain(event.maneuver)}__: {told[0][0]}.",
        *(f"↳ {line}." for line, _ in told[1:]),
    ]
    remarks = plain("; ".join([*(["autopilot"] if event.autopilot else []), *_song(event), *event.remarks]))
    blocks = [with_details(line, *details) for line, (_, details) in zip(lines, told, strict=True)]
    return "\n" + with_details("\n".join(blocks), remarks)


@tell.register
def _difficulty_set(event: DifficultySet) -> str:
    return f"The scene's difficulty is now {bold(str(event.number))}."


_UPSETS = {
    "rebalance": "must rebalance",
    "grabbed": "is grabbed by {by}",
    "clear": "gets clear of {by}'s grab",
    "pushed": "is pushed into {about}",
    "dragged": "is dragged into {about} by {by}",
    "carried": "is carried into {about} by {by}",
    "cornered": "is pushed, with nowhere to go",
    "disarmed": "is disarmed, until a Trick recovers the weapon",
    "rearmed": "recovers the weapon",
    "creature": "cannot be disarmed",
    "unarmed": "has no weapon to lose",
    "hindered": "has one hindered by {about}, who makes no attack next round",
    "stunt": "is hit by {by}'s stunt",
}


@tell.register
def _suffered(event: Suffered) -> str:
    words = plain(_UPSETS[event.verdict].format(by=event.by, about=event.about))
    held = "Neither can move next round." if event.verdict == "grabbed" else ""
    return with_details(f"{bold(event.name)}{' squad' if event.squad else ''} {words}.", held)


@tell.register
def _stunt_ruled(event: StuntRuled) -> str:
    stunt, target = f"{bold(event.name)}'s stunt", bold(event.target)
    if event.ruling is None:
        return f"{stunt} comes to nothing."
    does = {
        "hamper": f"hampers {target}: attack dice one size down",
        "help": f"helps {target}: attack dice one size up",
        "hit": f"will hit {target}",
    }
    return f"{stunt} {does[event.ruling]} in the next reveal."
