"""The fight as it would stand after a fighter's pick, if no blow landed and nobody else stirred."""

from dataclasses import replace

from rules.action.act import Act
from rules.action.result import Result
from rules.maneuvers import aftermath
from rules.maneuvers.intents import Intent
from rules.maneuvers.options import Option, ground_of, legal, option_for
from rules.state.game import Secrets
from rules.state.pick import Pick
from rules.styles.style import DEFEND


def _middling(sides: int) -> int:
    return (sides + 1) // 2


def after(act: Act, character: int, pick: Pick) -> Act | None:
    """On a copy of the game, with no secrets in it. None if the fighter would have left the fight."""
    game = act.game.model_copy(update={"secrets": Secrets()}).copied()
    then = replace(act, game=game, roll=_middling, result=Result())
    fighter, fight, ground = then.find(character), then.need_fight(), ground_of(then)
    option = option_for(legal(ground, fighter), pick) or Option(DEFEND)
    targets = [c for key in pick.targets for c in game.fighters if c.id == key]
    area = fighter.feet.area if pick.move is None else pick.move
    fight.stunts = []
    aftermath.apply(
        then, ground, [Intent(fighter, option, pick, targets=targets, area=area, attacked=bool(targets))], []
    )
    fight.round += 1
    return then if fighter.fighting and fighter.able else None


def ahead(act: Act, character: int, picks: list[Pick]) -> list[Act]:
    """The fight after each of these in turn, for as long as the fighter is in it."""
    found: list[Act] = []
    for pick in picks:
        then = after(found[-1] if found else act, character, pick)
        if then is None:
            break
        found.append(then)
    return found
