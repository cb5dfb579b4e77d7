"""Stats onto a character's sheet."""

import re
from collections import Counter
from collections.abc import Sized

from rules.action.act import Act
from rules.core.errors import BadInput, OverLimit
from rules.core.names import clean_name, find, fold
from rules.core.weapons import WEAPONS, NaturalAttack, Weapon, find_weapon
from rules.maneuvers.options import ground_of, known_styles, unmet
from rules.rulesets import rule_set
from rules.rulesets.sheet_numbers import need_range, set_storm_number
from rules.sheets.sheet_line import names_of
from rules.sheets.waiting import style_named, waiting_notes
from rules.state.character import (
    ATTACK_LIMIT,
    CREATURE_STYLE,
    GEAR_LIMIT,
    ITEM_COUNT_LIMIT,
    NOTE_LIMIT,
    STYLES_KNOWN,
    TRAITS,
    WEAPON_LIMIT,
    Character,
    Item,
)
from rules.state.storm_sheet import ABILITIES, ATTRIBUTES, SCORE_LIMIT
from rules.stats import FLAGS, LISTS, Arm, Stat, Tally
from rules.styles.style import serves_as

STARTING_POINTS, STARTING_SCORE = 4, 3
DEFAULT_STYLE = "Free Sword"
PRIMER_STYLES = (DEFAULT_STYLE, "Arrowheart")
_MOST_BULK = 5
_MOST = {"weapon": WEAPON_LIMIT, "style": STYLES_KNOWN, "mastered": STYLES_KNOWN, "note": NOTE_LIMIT}
_RANKED = re.compile(r"(.+) (-?[0-9]{1,2})")


def apply_stats(act: Act, character: Character, stats: list[Stat]) -> list[str]:
    """Weapons, attacks and styles that a keyword names replace the old ones; all else is added.

    Gives remarks for the receipt.
    """
    given = {stat.key for stat in stats}
    was_creature = character.creature
    is_blank = _has_no_sheet_yet(act, character, given)
    added = {stat.key for stat in stats if not stat.remove and (is_blank or not stat.adds)}
    for key, field in (("weapon", character.weapons), ("style", character.styles), ("attack", character.attacks)):
        if key in added:
            field.clear()
    for stat in sorted(_merged(stats), key=_turn):
        _set(act, character, stat)
    if character.creature and not was_creature and "weapon" not in given:
        character.weapons = [weapon for weapon in character.weapons if weapon != "sword"]
    has_only_defaults = _is_new(character) or (not was_creature and character.styles == [DEFAULT_STYLE])
    if character.creature and has_only_defaults and character.styles and "style" not in given:
        character.styles = [CREATURE_STYLE]
    elif is_blank and character.styles == [DEFAULT_STYLE] and "style" not in given:
        character.styles = [default_style(act, character)]
    character.mastered = [style for style in character.mastered if style in character.styles]
    spell = character.spell
    spell.ratings = {
        name: rating for name, rating in spell.ratings.items() if rating > 1 and name in spell.inspirations
    }
    if "armor" in given and "protection" not in given:
        character.storm.stated_protection = None
    if "style" in given:
        character.stand_in = None
        bring_gear(act, character, given)
    named = character.named_weapons
    character.named_weapons = {name: named[name] for name in character.weapons if name in named}
    if Stat("helmet", 1) in stats and character.storm.armor == "none":
        return ["A helmet adds Protection only over armor.", *_use_lifeblood(character, stats)]
    return _use_lifeblood(character, stats)


def default_style(act: Act, character: Character) -> str:
    """The first of the primer's that suits their weapons, if either does."""
    suited = (name for name in PRIMER_STYLES if not unmet(ground_of(act), character, act.styles[fold(name)]))
    return CREATURE_STYLE if character.creature else next(suited, DEFAULT_STYLE)


def _is_new(character: Character) -> bool:
    """Not yet in the game, so that what it has are only defaults."""
    return character.id == 0


def _has_no_sheet_yet(act: Act, character: Character, given: set[str]) -> bool:
    """Its sword is only the default, and these stats are its first: it is new, or they give its scores."""
    rules = rule_set(act.game.rules)
    scores, blank = rules.scores(character), Character(id=0, name="Blank", owner=None, side="foes")
    rules.set_up(blank)
    is_first = _is_new(character) or not given.isdisjoint(scores)
    return is_first and character.weapons == ["sword"] and scores == rules.scores(blank)


def _turn(stat: Stat) -> int:
    """Lists are emptied and flags lowered first. What depends on another stat comes last."""
    if (stat.remove and not stat.value) or (stat.key in FLAGS and not stat.value):
        return 0
    if stat.key in ("mastered", "small shield", "full mood") or stat.key.endswith(" left"):
        return 2
    return 1


