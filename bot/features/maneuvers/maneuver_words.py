"""A maneuver in words: its dice, its chances and its effects."""

from collections.abc import Iterable

import discord

from bot.features.styles.effect_words import effects, size_change
from bot.render import parts
from bot.render.text import clip, dice, plain, small
from rules.core.model import Modifier
from rules.maneuvers.chance import Chance
from rules.maneuvers.outlook import Odds
from rules.state.game import RulesName
from rules.views.options import OptionsView, OptionView


def percent(chance: Chance) -> str:
    """Never 0% or 100%, since any fighter may pick what the odds did not suppose."""
    low, high = round(100 * chance.low), round(100 * chance.high)
    if high == 0 or low == 100:
        return "under 1%" if high == 0 else "over 99%"
    low, high = min(low, 99), min(high, 99)
    if low == high:
        return f"{high}%"
    return f"{low}–{high}%" if low else f"up to {high}%"


def prospects(option: OptionView, odds: Odds | None) -> list[str]:
    """The chance to hit and to be hit, and the strongest of what it opens."""
    words = []
    if odds and odds.hit is not None:
        words.append("hit 100%" if odds.sure else f"hit {percent(odds.hit)}")
    if odds:
        words.append(f"get hit {percent(odds.get_hit)}")
    if option.opens:
        words.append(f"opens {option.opens[0]}")
    return words


def dice_of(option: OptionView) -> str:
    return f"{f'attack {dice(option.attack)}' if option.attack else 'no attack'}, defense {dice(option.defense)}"


def both_dice(option: OptionView) -> str:
    return f"{dice(option.attack) or '–'} | {dice(option.defense)}"


def what_it_does(option: OptionView, rules: RulesName) -> list[str]:
    words = [f"does nothing to {name}" for name in option.immune]
    if option.instead_of:
        words.append(f"too close to {option.instead_of}, so a {option.maneuver.name}")
    words += effects(option.maneuver, rules, option)
    if option.bonus:
        words.append(f"bonus {dice(option.bonus)}")
    if option.leaves:
        words.append("leaves the fight")
    return words


def choice(option: OptionView, view: OptionsView, *, chosen: bool, odds: Odds | None = None) -> discord.SelectOption:
    words = prospects(option, odds)
    if option.out_of_reach:
        words.append("out of reach unless they come to you")
    words += what_it_does(option, view.rules)
    if option.style is None:
        words.append("basic")
    elif view.sheet is None or option.style != view.sheet.style.name:
        words.append(f"changes to {option.style}")
    return parts.choice(f"{option.label} · {both_dice(option)}", option.key, " · ".join(words), chosen=chosen)


def shifts_in(attack: Iterable[Modifier], defense: Iterable[Modifier]) -> str:
    shifts = [("attack", shift) for shift in attack] + [("defense", shift) for shift in defense]
    return ", ".join(f"{part} {size_change(shift.amount)} ({shift.source})" for part, shift in shifts)


def size_changes(view: OptionsView) -> list[str]:
    """Why the dice differ from the printed ones. A change that only some maneuvers have is left to those."""
    words = shifts_in(view.attack_shifts, view.defense_shifts)
    return [small(clip(plain(f"All these dice include: {words}."), 300))] if words else []
