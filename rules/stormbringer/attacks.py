"""One attack on the 2d6 base: the hit, the damage and the wound."""

from collections.abc import Sequence
from contextlib import nullcontext

from rules.act import Act
from rules.characters import Character
from rules.dice import choose
from rules.record import Modifier
from rules.stormbringer import modifiers
from rules.stormbringer.checks import TARGET, roll_check
from rules.stormbringer.events import Attacked, as_volley
from rules.stormbringer.map import aim, pilot
from rules.stormbringer.map.pieces import Piece, Position, on_map, pieces_of
from rules.stormbringer.map.walking import falling, out_of_turn
from rules.stormbringer.swings import Swing, usual_swing
from rules.stormbringer.wounds import Hit, injure, weigh


def strike(act: Act, attacker: Character, targets: Sequence[Character | Piece], swing: Swing) -> None:
    """Attack once for each standing member, spread evenly over the targets who are still there. No map rule applies."""
    told = len(act.events)
    for member in range(attacker.members):
        left = [target for target in targets if target.able]
        if not left:
            break
        target = left[member % len(left)]
        victim = target.character if isinstance(target, Piece) else target
        with falling(target) if isinstance(target, Piece) else nullcontext():
            _blow(act, attacker, victim, swing)
    _finish(act, attacker, told)


def strike_on_map(act: Act, attacker: Character, targets: Sequence[list[Piece]], swing: Swing) -> bool:
    """Each member who can attacks the least attacked target in reach, at its best-placed token. False if none can."""
    told, blows = len(act.events), [0] * len(targets)
    for piece in [piece for piece in pieces_of(attacker) if not piece.token.stride.ran]:
        position = Position(act.game, attacker)
        for index in sorted(range(len(targets)), key=blows.__getitem__):
            if found := aim.best_aim(position, piece, [token for token in targets[index] if token.able], swing):
                aim.spend(position.layout, piece, found)
                with falling(found.target):
                    _blow(act, attacker, found.target.character, found.applied_to(swing), found.target.name)
                blows[index] += 1
                break
    _finish(act, attacker, told)
    return any(blows)


def _finish(act: Act, attacker: Character, told: int) -> None:
    if act.events[told:]:
        modifiers.use_up(attacker, "action", "attack")
    act.events[told:] = as_volley(act.events[told:])


def _blow(act: Act, attacker: Character, target: Character, swing: Swing, token_name: str = "") -> None:
    guard = [Modifier("Defense", -target.storm.defense), Modifier("their shield", -target.shield)]
    check = roll_check(
        act.roll,
        [*modifiers.attack_skill(attacker, ranged=swing.ranged), *guard, *swing.modifiers],
        [*modifiers.attack_dice(attacker, swing.blade), *swing.dice],
    )
    damage = None
    if check.success:
        mighty = Modifier("natural 12", 6 if check.natural == 12 and check.total >= TARGET else 0)
        pool = modifiers.roll_damage(attacker, swing.weapon, swing.blade, act.roll, ranged=swing.ranged, extra=mighty)
        damage = weigh(target, max(0, pool.total), magical=swing.blade is not None, roll=pool)
    act.events.append(Attacked(attacker.name, token_name or target.name, swing.weapon_name, check, damage))
    if damage:
        injure(act, target, [Hit(damage.steps, attacker if swing.blade else None)])


def strike_nearest(act: Act, wielder: Character, *, own_turn: bool = False) -> None:
    """The attack that a demon weapon forces, on friend or foe."""
    near = [c for c in act.game.characters if c is not wielder and c.able and c.fighting == wielder.fighting]
    if on_map(act.game, wielder) and wielder.fighting:
        with nullcontext() if own_turn else out_of_turn(wielder):
            victim = pilot.hunt_nearest(act, wielder, may_run=own_turn)
            if victim and not (wielder.able and strike_on_map(act, wielder, [[victim]], usual_swing(wielder))):
                act.tell(wielder.name, f"strains toward {victim.name}, but cannot strike yet.")
        if victim:
            return
        near = [c for c in near if not c.tokens]  # Everyone else is behind a wall.
    if near:
        strike(act, wielder, [choose(act.roll, near)], usual_swing(wielder))
    else:
        act.tell(wielder.name, "finds nobody to strike.")
