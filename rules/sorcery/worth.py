"""What a summoning is worth to the autopilot, in points of health."""

from collections.abc import Iterable

from rules.core.names import fold
from rules.rulesets import rule_set
from rules.sorcery.beings import Grade, shipped_beings
from rules.state.character import Character
from rules.state.game import RulesName
from rules.state.sides import are_enemies
from rules.state.storm_sheet import Summons

# About the harm that a being deals and draws in a long fight.
SERVICE: dict[Grade, float] = {"lesser": 5.0, "greater": 9.0, "lord": 16.0}
PRICE = 0.3
# For each other hero on the sorcerer's side, whom even a being that obeys may put to flight, or leave to fight alone.
FRIGHT = 2.0


def friends_of(sorcerer: Character, fighters: Iterable[Character]) -> int:
    return sum(c.is_hero and c.id != sorcerer.id and not are_enemies(c, sorcerer) for c in fighters)


def best_of(
    rules: RulesName, sorcerer: Character, choices: Iterable[Summons], friends: int
) -> tuple[float, Summons | None]:
    worths = [(_worth(rules, sorcerer, summons, friends), summons) for summons in choices]
    return max(worths, key=lambda each: each[0], default=(0, None))


def _worth(rules: RulesName, sorcerer: Character, summons: Summons, friends: int) -> float:
    """A being that is not commanded fights for the other side. With friends, there is more to lose by it."""
    shipped = shipped_beings().get(fold(summons.being or ""))
    chance = rule_set(rules).summoning_chance(sorcerer, summons)
    service = SERVICE[shipped.grade if shipped else "lesser"] * (chance - (1 - chance) * (1 + friends))
    return service - FRIGHT * friends - PRICE * summons.doom
