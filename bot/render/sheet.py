"""A character's sheet, and the Doom ledger."""

import discord

from bot.render import parts
from bot.render.card import state_line
from bot.render.text import bold, clip, mention, plain, signed, small
from rules.transfer import DoomEntry
from rules.views.sheet import DoomView, SheetView

LEDGER_LINES = 40


def sheet_message(game_id: int, view: SheetView) -> discord.ui.LayoutView:
    facts = [
        fact
        for fact in view.seen.facts
        if not view.rows or not fact.startswith(("Hero Points", "Doom", "Mood", "armor"))
    ]
    lines = [state_line(view.seen), *[small(clip(plain(" · ".join(facts)), 900))] * bool(facts)]
    lines += [f"**{label}:** {plain(text)}" for label, text in view.rows]
    lines += [small(f"Played by {mention(view.owner)}")] if view.owner else []
    edit = [parts.button("Edit", "edit", game_id, view.seen.id)] * view.editable
    return parts.panel("\n".join(lines), *edit)


def doom_lines(view: DoomView, ledger: list[DoomEntry]) -> list[str]:
    """One character gets their ledger; a whole table gets each one's last few entries."""
    lines, most = [], LEDGER_LINES if len(view.totals) == 1 else 3
    for key, name, doom in view.totals:
        entries = [entry for entry in ledger if entry.character == key]
        lines.append(f"🌑 {bold(name)}: Doom {doom}")
        lines += [small(f"{len(entries) - most} earlier changes; the GM's export has them all.")] * (
            len(entries) > most
        )
        lines += [
            small(f"{signed(e.change)} to {e.doom} · {plain(e.reason) or 'no reason'} · <t:{int(e.at.timestamp())}:d>")
            for e in entries[-most:]
        ]
    omens = [f"Omen at {at}: {plain(text)}" for at, text in view.omens]
    return (lines or ["Nobody has any Doom yet."]) + omens
