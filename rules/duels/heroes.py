"""Who fights a duel: a plain fighter, or a fresh copy of a hero, so that nothing touches the game they came from."""

from rules.action.act import Act
from rules.action.events import SourceSaved
from rules.core.errors import Impossible
from rules.core.names import fold
from rules.core.weapons import NaturalAttack
from rules.maneuvers.duelist import duelist
from rules.maneuvers.options import ground_of, known_styles, unmet
from rules.sheets import outfitting
from rules.sheets.applying import DEFAULT_STYLE, bring_gear
from rules.sheets.own_styles import digest_of
from rules.sheets.templates import Template
from rules.sheets.waiting import ready_styles
from rules.state.arena import Ground
from rules.state.character import CREATURE_STYLE, Character
from rules.state.game import RulesName
from rules.stats import read_block
from rules.styles.style import Style
from rules.styles.style_file import read_style

CLAWS = NaturalAttack(name="claws", bonus=0)


def rules_of(hero: Template | None) -> RulesName:
    return (hero.rules if hero else None) or "stormbringer"


def plain_fighter(number: int, style: Style, rules: RulesName) -> Character:
    fighter = duelist(number, style, rules)
    fighter.footing = None
    if fighter.styles == [CREATURE_STYLE]:
        fighter.weapons, fighter.attacks = [], [CLAWS]
    return fighter


def suits(style: Style, rules: RulesName) -> bool:
    return not unmet(Ground(rules, {}), plain_fighter(0, style, rules), style)


def take_up(act: Act, hero: Character, style: str | None) -> None:
    """If they lack it, it takes the place of their own."""
    known = [each.name for each in known_styles(ground_of(act), hero)]
    if not known or (style and style not in known):
        hero.styles, hero.mastered = [style or DEFAULT_STYLE], []
        bring_gear(act, hero, set())


def take_style(act: Act, text: str) -> None:
    style, digest = read_style(text.encode()).style, digest_of(text)
    if act.game.styles.setdefault(fold(style.name), digest) != digest:
        raise Impossible(f"Two different styles here are both called {style.name}.")
    act.own_styles[digest] = style
    act.emit(SourceSaved(digest, text))


def copy_of(act: Act, name: str, stats: str, owner: int) -> Character:
    """Not yet in the game. A stats line has no wounds, effects, Doom or demon weapon, but it does have spent Mood."""
    like = outfitting.new_character(act, name, owner)
    copy = outfitting.sheet_from(act, like, read_block(stats, act.game.rules).stats)[0]
    if copy.styles and not ready_styles(act.game, copy):  # There is no GM to wait for.
        copy.styles, copy.mastered = [DEFAULT_STYLE], []
        bring_gear(act, copy, set())
    copy.spell.mood = copy.spell.full_mood
    return copy
