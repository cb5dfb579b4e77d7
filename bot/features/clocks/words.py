"""A clock in one line."""

from bot.render.text import bold
from bot.render.wording import deed, tell
from rules.clocks.clocks import Clocked
from rules.state.clock import Clock

MARK = "🕰️"
DRAWN = 12
"""A larger clock has only its numbers."""


def clock_line(clock: Clock | Clocked) -> str:
    dial = "●" * clock.filled + "○" * (clock.size - clock.filled) if clock.size <= DRAWN else "·"
    count = "full" if clock.filled == clock.size else f"{clock.filled} of {clock.size}"
    return f"{MARK} {bold(clock.name)} {dial} {count}{' · hidden' if clock.hidden else ''}"


@tell.register
def _clocked(event: Clocked) -> str:
    whose = "Your hidden clock" if event.hidden else "The clock"
    if event.verdict == "set":
        return clock_line(event)
    return f"{MARK} {whose} {bold(event.name)} is {'full' if event.verdict == 'filled' else 'put away'}."


@deed.register
def _filled(event: Clocked) -> str:
    return f"“{event.name}” comes to a head." if event.verdict == "filled" else ""