def _merged(stats: list[Stat]) -> list[Stat]:
    """Gear that a line names twice is counted together."""
    totals: Counter[str] = Counter()
    merged = []
    for stat in stats:
        if stat.key == "gear" and isinstance(stat.value, Tally):
            totals[fold(stat.value.name)] += stat.value.amount
            stat = stat._replace(value=Tally(stat.value.name, totals[fold(stat.value.name)]))
        merged.append(stat)
    return merged


def _set(act: Act, character: Character, stat: Stat) -> None:
    key, value = stat.key, stat.value
    if key in FLAGS:
        _set_flag(character, key, bool(value))
    elif isinstance(value, int):
        rule_set(act.game.rules).set_number(character, key, value)
    elif isinstance(value, NaturalAttack):
        character.attacks.append(value)
        _need_room(character.attacks, ATTACK_LIMIT, "attacks")
    elif isinstance(value, Arm):
        _add_named_weapon(character, value)
    elif isinstance(value, Tally) and key == "gear":
        _set_gear(character, value)
    elif isinstance(value, Tally) and key == "inspiration":
        _add_listed(act, character, key, value.name)
        character.spell.ratings[find(clean_name(value.name), character.spell.inspirations, str, key)] = value.amount
    elif isinstance(value, Tally):
        _set_named_number(character, value)
    elif key == "patron":
        character.storm.fate.patron = None if stat.remove else clean_name(value)
    elif key not in LISTS:
        setattr(character, key, clean_name(value))
    elif stat.remove:
        _remove(character, key, value)
    elif key == "career":
        _set_career(character, value)
    else:
        _add_listed(act, character, key, value)


def _need_room(items: Sized, most: int, what: str) -> None:
    if len(items) > most:
        raise OverLimit(f"A character can have {most} {what} at most. Nothing was saved.")


def _set_flag(character: Character, key: str, is_on: bool) -> None:
    if key == "shield":
        character.shield = is_on
        character.small_shield = False
    elif key in TRAITS:
        character.traits = [trait for trait in TRAITS if (is_on if trait == key else trait in character.traits)]
    elif key != "small shield":
        setattr(character.storm, key.replace(" ", "_"), is_on)
    elif is_on or character.small_shield:
        character.shield = character.small_shield = is_on


