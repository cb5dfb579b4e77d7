"""A character's sheet, and the Doom ledger."""

import discord

from bot.delivery.pictures import files_of, illustrated
from bot.features.table.card_face import state_line
from bot.letters import Figure
from bot.render import parts
from bot.render.results import tell
from bot.render.text import LONG_MESSAGE, bold, clip, mention, pack, plain, signed, small
from bot.render.wording import figure_for, portrait_of
from bot.store.database import Database
from rules.referee.transfer import DoomEntry
from rules.views.sheet import DoomView, SheetShown, SheetView

LEDGER_LINES = 40


def sheet_lines(view: SheetView) -> list[str]:
    lines = [state_line(view.seen)]
    if view.seen.facts:
        lines.append(small(clip(plain(" · ".join(view.seen.facts)), 900)))
    return lines + [f"**{label}:** {plain(text)}" for label, text in view.rows]


async def sheet_messages(
    database: Database, game_id: int, view: SheetView
) -> list[tuple[discord.ui.LayoutView, list[discord.File]]]:
    """One message, unless a hoard of gear and notes needs more. The last has the portrait and the buttons."""
    lines = sheet_lines(view)
    if view.owner:
        lines.append(small(f"Played by {mention(view.owner)}"))
    *first, last = pack(lines, LONG_MESSAGE)
    buttons = [parts.button("Edit", "edit", game_id, view.seen.id)] if view.editable else []
    if view.advancement:
        buttons.append(parts.button("Advance", "advance", game_id, view.seen.id, look="success"))
    if view.editable and view.portrait:
        buttons.append(parts.button("Remove portrait", "portrait.remove", game_id, view.seen.id))
    files = await files_of(database, game_id, portrait_of(view.seen.name, view.portrait))
    items = illustrated(last, files, beside=True)
    frame = discord.ui.Container(*items, *([parts.row(*buttons)] if buttons else []), accent_color=parts.COLOR)
    return [*((parts.panel(page), []) for page in first), (parts.layout(frame), files)]


@figure_for.register
def _shown_portrait(event: SheetShown) -> Figure | None:
    return portrait_of(event.sheet.seen.name, event.sheet.portrait)


@tell.register
def _shown(event: SheetShown) -> str:
    return "\n".join(sheet_lines(event.sheet))


def doom_lines(view: DoomView, ledger: list[DoomEntry]) -> list[str]:
    """One character gets their ledger; a whole table gets each one's last few entries."""
    lines, most = [], LEDGER_LINES if len(view.totals) == 1 else 3
    for key, name, doom in view.totals:
        entries = [entry for entry in ledger if entry.character == key]
        lines.append(f"🌑 {bold(name)}: Doom {doom}")
        if len(entries) > most:
            lines.append(small(f"{len(entries) - most} earlier changes; the GM's export has them all."))
        for e in entries[-most:]:
            # A reason that is kept from this reader is as blank as one that was never given.
            facts = f"{signed(e.change)} to {e.doom}", plain(e.reason), f"<t:{int(e.at.timestamp())}:d>"
            lines.append(small(" · ".join(filter(None, facts))))
    omens = [f"Omen at {at}: {plain(text)}" for at, text in view.omens]
    return (lines or ["Nobody has any Doom yet."]) + omens
