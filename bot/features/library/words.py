"""How an encounter opens."""

from bot.letters import Figure
from bot.render.text import bold, plain
from bot.render.wording import figure_for, passage, portrait_of, tell
from rules.core.names import listed
from rules.library.staging import Opened


@tell.register
def _opened(event: Opened) -> str:
    foes = listed(f"{bold(name)} ×{count}" if count > 1 else bold(name) for name, count in event.foes)
    lines = [f"> {plain(event.text)}", ""] if event.text else []
    return "\n".join([*lines, f"Enter {foes}."])


@passage.register
def _opening(event: Opened) -> str:
    return plain(event.text)


@figure_for.register
def _leader(event: Opened) -> Figure | None:
    return portrait_of(event.portrayed, event.picture)
