"""A new character's sheet, from a template, a style and stats."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.action.act import Act
from rules.action.pictures import keep_picture
from rules.core.errors import Ambiguous
from rules.core.names import fold, listed
from rules.maneuvers.options import ground_of, known_styles, unmet
from rules.rulesets import rule_set
from rules.sheets.applying import DEFAULT_STYLE, apply_stats, default_style, departures
from rules.sheets.own_styles import bring_styles
from rules.sheets.templates import Template, find_template
from rules.sheets.waiting import lend_style, ready_styles, waiting_labels
from rules.sorcery.pacts import ready_made_pacts, with_granted_pacts
from rules.state.character import CREATURE_STYLE, Character
from rules.state.storm_sheet import Blade
from rules.stats import Guess, Reading, Stat, read_block, read_stats, unasked

UNANSWERED = (-1,)
"""The answers of someone who can be asked, and has not been yet. With none at all, there is nobody to ask."""
_STYLES_SUGGESTED = 3
_BARE = (Stat("weapon", "", remove=True), Stat("shield", 0))


class InDoubt(Ambiguous):
    """Some of the stats were guessed at. The same request goes through once it carries an answer to each guess."""

    def __init__(self, guesses: list[Guess]) -> None:
        super().__init__("Some of those stats can be read in two ways.")
        self.guesses = guesses


@dataclass(frozen=True)
class Saved:
    """Whose sheets took some stats, and what the one who gave them should know of how they were read."""

    characters: tuple[int, ...]
    remarks: tuple[str, ...] = ()
    small: bool = False
    """Only a few entries changed, and they have been told already."""


def new_character(act: Act, name: str, owner: int | None, *, rabble: bool = False) -> Character:
    character = Character(id=0, name=name, owner=owner, side="foes" if owner is None else "heroes", rabble=rabble)
    character.weapons = ["sword"]
    if not rabble:
        character.styles = [DEFAULT_STYLE]
    rule_set(act.game.rules).set_up(character)
    return character


def read_for(act: Act, character: Character, stats: str, answers: Sequence[int]) -> Reading:
    reading = read_block(stats, act.game.rules, answers, hero=character.owner is not None)
    if reading.guesses and answers:
        raise InDoubt(reading.guesses)
    return with_granted_pacts(act, character, unasked(reading))


def allowed(act: Act, character: Character, stats: list[Stat], shown: list[Stat]) -> Reading:
    """What an Edit form holds. A pact that it opened with is no new one, even if it has been ended since."""
    had = [str(stat.value) for stat in shown if stat.key == "pact"]
    return with_granted_pacts(act, character, Reading(stats, [], []), had)


def untitled(stats: list[Stat], character: Character) -> list[Stat]:
    """A block's title is read as a note, which is not worth keeping if it only repeats the name."""
    return [
        stat for stat in stats if stat.key != "note" or stat.remove or fold(str(stat.value)) != fold(character.name)
    ]


def outfit(
    act: Act,
    character: Character,
    template: str | Template | None,
    style: str | None,
    stats: str | None,
    answers: Sequence[int] = (),
) -> list[str]:
    """Returns remarks on how the stats were read."""
    if template:
        apply_template(act, character, find_template(template))
    chosen = [Stat("style", style)] if style else []
    reading = read_for(act, character, stats or "", answers)
    remarks = apply_stats(act, character, chosen + untitled(reading.stats, character))
    lend_style(act, character, default_style(act, character))
    return [*reading.remarks, *remarks]


def apply_template(act: Act, character: Character, template: Template) -> None:
    character.portrait = keep_picture(act, template.portrait)
    rules = act.game.rules
    stats = read_stats(template.line(rules), rules)
    if character.rabble:
        stats = [stat for stat in stats if stat.key not in ("hero points", "body")]
    if (character.owner is None) == (template.kind == "hero"):
        stats = [stat for stat in stats if stat.key != "side"]
    bring_styles(act, template.styles)
    if template.rules:
        # A saved sheet is whole, so it has no default weapon or style.
        character.styles, stats = [], [*_BARE, *stats]
    granted = with_granted_pacts(act, character, Reading(stats, [], []), ready_made_pacts(rules))
    for remark in granted.remarks:
        act.aside(remark)
    apply_stats(act, character, granted.stats)
    if character.owner is None:
        rule_set(rules).empower(character, template.summoned, Blade(**dict(template.blade)) if template.blade else None)


def sheet_from(act: Act, like: Character, stats: list[Stat]) -> tuple[Character, list[str]]:
    """The sheet that these stats make by themselves, with no weapon, shield or style that they do not name."""
    sheet = new_character(act, like.name, like.owner, rabble=like.rabble)
    sheet.weapons, sheet.styles = [], []
    return sheet, apply_stats(act, sheet, [*_BARE, *stats])


def summary(act: Act, character: Character) -> str:
    styles = ready_styles(act.game, character) + waiting_labels(act.game, character)
    facts = [*styles, *character.weapons, *(attack.name for attack in character.attacks)]
    return " · ".join([*facts, rule_set(act.game.rules).reserve(character)])


def mention_departures(act: Act, character: Character) -> None:
    for note in departures(act, character):
        act.aside(note)
    ground = ground_of(act)
    known = known_styles(ground, character)
    if known and all(unmet(ground, character, style) for style in known):
        fitting = [style.name for style in act.styles.values() if not unmet(ground, character, style)]
        if fitting := [name for name in fitting if name != CREATURE_STYLE][:_STYLES_SUGGESTED]:
            act.aside(f"This sheet could use {listed(fitting, 'or')}. To take one, edit in “style {fitting[0]}”.")
