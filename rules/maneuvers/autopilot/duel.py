"""Duels between equal fighters, played out through the real rules."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from typing import NamedTuple

from rules.action.act import Act
from rules.action.result import Result
from rules.core.dice import Roll
from rules.core.names import fold
from rules.maneuvers import aftermath
from rules.maneuvers.autopilot import plan
from rules.maneuvers.duelist import duelist
from rules.maneuvers.intents import Intent, gather
from rules.maneuvers.options import unmet
from rules.maneuvers.resolution import Clash
from rules.state.arena import Ground, Pilot
from rules.state.character import Character
from rules.state.game import Fight, Game, RulesName
from rules.styles.style import Style

ROUND_LIMIT = 50
_NO_TIME = datetime.min.replace(tzinfo=UTC)


def face_off(first: Style, second: Style, rules: RulesName) -> tuple[Ground, Character, Character]:
    if fold(first.name) == fold(second.name) and first != second:
        second = Style.model_validate(second.model_dump() | {"name": f"{second.name} (other)"})
    ground = Ground(rules, {fold(style.name): style for style in (first, second)})
    return ground, duelist(1, first, rules), duelist(2, second, rules)


def can_use(style: Style, rules: RulesName) -> bool:
    """Nobody on the wound track has more than 5 in Magic or Heart."""
    return not unmet(Ground(rules, {}), duelist(1, style, rules), style)


def rules_for(*styles: Style) -> RulesName:
    """The wound track, unless nobody on it could use one of the styles."""
    return "stormbringer" if all(can_use(style, "stormbringer") for style in styles) else "spellbound"


class Forecast(NamedTuple):
    score: float
    """The first style's chance to win, with half of the chance of a draw."""
    rounds: float
    shares: dict[tuple[str | None, str], float]
    """Of the first fighter's picks, by style and maneuver. A basic has no style."""
    duels: int = 0
    """How many were played out, if it was not worked out exactly."""


@dataclass
class Scoreline:
    """From the first fighter's side. It is a draw when both fall at once, or neither has by the round limit."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    rounds: int = 0
    picks: Counter[str] = field(default_factory=Counter)
    """Of both fighters."""
    first_picks: Counter[tuple[str | None, str]] = field(default_factory=Counter)
    """By style and maneuver."""

    @property
    def duels(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def score(self) -> float:
        return (self.wins + self.draws / 2) / self.duels


def duels(
    first: Style, second: Style, rules: RulesName, count: int, roll: Roll, pilot: Pilot | None = None
) -> Scoreline:
    tally = Scoreline()
    for _ in islice(each_duel(first, second, rules, roll, tally, pilot), count):
        pass
    return tally


def each_duel(
    first: Style, second: Style, rules: RulesName, roll: Roll, tally: Scoreline, pilot: Pilot | None = None
) -> Iterator[None]:
    """Adds one more duel to the tally, for as long as it is asked."""
    ground, *fighters = face_off(first, second, rules)
    fight = Fight(id=3, mode="maneuvers")
    opening = Game(rules=rules, gms=[], characters=fighters, fight=fight, serial=fight.id).model_dump_json()
    pilot = pilot or partial(plan, roll=roll)
    while True:
        game = Game.model_validate_json(opening)
        act = Act(game, None, roll, _NO_TIME, pilot, result=Result(is_rehearsal=True))
        ours, theirs = game.characters
        for _ in range(ROUND_LIMIT):
            intents = play_round(act, ground)
            maneuver, style = intents[0].option
            tally.picks.update(intent.option.maneuver.name for intent in intents)
            tally.first_picks[style.name if style else None, maneuver.name] += 1
            tally.rounds += 1
            if not (ours.standing and theirs.standing):
                break
        tally.wins += ours.standing and not theirs.standing
        tally.losses += theirs.standing and not ours.standing
        tally.draws += ours.standing == theirs.standing
        yield


def play_round(act: Act, ground: Ground) -> list[Intent]:
    """A reveal with nothing shown."""
    intents = gather(act, ground)
    clash = Clash(act, ground, intents)
    clash.roll()
    aftermath.apply(act, ground, intents, clash.landed)
    return intents
