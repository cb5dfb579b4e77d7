"""Joining, and a sheet with its Edit form."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.controls.router import Tap, control
from bot.render import parts
from bot.render.sheet import sheet_message
from bot.replies import acknowledge
from rules import roster, transfer
from rules.act import Act
from rules.errors import Refusal
from rules.names import NAME_LIMIT
from rules.stats import LINE_LIMIT
from rules.templates import templates
from rules.views.sheet import editable_line, sheet_view

_EXAMPLES = {
    "stormbringer": "str 2, agility 1, melee 2, weapon spear, career Soldier 2, boon Brave",
    "spellbound": "strength 6, quickness 8, body 7, armor 2, inspiration My sister",
}


@control("join")
async def join(tap: Tap) -> None:
    def state(act: Act) -> tuple[str, bool]:
        return act.game.rules, any(c.owner == act.user != act.game.keeper(c) for c in act.game.characters)

    rules, returning = await tap.look(state)
    if returning:
        await tap.open()
        await acknowledge(tap.interaction, await tap.run(transfer.rejoin))
        return
    heroes = [parts.choice(t.name, t.name, t.about) for t in templates() if t.kind == "hero"]
    fields: dict[str, discord.ui.Item[discord.ui.Modal]] = {
        "Your character's name": parts.text_field("name", max_length=NAME_LIMIT),
        "A ready-made hero (optional)": discord.ui.Select(
            custom_id="template", options=heroes, required=False, min_values=0
        ),
        "Stats (optional)": parts.text_field(
            "stats", style=discord.TextStyle.paragraph, required=False, placeholder=_EXAMPLES[rules]
        ),
    }
    await tap.interaction.response.send_modal(parts.form("Join the game", fields, "joined", tap.seat.game_id))


@control("joined")
async def joined(tap: Tap) -> None:
    await tap.open()
    name, template, stats = (tap.fields.get(key, "") for key in ("name", "template", "stats"))
    with keeping(stats):
        outcome = await tap.run(lambda act: roster.create(act, name, template, stats=stats))
    await acknowledge(tap.interaction, outcome)


@control("sheet")
async def my_sheet(tap: Tap) -> None:
    await tap.open()
    await tap.show(view=sheet_message(tap.seat.game_id, await tap.look(sheet_view)))


@control("edit")
async def ask_edit(tap: Tap, character: int) -> None:
    name, line = await tap.look(lambda act: editable_line(act, character))
    field = parts.text_field("stats", style=discord.TextStyle.paragraph, default=line, max_length=LINE_LIMIT)
    await tap.interaction.response.send_modal(
        parts.form(f"Edit {name}", {"Stats": field}, "edited", tap.seat.game_id, character)
    )


@control("edited")
async def edited(tap: Tap, character: int) -> None:
    await tap.open()
    stats = tap.fields["stats"]
    with keeping(stats):
        outcome = await tap.run(lambda act: roster.edit(act, character, stats, whole=True))
    await acknowledge(tap.interaction, outcome)


@contextmanager
def keeping(typed: str) -> Iterator[None]:
    """A form closes when it is sent, so a refusal hands back what was typed into it."""
    try:
        yield
    except Refusal as refusal:
        raise type(refusal)(
            f"{refusal}\n\nWhat you typed, to copy and mend:\n{typed}" if typed else str(refusal)
        ) from None
