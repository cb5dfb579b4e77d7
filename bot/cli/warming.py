"""Starting the quick worker takes half a second, which the first player of the day should not wait for."""

import gc
from contextlib import suppress

from bot import workers
from bot.engine.imports import pack
from bot.engine.offload import Precomputed
from bot.engine.traces import scrub_log
from bot.features.maneuvers.advising import advise
from bot.features.map.drawing import draw
from bot.features.styles.painter import draw_sheet
from rules.adventures.adventure_file import read_adventure
from rules.core.errors import OverLimit
from rules.maneuvers import autopilot
from rules.state.arena import Arena, Ground
from rules.styles.typed.draft import TypedStyle
from rules.styles.typed.reading import read_typed

_SAMPLE = TypedStyle(name="Sample", sheet="Jab*\nJab d6 | d4 no such phrase")
"""Reading it compiles the pattern of every phrase."""
_NOBODY = Arena(Ground("stormbringer", {}), (), ())
"""Planning for it loads the autopilot."""


async def warm_up() -> None:
    """A worker imports whatever it is sent. One at a time, so that a real job can come between."""
    with suppress(OverLimit, workers.WorkerDied):
        await workers.run(None, autopilot.plan, _NOBODY)
        for needed in (advise, draw_sheet, Precomputed, draw, read_adventure, pack, scrub_log):
            await workers.run(None, callable, needed)
        await workers.run(None, read_typed, _SAMPLE)
        await workers.run(None, gc.freeze)  # Or a pick would pay for walking all that.
