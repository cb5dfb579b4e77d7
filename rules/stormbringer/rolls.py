"""The 2d6 roll behind every check and attack, and the damage roll."""

from collections.abc import Iterable

from rules.core.dice import Roll
from rules.core.model import Modifier
from rules.core.pool import Pool

DIFFICULTIES = {
    "very easy": 2,
    "easy": 1,
    "moderate": 0,
    "hard": -1,
    "tough": -2,
    "demanding": -4,
    "formidable": -6,
    "heroic": -8,
}


def total_of(modifiers: Iterable[Modifier]) -> int:
    total = 0
    for modifier in modifiers:  # They are few, so this is several times quicker than `sum`.
        total += modifier.amount
    return total


def _counted(modifiers: Iterable[Modifier]) -> tuple[Modifier, ...]:
    return tuple(modifier for modifier in modifiers if modifier.amount)


def roll_pool(
    roll: Roll, sides: int, keep: int, modifiers: Iterable[Modifier], dice: Iterable[Modifier], grade: int = 0
) -> Pool:
    dice = _counted(dice)
    extra = grade + total_of(dice)
    faces = tuple(roll(sides) for _ in range(keep + abs(extra)))
    ranked = sorted(range(len(faces)), key=faces.__getitem__, reverse=extra > 0)[:keep]
    return Pool(sides, faces, tuple(i in ranked for i in range(len(faces))), _counted(modifiers), dice, extra >= 0)


def roll_2d6(roll: Roll, modifiers: Iterable[Modifier], dice: Iterable[Modifier] = ()) -> Pool:
    return roll_pool(roll, 6, 2, modifiers, dice)
