"""A round of secret maneuvers: who it waits for, and its reveal."""

from functools import partial
from itertools import product

from rules.action import pace
from rules.action.act import Act
from rules.action.events import Said
from rules.action.features import features
from rules.core.names import fold
from rules.maneuvers import aftermath, stunts
from rules.maneuvers.events import Maneuvered, Revealed
from rules.maneuvers.features import round_features
from rules.maneuvers.guesses import best_guess
from rules.maneuvers.intents import Intent, gather
from rules.maneuvers.options import ground_of, legal
from rules.maneuvers.resolution import Clash
from rules.state.arena import Ground
from rules.state.character import Character
from rules.state.game import Fight, Game
from rules.state.sides import are_enemies
from rules.stormbringer.offers import close_deaths_doors

LARGE = 60
"""With more combatants than this, a reveal is slow work. A squad counts each member, and more if it sweeps."""


def awaited(game: Game) -> list[Character]:
    """It depends on whether a pick exists, and never on what one holds."""
    return [
        c
        for c in game.fighters
        if game.is_present(c) and (c.storm.at_deaths_door or not (c.id in game.secrets.picks or c.storm.loses))
    ]


def reveal(act: Act, fight: Fight, why: str = "") -> None:
    """It may replace `act.game`, as `Act.play_out` does."""
    if not act.result.is_rehearsal and _is_large(act):
        act.play_out(act, partial(_reveal_elsewhere, why))
    else:
        _reveal(act, fight, why)


def _is_large(act: Act) -> bool:
    fighters, ground = act.game.fighters, ground_of(act)
    everyone = sum(fighter.members for fighter in fighters)
    sweeping = sum(fighter.members for fighter in fighters if fighter.members > 1 and _may_sweep(ground, fighter))
    return everyone * max(1, sweeping) > LARGE


def _may_sweep(ground: Ground, fighter: Character) -> bool:
    return any(attack.targets == "area" for option in legal(ground, fighter) for attack in option.maneuver.attacks)


def _reveal_elsewhere(why: str, act: Act) -> None:
    _reveal(act, act.need_fight(), why)


def _reveal(act: Act, fight: Fight, why: str) -> None:
    act.result.advanced = True
    close_deaths_doors(act)
    act.emit(Revealed(fight.round, why))
    ground = ground_of(act)
    intents = gather(act, ground)
    orders = act.game.secrets.orders
    act.result.touched.orders_shown = [i.fighter.id for i in intents if i.pick is orders.get(i.fighter.id)]
    for intent, feature in product(intents, round_features()):
        feature.before_blows(act, intent)
    clash = Clash(act, ground, intents)
    clash.roll()
    if not act.result.is_rehearsal:
        _show_all(act, fight, clash)
    for intent in intents:
        wounded = {blow.victim.fighter.id for blow in clash.landed if blow.attacker is intent and blow.hit.steps}
        for feature in round_features():
            feature.after_blows(act, intent, wounded)
    aftermath.apply(act, ground, intents, clash.landed)
    stunts.note_stunts(act, fight, intents)
    act.game.secrets.picks.clear()
    pace.close_round(act, fight)
    pace.open_window(act, fight)
    for character, hooks in product(act.game.fighters, features()):
        hooks.turn_begins(act, character)


def _guess_in_words(clash: Clash, intent: Intent) -> str:
    if not (guess := intent.pick.guess):
        return "makes no guess"
    made = (
        other.option.maneuver.cell for other in clash.intents.values() if are_enemies(other.fighter, intent.fighter)
    )
    return f"guesses {guess}, {'rightly' if fold(guess) in map(fold, made) else 'wrongly'}"


def _show_all(act: Act, fight: Fight, clash: Clash) -> None:
    if guess := best_guess(act, clash):
        act.emit(guess)
    for intent in clash.intents.values():
        _show(act, fight, clash, intent)


def _show(act: Act, fight: Fight, clash: Clash, intent: Intent) -> None:
    fighter, maneuver, style = intent.fighter, intent.option.maneuver, intent.option.style
    remarks = list(dict.fromkeys(intent.remarks))
    if style and fighter.feet.style not in (None, style.name):
        remarks.append(f"changes to {style.name}")
    if intent.area != fighter.feet.area:
        remarks.append(f"moves to {fight.areas[intent.area]}")
    if maneuver.attack and not intent.targets:
        remarks.append("nobody to attack")
    if maneuver.attack and fighter.feet.hindered:
        remarks.append(f"{min(fighter.feet.hindered, fighter.members)} hindered")
    if maneuver.guesses:
        remarks.append(_guess_in_words(clash, intent))
    if maneuver.note:
        remarks.append(maneuver.note)
    blows, defense = tuple(clash.blows[fighter.id]), clash.defenses[fighter.id]
    is_attack = bool(maneuver.attack)
    act.emit(
        Maneuvered(
            fighter.name, maneuver.name, defense, blows, tuple(remarks), is_attack, intent.autopilot, intent.test
        )
    )
    locked = act.game.secrets.picks.get(fighter.id)
    if locked and locked.say and locked.readers:
        act.emit(Said(fighter.name, locked.say, locked.readers[0]))
