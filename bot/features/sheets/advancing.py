"""Spending advancement points, by menus."""

from discord import ui

from bot.controls.replies import acknowledge
from bot.controls.router import Tap, control
from bot.render import parts
from bot.render.text import bold, small
from rules.core.names import counted
from rules.sheets import advancement
from rules.sheets.advancement import Growth

_MENUS = {
    "Raise a score or career": ("score", "career"),
    "Begin a career": ("new career",),
    "Gain a boon or lose a flaw": ("boon", "flaw"),
}


def growth_message(game_id: int, growth: Growth) -> ui.LayoutView:
    lines = [f"⭐ {bold(growth.name)} has **{counted(growth.points, 'advancement point')}** left."]
    if growth.points:
        lines.append("Choosing spends them at once. What you leave is kept.")
    if growth.points and growth.dearer:
        lines.append(small("To save for: " + " · ".join(f"{each.label} costs {each.cost}" for each in growth.dearer)))
    rows = []
    for number, (placeholder, kinds) in enumerate(_MENUS.items()):
        options = [
            parts.choice(f"{each.label} · {counted(each.cost, 'point')}", each.key)
            for each in growth.within_reach
            if each.kind in kinds
        ]
        if options:
            rows.append(parts.row(parts.menu(placeholder, options, "advance.buy", game_id, growth.character, number)))
    return parts.layout(ui.Container(ui.TextDisplay("\n".join(lines)), *rows, accent_color=parts.COLOR))


async def _show_growth(tap: Tap, character: int) -> None:
    await tap.show(view=growth_message(tap.caller.game_id, await tap.look(lambda a: advancement.growth(a, character))))


@control("advance")
async def advance(tap: Tap, character: int) -> None:
    await tap.open()
    await _show_growth(tap, character)


@control("advance.buy")
async def buy(tap: Tap, character: int, _menu: int) -> None:
    await tap.stay()
    outcome = await tap.run(lambda act: advancement.spend(act, character, tap.values[0]))
    await _show_growth(tap, character)
    await acknowledge(tap.interaction, outcome)
