"""One attack on the 2d6 base: the hit, the damage and the wound."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace

from rules.action import effects
from rules.action.act import Act
from rules.action.features import features
from rules.action.naming import named
from rules.core.dice import choose
from rules.core.model import Modifier
from rules.core.pool import TARGET
from rules.map import aim, unattended
from rules.map.pieces import Piece, Position, nearest_to, on_map, pieces_of
from rules.map.spreading import one_on_each
from rules.map.walking import falling, out_of_turn
from rules.rulesets import rule_set
from rules.state.character import Character
from rules.state.fate import Miss
from rules.stormbringer import modifiers
from rules.stormbringer.events import Attacked, Damage, as_volley
from rules.stormbringer.rolls import roll_2d6
from rules.stormbringer.swings import Swing, usual_swing
from rules.stormbringer.wounds import Hit, injure, roll_damage


def strike(act: Act, attacker: Character, targets: Sequence[Character | Piece], swing: Swing) -> None:
    """Each standing member's attacks, spread evenly over the targets who are still there. No map rule applies."""
    told = len(act.result.events)
    blocks = Counter[int]()
    members = [token.number for token in attacker.tokens]
    if len(members) != attacker.members:
        members = list(range(1, attacker.members + 1))
    can_be_struck = _still_there(act)
    for blow, member in enumerate(member for member in members for _ in range(swing.weapon.repeats)):
        left = [target for target in targets if can_be_struck(target)]
        if not left:
            break
        target = left[blow % len(left)]
        victim = target.character if isinstance(target, Piece) else target
        piece = target if isinstance(target, Piece) else None
        with falling(piece) if piece else nullcontext():
            _blow(act, attacker, victim, _by_member(attacker, member, swing), blocks, piece)
    _finish(act, attacker, told)


def strike_on_map(act: Act, attacker: Character, targets: Sequence[list[Piece]], swing: Swing) -> bool:
    """Each member who can attacks the least attacked target in reach, at its best-placed token. False if none can."""
    told = len(act.result.events)
    blocks = Counter[int]()
    ready = [piece for piece in pieces_of(attacker) if not piece.token.stride.ran]
    strikers = [piece for piece in ready for _ in range(swing.weapon.repeats)]
    position = Position(act.game, attacker)
    planned = _spread(position, strikers, targets, swing)
    blows = Counter(planned.values())
    can_be_struck = _still_there(act)
    struck = False
    for number, piece in enumerate(strikers):
        if struck:
            position = Position(act.game, attacker)
        order = sorted(range(len(targets)), key=blows.__getitem__)
        if number in planned:
            blows[planned[number]] -= 1
            order.insert(0, planned[number])
        for index in order:
            if found := aim.best_aim(position, piece, list(filter(can_be_struck, targets[index])), swing):
                aim.spend(position.layout, piece, found)
                aimed = _by_member(attacker, piece.token.number, found.applied_to(swing))
                with falling(found.target):
                    _blow(act, attacker, found.target.character, aimed, blocks, found.target, found.target.name)
                blows[index] += 1
                struck = True
                break
    _finish(act, attacker, told)
    return struck


def _still_there(act: Act) -> Callable[[Character | Piece], bool]:
    """Whether a target has neither fallen nor been subdued since this was called."""
    fighters = {fighter.id for fighter in act.game.fighters}

    def is_there(target: Character | Piece) -> bool:
        victim = target.character if isinstance(target, Piece) else target
        return target.able and (victim.fighting or victim.id not in fighters)

    return is_there


def _spread(position: Position, strikers: list[Piece], targets: Sequence[list[Piece]], swing: Swing) -> dict[int, int]:
    """A member who reaches several targets must leave to the others those that only they can reach."""
    if len(strikers) < 2 or len(targets) < 2:
        return {}

    def reaches(striker: int, target: int) -> bool:
        return aim.best_aim(position, strikers[striker], targets[target], swing) is not None

    return one_on_each(len(strikers), len(targets), reaches)


