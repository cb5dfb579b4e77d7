"""Fights in turns: four bands, within which characters act in any order."""

from rules.action import pace, traits
from rules.action.absence import left_to_autopilot
from rules.action.act import Act, Who, need_able
from rules.action.checks import MIND, Checked, verdict_of
from rules.action.events import Heading
from rules.action.features import features
from rules.core.dice import choose
from rules.core.errors import Impossible, NotAllowed
from rules.core.model import Modifier
from rules.core.names import listed
from rules.map import unattended, upkeep
from rules.map.aim import need_action
from rules.map.pieces import in_play, on_map, pieces_of
from rules.rulesets.round_end import run_effects
from rules.state.character import Character, Turn
from rules.state.game import Fight, Game
from rules.state.sides import are_enemies
from rules.stormbringer import modifiers
from rules.stormbringer.odds import best_natural_swing
from rules.stormbringer.offers import close_deaths_doors
from rules.stormbringer.rolls import roll_2d6, total_of
from rules.stormbringer.swings import usual_swing
from rules.turns.attacks import strike, strike_nearest, strike_on_map
from rules.turns.events import Spent, TurnSpent
from rules.turns.flight import flee

BANDS = ("swift heroes", "named foes", "slower heroes", "rabble")


def take_places(act: Act, fight: Fight, joining: list[Character]) -> None:
    """Put each in a band. A hero tests once a fight, however often they leave and come back."""
    foes = [c for c in act.game.fighters + joining if c.owner is None and not c.rabble]
    for character in joining:
        if character.owner is not None and not character.rabble and character.id not in fight.turn_order:
            best = max((total_of(modifiers.initiative(foe)) for foe in foes if are_enemies(foe, character)), default=0)
            parts = [*modifiers.attribute(character, "mind"), *modifiers.initiative(character)]
            roll = roll_2d6(act.roll, [*parts, Modifier("foe's Initiative", -best)])
            fight.turn_order[character.id] = roll.success
            act.emit(Checked(character.name, MIND, verdict_of(roll), roll, "initiative", squad=character.count > 1))
        character.turn = Turn(band=_band(fight, character))


def _band(fight: Fight, character: Character) -> int:
    if character.rabble:
        return BANDS.index("rabble")
    if character.id not in fight.turn_order:
        return BANDS.index("named foes")
    return BANDS.index("swift heroes" if fight.turn_order[character.id] else "slower heroes")


def to_act(game: Game) -> list[Character]:
    band = game.fight.band if game.fight else None
    return [c for c in game.characters if c.turn and c.turn.band == band and not c.turn.done and c.standing]


def awaited(game: Game) -> list[Character]:
    acting = {c.id for c in to_act(game)}
    due = [c for c in game.characters if c.id in acting or (c.storm.at_deaths_door and c.fighting and c.standing)]
    return [c for c in due if game.is_present(c)]


def need_turn(act: Act, character: Character) -> Turn:
    """The character's turn, which a player may use only while it is open."""
    fight, turn = act.need_fight("turns"), character.turn
    if turn is None:
        raise Impossible(f"{character.subject} is not in the fight.")
    need_able(character)
    if not act.is_gm and (turn.band != fight.band or turn.done):
        waiting = listed(c.name for c in awaited(act.game)) or "the GM"
        state = "has had this round's turn" if turn.done else f"acts with the {BANDS[turn.band]}"
        raise NotAllowed(
            f"It is not {character.name}'s turn: {character.subject} {state}. The fight waits for {waiting}."
        )
    return turn


def has_action(character: Character) -> bool:
    """On a map, running forfeits it. A squad has one so long as any member does."""
    ran = bool(character.tokens) and all(token.stride.ran for token in character.tokens)
    return character.turn is not None and not character.turn.acted and not ran


def spend_action(act: Act, character: Character) -> None:
    """An action ends the turn. One that the GM takes out of turn costs nothing."""
    turn = need_turn(act, character)
    if not has_action(character) and not act.is_gm:
        if not turn.acted:
            need_action(pieces_of(character)[0])
        raise Impossible(f"{character.subject} has no action left this turn.")
    if turn.band == act.need_fight().band:
        turn.acted = turn.done = True
    pace.note_action(act)


def need_open_turn(act: Act, character: Character) -> Turn:
    turn = need_turn(act, character)
    if character not in to_act(act.game):
        raise Impossible(f"It is not {character.name}'s turn.")
    return turn


def _spend(act: Act, character: Character, verdict: Spent) -> None:
    act.emit(TurnSpent(character.name, verdict, character.count > 1))


def end_turn(act: Act, character: Who | None = None) -> None:
    fighter = act.act_as(character)
    need_open_turn(act, fighter).done = True
    pace.note_action(act)
    _spend(act, fighter, "done")


