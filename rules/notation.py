"""Dice as people type them: 2d6+1, D6+D4, 3d6kh2, d6L, d%."""

import re
from typing import NamedTuple

from rules.dice import Roll
from rules.errors import BadInput, OverLimit
from rules.names import fold

MAX_LENGTH = 200
MAX_DICE = 1000
MAX_SIDES = 1000
MAX_NUMBER = 1_000_000

_EXAMPLE = "Write dice like 2d6+1, 3d6kh2 or d6L."
_TERM = re.compile(
    r"""\ ?(?P<sign>[+-]?)\ ?
    (?: (?P<count>[0-9]*)\ ?d\ ?(?P<sides>[0-9]+|%)
        (?:\ ?(?: (?P<keep>kh|kl|k|dh|dl)(?P<many>[0-9]*) | (?P<pair>[hl]) ))?
      | (?P<number>[0-9]+) )""",
    re.VERBOSE,
)


class Term(NamedTuple):
    sign: int
    text: str
    faces: tuple[int, ...]
    """Empty for a plain number."""
    kept: tuple[bool, ...]
    value: int
    """Before the sign."""


class Rolled(NamedTuple):
    text: str
    total: int
    terms: tuple[Term, ...]


class _Dice(NamedTuple):
    text: str
    many: int
    sides: int
    keep: int
    highest: bool = True


def roll_notation(text: str, roll: Roll) -> Rolled:
    """Nothing is rolled unless the whole text is understood."""
    terms = tuple(_roll(sign, part, roll) for sign, part in _parse(text))
    written = "".join(("+" if term.sign > 0 else "-") + term.text for term in terms)
    return Rolled(written.removeprefix("+"), sum(term.sign * term.value for term in terms), terms)


def _parse(typed: str) -> list[tuple[int, _Dice | int]]:
    if len(typed) > MAX_LENGTH:
        raise OverLimit(f"A roll can have {MAX_LENGTH} characters at most; that one has {len(typed)}.")
    # Folding would read a raised 2 as a digit of the number before it.
    if odd := next((c for c in typed if c.isnumeric() and not c.isdecimal()), None):
        raise BadInput(f"“{odd}” is not a plain digit. {_EXAMPLE}")
    text = fold(typed)
    parts: list[tuple[int, _Dice | int]] = []
    at = 0
    while at < len(text):
        match = _TERM.match(text, at)
        if not match or (parts and not match["sign"]):
            raise BadInput(_not_understood(text[:at], text[at:].strip(), unsigned=bool(match)))
        parts.append((-1 if match["sign"] == "-" else 1, _dice(match) if match["sides"] else _number(match)))
        at = match.end()
    count = sum(part.many for _, part in parts if isinstance(part, _Dice))
    if not count:
        raise BadInput(f"There are no dice to roll. {_EXAMPLE}")
    if count > MAX_DICE:
        raise OverLimit(f"A roll can have {MAX_DICE:,} dice at most.")
    return parts


def _not_understood(before: str, rest: str, *, unsigned: bool) -> str:
    if rest in ("+", "-"):
        return f"Something is missing after the last {rest}. Add a number or dice, or leave the sign out."
    if unsigned:
        return f"A + or - is missing between “{before}” and “{rest}”."
    return f"“{rest}” is not understood" + (f" after “{before}”" if before else "") + f". {_EXAMPLE}"


def _number(match: re.Match[str]) -> int:
    number = int(match["number"])
    if number > MAX_NUMBER:
        raise OverLimit(f"A number in a roll can be {MAX_NUMBER:,} at most.")
    return number


def _dice(match: re.Match[str]) -> _Dice:
    count = int(match["count"] or 1)
    sides = 100 if match["sides"] == "%" else int(match["sides"])
    if count > MAX_DICE or sides > MAX_SIDES:
        raise OverLimit(f"A roll can have {MAX_DICE:,} dice at most, each of {MAX_SIDES:,} sides at most.")
    if not count or not sides:
        raise BadInput(f"{count}d{sides} rolls nothing: it takes at least one die, with at least one side.")
    text = f"{count if match['count'] else ''}d{sides}"
    if pair := match["pair"]:
        if count > 1:
            raise BadInput(
                f"{pair.upper()} is for one die rolled twice, as in d{sides}{pair.upper()}. "
                f"To keep one of {count} dice, write {text}k{pair}1."
            )
        return _Dice(f"d{sides}{pair.upper()}", 2, sides, 1, pair == "h")
    if not match["keep"]:
        return _Dice(text, count, sides, count)
    rule, many = "kh" if match["keep"] == "k" else match["keep"], int(match["many"] or 1)
    keep = many if rule[0] == "k" else count - many
    if not 1 <= keep <= count:
        raise BadInput(f"{text}{rule}{many} must keep at least one die, and no more than the {count} rolled.")
    return _Dice(f"{text}{rule}{many}", count, sides, keep, rule in ("kh", "dl"))


def _roll(sign: int, part: _Dice | int, roll: Roll) -> Term:
    if isinstance(part, int):
        return Term(sign, str(part), (), (), part)
    faces = tuple([roll(part.sides) for _ in range(part.many)])
    if part.keep == part.many:
        return Term(sign, part.text, faces, (True,) * part.many, sum(faces))
    best = set(sorted(range(part.many), key=faces.__getitem__, reverse=part.highest)[: part.keep])
    return Term(sign, part.text, faces, tuple(i in best for i in range(part.many)), sum(faces[i] for i in best))
