"""A rehearsal leaves out a reveal's words, and nothing else."""

import pytest

from benchmarks.starter import stage_for
from bot.features.forecasts.jobs import seeded
from rules.action.result import Result
from rules.forecasts import rehearsal
from rules.library.encounter import shipped_encounters
from rules.maneuvers.events import Maneuvered


def played(stage, manner, seed):
    fight = rehearsal.Rehearsal(stage, manner, seeded(seed))
    while not fight.is_over:
        fight.play_on()
    return fight.game, any(isinstance(event, Maneuvered) for event in fight._act.result.events)


@pytest.mark.parametrize("rules", ["stormbringer", "spellbound"])
@pytest.mark.parametrize("manner", ["well", "carelessly"])
def test_it_ends_as_it_would_if_every_round_were_told(monkeypatch, rules, manner):
    stages = [stage_for(rules, each, ("Sorcerer", "Reaver", "Archer")) for each in shipped_encounters().values()]
    cases = [(stage, manner, seed) for stage in stages if stage.mode == "maneuvers" for seed in range(4)]
    untold, has_words = zip(*(played(*case) for case in cases), strict=True)
    assert not any(has_words)
    monkeypatch.setattr(rehearsal, "Result", lambda is_rehearsal: Result())
    told, has_words = zip(*(played(*case) for case in cases), strict=True)
    assert all(has_words)
    assert told == untold
