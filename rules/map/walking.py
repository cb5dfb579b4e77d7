"""Carrying a move out, step by step, with its tests and what comes of them."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.action import effects
from rules.action.act import Act
from rules.action.checks import AGILITY, Checked, Edge, Purpose, verdict_of
from rules.action.naming import all_named, named
from rules.core.pool import Pool
from rules.map.events import Moved, Walk
from rules.map.paths import Route, Step
from rules.map.pieces import Piece, need_board, standing
from rules.map.upkeep import lift
from rules.rulesets import rule_set
from rules.state.board import Stride
from rules.state.character import Character
from rules.state.grid import Space
from rules.stormbringer.events import Damaged
from rules.stormbringer.wounds import Hit, injure, weigh

Trip = list[tuple[Piece, Route]]
"""The moves of one character's tokens, in order."""


def carry_out(act: Act, trip: Trip) -> None:
    trip = [(piece, route) for piece, route in trip if route.steps and not effects.banning(piece.character, "move")]
    if not trip:
        return
    first, walks = len(act.result.events), [(piece, piece.space, _walk(act, piece, route)) for piece, route in trip]
    trails = [[start, *(step.to for step in steps)] for _, start, steps in walks if steps]
    if trails:
        need_board(act).trails = trails
    walked = sorted((_walked(*walk) for walk in walks), key=lambda walk: walk.member)
    act.result.events.insert(first, Moved(trip[0][0].character.name, tuple(walked)))
    if closed := [enemy.name for _, _, steps in walks for step in steps for enemy in _at(act, step.closes_on)]:
        verb = "is" if len(set(closed)) == 1 else "are"
        earned = "a long weapon earns 1 bonus die on the next attack"
        act.tell(all_named(dict.fromkeys(closed)), f"{verb} closed on: {earned}.")


def _at(act: Act, spaces: tuple[Space, ...]) -> list[Piece]:
    return [piece for piece in standing(act.game) if piece.space in spaces] if spaces else []


def _walk(act: Act, piece: Piece, route: Route) -> list[Step]:
    """The steps that were taken."""
    token, start, taken = piece.token, piece.space, list[Step]()
    filled = {other.space for c in act.game.characters if c.standing for other in c.tokens if other is not token}
    was_fighting = piece.character.fighting
    for step in route.steps:
        if step.slippery and not _keeps_footing(act, piece):
            break
        if step.left_behind:
            _break_away(act, piece, step)
        for enemy in _at(act, step.closes_on):
            enemy.token.closed_on = True
        token.stride.spent += step.cost
        token.stride.stepped = True
        taken.append(step)
        meet_hazard(act, piece, step.to)
        if not piece.able or piece.character.fighting != was_fighting:
            break
    # Nobody stops on another, so a move cut short in an ally's space ends in the last free one.
    while taken and taken[-1].to in filled:
        taken.pop()
    put(piece, taken[-1].to if taken else start)
    return taken


def put(piece: Piece, space: Space) -> None:
    token = piece.token
    if space != token.space:
        token.space, token.still = space, 0
    token.loose = False


def _check_agility(act: Act, piece: Piece, purpose: Purpose, about: str = "", enemies: tuple[str, ...] = ()) -> bool:
    roll = rule_set(act.game.rules).roll_check(act.roll, piece.character, AGILITY, Edge())
    assert isinstance(roll, Pool)
    effects.spend(piece.character, ("action",))
    act.emit(Checked(piece.name, AGILITY, verdict_of(roll), roll, purpose, about, enemies=enemies))
    return roll.success


def _keeps_footing(act: Act, piece: Piece) -> bool:
    stride = piece.token.stride
    due, stride.slippery_steps = stride.slippery_steps == 1, min(stride.slippery_steps + 1, 2)
    if due and not _check_agility(act, piece, "footing"):
        stride.slipped = piece.token.off_balance = True
    return not stride.slipped


def _break_away(act: Act, piece: Piece, step: Step) -> None:
    stride, left_behind = piece.token.stride, _at(act, step.left_behind)
    enemies = tuple(enemy.name for enemy in left_behind)
    if stride.broke_away is None:
        stride.broke_away = _check_agility(act, piece, "breaking away", enemies=enemies)
    elif not stride.broke_away:
        opening = (
            f"leaves an opening for {all_named(enemies)}: 1 bonus die on the next attack against {named(piece.name)}"
        )
        act.tell(named(piece.name), f"also {opening}.")
    for enemy in () if stride.broke_away else left_behind:
        enemy.token.openings = [*(key for key in enemy.token.openings[-99:] if key != piece.key), piece.key]


def meet_hazard(act: Act, piece: Piece, space: Space) -> None:
    ground, victim = need_board(act).ground(space), piece.character
    if "hazard" not in ground:
        return
    if not ground.test:
        act.tell(named(piece.name), f"is caught by the hazard at {space}.")
    elif _check_agility(act, piece, "hazard", str(space)):
        return
    damage = weigh(victim, ground.damage, magical=True)
    act.emit(Damaged(piece.name, damage))
    with falling(piece):
        injure(act, victim, [Hit(damage.steps)])


@contextmanager
def falling(piece: Piece) -> Iterator[None]:
    """If the squad loses a member meanwhile, it is this one."""
    before = piece.character.members
    yield
    if piece.character.members < before:
        lift(piece.character, piece.token)


@contextmanager
def out_of_turn(character: Character) -> Iterator[None]:
    """A move made meanwhile has a turn's movement of its own, and takes none from the character's real turn."""
    strides = [(token, token.stride) for token in character.tokens]
    for token, _ in strides:
        token.stride = Stride()
    yield
    for token, stride in strides:
        token.stride = stride


def _walked(piece: Piece, start: Space, steps: list[Step]) -> Walk:
    stride = piece.token.stride
    return Walk(
        piece.token.number,
        tuple(map(str, [start, *(step.to for step in steps)])),
        stride.ran,
        stride.spent,
        free_step=any(step.free for step in steps[:1]),
        rough_going=sum(step.cost - (not step.free) - bool(step.left_behind) for step in steps),
        breaking_away=sum(bool(step.left_behind) for step in steps),
    )
