"""The odds that the picker gives for each choice. All of it is from public facts."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.action.act import Act
from rules.core.names import fold
from rules.maneuvers.courses import Courses
from rules.maneuvers.drafts import option_key, with_option
from rules.maneuvers.options import ground_of, legal
from rules.maneuvers.outlook import Odds, Outlook
from rules.state.arena import Arena
from rules.state.character import Character
from rules.state.pick import Pick
from rules.state.spell_sheet import SpellSheet

_USUAL = SpellSheet()
_UNKNOWN = _USUAL.model_dump(include={"full_mood", "inspirations", "ratings", "invoked"})


@dataclass(frozen=True)
class Advice:
    odds: Mapping[str, Odds]
    """By each option's key."""
    people: tuple[str, ...] = ()
    """The enemies whom a person plays, who are taken to stand or to attack this fighter."""


def public_arena(act: Act) -> Arena:
    """The same for every viewer, so that one set of mixes serves all of a round's pickers."""
    fighters = tuple(_as_known(c.fighting_on()) for c in act.game.fighters)
    ground = ground_of(act)
    in_use = {fold(name) for fighter in fighters for name in fighter.fighting_styles}
    styles = {key: style for key, style in ground.styles.items() if key in in_use}
    return Arena(replace(ground, styles=styles), fighters, tuple(c.id for c in fighters))


def _as_known(fighter: Character) -> Character:
    """A foe's Mood and Inspirations are the GM's, and would show in the odds. The table knows only what was spent.

    So would a habit, and the autopilot's odds would be false of it. A rival is taken as a person, who may do anything.
    """
    if fighter.habit:
        fighter = fighter.model_copy(update={"habit": None, "auto": False})
    if fighter.owner is not None:
        return fighter
    known = _UNKNOWN | {"mood": max(0, _USUAL.mood - fighter.feet.mood_spent)}
    if known.items() <= vars(fighter.spell).items():
        return fighter
    return fighter.model_copy(update={"spell": fighter.spell.model_copy(update=known)})


def choices(arena: Arena, fighter: Character, draft: Pick) -> dict[str, Pick]:
    """By its key, each option as it would stand if it were chosen next."""
    options = legal(arena.ground, fighter)
    return {option_key(o): with_option(arena.ground, arena.fighters, fighter, draft, o) for o in options}


def advice(courses: Courses, fighter: Character, draft: Pick) -> Advice:
    if fighter.id not in courses.mixes:
        return Advice({})
    arena, outlook = courses.arena, Outlook(courses, fighter.id)
    options = {option_key(option): option for option in legal(arena.ground, fighter)}
    odds = {key: outlook.odds(options[key], pick) for key, pick in choices(arena, fighter, draft).items()}
    return Advice(odds, tuple(enemy.name for enemy in outlook.people.values()))
