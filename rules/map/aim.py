"""What the map makes of an attack: whether it can be made, and each modifier and die."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from rules.core.errors import Impossible
from rules.core.model import Modifier
from rules.map.pieces import Piece, Position
from rules.state.board import WALK
from rules.state.geometry import Geometry, Line
from rules.state.grid import METERS, Grid, Space, distance
from rules.stormbringer.rolls import total_of
from rules.stormbringer.swings import Swing, range_modifier

_DIE_WORTH = 1.5
"""About what a bonus die adds to 2d6."""


class Aim(NamedTuple):
    target: Piece
    spaces: int
    ranged: bool
    modifiers: tuple[Modifier, ...] = ()
    dice: tuple[Modifier, ...] = ()

    @property
    def edge(self) -> float:
        return total_of(self.modifiers) + _DIE_WORTH * total_of(self.dice)

    def applied_to(self, swing: Swing) -> Swing:
        return replace(
            swing, ranged=self.ranged, modifiers=swing.modifiers + self.modifiers, dice=swing.dice + self.dice
        )


def need_action(attacker: Piece) -> None:
    stride = attacker.token.stride
    if stride.ran:
        raise Impossible(f"{attacker.name} has spent {stride.spent} movement, and over {WALK} forfeits the action.")


def take_aim(position: Position, attacker: Piece, target: Piece, swing: Swing, origin: Space | None = None) -> Aim:
    """Refuses an attack that cannot be made from `origin`, which is by default where the attacker stands."""
    layout, origin, there = position.layout, origin or attacker.space, target.space
    spaces, weapon = layout.distance(origin, there), swing.weapon
    ranged = swing.ranged or (swing.may_throw and spaces > weapon.reach)
    if not ranged and spaces > weapon.reach:
        throw = " Or throw it, by naming it as the weapon." if weapon.increment else ""
        raise Impossible(
            f"{target.name} is {spaces} spaces from {attacker.name}, whose {swing.weapon_name} reaches {weapon.reach}. "
            f"Move closer first.{throw}"
        )
    modifiers = _of_the_ground(layout, origin, there, ranged, weapon.increment)
    if not layout.clear_lines(origin, there):
        raise Impossible(f"A wall stands between {attacker.name} at {origin} and {target.name} at {there}.")
    if not ranged:
        _need_room(layout, attacker, target)
    defense = target.character.storm.defense
    if target.token.still == 2 and defense > 0:
        modifiers += (Modifier("Defense halved for standing still", defense - defense // 2),)
    dice = [
        ("higher ground", "elevation" in layout.ground[origin] and "elevation" not in layout.ground[there]),
        ("long weapon, enemy adjacent", -(weapon.reach > 1 and bool(position.engaging(origin)))),
        ("enemy closed against reach", attacker.token.closed_on),
        ("failed break-away", target.key in attacker.token.openings),
        ("off-balance target", target.token.off_balance),
    ]
    return Aim(target, spaces, ranged, modifiers, _counted(dice))


def _counted(parts: Iterable[tuple[str, int]]) -> tuple[Modifier, ...]:
    return tuple([Modifier(source, int(amount)) for source, amount in parts if amount])


@lru_cache(maxsize=2048)
def _of_the_ground(
    layout: Geometry, origin: Space, target: Space, ranged: bool, increment: int | None
) -> tuple[Modifier, ...]:
    lines = layout.clear_lines(origin, target)
    if not ranged:
        return _counted([("obstacle", -_is_obstructed(layout, origin, target, lines))])
    far = [range_modifier(layout.distance(origin, target) * METERS, increment)] if increment else []
    return _counted([*far, ("cover", -2 * is_covered(layout, lines))])


def is_covered(layout: Geometry, lines: list[Line]) -> bool:
    """The attacker takes the better reading of the line."""
    return all(any(layout.all_are("cover", crossed) for crossed in line) for line in lines)


def _is_obstructed(layout: Geometry, origin: Space, target: Space, lines: list[Line]) -> bool:
    def shields(crossed: tuple[Space, ...]) -> bool:
        return layout.all_are("obstacle", crossed) and all(layout.distance(at, target) == 1 for at in crossed)

    # No space lies between neighbors, so an attacker in the obstacle's own space is striking across it.
    return shields((origin,)) or all(any(map(shields, line)) for line in lines)


def _need_room(layout: Geometry, attacker: Piece, target: Piece) -> None:
    ground, earlier = layout.ground[target.space], target.token.attackers
    if "chokepoint" in ground and attacker.key not in earlier and len(earlier) >= ground.attackers:
        most = "1 attacker" if ground.attackers == 1 else f"{ground.attackers} attackers"
        raise Impossible(f"{target.name} holds a chokepoint, which admits {most} a round in melee, and it is full.")


@lru_cache(maxsize=2048)
def _spaces_within(grid: Grid, origin: Space, reach: int) -> frozenset[Space]:
    span = range(-reach, reach + 1)
    block = (Space(origin.column + x, origin.row + y) for x in span for y in span)
    return frozenset(space for space in block if distance(grid, origin, space) <= reach)


def best_aim(
    position: Position, attacker: Piece, targets: list[Piece], swing: Swing, origin: Space | None = None
) -> Aim | None:
    aims, origin = [], origin or attacker.space
    in_reach = (
        None if swing.ranged or swing.may_throw else _spaces_within(position.layout.grid, origin, swing.weapon.reach)
    )
    for target in targets:
        if in_reach is None or target.token.space in in_reach:
            with suppress(Impossible):
                aims.append(take_aim(position, attacker, target, swing, origin))
    return max(aims, key=lambda aim: (aim.edge, -aim.spaces)) if aims else None


def need_aim(position: Position, attackers: list[Piece], targets: list[Piece], swing: Swing) -> None:
    """Refuses unless some attacker can attack some target, with the reason of the nearest pair."""
    ready = [attacker for attacker in attackers if not attacker.token.stride.ran] or attackers
    need_action(ready[0])
    if not any(best_aim(position, attacker, targets, swing) for attacker in ready):
        pairs = ((attacker, target) for attacker in ready for target in targets)
        take_aim(position, *min(pairs, key=lambda pair: position.layout.distance(pair[0].space, pair[1].space)), swing)


def spend(layout: Geometry, attacker: Piece, aim: Aim) -> None:
    """Use up the dice that were waiting for this attack, and take up room in a chokepoint."""
    token, target = attacker.token, aim.target
    token.closed_on = target.token.off_balance = token.loose = target.token.loose = False
    token.openings = [key for key in token.openings if key != target.key]
    if not aim.ranged and "chokepoint" in layout.ground[target.space] and attacker.key not in target.token.attackers:
        target.token.attackers.append(attacker.key)
