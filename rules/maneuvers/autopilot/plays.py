"""One maneuver made from one posture, in the numbers that decide its worth. The dice come from the real rules."""

from collections.abc import Hashable
from typing import NamedTuple

from rules.action import effects
from rules.maneuvers.autopilot import worth
from rules.maneuvers.autopilot.mark import MAX_HEALTH, Mark
from rules.maneuvers.autopilot.posture import Sequels, sequels
from rules.maneuvers.autopilot.summoning import best_summons
from rules.maneuvers.autopilot.words import styles_of
from rules.maneuvers.costs import counters_after, counters_of
from rules.maneuvers.matchup import (
    Defense,
    Offense,
    Sizer,
    against_the_scene,
    attacks_of,
    manner_of,
    points_of,
    striking,
    swing_of,
)
from rules.maneuvers.options import Option
from rules.rulesets import rule_set
from rules.state.arena import Ground
from rules.state.character import Character
from rules.stormbringer.swings import Swing
from rules.styles.style import Attack, Occasion

Harm = tuple[float, ...]
"""The chance that a hit takes 0, 1, 2... of its victim's health."""
_NO_HARM = (1.0,) + (0.0,) * MAX_HEALTH


class ExpectedBlow(NamedTuple):
    offense: Offense
    harm: Harm
    lingers: float = 0
    """The worth of a hit's effects."""
    spreads: float = 0
    """The worth of the same hit on all the others that it is rolled at."""


class Play(NamedTuple):
    name: tuple[str | None, str]
    """The style, if any, and the maneuver."""
    blows: tuple[ExpectedBlow, ...]
    counter: ExpectedBlow | None
    defense: Defense
    ranged: bool
    moves: bool
    guards: bool
    inflicts: int
    """Which of its victim's `after` a hit brings about."""
    after: Sequels
    counters_when: Occasion = "missed"
    counters_shots: bool = False
    brings: float = 0
    """The worth of its effects that need no hit."""
    summons: float = 0
    """The worth of the being that comes, unless its maker is wounded."""
    calls: bool = False
    """It summons, whatever that is worth."""
    soaks: float = 0
    aims: int = 1
    """How many different targets its sweeps can name."""
    stride: int = 0
    reach: int | None = None
    """Of its shortest melee attack that can land."""
    guesses: bool = False
    takes_ward: bool = True
    """False where naming an ally would only carry them off."""


class Weigher(Sizer):
    """The blows of a fighter who does not change meanwhile, at one mark. Like ones are worked out once, and shared."""

    def __init__(self, ground: Ground, fighter: Character, mark: Mark) -> None:
        super().__init__(ground, fighter)
        self.mark = mark
        self._harms: dict[Hashable, tuple[bool, Harm]] = {}

    def blow(self, option: Option, attack: Attack) -> ExpectedBlow:
        mark, (immune, harm) = self.mark, self._harm(option, attack)
        lingers = worth.of_a_hit(option, attack, mark, immune=immune) + (1 - harm[0]) * worth.of_a_wound(mark)
        others = mark.others if attack.targets == "area" else min(mark.others, attack.targets - 1)
        spreads = others and others * (lingers + sum(health * chance for health, chance in enumerate(harm)))
        return ExpectedBlow(self.offense(option, attack, mark.foe), harm, lingers, spreads)

    def _harm(self, option: Option, attack: Attack) -> tuple[bool, Harm]:
        """With whether the mark is immune."""
        key = manner_of(option, attack), attack.damage
        if key not in self._harms:
            swing = swing_of(self.fighter, option, attack)
            striker = striking(self.fighter, option, attack, self.mark.foe)
            immune = self.mark.toughness.is_immune_to(swing)
            self._harms[key] = immune, _NO_HARM if immune else _harm(self.ground, striker, swing, attack, self.mark)
        return self._harms[key]