def autopilot_must_move(game: Game) -> bool:
    return game.fight is not None and in_play(game) and not game.fight.held and any(map(_piloted, to_act(game)))


def _piloted(character: Character) -> bool:
    return character.auto or (character.turn is not None and character.turn.piloted)


def play_unattended(act: Act, fight: Fight) -> bool:
    """Play one turn that no person chooses, and say whether there was one."""
    for character in to_act(act.game):
        turn = character.turn
        assert turn is not None
        if not character.able:
            continue
        if not turn.begun:
            turn.begun = True
            upkeep.begin_turn(character)
            for feature in features():
                feature.turn_begins(act, character)
        if character.storm.loses and has_action(character):
            _lose_action(act, character, turn)
        elif character.storm.loses == "turn":
            turn.done = True  # This turn's action is gone already, so it is the next turn that is lost.
        elif character.storm.seized and not turn.acted:
            turn.acted = turn.done = True
            _spend(act, character, "driven")
            strike_nearest(act, character, own_turn=True)
            for feature in features():
                feature.has_acted(act, character)
        elif _piloted(character) and not fight.held:
            if traits.is_fleeing(character):
                turn.done = True
                flee(act, character)
            elif not turn.acted and any(feature.plays_turn(act, character) for feature in features()):
                turn.acted = turn.done = True
            else:
                attack_one_of(act, character, turn, act.game.enemies_of(character))
        else:
            continue
        return True
    return False


def _lose_action(act: Act, character: Character, turn: Turn) -> None:
    frozen, character.storm.loses = character.storm.loses == "turn", None
    may_move = on_map(act.game, character) and not frozen and not character.storm.seized
    turn.acted, turn.done = True, not may_move
    lost: Spent = "move only" if may_move else "lost"
    _spend(act, character, "frozen" if frozen else lost)


def attack_one_of(act: Act, character: Character, turn: Turn, enemies: list[Character]) -> None:
    """The autopilot's turn: it attacks the worst hurt whom its weapon can harm. A squad spreads out over them all."""
    turn.done = True
    swing = usual_swing(character)
    enemies = [enemy for enemy in enemies if swing.blade or not enemy.storm.magic_only] or enemies
    placed = [enemy for enemy in enemies if enemy.tokens]
    if placed and on_map(act.game, character):
        told = len(act.result.events)
        swing = unattended.advance(act, character, placed)
        if character.able and character.fighting and not turn.acted:
            weakest_first = sorted(placed, key=lambda enemy: -enemy.storm.wound.depth)
            strike_on_map(act, character, [pieces_of(enemy) for enemy in weakest_first], swing)
        if len(act.result.events) == told:
            _spend(act, character, "out of reach")
        return
    if not enemies or turn.acted:
        return
    worst = max(enemy.storm.wound.depth for enemy in enemies)
    weakest = [enemy for enemy in enemies if enemy.storm.wound.depth == worst]
    targets = enemies if character.members > 1 else [choose(act.roll, weakest)]
    if swing.weapon.natural:
        swing = best_natural_swing(character, targets)
    strike(act, character, targets, swing)


def move_on(act: Act, fight: Fight) -> None:
    """Stop waiting for the band, at the GM's word or the deadline."""
    close_deaths_doors(act)
    if fight.held:
        fight.held = False
        return
    ordered, act.result.advanced = follow_orders(act), True
    for character in to_act(act.game):
        assert character.turn is not None
        if character in ordered:
            continue
        character.turn.done = True
        _spend(act, character, "passed")
    if not ordered:
        close_band(act, fight)


def follow_orders(act: Act) -> list[Character]:
    """As a band closes, hand the autopilot the missed turns that are left to it."""
    ordered = [c for c in to_act(act.game) if c.able and left_to_autopilot(act.game, c)]
    for character in ordered:
        assert character.turn is not None
        character.turn.piloted = True
        _spend(act, character, "piloted")
    return ordered


def close_band(act: Act, fight: Fight) -> None:
    act.result.advanced = True
    for character in act.game.fighters:
        if character.turn and character.turn.band == fight.band:
            character.turn.done = True
    upkeep.settle(act)
    bands = sorted({c.turn.band for c in act.game.fighters if c.turn})
    later = [band for band in bands if band > fight.band]
    if not later:
        fight.held = not fight.awaited_anyone
        run_effects(act, fight)
        pace.close_round(act, fight)
        upkeep.begin_round(act.game)
        for character in act.game.characters:
            if character.turn:
                character.turn = Turn(band=character.turn.band)
    open_band(act, fight, (later or bands or [0])[0])


def open_band(act: Act, fight: Fight, band: int) -> None:
    fight.band = band
    pace.open_window(act, fight)
    if not fight.ending:
        act.emit(Heading(f"Round {fight.round}: {BANDS[band]}"))
