"""A fighter's legal maneuvers, as their opponents see them."""

from typing import Any

from discord import ui

from bot.features.maneuvers import maneuver_words
from bot.features.styles import picture as style_picture
from bot.features.table.card_face import state_line
from bot.render import parts
from bot.render.pictures.picture_keys import style_key
from bot.render.text import bold, clip, pack, plain, small
from rules.views.options import FighterChoice, OptionsView, OptionView

LIST_PAGE = 2400
LISTING = 3600
"""Its message needs the rest for a title."""


def _line(option: OptionView, view: OptionsView) -> str:
    own_shifts = maneuver_words.shifts_in(
        (shift for shift in option.attack_shifts if shift not in view.attack_shifts),
        (shift for shift in option.defense_shifts if shift not in view.defense_shifts),
    )
    does = maneuver_words.what_it_does(option, view.rules)
    details = " · ".join(filter(None, [*does, own_shifts, option.maneuver.note]))
    line = f"{bold(option.label)} {maneuver_words.both_dice(option)}"
    return f"{line}\n{small(plain(details))}" if details else line


def pages_of(view: OptionsView) -> list[str]:
    basics = " · ".join(
        f"{plain(o.label)} {maneuver_words.both_dice(o)}" for o in view.options if not o.style and not o.leaves
    )
    return pack([*(_line(o, view) for o in view.options if o.style), small(f"Basics: {basics}")], LIST_PAGE)


def listing(view: OptionsView, page: int = 0, *, picture: bool = True) -> list[ui.Item[Any]]:
    facts = clip(plain(" · ".join([*view.fighter.facts, *view.notes])), 700)
    pages = pages_of(view)
    heading = [state_line(view.fighter)]
    if facts:
        heading.append(small(facts))
    lines = [small("Open this round. Dice read attack | defense."), pages[page % len(pages)]]
    lines += maneuver_words.size_changes(view)
    key = style_key(view.sheet if picture else None, LISTING - len("\n".join([*heading, *lines])))
    return [
        ui.TextDisplay("\n".join(heading)),
        *([style_picture.gallery(view.sheet)] if view.sheet and picture else []),
        ui.TextDisplay("\n".join([*key, *lines])),
    ]


def their_options(
    key: tuple[int, int], view: OptionsView, fighters: list[FighterChoice], page: int, list_page: int, *, picture: bool
) -> ui.LayoutView:
    """`key` is the ids of the game and the round. `page` is of the fighters, and `list_page` of the maneuvers."""
    shown, items = view.fighter.id, listing(view, list_page, picture=picture)
    choices, pages = parts.page_of([parts.choice(f.name, f.id, f.about, chosen=f.id == shown) for f in fighters], page)
    items.append(parts.row(parts.menu("Another fighter", choices, "options.of", *key, page)))
    buttons = []
    if pages > 1:
        buttons.append(parts.button("More fighters", "options.of", *key, (page + 1) % pages, shown, list_page))
    if (count := len(pages_of(view))) > 1:
        label = f"More maneuvers ({list_page % count + 1}/{count})"
        buttons.append(parts.button(label, "options.of", *key, page, shown, (list_page + 1) % count))
    if buttons:
        items.append(parts.row(*buttons))
    return parts.layout(ui.Container(*items, accent_color=parts.COLOR))
