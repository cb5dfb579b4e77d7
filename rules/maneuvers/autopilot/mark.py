"""What matters about the one who is attacked, and about those who stand near."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.action import traits
from rules.core.names import fold
from rules.maneuvers.autopilot.words import styles_of, words_of
from rules.maneuvers.costs import is_met
from rules.maneuvers.intents import allies_near
from rules.maneuvers.matchup import Foe, foe_of
from rules.maneuvers.mending import has_need
from rules.rulesets import rule_set
from rules.rulesets.base import Toughness
from rules.sorcery.rites import is_chanting
from rules.sorcery.worth import friends_of
from rules.state.arena import Ground
from rules.state.character import Character
from rules.state.sides import are_enemies
from rules.styles.style import Bearer, Need, StyleEffect

# More Body than this hardly changes a choice, and would make the tables large. So with more bystanders.
MAX_HEALTH = 8
MAX_BYSTANDERS = 3


class Mark(NamedTuple):
    """It is a cache key, so what the attacker's styles have no use for is left at its default."""

    toughness: Toughness
    foe: Foe
    unmet: frozenset[Need] = frozenset()
    """What the attacker's maneuvers need of a target, and this one lacks."""
    others: int = 0
    """More enemies in the target's area."""
    allies: int = 0
    """In the attacker's area."""
    wasted: frozenset[StyleEffect] = frozenset()
    """Those for others, if their bearer has them already or there is nobody to bear them."""
    unhurt: frozenset[Bearer] = frozenset()
    minds_hits: bool = False
    """One of the attacker's maneuvers asks whether they were hit."""
    poisonable: bool = False
    """The attacker has venom, and a wound would leave the target Poisoned."""
    needed: frozenset[StyleEffect] = frozenset()
    """Those that cure or restore, if their bearer has something for them to mend."""
    friends: int = 0
    """The heroes whom the attacker's pacts would put at risk."""

    @property
    def distance(self) -> int:
        return self.foe.distance


def health_of(ground: Ground, fighter: Character) -> int:
    """Steps left on the wound track, or Body and armor, or a squad's members."""
    return min(MAX_HEALTH, rule_set(ground.rules).health_left(fighter))


def ward_of(ground: Ground, allies: list[Character]) -> Character | None:
    """The ally most in need of a guard or of help."""
    return min(allies, key=lambda ally: (not is_chanting(ally), ally.rabble, health_of(ground, ally)), default=None)


def mark_of(ground: Ground, attacker: Character, target: Character, fighters: Sequence[Character] = ()) -> Mark:
    """With no `fighters`, the two are taken to be alone."""
    rules, words = rule_set(ground.rules), words_of(*styles_of(ground, attacker))
    mark = Mark(
        toughness=rules.toughness(target),
        foe=foe_of(ground, attacker, target, words.versus),
        unmet=words.of_target and frozenset(need for need in words.of_target if not is_met(need, target)),
        others=min(MAX_BYSTANDERS, _others(attacker, target, fighters)) if words.hits_many else 0,
        minds_hits=words.minds_hits,
        poisonable=traits.would_poison(attacker, target),
        friends=friends_of(attacker, fighters) if attacker.storm.pacts else 0,
    )
    if not words.effects:
        return mark
    allies = allies_near(attacker, list(fighters)) if words.aids else []
    bearers: dict[Bearer, Character] = {"target": target, "enemies": target}
    if ward := ward_of(ground, allies):
        bearers |= {"ally": ward, "allies": ward}
    wasted = (e for e in words.effects if e.on not in bearers or outlasts_round(bearers[e.on], e.name))
    healable: dict[Bearer, Character] = {**bearers, "self": attacker} if words.heals else {}
    mending = (e for e in words.effects if e.mends and (e.on in bearers or e.on == "self"))
    return mark._replace(
        allies=min(MAX_BYSTANDERS, len(allies)),
        wasted=frozenset(effect for effect in wasted if effect.on != "self"),
        unhurt=frozenset(on for on, bearer in healable.items() if bearer.rabble or rules.health(bearer).share == 1),
        needed=frozenset(e for e in mending if has_need(ground.rules, bearers.get(e.on, attacker), e)),
    )


def _others(attacker: Character, target: Character, fighters: Sequence[Character]) -> int:
    near = [c for c in fighters if c is not target and c.feet.area == target.feet.area and are_enemies(c, attacker)]
    return sum(c.members for c in (target, *near)) - 1


def outlasts_round(bearer: Character, name: str) -> bool:
    return any(fold(effect.name) == fold(name) and effect.rounds != 1 for effect in bearer.effects)
