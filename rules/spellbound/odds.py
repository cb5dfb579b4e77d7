"""Exact chances on the ladder."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise
from math import prod

from rules.errors import BadInput, OverLimit
from rules.names import fold, listed, tidy
from rules.spellbound.ladder import LADDER, shift

MAX_DICE = 4
_SIZES = {str(size): size for size in LADDER}


@cache
def _at_most(size: int) -> tuple[int, ...]:
    """For each value from 0 to 20, in how many of its equally likely ways an exploding die shows no more."""
    if size == LADDER[-1]:
        return tuple(range(size + 1))
    larger = _at_most(shift(size, 1))
    ways = larger[-1]
    return tuple(value * ways if value < size else (size - 1) * ways + count for value, count in enumerate(larger))


@lru_cache(maxsize=4096)
def hit_chance(attack: int, defense: tuple[int, ...]) -> Fraction:
    """The chance that one attack die beats the best of the defense dice. Full ties are rolled again."""
    dice = [(size, _at_most(size)) for size in defense]
    every = prod(at_most[-1] for _, at_most in dice)
    hits = misses = 0
    for value, (fewer, so_many) in enumerate(pairwise(_at_most(attack)), 1):
        # A defense die may equal the attack's value and still lose if it is smaller, or tie if it is as large.
        beaten = prod(at_most[value if size < attack else value - 1] for size, at_most in dice)
        not_better = prod(at_most[value if size <= attack else value - 1] for size, at_most in dice)
        hits += (so_many - fewer) * beaten
        misses += (so_many - fewer) * (every - not_better)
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
