"""A fighter's legal maneuvers, as their opponents see them."""

from typing import Any

from discord import ui

from bot.render import maneuvers, parts
from bot.render.card import COLOR, state_line
from bot.render.text import bold, clip, dice, plain, small
from rules.views.picker import OptionsView
from rules.views.table import Seen


def their_options(game_id: int, round_id: int, view: OptionsView, fighters: list[Seen], page: int) -> ui.LayoutView:
    lines = [state_line(view.fighter), small(plain(" · ".join([*view.fighter.facts, "dice read attack | defense"])))]
    for option in view.options:
        details = maneuvers.details(option, view.rules)
        lines.append(f"{bold(option.label)} {dice(option.attack) or '–'} | {dice(option.defense)}")
        lines += [small(plain(details))] * bool(details)
    items: list[ui.Item[Any]] = [ui.TextDisplay(clip("\n".join(lines), 3900))]
    choices = [parts.choice(f.name, f.id, f.state, chosen=f.id == view.fighter.id) for f in fighters]
    shown, pages = parts.page_of(choices, page)
    items.append(parts.row(parts.menu("Another fighter", shown, "options.of", game_id, round_id, page)))
    if pages > 1:
        items.append(
            parts.row(parts.button("More fighters", "options.of", game_id, round_id, page + 1, view.fighter.id))
        )
    return parts.layout(ui.Container(*items, accent_color=COLOR))
