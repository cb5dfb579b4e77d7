"""A style, a list of styles and a hit's odds, in words."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from bot.features.styles.effect_words import effects, printed, promise
from bot.render.text import bold, clip, dice, plain, small
from rules.core.names import listed
from rules.core.odds import hit_chance
from rules.maneuvers.options import gear_words
from rules.sheets.applying import PRIMER_STYLES
from rules.sheets.own_styles import origin_note
from rules.state.game import RulesName
from rules.styles.style import BASICS, MOST_COUNT, Maneuver, SheetCounter, Style


def needs(style: Style) -> str:
    wanted = style.requires
    words = [f"{name.title()} {least}" for name, least in wanted.minimums]
    words += map(gear_words, wanted.gear)
    sentences = [f"Needs {listed(words, most=30)}."] if words else []
    if barred := listed(map(gear_words, wanted.forbids), "or", most=30):
        sentences.append(f"Not with {barred}.")
    return " ".join(sentences) or "Anyone can use it."


def heading(style: Style) -> str:
    return "\n".join(filter(None, [f"### {plain(style.name)}", plain(style.description), small(needs(style))]))


def _dice(maneuver: Maneuver) -> str:
    return f"{printed(maneuver.attack) or '–'} | {printed(maneuver.defense)}"


def in_words(style: Style, maneuver: Maneuver, rules: RulesName) -> str:
    following = [m.name for m in style.legal(maneuver.name, mastered=True) if not m.balancing]
    words = ["balancing"] if maneuver.balancing else []
    if maneuver.mastery:
        words.append("needs mastery")
    words += [*effects(maneuver, rules), maneuver.note]
    if following:
        words.append(f"opens {', '.join(following)}")
    line = f"{bold(maneuver.name)} {_dice(maneuver)}"
    details = plain(" · ".join(filter(None, words)))
    return f"{line}\n{small(details)}" if details else line


def _tally(counter: SheetCounter) -> str:
    most = f", {counter.most} at most" if counter.most < MOST_COUNT else ""
    return f"{counter.name} (starts at {counter.start}{most})"


def _throughout(style: Style, rules: RulesName) -> list[str]:
    rows = {
        "Always": [promise(effect, rules, always=True) for effect in style.always],
        "Counters": [_tally(counter) for counter in style.counters],
    }
    return [f"**{label}:** {plain(' · '.join(words))}" for label, words in rows.items() if words]


def sheet_in_words(style: Style, rules: RulesName) -> list[str]:
    """The balancing maneuvers first, since a fight opens with them."""
    ordered = sorted(style.maneuvers, key=lambda maneuver: not maneuver.balancing)
    how = (
        "Dice read attack | defense. Balancing maneuvers and the basics are always open. Any other must lie along "
        "the row or column of the last one, with no gap between, or at the end of its arrow."
    )
    basics = " · ".join(f"{maneuver.name} {_dice(maneuver)}" for maneuver in BASICS)
    blocks = [in_words(style, way, rules) for maneuver in ordered for way in maneuver.ways]
    return [small(how), *_throughout(style, rules), *blocks, small(f"Basics: {basics}"), *origin(style)]


def origin(style: Style) -> list[str]:
    return [small(plain(note))] if (note := origin_note(style)) else []


def list_entry(style: Style, *, own: bool) -> str:
    whose = " · this table's own" if own else ""
    about = style.description.partition(". ")[0].rstrip(".") if style.name in PRIMER_STYLES else style.description
    stop = "." if about[-1:].isalnum() and len(about) <= 150 else ""
    words = f"{clip(about, 150)}{stop} {needs(style)} {origin_note(style)}"
    return f"{bold(style.name)} · {len(style.maneuvers)} maneuvers{whose}\n{small(plain(words.strip()))}"


def _percent(chance: Fraction) -> str:
    return f"**{float(round(chance * 100, 1)):.1f}%**"


def odds(attacks: Sequence[int], defense: tuple[int, ...]) -> str:
    chances = [hit_chance(attack, defense) for attack in attacks]
    lines = [
        f"d{attack} against {dice(defense)} hits {_percent(chance)} of the time."
        for attack, chance in zip(attacks, chances, strict=True)
    ]
    if len(chances) > 1:
        lines.append(f"At least one of them hits {_percent(1 - prod(1 - c for c in chances) * Fraction(1))}.")
    return "\n".join(
        [*lines, small("Exact, with exploding dice. The best defense die counts; ties go to the larger die.")]
    )
