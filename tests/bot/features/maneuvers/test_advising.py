"""The picker's odds plan only for those whose choices they read."""

import pytest

from bot.features.maneuvers import advising
from rules.maneuvers import autopilot, drafts
from rules.maneuvers.courses import Courses
from rules.state.pick import Pick
from rules.views.advice import advice, public_arena
from tests.rules.game import GM
from tests.rules.maneuvers.ring import Ring


@pytest.mark.parametrize("auto", [False, True])
def test_the_odds_are_as_if_everyone_had_been_planned_for(monkeypatch, auto):
    ring = Ring("spellbound", style="Free Sword")
    ring["Rex"].styles, ring["Rex"].auto = ["Free Sword"], auto
    arena, draft = public_arena(ring.act(GM)), Pick(maneuver=drafts.UNCHOSEN, targets=[ring["Rex"].id])
    mixes, plan, planned, position = autopilot.plan(arena), autopilot.plan, [], advising.Position.of(arena)
    monkeypatch.setattr(autopilot, "plan", lambda arena: planned.extend(arena.piloted) or plan(arena))
    advising._courses.cache_clear()
    for _ in range(2):
        assert advising.advise(position, ring["Ann"], draft) == advice(Courses(arena, mixes), ring["Ann"], draft)
    assert planned == [ring["Rex"].id] * auto
    assert advising.suggest(position, ring["Ann"].id) == mixes[ring["Ann"].id]
