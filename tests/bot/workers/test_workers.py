import asyncio
import os
import subprocess
import sys
import threading
import time
from functools import partial
from pathlib import Path

import pytest

from bot import workers
from bot.workers import Callback, WorkerDied
from bot.workers.lanes import Lane
from rules.core.errors import BadInput, OverLimit
from tests.bot.workers import jobs
from tests.dice import seeded


async def test_jobs_share_one_other_process():
    first, second = await workers.run(1, os.getpid), await workers.run(2, os.getpid)
    assert first == second != os.getpid()


async def test_a_job_rolls_the_bots_own_dice():
    sides = [6, 20, 4, 1000] * 5
    assert await workers.run(1, jobs.total, Callback(seeded(3)), sides) == jobs.total(seeded(3), sides)


async def test_a_refusal_comes_back_as_itself():
    with pytest.raises(BadInput, match="No such thing"):
        await workers.run(1, jobs.refuse)


async def test_a_worker_that_dies_or_overruns_is_replaced():
    lane = Lane(most=5, most_each=5, seconds=0.5)
    for job in (jobs.die, partial(jobs.say_and_sleep, abs)):
        with pytest.raises(WorkerDied):
            await lane.run(1, job)
    assert await lane.run(1, partial(abs, -2)) == 2


async def test_an_idle_worker_is_let_go_but_never_a_busy_one():
    lane = Lane(most=5, most_each=5, seconds=60, idle_seconds=0.05)
    first = await lane.run(1, os.getpid)
    async with asyncio.timeout(30):
        while await lane.run(1, os.getpid) == first:
            await asyncio.sleep(0.1)
    assert await lane.run(1, partial(time.sleep, 0.2)) is None


async def test_owners_take_turns_and_a_full_queue_refuses():
    lane, order, go = Lane(most=4, most_each=3, seconds=60), [], threading.Event()

    def job(owner):
        return lane.run(owner, Callback(lambda: go.wait(30) and order.append(owner)))

    tasks = [asyncio.create_task(job(owner)) for owner in "aaab"]
    await asyncio.sleep(0)
    with pytest.raises(OverLimit, match="your earlier requests"):
        await job("a")
    with pytest.raises(OverLimit, match="too much to work out"):
        await job("c")
    go.set()
    await asyncio.gather(*tasks)
    assert order == list("abaa")


async def test_a_long_job_holds_up_no_quick_one_and_stops_when_cancelled():
    started = threading.Event()
    long = asyncio.create_task(workers.run(1, jobs.say_and_sleep, Callback(lambda pid: started.set()), long=True))
    await asyncio.to_thread(started.wait, 30)
    assert await workers.run(2, abs, -1) == 1
    long.cancel()
    assert await workers.run(2, abs, -3, long=True) == 3


UNGUARDED = """
import asyncio
from bot import workers
from tests.bot.workers import jobs

print("started", flush=True)
asyncio.run(workers.run(1, jobs.say_and_sleep, workers.Callback(lambda pid: print("working", flush=True))))
"""


def test_a_busy_worker_ends_with_a_killed_parent_and_never_runs_its_script(tmp_path):
    (tmp_path / "host.py").write_text(UNGUARDED)
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[3])}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([sys.executable, tmp_path / "host.py"], env=environment, text=True, **pipes) as host:
        assert [host.stdout.readline(), host.stdout.readline()] == ["started\n", "working\n"]
        host.kill()
        # The worker shares this pipe, which therefore ends only when the worker has.
        assert host.communicate(timeout=30)[0] == ""


def test_on_windows_numpy_is_loaded_before_a_thread_waits_on_the_pipe():
    script = (
        "import os, sys; from bot.workers import child; "
        "sys.platform, loaded = 'win32', []; child.import_module = loaded.append; "
        "child.Thread = lambda **_: os._exit(0 if 'numpy' in loaded else 1); child.serve()"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3], check=False).returncode == 0
