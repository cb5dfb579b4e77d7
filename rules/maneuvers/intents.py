"""What each fighter will really do: their pick if it still stands, and otherwise what takes its place."""

from collections import Counter
from dataclasses import dataclass, field

from rules.action.absence import left_to_autopilot
from rules.action.act import Act
from rules.action.naming import named
from rules.core.dice import choose
from rules.core.ladder import Contest
from rules.core.names import fold
from rules.maneuvers.costs import why_closed
from rules.maneuvers.features import round_features
from rules.maneuvers.options import Option, as_made, closing_move, destinations, legal, option_for
from rules.state.arena import Arena, Ground
from rules.state.character import Character
from rules.state.fate import Whisper
from rules.state.pick import Pick
from rules.styles.style import DEFEND, STRIKE


@dataclass
class Intent:
    fighter: Character
    option: Option
    pick: Pick
    remarks: list[str] = field(default_factory=list)
    targets: list[Character] = field(default_factory=list)
    start: int = 0
    area: int = 0
    """Where the round's movement leaves them."""
    ward: Character | None = None
    attacked: bool = False
    drawn: bool = False
    """Nobody chose the target, so nobody chose the way there either."""
    autopilot: bool = False
    whisper: Whisper | None = None
    """The blade's bargain, if it was accepted and still stands."""
    tempted: bool = False
    """Fate has turned a miss."""
    test: Contest | None = None
    """The maneuver's roll against the scene's difficulty."""


def gather(act: Act, ground: Ground) -> list[Intent]:
    fighters = [c for c in act.game.fighters if c.able]
    options = {c.id: legal(ground, c) for c in fighters}
    picks = _piloted_picks(act, ground, fighters, options)
    intents = [_choose(act, fighter, options[fighter.id], picks.get(fighter.id)) for fighter in fighters]
    for intent in intents:
        _aim(act, intent, fighters)
        for feature in round_features():
            feature.aims(act, intent)
        if (made := as_made(intent.fighter, intent.option, intent.targets)) is not intent.option:
            intent.remarks.append(f"too close to {intent.option.maneuver.name}")
            intent.option = made
        _step(act, ground, intent)
        _guard(act, intent, fighters)
    return intents


def _piloted_picks(
    act: Act, ground: Ground, fighters: list[Character], options: dict[int, list[Option]]
) -> dict[int, Pick]:
    secrets = act.game.secrets
    piloted = tuple(
        c.id
        for c in fighters
        if (c.auto or left_to_autopilot(act.game, c) or secrets.presses_on(c.id))
        and not option_for(options[c.id], secrets.picks.get(c.id))
        and act.game.enemies_of(c)
    )
    if not piloted:
        return {}
    mixes = act.pilot(Arena(ground, tuple(_as_piloted(c) if c.id in piloted else c for c in fighters), piloted))
    return {fighter: mixes[fighter].draw(act.roll) for fighter in piloted}


def _as_piloted(fighter: Character) -> Character:
    """A missed round costs no player Doom, so the autopilot is not shown their pacts."""
    if fighter.auto or not fighter.storm.pacts:
        return fighter
    return fighter.model_copy(update={"storm": fighter.storm.model_copy(update={"pacts": []})})


def _choose(act: Act, fighter: Character, options: list[Option], piloted: Pick | None) -> Intent:
    locked, order = act.game.secrets.picks.get(fighter.id), act.game.secrets.orders.get(fighter.id)
    if fighter.storm.loses:
        return Intent(fighter, Option(DEFEND), Option(DEFEND).as_pick(), ["loses the action to Fear"])
    if locked and (option := option_for(options, locked)):
        return Intent(fighter, option, locked)
    why = "the blade wants blood" if fighter.storm.seized else "the pick was no longer open"
    why = why if locked else "no pick"
    if piloted and (option := option_for(options, piloted)):
        if fighter.auto and not locked:
            return Intent(fighter, option, piloted, autopilot=True)
        return Intent(fighter, option, piloted, [f"{why}: autopilot"])
    if order and (option := option_for(options, order)):
        return Intent(fighter, option, order, [f"{why}: standing order"])
    option = Option(DEFEND) if Option(DEFEND) in options else options[0]
    if act.game.enemies_of(fighter) or fighter.storm.seized:
        attacks = [o for o in options if o.style and o.maneuver.balancing and o.maneuver.attack]
        if attacks:
            option = attacks[0]
        elif not why_closed(fighter, STRIKE, None):
            option = Option(STRIKE)
    return Intent(fighter, option, option.as_pick(), [f"{why}: default maneuver"])


