"""Carrying plans out. The table learns only that a fighter has locked in, or is awaited."""

from rules.action.act import Act
from rules.action.events import Aside
from rules.maneuvers.events import Revealed
from rules.maneuvers.options import closing_move, ground_of, legal, option_for
from rules.rulesets import rule_set
from rules.state.character import Character
from rules.state.game import Fight, Game
from rules.state.pick import Pick
from rules.state.plan import PLAN_LIMIT, Ending, Plan
from rules.table import fights

WOUNDED = 0.5
"""The share of health at which a fighter is Wounded, or at half Body."""


def take_stock(game: Game, fighter: Character, plan: Plan) -> None:
    """Its author knows how the fight stands, so only what happens from here can break it."""
    assert game.fight is not None
    plan.round = plan.since = game.fight.round
    plan.health = _health(game, fighter)
    plan.enemies = [enemy.id for enemy in game.enemies_of(fighter)]
    plan.ending = None


def follow(act: Act) -> None:
    game, fight = act.game, act.game.fight
    if fight is None:
        game.secrets.plans.clear()
        return
    is_decided = bool(game.secrets.plans) and fights.is_decided(game, fight)
    for key, plan in game.secrets.plans.items():
        if plan.ending:
            continue
        fighter = game.get(key)
        if fighter is None or not (fighter.fighting and fighter.standing) or is_decided:
            plan.round, plan.ending = fight.round, "overtaken"
        elif plan.round < fight.round:
            _lock_next(act, fight, fighter, plan)
        elif plan.playing and (pick := game.secrets.picks.get(key)):
            _watch(act, fight, fighter, plan, pick)
        else:
            plan.health = max(plan.health, _health(game, fighter))


def _lock_next(act: Act, fight: Fight, fighter: Character, plan: Plan) -> None:
    plan.round, plan.playing, plan.warned = fight.round, False, False
    plan.ending = _why_broken(act, fight, fighter, plan, plan.picks[0]) if plan.picks else "played out"
    if plan.ending:
        return
    pick = _aimed_afresh(act, fighter, plan.picks.pop(0))
    pick.readers = list(plan.readers)
    act.game.secrets.picks[fighter.id] = pick
    plan.playing, plan.health = True, _health(act.game, fighter)
    # A round that awaits nobody at all waits for the GM. One that plans have answered does not.
    fight.awaited_anyone |= act.game.is_present(fighter)


def _watch(act: Act, fight: Fight, fighter: Character, plan: Plan, pick: Pick) -> None:
    """Until it is revealed, a pick that locked itself breaks with its plan."""
    plan.ending = _why_broken(act, fight, fighter, plan, pick)
    plan.health = _health(act.game, fighter)
    # Once the table has seen the lock, to lift it would show what kind of pick it was, and an undo would return it.
    if plan.ending == "closed" and not any(isinstance(event, Revealed) for event in act.result.events):
        plan.ending = None
        _warn(act, fighter, plan, pick)
    else:
        plan.warned = False
    if plan.ending:
        del act.game.secrets.picks[fighter.id]
        plan.picks, plan.playing = put_before(pick, plan), False


def _warn(act: Act, fighter: Character, plan: Plan, pick: Pick) -> None:
    keeper = act.game.keeper(fighter)
    if not plan.warned and keeper is not None and keeper in plan.readers:
        text = f"{fighter.name}'s planned {pick.maneuver} is no longer open. Change it with /maneuver."
        act.emit(Aside(keeper, text))
    plan.warned = True


def put_before(pick: Pick, plan: Plan) -> list[Pick]:
    """The plan's picks, with one that was locked but never shown. Until it is locked again it has no readers."""
    return [pick.model_copy(update={"readers": []}), *plan.picks][:PLAN_LIMIT]


def _why_broken(act: Act, fight: Fight, fighter: Character, plan: Plan, pick: Pick) -> Ending | None:
    if fighter.storm.at_deaths_door:
        return "death's door"
    if plan.press_on:
        return None
    health = _health(act.game, fighter)
    if health <= WOUNDED and health < plan.health:
        return "wounded"
    if any(enemy.id not in plan.enemies for enemy in act.game.enemies_of(fighter)):
        return "new enemy"
    # The next reveal would close the GM's question, perhaps before it was ever posted.
    if any(stunt.maker == fighter.id and stunt.target is None for stunt in fight.stunts):
        return "stunt"
    return "closed" if option_for(legal(ground_of(act), fighter), pick) is None else None


def _health(game: Game, fighter: Character) -> float:
    return rule_set(game.rules).health(fighter).share


def _aimed_afresh(act: Act, fighter: Character, pick: Pick) -> Pick:
    """Everyone may have moved since it was planned. With no target left, the reveal draws one and heads for them."""
    ground, standing = ground_of(act), {c.id: c for c in act.game.fighters}
    option = option_for(legal(ground, fighter), pick)
    pick.targets = [key for key in pick.targets if key in standing]
    if option and option.maneuver.attack and not option.maneuver.ranged:
        way = closing_move(ground, fighter, option, [standing[key] for key in pick.targets])
        pick.move = pick.move if way is None and option.maneuver.move == "must" else way
    return pick