def play_of(ground: Ground, fighter: Character, option: Option, mark: Mark, weigher: Weigher | None = None) -> Play:
    weigher = weigher or Weigher(ground, fighter, mark)
    maneuver, riposte = option.maneuver, option.maneuver.riposte
    stride = _stride(fighter, option, mark)
    reaching = [a for a in attacks_of(fighter, option) if a.ranged or mark.distance <= stride + a.reach]
    on_hit = {word for attack in reaching for word in attack.on_hit}
    inflicts = "disarmed" if "disarm" in on_hit else "rebalanced" if "rebalance" in on_hit else "hit"
    test = against_the_scene(ground, fighter, option)
    return Play(
        name=(option.style.name if option.style else None, maneuver.name),
        blows=tuple(weigher.blow(option, attack) for attack in reaching),
        counter=weigher.blow(option, riposte.attack) if riposte else None,
        defense=weigher.defense(option),
        ranged=maneuver.ranged,
        moves=stride > 0,
        guards=maneuver.guard,
        inflicts=Sequels._fields.index(inflicts),
        after=sequels(fighter, option, styles_of(ground, fighter), minds_hits=mark.minds_hits),
        counters_when=riposte.when if riposte else "missed",
        counters_shots=riposte is not None and riposte.attack.ranged,
        brings=worth.of_making(fighter, option, mark, test.chance() if test else 1),
        summons=best_summons(ground, fighter, option, mark.friends)[0],
        calls=bool(maneuver.summons),
        soaks=worth.soak_of(option) * rule_set(ground.rules).harm_per_soak + worth.absorbed(fighter, option),
        aims=maneuver.aims if maneuver.sweeps else 1,
        guesses=maneuver.guesses,
        takes_ward=maneuver.helps_ally or not maneuver.carries,
        stride=stride,
        reach=min((attack.reach for attack in reaching if not attack.ranged), default=None),
    )


def _stride(fighter: Character, option: Option, mark: Mark) -> int:
    """Beside the target a ban on moving changes no exchange, so it needs no tables of its own."""
    if not option.may_move or (mark.distance and effects.banning(fighter, "move")):
        return 0
    return option.maneuver.distance


def is_futile(fighter: Character, option: Option, play: Play, mark: Mark) -> bool:
    """Whether none of what the maneuver is for can come about. One that only defends is never futile."""
    maneuver, style = option
    waits = play.counter is not None and play.counters_when == "entered"
    if not (maneuver.attacks or maneuver.effects or maneuver.gives or maneuver.summons or waits):
        return False
    if play.summons > 0:
        return False
    if play.blows and _does_something(option, play):
        return False
    gained = counters_after(fighter, maneuver, style)
    return not (
        (play.moves and mark.distance > 0)
        or (play.counter is not None and (mark.distance > 0 or not waits))
        or maneuver.next_round
        or maneuver.stance
        or maneuver.guard
        or (maneuver.trick and worth.of_a_trick(fighter) > 0)
        or any(gained[name] > counters_of(fighter, style)[name] for name, _ in maneuver.gives)
        or any(worth.takes_hold(fighter, effect, mark) for effect in maneuver.effects)
    )


def _does_something(option: Option, play: Play) -> bool:
    """An attack too weak to harm may still be the way to one that can."""
    maneuver, style = option
    if any(blow.harm[0] < 1 or blow.lingers > 0 for blow in play.blows) or maneuver.on_hit or maneuver.mood:
        return True
    return style is not None and len(style.legal(maneuver.name)) > len(style.legal(None))


def _harm(ground: Ground, fighter: Character, swing: Swing, attack: Attack, mark: Mark) -> Harm:
    if not (points := points_of(fighter, attack)):
        return _NO_HARM
    protection, most, _ = mark.toughness
    harm = [0.0] * (MAX_HEALTH + 1)
    for health, chance in rule_set(ground.rules).harm_chances(fighter, swing, points, protection).items():
        harm[min(health, most or MAX_HEALTH, MAX_HEALTH)] += chance
    return tuple(harm) if any(harm[1:]) else _NO_HARM
