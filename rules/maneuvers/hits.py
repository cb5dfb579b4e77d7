"""What a round's hits do besides their damage."""

from collections import Counter

from rules.action import effects
from rules.action.act import Act
from rules.maneuvers.bearing import bestow, on_every_hit
from rules.maneuvers.events import Suffered, Upset
from rules.maneuvers.matchup import swing_of
from rules.maneuvers.mending import mend
from rules.maneuvers.options import can_be_disarmed
from rules.maneuvers.resolution import Landed
from rules.rulesets import rule_set
from rules.state.arena import Ground
from rules.state.character import Character
from rules.state.effect import grab
from rules.styles.style import CHARACTERISTICS, Attack, OnHit, StyleEffect


def follow_hits(act: Act, ground: Ground, landed: list[Landed], fallen: dict[int, int]) -> None:
    """Every effect begins before any rebalance can end it, so the order of the fighters decides nothing."""
    felt: list[tuple[Landed, Attack]] = []
    for blow in landed:
        victim = blow.victim.fighter
        if blow.hit.steps and fallen[victim.id]:
            fallen[victim.id] -= 1  # The member who was hit is Down, and takes the hit's effects along.
        elif blow.attack and victim.standing and victim.fighting:
            felt.append((blow, blow.attack))
    if not felt:
        return
    struck = Counter((blow.victim.fighter.id, attack) for blow, attack in felt)
    drained: set[tuple[int, Attack]] = set()
    on_individuals = []
    for blow, attack in felt:
        victim = blow.victim.fighter
        key = (victim.id, attack)
        too_few = 2 * struck[key] < victim.members
        _afflict(act, blow, attack, weakens=not too_few and (victim.members == 1 or key not in drained))
        drained.add(key)
        grips = any(word != "disarm" or not victim.creature for word in attack.on_hit)
        if victim.members > 1 and (grips or (too_few and _is_weakening(blow, attack))):
            _hinder(act, victim, blow.attacker.option.maneuver.name)
        else:
            on_individuals.append((blow, attack))
    done: set[tuple[int, str]] = set()
    for blow, attack in on_individuals:
        _on_hit(act, ground, blow, attack, done)


def _promised_by(blow: Landed, attack: Attack) -> list[StyleEffect]:
    return [*attack.effects, *on_every_hit(blow.attacker.option.style)]


def _changes_dice(effect: StyleEffect) -> bool:
    return any((effect.changes_attacks, effect.changes_defense, effect.absorbs, effect.bans, effect.only, effect.never))


def _is_weakening(blow: Landed, attack: Attack) -> bool:
    """Whether the hit would change the dice of all who share its victim's sheet."""
    drains = any(track in CHARACTERISTICS for track, _ in attack.drains)
    return drains or any(map(_changes_dice, _promised_by(blow, attack)))


def _afflict(act: Act, blow: Landed, attack: Attack, *, weakens: bool) -> None:
    """Without `weakens`, only what leaves the victim's dice as they are."""
    attacker, victim, option = blow.attacker.fighter, blow.victim.fighter, blow.attacker.option
    rules, maneuver = rule_set(act.game.rules), option.maneuver
    toughness = rules.toughness(victim)
    immune = toughness.magic_only and toughness.is_immune_to(swing_of(attacker, option, attack))
    if not blow.counter:
        rules.shift_mood(act, victim, maneuver.mood.target, maneuver.name)
    for track, amount in attack.drains:
        if track not in CHARACTERISTICS or (weakens and not immune):
            rules.drain(act, victim, track, amount, maneuver.name)
    for promised in _promised_by(blow, attack):
        mend(act, victim, promised)
        if (weakens or not _changes_dice(promised)) and not (immune and promised.harm):
            bestow(act, attacker, victim, promised)


def _upset(act: Act, victim: Character, verdict: Upset, by: str = "", about: str = "") -> None:
    act.emit(Suffered(victim.name, verdict, by, about, victim.count > 1))


def _hinder(act: Act, squad: Character, why: str) -> None:
    squad.feet.hindered = min(squad.members, squad.feet.hindered + 1)
    _upset(act, squad, "hindered", about=why)


def _on_hit(act: Act, ground: Ground, blow: Landed, attack: Attack, done: set[tuple[int, str]]) -> None:
    attacker, victim = blow.attacker.fighter, blow.victim.fighter
    for word in attack.on_hit:
        if word == "grab" and not _can_hold(attacker, victim, attack):
            _upset(act, victim, "clear", attacker.name)
        elif (victim.id, word) not in done:
            done.add((victim.id, word))
            _suffer(act, ground, word, attack, blow)


def _can_hold(attacker: Character, victim: Character, attack: Attack) -> bool:
    return attacker.standing and (attack.ranged or abs(attacker.feet.area - victim.feet.area) <= attack.reach)


def _suffer(act: Act, ground: Ground, word: OnHit, attack: Attack, blow: Landed) -> None:
    attacker, victim = blow.attacker.fighter, blow.victim.fighter
    if word == "rebalance":
        victim.feet.current = None
        _upset(act, victim, "rebalance")
        effects.break_concentration(act, victim)
    elif word == "grab":
        holding, held = grab(attacker.id, victim.id)
        effects.put(attacker, holding)
        effects.put(victim, held)
        _upset(act, victim, "grabbed", attacker.name)
    elif word == "push":
        _push(act, ground, blow, attack.push)
    elif word == "drag":
        _drag(act, attacker, victim)
    elif can_be_disarmed(victim):
        victim.feet.disarmed = True
        _upset(act, victim, "disarmed")
    else:
        _upset(act, victim, "creature" if victim.creature else "unarmed")


def _drag(act: Act, attacker: Character, victim: Character) -> None:
    if attacker.standing and victim.feet.area != attacker.feet.area:
        victim.feet.area = attacker.feet.area
        _upset(act, victim, "dragged", attacker.name, act.need_fight().areas[victim.feet.area])
        effects.cut_ties(act, {victim.id})


def _push(act: Act, ground: Ground, blow: Landed, distance: int) -> None:
    """Away from the pusher. In one area, that is toward the side that the victim was on before either moved."""
    if ground.areas == 1:
        return
    victim = blow.victim.fighter
    here = victim.feet.area
    away = here - blow.attacker.fighter.feet.area or blow.victim.start - blow.attacker.start
    ways = [way for way in (1, -1) if way * away >= 0]
    ends = [max(0, min(here + way * distance, ground.areas - 1)) for way in ways]
    area = max(ends, key=lambda end: abs(end - here))
    if area == here:
        _upset(act, victim, "cornered")
        return
    victim.feet.area = area
    _upset(act, victim, "pushed", about=act.need_fight().areas[area])
    effects.cut_ties(act, {victim.id})
