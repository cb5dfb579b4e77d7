"""Processor time of every command and control, workers included: `python -m benchmarks.sweep [WORD ...]`.

Each is timed on a usual game and on one ten times the size, on a fresh process and again after all the others.
"""

import argparse
import asyncio
import random
from pathlib import Path

from benchmarks.rig import report, rigged
from benchmarks.sweep import games
from benchmarks.sweep.errands import errands
from benchmarks.sweep.walk import Walk
from bot.controls import router
from tests.play.access.rows import COMMANDS, MESSAGE_MENUS
from tests.process.child import Child

LAUNCHER = {"launcher": Path(__file__).with_name("launcher.py"), "test_tick": 3600}
MOST_PICKS = 10
EXCUSED = ("forecast", "check", "import", "download", "export", "chronicle", "forget.files")
SLOW = ("/encounter forecast", "/style check")
"""These take seconds, and are run only when named."""
SLOWER = 1.5
"""With a pick's time on top, what counts as more than the machine's own wandering."""


async def a_pick(walk, party):
    """The mean of three rounds, after one to warm up."""
    rounds = [await walk.timed(who.slash(party.channel, "maneuver", name="Defend")) for who in party.people * 4]
    assert not any(step.refused for step in rounds)
    return sum(step.milliseconds for step in rounds[3:]) / len(rounds[3:])


async def sweep(size, seed, wanted):
    """The first walk, the second, and a pick's milliseconds."""
    chance = random.Random(seed)
    async with rigged() as rig:
        settings = {kind: await games.fill(rig, kind, size, chance) for kind in games.KINDS}
        plain = await rig.party()
        await rig.start(**LAUNCHER)
        for kind, setting in settings.items():
            await games.set_the_scene(Walk(rig, settings), kind, setting)
        await rig.child.stop()
        rig.child = await Child.start(rig.discord.port, rig.folder, database_url=f"sqlite:///{rig.file}", **LAUNCHER)
        await rig.child.connected()
        await rig.child.says("<warm>")
        await rig.idle()
        first, again, third = (Walk(rig, settings) for _ in range(3))
        for walk in (first, again):
            await walk.everything(errands(chance), wanted)
        pick = await a_pick(again, plain)
        # A garbage collection falls on whatever is running, so what seems to have slowed is timed once more.
        if doubted := slowed(first.times, again.times, pick):
            await third.everything(errands(chance), lambda name: any(each.startswith(name) for each in doubted))
            again.times |= {name: min(again.times[name], third.times[name]) for name in doubted.keys() & third.times}
        return first, again, pick


def slowed(first, again, pick):
    return {name: again[name] / ms for name, ms in first.items() if again.get(name, 0) > ms * SLOWER + pick}


def judge(what, misses):
    worst = sorted(misses, key=misses.get, reverse=True)
    report(what, ", ".join(f"{name} ({misses[name]:.1f})" for name in worst) or "none", "none", not misses)


async def main(words=(), seed=2027, sizes=(1, 10), top=20):
    def wanted(name):
        return any(word in name for word in words) if words else name not in SLOW

    columns, picks = {}, []
    for size in sizes:
        first, again, pick = await sweep(size, seed, wanted)
        columns |= {(size, "first"): first.times, (size, "again"): again.times}
        picks.append(pick)
    pick, least = min(picks), min(sizes)
    slowest = {name: max(times.get(name, 0) for times in columns.values()) for name in set().union(*columns.values())}
    print(f"{'Milliseconds':34}", *(f"{f'{size}x {when}':>10}" for size, when in columns))
    for name in sorted(slowest, key=slowest.get, reverse=True)[:top]:
        print(f"{name:34}", *(f"{times[name]:10.0f}" if name in times else f"{'':10}" for times in columns.values()))
    report("A pick", f"{pick:.1f} ms")
    for (size, when), times in columns.items():
        bound = {name: ms / pick for name, ms in times.items() if not any(word in name for word in EXCUSED)}
        judge(f"Over {MOST_PICKS} picks, {size}x {when}", {name: n for name, n in bound.items() if n > MOST_PICKS})
    for size in sizes:
        first_times, times, small = columns[size, "first"], columns[size, "again"], columns[least, "again"]
        grown = {name: times[name] / small[name] for name in times.keys() & small.keys()}
        if size > least:
            judge(f"Over {size} times the cost at {size}x", {name: n for name, n in grown.items() if n > size / least})
        judge(f"Slower the second time, {size}x", slowed(first_times, times, pick))
    everything = [*(f"/{name}" for name in COMMANDS), *router._HANDLERS, *MESSAGE_MENUS]
    everything = list(filter(wanted, everything)) if words else everything
    missed = sorted(name for name in everything if not any(f"{used} ".startswith(f"{name} ") for used in slowest))
    report(f"Not reached, or only refused ({len(missed)} of {len(everything)})", ", ".join(missed) or "none")
    for name in missed if top > len(slowest) else ():
        print(f"  {name}: {first.refusals.get(name, 'never shown')[:100]!r}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only what has one of these in its name, and what that leads to")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--sizes", type=int, nargs="+", default=(1, 10), help="as multiples of the usual game")
    parser.add_argument("--top", type=int, default=20, help="how many to list; with 999, refusals are quoted too")
    asyncio.run(main(**vars(parser.parse_args())))
