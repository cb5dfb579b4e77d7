"""One side of a duel: every posture that a fighter can come to, and the plays open from each."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.core.names import fold
from rules.maneuvers.autopilot import worth
from rules.maneuvers.autopilot.mark import MAX_HEALTH, Mark
from rules.maneuvers.autopilot.matrix import Floats, Mask
from rules.maneuvers.autopilot.plays import Play, Weigher, is_futile, play_of
from rules.maneuvers.autopilot.posture import ANYONE, NEUTRAL, Posture, is_in_posture, posture_of
from rules.maneuvers.autopilot.words import Words, styles_of, words_of
from rules.maneuvers.matchup import Defense, Offense
from rules.maneuvers.options import Option, legal
from rules.rulesets import rule_set
from rules.state.arena import Ground
from rules.state.character import Character
from rules.state.check import USUAL_NEED
from rules.state.effect import Effect
from rules.state.game import RulesName
from rules.styles.style import GRAB, THROW, TRICK, Style

Indexes = NDArray[np.intp]

# These bound the time of a decision, whatever a table has uploaded. The first is postures times the choices in each.
MAX_CHOICES = 360
MAX_PLAYS = 100
NO_BLOW = -1
# What changes in a fight, or differs between like fighters, and yet changes no die.
_NOT_DICE: dict[str, Any] = {
    **dict.fromkeys(("owner", "auto", "habit", "notes", "footing", "tokens", "count", "members"), True),
    "storm": {"offer", "hero_points", "doom", "deepest_doom", "fate", "faced"},
    "spell": {"body", "armor", "mood", "invoked"},
}


class Repertoire(NamedTuple):
    """A fighter as a cache key. It has no name or place, so that like fighters share their tables."""

    rules: RulesName
    repeat: bool
    styles: tuple[Style, ...]
    character: str
    difficulty: int = USUAL_NEED


def sheet_of(ground: Ground, fighter: Character) -> Repertoire:
    styles = styles_of(ground, fighter)
    words = words_of(*styles)
    # What no posture tracks is taken to stay as it is.
    lasting = [_timeless(e) for e in fighter.effects if not (is_in_posture(e, fighter) or _is_idle(e, ground, words))]
    gear = fighter.gear if words.needs_gear else []
    anonymous = fighter.model_copy(update={"id": ANYONE, "name": "A", "side": "A", "effects": lasting, "gear": gear})
    difficulty = ground.difficulty if words.minds_difficulty else USUAL_NEED
    return Repertoire(ground.rules, ground.repeat, styles, anonymous.model_dump_json(exclude=_NOT_DICE), difficulty)


def _is_idle(effect: Effect, ground: Ground, words: Words) -> bool:
    """A label, or a hold where there is nowhere to go, needs no tables of its own."""
    if fold(effect.name) in words.names:
        return False
    return effect.is_label or (ground.areas == 1 and effect.kind in ("grabbed", "grabbing"))


def _timeless(effect: Effect) -> Effect:
    return effect.model_copy(update={"source": None, "rounds": None, "rolls": 0})


@dataclass(frozen=True, eq=False)
class Side:
    health: int
    weakens_below: int
    apart: bool
    shoots: bool
    plays: tuple[Play, ...]
    postures: dict[Posture, int]
    """Postures that offer the same plays share a number. The neutral one is 0."""
    whole: bool
    """No posture was left out for the limits."""
    choices: Indexes
    """[choice, posture]: a play."""
    open: Mask
    """[choice, posture]: false where `choices` is only padding."""
    after: Indexes
    """[play, what it suffers]: a posture."""
    offenses: tuple[Offense, ...]
    blows: Indexes
    """[blow, play]: one of `offenses`, or NO_BLOW. The last blow is the counter."""
    defenses: tuple[Defense, ...]
    defends: Indexes
    """[play]: one of `defenses`."""
    harms: Floats
    """[blow, play, health taken]."""
    extras: Floats
    """[lingers or spreads, blow, play]: a hit's worth, besides its harm to the one target."""


def side_of(fighter: Character, sheet: Repertoire, mark: Mark, health: int) -> tuple[Side, int]:
    """The fighter's side against that mark, and the posture that it is in now."""
    posture = posture_of(fighter, sheet.styles)
    side = _side(sheet, mark, NEUTRAL)
    if posture not in side.postures or not side.whole:
        side = _side(sheet, mark, posture)
    return _with_health(side, health), side.postures[posture]


@lru_cache(maxsize=1024)
def _with_health(side: Side, health: int) -> Side:
    return replace(side, health=health)


@lru_cache(maxsize=1024)
def _side(sheet: Repertoire, mark: Mark, start: Posture) -> Side:
    ground = Ground(
        sheet.rules, {fold(style.name): style for style in sheet.styles}, sheet.repeat, difficulty=sheet.difficulty
    )
    fighter = Character.model_validate_json(sheet.character)
    postures, menus, whole = _explore(ground, fighter, sheet.styles, mark, start)
    weakens_below = 0 if fighter.rabble else rule_set(ground.rules).weakens_below
    return _tabled(
        tuple(postures.items()), menus, start, weakens_below=weakens_below, apart=mark.distance > 0, whole=whole
    )


_Menus = tuple[tuple[Play, ...], ...]


