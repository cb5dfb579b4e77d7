"""The beings that come with the bot, their standing terms, and the pacts that call them. All are house rules."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from rules.core.model import Fact, Modifier
from rules.core.names import fold
from rules.state.character import Character
from rules.state.game import RulesName
from rules.state.storm_sheet import Being, Summons
from rules.stormbringer import modifiers
from rules.stormbringer.rolls import DIFFICULTIES

Grade = Literal["lesser", "greater", "lord"]
_SORCEROUS = ("sorcer", "summon", "magician", "witch", "wizard", "warlock", "shaman", "priest")


class Terms(NamedTuple):
    difficulty: int
    doom: int


TERMS: dict[Grade, Terms] = {
    "lesser": Terms(DIFFICULTIES["hard"], 1),
    "greater": Terms(DIFFICULTIES["demanding"], 2),
    "lord": Terms(DIFFICULTIES["formidable"], 3),
}


class ShippedBeing(Fact):
    name: str
    kind: Being
    grade: Grade
    about: str
    stormbringer: str
    spellbound: str
    both: str

    def line(self, rules: RulesName) -> str:
        return f"{getattr(self, rules)}, {self.both}"


@cache
def shipped_beings() -> Mapping[str, ShippedBeing]:
    """By folded name."""
    tables = tomllib.loads((files("rules") / "data" / "beings.toml").read_text("utf-8"))
    return {fold(name): ShippedBeing(name=name, **table) for name, table in tables.items()}


def difficulty_name(modifier: int) -> str:
    return next((name for name, amount in DIFFICULTIES.items() if amount == modifier), "difficulty")


def sorcerous_career(sorcerer: Character) -> str | None:
    careers = sorcerer.storm.careers
    fitting = [career for career in careers if any(word in fold(career) for word in _SORCEROUS)]
    return max(fitting, key=careers.__getitem__, default=None)


def command_of(sorcerer: Character, summons: Summons) -> list[Modifier]:
    """What is added to a summoning's 2d6."""
    parts = [*modifiers.attribute(sorcerer, "mind"), Modifier(difficulty_name(summons.difficulty), summons.difficulty)]
    if summons.career:
        parts.append(Modifier(summons.career, sorcerer.storm.careers.get(summons.career, 0)))
    return parts


def by_pact(sorcerer: Character, name: str) -> Summons:
    """On standing terms, and with no id yet. A being of the GM's own has a lesser one's terms."""
    shipped = shipped_beings().get(fold(name))
    terms = TERMS[shipped.grade if shipped else "lesser"]
    return Summons(
        id=0,
        name=name,
        kind=shipped.kind if shipped else "summoned",
        difficulty=terms.difficulty,
        doom=terms.doom,
        career=sorcerous_career(sorcerer),
        being=name,
        gms_own=shipped is None,
        agreed=True,
    )


def has_called(sorcerer: Character, being: str) -> bool:
    return fold(being) in map(fold, sorcerer.storm.called)


def open_pacts(sorcerer: Character) -> list[str]:
    return [pact for pact in sorcerer.storm.pacts if not has_called(sorcerer, pact)]


def note_called(sorcerer: Character, summons: Summons) -> None:
    if summons.agreed and summons.being and not has_called(sorcerer, summons.being):
        sorcerer.storm.called = [*sorcerer.storm.called[-19:], summons.being]


def within_call(sorcerer: Character) -> list[Summons]:
    """What a summoning maneuver could bring: the rite that is under way, and then the open pacts."""
    rite = sorcerer.feet.rite
    if not (rite or sorcerer.storm.pacts):
        return []
    pacts = [by_pact(sorcerer, pact) for pact in open_pacts(sorcerer)]
    return [rite, *(pact for pact in pacts if fold(pact.name) != fold(rite.name))] if rite else pacts
