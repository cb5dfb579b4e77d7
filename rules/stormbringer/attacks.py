"""One attack on the 2d6 base: the hit, the damage and the wound."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.act import Act
from rules.characters import Character
from rules.dice import choose
from rules.record import Modifier
from rules.stormbringer import modifiers
from rules.stormbringer.checks import TARGET, roll_check
from rules.stormbringer.events import Attacked
from rules.stormbringer.sheet import Blade
from rules.stormbringer.wounds import Hit, injure, weigh
from rules.weapons import UNARMED, WEAPONS, Weapon


@dataclass(frozen=True)
class Swing:
    """How an attack is made, besides by whom and on whom."""

    weapon: Weapon
    blade: Blade | None = None
    ranged: bool = False
    modifiers: tuple[Modifier, ...] = ()
    dice: tuple[Modifier, ...] = ()

    @property
    def weapon_name(self) -> str:
        return self.blade.name if self.blade else self.weapon.name


def usual_swing(attacker: Character) -> Swing:
    blade = modifiers.drawn_blade(attacker)
    weapon = WEAPONS[blade.weapon] if blade else WEAPONS[attacker.weapons[0]] if attacker.weapons else UNARMED
    return Swing(weapon, blade, ranged=not weapon.melee)


def strike(act: Act, attacker: Character, targets: Sequence[Character], swing: Swing) -> None:
    """Attack once for each standing member, spread evenly over the targets who are still there."""
    struck = set()
    for member in range(attacker.members):
        left = [target for target in targets if target.able]
        if not left:
            break
        target = left[member % len(left)]
        _blow(act, attacker, target, swing)
        struck.add(target.id)
    for target_id in struck:
        modifiers.use_up(attacker, "action", "attack", target=target_id)


def _blow(act: Act, attacker: Character, target: Character, swing: Swing) -> None:
    guard = [Modifier("Defense", -target.storm.defense), Modifier("their shield", -target.shield)]
    check = roll_check(
        act.roll,
        [*modifiers.attack_skill(attacker, ranged=swing.ranged), *guard, *swing.modifiers],
        [*modifiers.attack_dice(attacker, swing.blade, target.id), *swing.dice],
    )
    damage = None
    if check.success:
        mighty = Modifier("natural 12", 6 if check.natural == 12 and check.total >= TARGET else 0)
        pool = modifiers.roll_damage(attacker, swing.weapon, swing.blade, act.roll, ranged=swing.ranged, extra=mighty)
        damage = weigh(target, max(0, pool.total), magical=swing.blade is not None, roll=pool)
    act.events.append(Attacked(attacker.name, target.name, swing.weapon_name, check, damage))
    if damage:
        injure(act, target, [Hit(damage.steps, attacker if swing.blade else None)])


def strike_nearest(act: Act, wielder: Character) -> None:
    """The attack that a demon weapon forces, on friend or foe."""
    near = [c for c in act.game.characters if c is not wielder and c.able and c.fighting == wielder.fighting]
    if near:
        strike(act, wielder, [choose(act.roll, near)], usual_swing(wielder))
    else:
        act.tell(wielder.name, "finds nobody to strike.")
