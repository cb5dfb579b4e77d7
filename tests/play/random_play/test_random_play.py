"""Seeded random play through Discord. DOOMBOUND_RANDOM_PLAY=100-139x600 plays seeds 100 to 139 for 600 steps each."""

import os
import re
from collections import Counter

import pytest

from bot.controls import responses, router
from bot.engine import imports
from bot.render import parts
from bot.store import games
from rules.table import fights, roster
from tests.play.random_play.crowd import Crowd, slash_commands
from tests.play.random_play.watch import Watch

pytestmark = pytest.mark.slow
FIRST, LAST, STEPS = map(int, re.split("[-x]", os.environ.get("DOOMBOUND_RANDOM_PLAY", "0-3x60")))


@pytest.fixture
def play(table, caplog, monkeypatch):
    async def play(seed, steps):
        crowd = Crowd(table, Watch(table, caplog, monkeypatch), seed, monkeypatch)
        try:
            await crowd.play(steps)
        except Exception as error:
            print(*crowd.diary, f"Seed {seed} failed: {error!r}", sep="\n")
            error.add_note(f"At step {len(crowd.diary)} of seed {seed}: {crowd.diary[-1]}")
            raise
        return crowd

    return play


@pytest.fixture(scope="module")
def reach():
    """Sums all the seeds, and prints what they reached."""
    reach = {"commands": set(), "tried": Counter(), "carried out": Counter()}
    yield reach
    print(f"\n{reach['tried'].total()} interactions, of which {reach['carried out'].total()} were carried out")
    for kind, names in ("commands", reach["commands"]), ("control actions", set(router._HANDLERS)):
        for how in "tried", "carried out":
            missed = sorted(names - reach[how].keys())
            print(f"{len(names) - len(missed)} of {len(names)} {kind} {how}. Not: {', '.join(missed) or 'none'}")


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
async def test_random_play_is_always_answered_and_leaves_every_game_whole(table, play, reach, seed):
    crowd = await play(seed, STEPS)
    reach["commands"] |= {f"/{name}" for name in slash_commands(table.env.bot)}
    reach["tried"] += crowd.tried
    reach["carried out"] += crowd.carried_out
    assert crowd.carried_out.total() > crowd.tried.total() * 0.6, "too much was refused"


async def _stay_silent(*_, **__):
    pass


def _save_half(save):
    return lambda connection, stored, snapshot, due: save(connection, stored, snapshot[:-9], due)


FAULTS = {
    "logged: Handling /character create": (roster, "create", lambda _: lambda *_, **__: 1 / 0),
    "no answer": (responses, "add", lambda _: _stay_silent),
    "Discord would refuse": (parts, "control_id", lambda make: lambda *ids: make(*ids) + ":0" * 50),
    "Loading game 1 failed": (games, "save", _save_half),
    "Doombound export": (imports, "pack", lambda pack: lambda *given: imports.Packed(pack(*given).data[:-9], 0)),
    "a fight is stuck": (fights, "stop_waiting", lambda _: lambda act: None),
}
"""What random play should say, and the function that is spoiled to make it say so."""


@pytest.mark.parametrize("complaint", FAULTS)
async def test_random_play_notices_a_planted_fault(play, complaint, monkeypatch, caplog, table):
    module, name, spoil = FAULTS[complaint]
    monkeypatch.setattr(module, name, spoil(getattr(module, name)))
    with pytest.raises(Exception, match=complaint):
        await play(0, 100)
    caplog.clear()
    table.env.http_requests.clear()
