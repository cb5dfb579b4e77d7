"""Rivals' habits, through the real rules of a spar."""

from datetime import UTC, datetime
from functools import partial
from random import Random

import pytest

from rules.action.act import Act
from rules.duels import spars
from rules.duels.rivals import rivals
from rules.maneuvers import autopilot, picks
from rules.maneuvers.courses import Courses
from rules.maneuvers.events import Maneuvered
from rules.maneuvers.options import ground_of, legal, option_for, unmet
from rules.referee.consequences import perform
from rules.state.arena import Arena
from rules.state.habit import Shown
from rules.state.pick import Pick
from rules.state.plan import Plan
from rules.state.spar import PUPIL, TUTOR, Spar
from rules.styles.shipped import shipped
from rules.views.advice import advice, public_arena

SWORD = shipped()["free sword"].style


class Bout:
    def __init__(self, rival, seed=0, rules="stormbringer"):
        self.game = spars.new_duel(1, Spar(id=1, rival=rival), SWORD, SWORD, rules)
        self.roll, self.arenas = partial(Random(seed).randint, 1), []
        perform(self.act(), lambda act: spars.begin(act, [], None, None))
        self.pupil, self.rival = self.game.characters

    def act(self):
        return Act(self.game, 1, self.roll, datetime(2030, 1, 1, tzinfo=UTC), self.plan)

    def plan(self, arena):
        mixes = autopilot.plan(arena)
        self.arenas.append(([each.model_dump() for each in arena.fighters], mixes))
        return mixes

    def play(self, name):
        """Returns what the rival did."""
        act = self.act()
        self.pupil.storm.magic_only = True  # So that the bout goes on.
        perform(act, lambda act: picks.lock_typed(act, name))
        return next(e for e in act.result.events if isinstance(e, Maneuvered) and e.name == self.rival.name)

    def mix(self):
        return autopilot.plan(Arena(ground_of(self.act()), tuple(self.game.fighters), (TUTOR,)))[TUTOR]

    def attack_share(self):
        options = legal(ground_of(self.act()), self.rival)
        return sum(share for pick, share in self.mix().picks if option_for(options, pick).maneuver.attack)


@pytest.mark.parametrize("rules", ["stormbringer", "spellbound"])
@pytest.mark.parametrize("rival", rivals())
def test_each_rival_can_use_their_style_in_either_game(rival, rules):
    bout = Bout(rival, rules=rules)
    assert unmet(ground_of(bout.act()), bout.rival, shipped()[bout.rival.styles[0].lower()].style) == []


@pytest.mark.parametrize(
    ("rival", "pupil", "attacks"),
    [
        ("hob", ["Defend"] * 4, [True, False, True, False]),
        ("ossian", ["Defend"] * 4, [False, False, True, False]),
        ("marra", ["Defend", "Strike", "Defend", "Defend"], [False, False, True, False]),
    ],
)
def test_a_habit_decides_when_they_attack(rival, pupil, attacks):
    bout = Bout(rival)
    assert [bout.play(name).is_attack for name in pupil] == attacks


def test_the_wary_attack_unless_just_hit():
    bout = Bout("ilsabet")
    assert bout.attack_share() == pytest.approx(1)
    bout.rival.feet.was_hit = True
    assert bout.attack_share() == 0


def test_the_reader_attacks_when_a_cycle_says_that_the_guard_will_be_down():
    def share(*cycle):
        bout = Bout("guest")
        bout.pupil.feet.shown = tuple(Shown(name, name == "Lunge") for name in cycle * 3)
        return bout.attack_share()

    assert share("Lunge", "Block") > share("Block", "Lunge") + 0.3


@pytest.mark.parametrize("rival", rivals())
def test_no_rival_sees_a_locked_pick_or_a_plan(rival):
    seen = []
    for name, then in (("Lunge", ["Feint", "Precise Strike"]), ("Block", ["Riposte"])):
        bout = Bout(rival, seed=3)
        bout.play("Defend")
        bout.play("Feint")
        planned = [Pick(maneuver=each, style=SWORD.name) for each in then]
        bout.game.secrets.plans[PUPIL] = Plan(picks=planned, round=3, since=3, readers=[1], enemies=[TUTOR])
        seen.append((bout.play(name).maneuver, bout.arenas[2]))
    assert seen[0] == seen[1]


def test_the_pickers_odds_cover_whatever_a_rival_may_do_and_are_the_same_for_every_habit():
    bout = Bout("hob")
    bout.play("Defend")

    def odds(arena):
        return advice(Courses(arena, autopilot.plan(arena)), bout.pupil, Pick(maneuver="Lunge", targets=[TUTOR])).odds

    shown = odds(public_arena(bout.act()))
    for rival in rivals().values():
        bout.rival.habit = rival.habit
        assert odds(public_arena(bout.act())) == shown
        true = odds(Arena(ground_of(bout.act()), tuple(bout.game.fighters), (PUPIL, TUTOR)))
        for key, each in true.items():
            for exact, span in ((each.hit, shown[key].hit), (each.get_hit, shown[key].get_hit)):
                assert exact is span is None or span.low - 1e-6 <= exact.low <= span.high + 1e-6