def _use_lifeblood(character: Character, stats: list[Stat]) -> list[str]:
    """Bulk: a creature has a Hero Point for each full 10 Lifeblood above 10."""
    numbers = {stat.key: stat.value for stat in stats if isinstance(stat.value, int)}
    if "lifeblood" not in numbers:
        return []
    if not character.creature or character.rabble or "hero points" in numbers:
        return ["Lifeblood is not used: this game has a wound track."]
    lifeblood = numbers["lifeblood"]
    bulk = max(0, min((lifeblood - 10) // 10, _MOST_BULK))
    set_storm_number(character, "hero points", bulk)
    return [f"Bulk: Lifeblood {lifeblood} becomes Hero Points {bulk}, one for each full 10 above 10 (5 at most)."]


def _remove(character: Character, key: str, typed: str) -> None:
    """With no name, everything on the list."""

    def kept(names: list[str]) -> list[str]:
        if not typed:
            return []
        gone = find(typed, dict.fromkeys(names), str, key)
        return [name for name in names if name != gone]

    if key == "gear":
        names = kept([item.name for item in character.gear])
        character.gear = [item for item in character.gear if item.name in names]
    elif key == "attack":
        names = kept([attack.name for attack in character.attacks])
        character.attacks = [attack for attack in character.attacks if attack.name in names]
    elif key == "career":
        careers = character.storm.careers
        character.storm.careers = {name: careers[name] for name in kept(list(careers))}
    elif key == "number":
        numbers = character.spell.numbers
        character.spell.numbers = {name: numbers[name] for name in kept(list(numbers))}
    else:
        names = names_of(character, key)
        names[:] = kept(names)


def _add_listed(act: Act, character: Character, key: str, typed: str) -> None:
    if key == "mastered":
        names = [find(typed, character.styles, str, "known style")] if typed else character.styles
    elif key == "style":
        names = [style_named(act, typed)]
    elif key == "weapon":
        names = [find_weapon(typed).name]
    elif key == "note":
        names = [typed]
    else:
        names = [clean_name(typed)]
    items = names_of(character, key)
    items += [name for name in names if fold(name) not in map(fold, items)]
    _need_room(items, _MOST.get(key, 10), f"{key}s")


def _add_named_weapon(character: Character, arm: Arm) -> None:
    name = clean_name(arm.name)
    if fold(name) not in map(fold, character.weapons):
        character.weapons.append(name)
        character.named_weapons[name] = arm.weapon
    _need_room(character.weapons, WEAPON_LIMIT, "weapons")


def _set_gear(character: Character, tally: Tally) -> None:
    """A count of 0 takes the item away."""
    name = clean_name(tally.name, 60)
    if tally.amount < 0 and _is_new(character):
        # Formats 1 and 2 took -5 silver for a name, and their saved heroes may hold one.
        name, tally = clean_name(f"{tally.amount} {name}", 60), Tally(name, 1)
    need_range(f"The count of {name}", tally.amount, 0, ITEM_COUNT_LIMIT)
    gear = {fold(item.name): item for item in character.gear}
    if tally.amount:
        gear[fold(name)] = Item(name=name, count=tally.amount)
    else:
        gear.pop(fold(name), None)
    _need_room(gear, GEAR_LIMIT, "kinds of gear")
    character.gear = list(gear.values())


def _set_named_number(character: Character, tally: Tally) -> None:
    name, numbers = clean_name(tally.name), character.spell.numbers
    need_range(name, tally.amount, -999, 999)
    numbers[next((known for known in numbers if fold(known) == fold(name)), name)] = tally.amount
    _need_room(numbers, 20, "named numbers")


def _set_career(character: Character, typed: str) -> None:
    careers = character.storm.careers
    ranked = _RANKED.fullmatch(typed)
    name, rank = (clean_name(ranked[1]), int(ranked[2])) if ranked else (clean_name(typed), 0)
    if any(word.isdecimal() for word in name.split()):
        raise BadInput(f"Give one career and its rank at a time, as in “career Soldier 2”, not “{typed}”.")
    if abs(rank) > SCORE_LIMIT:
        raise OverLimit(f"A career's rank can be {SCORE_LIMIT} at most. Nothing was saved.")
    careers[next((known for known in careers if fold(known) == fold(name)), name)] = rank
    _need_room(careers, 10, "careers")


def bring_gear(act: Act, character: Character, given: set[str]) -> None:
    """A style adds the weapon and shield that it needs, unless the line spoke of them.

    A new character gets those weapons in place of the default ones.
    """
    styles = known_styles(ground_of(act), character)
    if "shield" not in given and any("shield" in style.requires.gear for style in styles):
        character.shield = True
    if "weapon" in given or character.creature:
        return
    chosen: list[Weapon] = []
    for style in styles:
        needs = style.requires
        allowed = [w for w in (*chosen, *character.arms, *WEAPONS.values()) if not any(map(w.is_a, needs.forbids))]
        wanted = [gear for gear in needs.gear if gear not in ("shield", "armor")]
        if not wanted and not _is_new(character):
            continue
        whole = [w for w in allowed if all(serves_as(w, gear) for gear in wanted)][:1]
        chosen += whole or [w for gear in wanted for w in [w for w in allowed if serves_as(w, gear)][:1]]
    names = [weapon.name for weapon in chosen]
    if not names or not _is_new(character):
        names = character.weapons + names
    character.weapons = list(dict.fromkeys(names))[:WEAPON_LIMIT]


def score_groups(character: Character) -> dict[str, dict[str, int]]:
    storm = character.storm
    return {
        "attributes": {name: getattr(storm, name) for name in ATTRIBUTES},
        "combat abilities": {name: getattr(storm, name) for name in ABILITIES},
        "careers": storm.careers,
    }


def departures(act: Act, character: Character) -> list[str]:
    """Where a sheet strays from the book. These are mentioned, never refused."""
    ground, storm = ground_of(act), character.storm
    notes = waiting_notes(act, character) + [
        f"{style.name} needs {', '.join(faults)}, so it cannot be used for now."
        for style in known_styles(ground, character)
        if (faults := unmet(ground, character, style))
    ]
    groups = {name: list(group.values()) for name, group in score_groups(character).items()}
    scores = [score for group in groups.values() for score in group]
    if not character.creature and any(not -1 <= score <= 5 for score in scores):
        notes.append("Scores usually run from -1 to 5.")
    odd = [f"{sum(group)} on {name}" for name, group in groups.items() if sum(group) != STARTING_POINTS]
    if character.owner is not None and not storm.summoned and any(scores) and (odd or max(scores) > STARTING_SCORE):
        spread = ", ".join(odd) or f"a score of {max(scores)}"
        notes.append(
            f"A starting hero has 4 points in each group, and at most 3 in one score; this sheet has {spread}."
        )
    return notes
