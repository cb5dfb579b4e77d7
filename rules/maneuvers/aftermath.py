"""Applying a rolled round: footwork, the harm, and the effects that it ends and begins."""

from collections import defaultdict

from rules.action import effects
from rules.action.act import Act
from rules.action.changes import ConditionChanged
from rules.action.features import features
from rules.maneuvers import stunts
from rules.maneuvers.bearing import bestow
from rules.maneuvers.costs import pay
from rules.maneuvers.events import Suffered
from rules.maneuvers.hits import follow_hits
from rules.maneuvers.intents import Intent
from rules.maneuvers.mending import mend
from rules.maneuvers.resolution import Landed, bearers
from rules.rulesets import rule_set
from rules.rulesets.round_end import run_effects
from rules.sorcery import rites
from rules.state.arena import Ground
from rules.state.character import Character
from rules.state.effect import set_up, stance
from rules.state.habit import SHOWN_KEPT, Shown
from rules.stormbringer.wounds import Hit
from rules.styles.style import TRICK, StyleEffect


def apply(act: Act, ground: Ground, intents: list[Intent], landed: list[Landed]) -> None:
    rules = rule_set(ground.rules)
    moved = {intent.fighter.id for intent in intents if intent.area != intent.fighter.feet.area}
    carried = _carried(intents, moved)
    hits: dict[int, list[Hit]] = defaultdict(list)
    for blow in landed:
        hits[blow.victim.fighter.id].append(blow.hit)
    for victim, hit in stunts.hits_due(act, act.need_fight()):
        hits[victim.id].append(hit)
    for intent in intents:
        _follow_through(act, intent)
        intent.fighter.feet.was_hit = bool(hits[intent.fighter.id])
    if any(intent.fighter.habit for intent in intents):
        for intent in intents:
            feet, maneuver = intent.fighter.feet, intent.option.maneuver
            feet.shown = (*feet.shown, Shown(maneuver.name, bool(maneuver.attack)))[-SHOWN_KEPT:]
    for ward, carrier in carried:
        ward.feet.area = carrier.area
        where = act.need_fight().areas[carrier.area]
        act.emit(Suffered(ward.name, "carried", carrier.fighter.name, where, ward.count > 1))
    effects.cut_ties(act, moved | {ward.id for ward, _ in carried})
    fallen, wounded = {}, set()
    for fighter in (intent.fighter for intent in intents if hits[intent.fighter.id]):
        members, health = fighter.members, rules.health(fighter).share
        rules.land(act, fighter, hits[fighter.id])
        fallen[fighter.id] = members - fighter.members
        if rules.health(fighter).share < health:
            wounded.add(fighter.id)
    for intent in intents:
        for promised in _earned(intent):
            for bearer in bearers(intent, promised.on, intents) if promised.mends else ():
                mend(act, bearer, promised)
    # What this round has made begins only now, and so does not lose a round at once.
    run_effects(act, act.need_fight())
    for intent in intents:
        _begin_effects(act, intent, intents, wounded)
    follow_hits(act, ground, landed, fallen)
    for intent in intents:
        rites.follow(act, intent.fighter, *intent.option, intent.pick, wounded=intent.fighter.id in wounded)
        if intent.option.leaves and intent.fighter.standing and intent.fighter.fighting:
            intent.fighter.footing = None
            act.tell(intent.fighter.name, f"{intent.option.maneuver.name.lower()}s, and is out of the fight.")
    effects.cut_ties(act)


def _carried(intents: list[Intent], moved: set[int]) -> list[tuple[Character, Intent]]:
    """Each ally who is taken along, and by whom. Nobody is who was not named, or who goes their own way."""
    carriers = {
        intent.ward.id: (intent.ward, intent)
        for intent in intents
        if intent.option.maneuver.carries and intent.fighter.id in moved and intent.ward
        if intent.ward.id == intent.pick.guard and intent.ward.id not in moved
        if not effects.banning(intent.ward, "move")
    }
    return list(carriers.values())


def _earned(intent: Intent) -> tuple[StyleEffect, ...]:
    """The effects that need no hit, unless the maneuver's test has failed."""
    return () if intent.test and not intent.test.hit else intent.option.maneuver.effects


def _follow_through(act: Act, intent: Intent) -> None:
    fighter, maneuver, style = intent.fighter, intent.option.maneuver, intent.option.style
    feet = fighter.feet
    feet.style, feet.current = (style.name, maneuver.name) if style else (feet.style, None)
    feet.area, feet.hindered = intent.area, 0
    pay(fighter, maneuver, style)
    if intent.targets:
        feet.last_target = intent.targets[0].id
    if maneuver is TRICK and feet.disarmed:
        act.emit(Suffered(fighter.name, "rearmed", squad=fighter.count > 1))
        feet.disarmed = False
    if maneuver is TRICK or maneuver.trick:
        effects.reach_end(act, fighter, "trick")
    if fighter.storm.loses:
        fighter.storm.loses = None
    else:
        if intent.attacked:
            effects.spend(fighter, ("action", "attack"))
        effects.reach_end(act, fighter, "action")
        for feature in features():
            feature.has_acted(act, fighter)
    rule_set(act.game.rules).shift_mood(act, fighter, maneuver.mood.self_, maneuver.name)


def _begin_effects(act: Act, intent: Intent, intents: list[Intent], wounded: set[int]) -> None:
    """Those that need no hit."""
    fighter, maneuver = intent.fighter, intent.option.maneuver
    for make, change in ((set_up, maneuver.next_round), (stance, maneuver.stance)):
        if change:
            effects.put(fighter, make(maneuver.name, fighter.id, change.attack, change.defense, change.damage))
    for promised in _earned(intent):
        for bearer in bearers(intent, promised.on, intents) if promised.lasts != 0 else ():
            if promised.breaks and bearer.id in wounded:
                act.emit(ConditionChanged(bearer.name, promised.name, "broken"))
            else:
                bestow(act, fighter, bearer, promised, intent.targets[0].id if intent.targets else None)