def _by_member(squad: Character, member: int, swing: Swing) -> Swing:
    return replace(swing, dice=swing.dice + modifiers.take_member_dice(squad, member))


def _finish(act: Act, attacker: Character, told: int) -> None:
    if act.result.events[told:]:
        effects.spend(attacker, ("action", "attack"))
    act.result.events[told:] = as_volley(act.result.events[told:])


def _small_shield_blocks(target: Character, blocks: Counter[int]) -> bool:
    """It meets the first attack of a round. With no fight there are no rounds, so `blocks` counts for one action."""
    if not (target.shield and target.small_shield) or target.creature or target.footing:
        return False
    used = target.turn.blocks if target.turn else blocks[target.id]
    if used >= target.members:
        return False
    blocks[target.id] += 1
    if target.turn:
        target.turn.blocks += 1
    return True


def _blow(
    act: Act,
    attacker: Character,
    target: Character,
    swing: Swing,
    blocks: Counter[int],
    piece: Piece | None,
    token_name: str = "",
) -> None:
    if ban := effects.attack_ban(attacker, ranged=swing.ranged):
        act.tell(f"{named(attacker.name)}:", f"{ban.name} stops the attack.")
        return
    sizes = effects.gather(attacker, "attack")
    sizes += [Modifier(f"their {source}", -amount) for source, amount in effects.gather(target, "defense")]
    guard = [Modifier(part.source, -part.amount) for part in modifiers.defense(target)]
    if _small_shield_blocks(target, blocks):
        guard.append(Modifier("their small shield", -1))
    check = roll_2d6(
        act.roll,
        [*modifiers.attack_skill(attacker, ranged=swing.ranged, weapon=swing.weapon), *guard, *swing.modifiers],
        [*modifiers.attack_dice(attacker, swing.blade, swing.weapon), *sizes, *swing.dice],
    )
    damage = hit = None
    if check.success:
        damage, hit = damage_of(act, attacker, target, swing, mighty=check.natural == 12 and check.total >= TARGET)
    act.emit(Attacked(attacker.name, token_name or target.name, swing.weapon_name, check, damage))
    if hit:
        injure(act, target, [hit])
        return
    token = piece.token.number if piece else None
    miss = Miss(
        target=target.id, token=token, weapon=swing.weapon.name, with_blade=swing.blade is not None, ranged=swing.ranged
    )
    for feature in features():
        feature.fails(act, attacker, f"the attack on {token_name or target.name}", miss, None)


def damage_of(
    act: Act, attacker: Character, target: Character, swing: Swing, *, mighty: bool = False
) -> tuple[Damage, Hit]:
    per_point = rule_set(act.game.rules).damage_per_point
    added = (Modifier(source, per_point * points) for source, points in effects.gather(attacker, "damage"))
    return roll_damage(act.roll, attacker, swing, target, Modifier("natural 12", 6 if mighty else 0), *added)


def strike_nearest(act: Act, wielder: Character, *, own_turn: bool = False) -> None:
    """The attack that a demon weapon forces, on friend or foe."""
    near = [c for c in act.game.characters if c is not wielder and c.able and c.fighting == wielder.fighting]
    if on_map(act.game, wielder) and wielder.fighting:
        with nullcontext() if own_turn else out_of_turn(wielder):
            victim = unattended.hunt_nearest(act, wielder, may_run=own_turn)
            if victim and not (wielder.able and strike_on_map(act, wielder, [[victim]], usual_swing(wielder))):
                act.tell(wielder.name, f"strains toward {named(victim.name)}, but cannot strike yet.")
        if victim:
            return
        near = [c for c in near if not c.tokens]  # Everyone else is behind a wall.
    if closest := nearest_to(act.game, wielder, near):
        strike(act, wielder, [choose(act.roll, closest)], usual_swing(wielder))
    elif near:
        strike(act, wielder, [choose(act.roll, near)], usual_swing(wielder))
    else:
        act.tell(wielder.name, "finds nobody to strike.")
