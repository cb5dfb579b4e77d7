"""Exact chances on the ladder."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product

from rules.errors import BadInput, OverLimit
from rules.names import fold, listed, tidy
from rules.spellbound.ladder import LADDER

MAX_DICE = 4
_SIZES = {str(size): size for size in LADDER}

Ways = Counter[tuple[int, int]]
"""In how many equally likely ways each (value, starting size) comes up. Such pairs compare as the rules do."""


@cache
def _one_die(size: int) -> Ways:
    larger = LADDER[LADDER.index(size) + 1 :]
    if not larger:
        return Counter({(face, size): 1 for face in range(1, size + 1)})
    explosion = _one_die(larger[0])
    ways = Counter({(face, size): explosion.total() for face in range(1, size)})
    for (value, _), count in explosion.items():
        ways[max(value, size), size] += count
    return ways


@lru_cache(maxsize=256)
def _best_of(sizes: tuple[int, ...]) -> Ways:
    if not sizes:
        return Counter({(0, 0): 1})
    ways: Ways = Counter()
    for (first, count), (rest, others) in product(_one_die(sizes[0]).items(), _best_of(sizes[1:]).items()):
        ways[max(first, rest)] += count * others
    return ways


@lru_cache(maxsize=4096)
def hit_chance(attack: int, defense: tuple[int, ...]) -> Fraction:
    """The chance that one attack die beats the best of the defense dice. Full ties are rolled again."""
    hits = misses = 0
    for (ours, count), (theirs, others) in product(_one_die(attack).items(), _best_of(tuple(sorted(defense))).items()):
        if ours > theirs:
            hits += count * others
        elif ours < theirs:
            misses += count * others
    return Fraction(hits, hits + misses)


def parse_die(text: str) -> int:
    typed = tidy(text)[:20]
    match = re.fullmatch(r"(?:([0-9]+) ?d|d)? ?([0-9]+)", fold(text))
    if not match:
        raise BadInput(f"“{typed}” is not a die. Write d8 for one die, or d6/d4 for several.")
    if match[1] not in (None, "1"):
        raise BadInput(f"Dice such as “{typed}” are never added up here. Write each by itself, as in d4/d4.")
    if match[2] not in _SIZES:
        raise BadInput(f"“{typed}” is not on the ladder. Use {listed((f'd{size}' for size in LADDER), 'or')}.")
    return _SIZES[match[2]]


def split_dice(text: str) -> list[str]:
    parts = text.split("/")
    if len(parts) > MAX_DICE:
        raise OverLimit(f"There can be {MAX_DICE} dice at most, and that is {len(parts)}.")
    if not all(map(tidy, parts)):
        raise BadInput("A die is missing. Write d8 for one die, or d6/d4 for several.")
    return parts


def parse_dice(text: str) -> tuple[int, ...]:
    """'d8' or 'D4/d4' as sizes."""
    return tuple(map(parse_die, split_dice(text)))
