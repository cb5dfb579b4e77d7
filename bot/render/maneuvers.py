"""A maneuver in words: its dice, its chances and its effects."""

from fractions import Fraction

from bot.render.text import dice, signed
from rules.game import RuleSet
from rules.spellbound.style import TRICK, Change, Maneuver
from rules.views.picker import OptionView

_ON_HIT = {"rebalance": "forces a rebalance", "push": "pushes", "grab": "grabs", "disarm": "disarms"}


def _change(change: Change, rules: RuleSet) -> str:
    sizes = [f"{part} {signed(steps)} size" for part in ("attack", "defense") if (steps := getattr(change, part))]
    damage = change.damage * (2 if rules == "stormbringer" else 1)
    return ", ".join(sizes + [f"damage {signed(damage)}"] * bool(damage))


def _damage(maneuver: Maneuver, rules: RuleSet) -> list[str]:
    points = maneuver.damage[:1] if len(set(maneuver.damage)) == 1 else maneuver.damage
    if points in ((), (1,)):
        return []
    if points == (0,):
        return ["no damage"]
    if rules == "spellbound":
        return [f"damage {'/'.join(map(str, points))}"]
    return [f"damage {'/'.join(signed(2 * (point - 1)) if point else 'none' for point in points)}"]


def effects(maneuver: Maneuver, rules: RuleSet) -> list[str]:
    words = _damage(maneuver, rules) + ["ranged"] * maneuver.ranged + [_ON_HIT[effect] for effect in maneuver.on_hit]
    words += [
        f"{name}: {_change(c, rules)}"
        for name, c in (("next round", maneuver.next_round), ("stance", maneuver.stance))
        if c
    ]
    if (counter := maneuver.counter) is not None:
        words.append(f"counters a miss with {dice([counter]) if isinstance(counter, int) else counter.title()}")
    words += ["guards an ally"] * maneuver.guard + [f"{maneuver.move} move"] * (maneuver.move != "no")
    if rules == "spellbound":
        moods = (("own", maneuver.mood.self_), ("target's", maneuver.mood.target))
        words += [f"{whose} Mood {signed(change)}" for whose, change in moods if change]
    words += ["then rebalance"] * maneuver.rebalance
    return words + ["slips a grab, recovers a weapon, or changes area"] * (maneuver is TRICK)


def percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}"


def chances(option: OptionView) -> str:
    spans = (
        percent(low) if percent(low) == percent(high) else f"{percent(low)[:-1]}–{percent(high)}"
        for low, high in option.chances
    )
    return f"hits {', '.join(dict.fromkeys(spans))}" if option.chances else ""


def dice_of(option: OptionView) -> str:
    return f"{f'attack {dice(option.attack)}' if option.attack else 'no attack'}, defense {dice(option.defense)}"


def details(option: OptionView, rules: RuleSet) -> str:
    words = [chances(option), *effects(option.maneuver, rules), *["leaves the fight"] * option.leaves]
    return " · ".join(word for word in words if word)
