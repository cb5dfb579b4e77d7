"""A forecast as a series of short jobs, so that other tables' work gets its turn between them."""

import time
from collections.abc import Awaitable, Callable
from random import Random

from bot import workers
from rules.core.dice import Roll
from rules.core.errors import OverLimit
from rules.forecasts.forecast import FIGHTS, MANNERS, Forecast, Tally, play_once
from rules.forecasts.rehearsal import Stage

SEEDS = 1_000_000
FEWEST = 25
FIRST_FIGURES = 8
"""So many fights each way are worth showing, while more are played."""
# These three are seconds of processor time.
SECONDS = 30
A_JOB = 0.3
LONGEST_JOB = 8
_BETWEEN_REPORTS = 2


def seeded(seed: int) -> Roll:
    draw = Random(seed).random
    return lambda sides: int(draw() * sides) + 1


def _too_large() -> OverLimit:
    return OverLimit(
        f"That fight is too large to forecast: I could not play it {FEWEST} times each way in {SECONDS} seconds. "
        "Try it with fewer foes, or with the mode maneuvers if it is on a map."
    )


def _played(found: Forecast) -> int:
    return max(tally.fights for tally in found.values())


def play_more(stage: Stage, seed: int, found: Forecast, longest: float = LONGEST_JOB) -> tuple[Forecast, float]:
    """One job, and the time that it took. Each fight has dice of its own, so where a job stops changes nothing."""
    started = time.process_time()

    def give_up_if_late() -> None:
        if time.process_time() - started >= longest:
            raise _too_large()

    for number in range(_played(found), FIGHTS):
        play_once(stage, seeded(seed * FIGHTS + number), found, give_up_if_late)
        if time.process_time() - started >= A_JOB or number + 1 == FIRST_FIGURES:
            break
    return found, time.process_time() - started


async def work_out(
    user: int, stage: Stage, seed: int, so_far: Callable[[Forecast], Awaitable[object]], seconds: float = SECONDS
) -> Forecast:
    """A large fight is played fewer times."""
    found = {manner: Tally() for manner in MANNERS}
    report_at = 0.0
    while _played(found) < FIGHTS and seconds > 0:
        if _played(found) >= FIRST_FIGURES and time.monotonic() >= report_at:
            await so_far(found)
            report_at = time.monotonic() + _BETWEEN_REPORTS
        found, spent = await workers.run(user, play_more, stage, seed, found, long=True)
        seconds -= spent
    if _played(found) < FEWEST:
        raise _too_large()
    return found
