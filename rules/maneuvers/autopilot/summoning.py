"""Whom the autopilot would summon with a maneuver, and what that is worth in points of health."""

from rules.maneuvers.options import Option
from rules.sorcery import rites
from rules.sorcery.worth import best_of
from rules.state.arena import Ground
from rules.state.character import Character


def best_summons(ground: Ground, fighter: Character, option: Option, friends: int) -> tuple[float, str | None]:
    if not option.maneuver.summons:
        return 0, None
    worth, summons = best_of(ground.rules, fighter, rites.choices(fighter, *option), friends)
    return worth, summons.name if summons else None
