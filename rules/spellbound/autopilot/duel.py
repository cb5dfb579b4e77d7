"""Duels between equal fighters, played out through the real rules."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime

from rules.act import Act
from rules.characters import Character
from rules.dice import Roll
from rules.game import Fight, Game, RuleSet
from rules.names import fold
from rules.spellbound import effects
from rules.spellbound.arena import Ground, Pilot
from rules.spellbound.autopilot.pilot import plan
from rules.spellbound.intents import gather
from rules.spellbound.options import ATTRIBUTE_FOR, unmet
from rules.spellbound.resolution import Clash
from rules.spellbound.sheet import Footing
from rules.spellbound.style import Style
from rules.weapons import WEAPONS

ROUND_LIMIT = 50
_NO_TIME = datetime.min.replace(tzinfo=UTC)


def duelist(number: int, style: Style, rules: RuleSet) -> Character:
    """A default fighter with what the style requires, and with no Hero Points or Mood."""
    needs = style.requires
    allowed = [weapon for weapon in WEAPONS.values() if not any(map(weapon.is_a, needs.forbids))]
    wanted = (next((weapon for weapon in allowed if weapon.is_a(gear)), None) for gear in needs.gear)
    weapons = [weapon.name for weapon in wanted if weapon] or [weapon.name for weapon in allowed[:1]]
    fighter = Character(id=number, name=f"Fighter {number}", side=f"side {number}", auto=True, footing=Footing())
    fighter.styles, fighter.weapons, fighter.shield = [style.name], weapons[:6], "shield" in needs.gear
    fighter.spell.mood = fighter.spell.full_mood = 0
    for name, least in needs.minimums:
        setattr(fighter.spell, name, max(least, getattr(fighter.spell, name)))
        if name in ATTRIBUTE_FOR and rules == "stormbringer":
            setattr(fighter.storm, ATTRIBUTE_FOR[name], max(0, least - 5))
    if "armor" in needs.gear:
        fighter.storm.armor, fighter.spell.armor, fighter.spell.full_armor = "light", 1, 1
    return fighter


def face_off(first: Style, second: Style, rules: RuleSet) -> tuple[Ground, Character, Character]:
    if fold(first.name) == fold(second.name) and first != second:
        second = Style.model_validate(second.model_dump() | {"name": f"{second.name} (other)"})
    ground = Ground(rules, {fold(style.name): style for style in (first, second)})
    return ground, duelist(1, first, rules), duelist(2, second, rules)


def rules_for(*styles: Style) -> RuleSet:
    """The wound track, unless a style needs more Magic or Heart than anyone on it has."""
    ground = Ground("stormbringer", {})
    unfit = any(unmet(ground, duelist(1, style, "stormbringer"), style) for style in styles)
    return "spellbound" if unfit else "stormbringer"


@dataclass
class Tally:
    """From the first fighter's side. It is a draw when both fall at once, or neither has by the round limit."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    rounds: int = 0
    picks: Counter[str] = field(default_factory=Counter)
    """Of both fighters."""

    @property
    def score(self) -> float:
        return (self.wins + self.draws / 2) / (self.wins + self.losses + self.draws)


def duels(first: Style, second: Style, rules: RuleSet, count: int, roll: Roll, pilot: Pilot = plan) -> Tally:
    ground, *fighters = face_off(first, second, rules)
    fight = Fight(id=3, mode="maneuvers")
    opening = Game(rules=rules, gms=[], characters=fighters, fight=fight, serial=fight.id).model_dump_json()
    tally = Tally()
    for _ in range(count):
        game = Game.model_validate_json(opening)
        ours, theirs = game.characters
        for _ in range(ROUND_LIMIT):
            tally.picks.update(play_round(Act(game, None, roll, _NO_TIME, pilot), ground))
            tally.rounds += 1
            if not (ours.standing and theirs.standing):
                break
        tally.wins += ours.standing and not theirs.standing
        tally.losses += theirs.standing and not ours.standing
        tally.draws += ours.standing == theirs.standing
    return tally


def play_round(act: Act, ground: Ground) -> list[str]:
    """A reveal with nothing shown. Returns the maneuvers made."""
    intents = gather(act, ground)
    clash = Clash(act, ground, intents)
    clash.roll()
    effects.apply(act, ground, intents, clash.landed)
    return [intent.option.maneuver.name for intent in intents]
