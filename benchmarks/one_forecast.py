"""One forecast through the real worker, for `benchmarks.encounter`. It runs on this tree and on the last release's.

Its arguments are the rules, the encounter's number, the heroes and, to have a style check come first, any word.
"""

import asyncio
import json
import sys
import time

from benchmarks import starter
from bot import workers
from rules.maneuvers.autopilot.matches import match
from rules.styles.shipped import shipped

try:
    from bot.features.forecasts import jobs
except ImportError:
    from bot.engine import forecasts as jobs


def clock():
    """The worker's processor time, which a busy machine hardly changes."""
    return workers.run(1, time.process_time, long=True)


async def main(rules, number, heroes, checks_first=False):
    starter.HEROES = heroes.split(",")
    stage = starter.stage_of(rules, list(starter.shipped_encounters().values())[int(number)], len(starter.HEROES))
    # A worker loads the rules once in its life.
    await workers.run(1, len, [stage, jobs.play_more, match], long=True)
    if checks_first:
        for loaded in shipped().values():
            await workers.run(1, match, loaded.style, loaded.style, "spellbound", long=True)
    began, shown = await clock(), []

    async def note(_):
        # The last release reports only progress, so its first figure is not used.
        if not shown:
            shown.append(await clock() - began)

    found = await jobs.work_out(1, stage, 1, note, seconds=600)
    whole = await clock() - began
    print(json.dumps({"first": min([*shown, whole]), "whole": whole, "chances": chances(found, stage)}))


def chances(found, stage):
    """Every chance that a forecast can state, in points."""
    return [
        100 * times / tally.fights
        for tally in found.values()
        for times in (tally.wins, tally.deadly, *(tally.deaths[hero.name] for hero in stage.heroes))
    ]


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