def _aim(act: Act, intent: Intent, fighters: list[Character]) -> None:
    fighter, maneuver = intent.fighter, intent.option.maneuver
    if not maneuver.aims:
        return
    others = {c.id: c for c in fighters if c is not fighter}
    if fighter.storm.seized:
        near = [c for c in others.values() if c.feet.area == fighter.feet.area]
        intent.targets = [choose(act.roll, near)] if near else []
        intent.remarks.append("the blade chooses the target")
        return
    intent.drawn = not intent.pick.targets
    if not intent.drawn and all(target in others for target in intent.pick.targets):
        intent.targets = [others[target] for target in intent.pick.targets]
        return
    enemies = act.game.enemies_of(fighter)
    reach = max((attack.reach for attack in maneuver.attacks), default=0)
    enemies = [c for c in enemies if maneuver.ranged or abs(c.feet.area - fighter.feet.area) <= reach] or enemies
    for target in intent.pick.targets:
        if target in others:
            intent.targets.append(others[target])
        elif enemies:
            intent.targets.append(choose(act.roll, enemies))
            intent.remarks.append("the target was gone, so another was drawn")
    if enemies and not intent.targets:
        last = [enemy for enemy in enemies if enemy.id == fighter.feet.last_target]
        intent.targets = [choose(act.roll, last or enemies)]
        if maneuver.sweeps:
            intent.targets += [enemy for enemy in enemies if enemy is not intent.targets[0]][: maneuver.aims - 1]


def _step(act: Act, ground: Ground, intent: Intent) -> None:
    intent.start = intent.area = intent.fighter.feet.area
    open_areas = destinations(ground, intent.fighter, intent.option.maneuver.distance) if intent.option.may_move else []
    if intent.pick.move in open_areas and intent.pick.move is not None:
        intent.area = intent.pick.move
    elif intent.drawn and (way := closing_move(ground, intent.fighter, intent.option, intent.targets)) is not None:
        intent.area = way
    elif open_areas and intent.option.maneuver.move == "must":
        intent.area = choose(act.roll, open_areas)


def meet_charges(intents: list[Intent]) -> None:
    """Two who attack each other stop short of passing. The one whom more are charging holds their ground."""
    if all(intent.area == intent.start for intent in intents):
        return
    by_id = {intent.fighter.id: intent for intent in intents}
    charges = [
        (intent.fighter.id, key)
        for intent in intents
        for key in dict.fromkeys(target.id for target in intent.targets)
        if key in by_id and _would_pass(intent, by_id[key])
    ]
    charged, made = Counter(target for _, target in charges), set(charges)
    for charger, target in charges:
        one, other = by_id[charger], by_id[target]
        if (target, charger) in made and _would_pass(one, other):
            left, right = (one, other) if one.start < other.start else (other, one)
            right_holds = charged[right.fighter.id] > charged[left.fighter.id]
            one.area = other.area = min(right.start, left.area) if right_holds else max(left.start, right.area)


def _would_pass(one: Intent, other: Intent) -> bool:
    head_on = (one.area - one.start) * (other.area - other.start) < 0
    return head_on and (one.start - other.start) * (one.area - other.area) < 0


def allies_near(fighter: Character, fighters: list[Character]) -> list[Character]:
    side = fold(fighter.side)
    return [c for c in fighters if c is not fighter and fold(c.side) == side and c.feet.area == fighter.feet.area]


def _guard(act: Act, intent: Intent, fighters: list[Character]) -> None:
    maneuver = intent.option.maneuver
    allies = allies_near(intent.fighter, fighters) if maneuver.chooses_ally else []
    chosen = [ally for ally in allies if ally.id == intent.pick.guard]
    if allies and maneuver.helps_ally:
        intent.ward = choose(act.roll, chosen or allies)
        intent.remarks.append(f"{'guards' if maneuver.guard else 'aids'} {named(intent.ward.name)}")
    elif chosen:
        intent.ward = chosen[0]