@lru_cache(maxsize=256)
def _tabled(
    numbered: tuple[tuple[Posture, int], ...],
    menus: _Menus,
    start: Posture,
    *,
    weakens_below: int,
    apart: bool,
    whole: bool,
) -> Side:
    """Sheets that come to the same plays get the same side, and so share their tactics."""
    postures = dict(numbered)
    plays = {play: number for number, play in enumerate(dict.fromkeys(play for menu in menus for play in menu))}
    width = max(map(len, menus))
    offenses, blows, harms, extras = _blows(list(plays))
    defenses = tuple(dict.fromkeys(play.defense for play in plays))
    return Side(
        health=MAX_HEALTH,
        weakens_below=weakens_below,
        apart=apart,
        shoots=_shoots(menus[0]),
        plays=tuple(plays),
        postures=postures,
        whole=whole,
        choices=np.array([[plays[play] for play in menu] + [0] * (width - len(menu)) for menu in menus]).T,
        open=np.arange(width)[:, None] < [len(menu) for menu in menus],
        after=np.array([[_nearest(postures, posture, start) for posture in play.after] for play in plays]),
        offenses=offenses,
        blows=blows,
        defenses=defenses,
        defends=np.array([defenses.index(play.defense) for play in plays]),
        harms=harms,
        extras=extras,
    )


def _explore(
    ground: Ground, fighter: Character, styles: tuple[Style, ...], mark: Mark, start: Posture
) -> tuple[dict[Posture, int], _Menus, bool]:
    """Numbers the postures, nearest first, lists the plays of each, and tells whether the limits covered them all.

    The numbers do not depend on the dice, so they stay the same as the fighter is wounded.
    """
    postures: dict[Posture, int] = {}
    numbers: dict[tuple[object, ...], int] = {}
    made: dict[object, Play | None] = {}
    plays: dict[object, Play] = {}
    weighers: dict[Posture, tuple[Weigher, int]] = {}
    width, queue, lasting = 0, list(dict.fromkeys((NEUTRAL, start))), fighter.effects
    for posture in queue:
        fighter.footing, fighter.effects = posture.footing(styles), lasting + posture.effects()
        changes = posture._replace(style=None, current=None, was_hit=False)
        if changes not in weighers:
            weighers[changes] = Weigher(ground, fighter, mark), len(weighers)
        weigher, state = weighers[changes]
        menu: dict[object, Play] = {}
        options = legal(ground, fighter)
        for option in options:
            key = id(option.maneuver), state
            if key not in made:
                made[key] = _play_if_useful(weigher, option)
            if play := made[key]:
                menu[key] = play
        if not menu:
            # A blade that has seized its wielder may leave nothing else open, and so may a limit on their pick.
            options = [option for option in options if not option.leaves] or options[:1]
            menu = {(id(o.maneuver), state): play_of(ground, fighter, o, mark) for o in options}
        width = max(width, len(menu))
        choices = (len(numbers) + (tuple(menu) not in numbers)) * width
        if start in postures and (choices > MAX_CHOICES or len(plays | menu) > MAX_PLAYS):
            break
        postures[posture] = numbers.setdefault(tuple(menu), len(numbers))
        sequels = dict.fromkeys(after for key, play in menu.items() if key not in plays for after in play.after)
        queue += [after for after in sequels if after not in queue]
        plays |= menu
    return postures, tuple(tuple(plays[key] for key in keys) for keys in numbers), len(postures) == len(queue)


def _play_if_useful(weigher: Weigher, option: Option) -> Play | None:
    fighter, mark, maneuver = weigher.fighter, weigher.mark, option.maneuver
    if option.leaves or mark.unmet.intersection(maneuver.needs):
        return None
    if maneuver is TRICK and not (fighter.feet.disarmed or mark.distance > 0 or worth.of_a_trick(fighter) > 0):
        return None
    if maneuver is THROW and not mark.distance:
        return None
    if maneuver is GRAB and not any(need.name == "grabbed" for need in mark.unmet):
        return None
    play = play_of(weigher.ground, fighter, option, mark, weigher)
    return None if is_futile(fighter, option, play, mark) else play


def _nearest(postures: dict[Posture, int], posture: Posture, start: Posture) -> int:
    """A posture that was left out counts as the most like it that was not."""
    if posture in postures:
        return postures[posture]
    likes = (
        posture._replace(stance=None),
        posture._replace(style=None, current=None),
        posture._replace(counters=start.counters),
        posture._replace(counters=start.counters, borne=start.borne, stance=start.stance, was_hit=False),
    )
    return next((postures[like] for like in likes if like in postures), 0)


def _shoots(openings: tuple[Play, ...]) -> bool:
    attacks = [play.ranged for play in openings if play.name[0] and (play.blows or play.ranged)]
    return sum(attacks) * 2 > len(attacks)


def _blows(plays: list[Play]) -> tuple[tuple[Offense, ...], Indexes, Floats, Floats]:
    count = max(len(play.blows) for play in plays) + 1
    blows = np.full((count, len(plays)), NO_BLOW, dtype=np.intp)
    harms = np.zeros((count, len(plays), MAX_HEALTH + 1), dtype=np.float32)
    extras = np.zeros((2, count, len(plays)), dtype=np.float32)
    offenses: dict[Offense, int] = {}
    for number, play in enumerate(plays):
        for slot, blow in (*enumerate(play.blows), (-1, play.counter)):
            if blow is None:
                continue
            blows[slot, number] = offenses.setdefault(blow.offense, len(offenses))
            harms[slot, number] = blow.harm
            extras[:, slot, number] = blow.lingers, blow.spreads
    return tuple(offenses), blows, harms, extras
