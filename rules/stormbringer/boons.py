"""Boons and flaws: a bonus or a penalty die, where one applies."""

import re
from collections.abc import Callable, Collection

from rules.core.model import Modifier
from rules.core.names import fold
from rules.core.weapons import Weapon, kind_of
from rules.state.character import Character
from rules.state.storm_sheet import Blade

_BRACKETED = re.compile(r".*\(([^()]+)\)")
_MAKES = ("short", "long", "broad", "battle", "war", "hand", "throwing")


def for_check(character: Character, attribute: str, ticked: Collection[str]) -> list[Modifier]:
    return _dice(character, lambda subject: subject == attribute, ticked)


def for_attack(character: Character, weapon: Weapon, blade: Blade | None) -> list[Modifier]:
    def names_it(subject: str) -> bool:
        if subject == fold(weapon.name) or (blade and subject == fold(blade.name)):
            return True
        # A kind is read from the last words, but “against swords” is not exactly a weapon.
        kind = kind_of(subject)
        _, _, last_words = subject.partition(" ")
        is_exact = kind_of(last_words) is not kind or subject.split()[0] in _MAKES
        return kind is not None and is_exact and weapon.is_a(kind.name)

    return _dice(character, names_it) if character.storm.boons or character.storm.flaws else []


def _dice(character: Character, fits: Callable[[str], bool], ticked: Collection[str] = ()) -> list[Modifier]:
    """At most one boon and one flaw. One that was ticked comes before one whose brackets fit."""
    dice = []
    for names, amount in ((character.storm.boons, 1), (character.storm.flaws, -1)):
        applying = [name for name in names if name in ticked]
        applying += [name for name in names if (found := _BRACKETED.fullmatch(name)) and fits(fold(found[1]))]
        if applying:
            dice.append(Modifier(applying[0], amount))
    return dice
