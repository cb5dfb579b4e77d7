"""The picker's odds against enemies whom a person plays."""

from math import sqrt

import pytest

from bot.features.maneuvers.maneuver_words import percent, prospects
from rules.maneuvers import autopilot, drafts
from rules.maneuvers.chance import Chance
from rules.maneuvers.courses import Courses
from rules.state.pick import Pick
from rules.views.advice import advice, public_arena
from tests.rules.game import GM
from tests.rules.maneuvers.ring import Ring
from tests.rules.maneuvers.simple_gms import HABITS, Fights, summed_up
from tests.rules.maneuvers.test_outlook import chance


def facing_a_swordsman(**options):
    """Free Sword opens with d6 at best in attack, and with anything from d2 to d10 in defense."""
    ring = Ring("spellbound", style="Free Sword", **options)
    ring["Rex"].styles = ["Free Sword"]
    return ring


def odds(ring, maneuver, target="Rex", **extras):
    arena, view = public_arena(ring.act(GM)), ring.option("Ann", maneuver)
    draft = Pick(maneuver=drafts.UNCHOSEN, targets=[ring[target].id], **extras)
    return advice(Courses(arena, autopilot.plan(arena)), ring["Ann"], draft).odds[view.key]


def test_the_odds_run_from_a_persons_best_answer_to_their_worst():
    shown = odds(facing_a_swordsman(), "Lunge")
    assert shown.hit == pytest.approx((chance(6, 10), chance(6, 2)))
    assert shown.get_hit == pytest.approx((0, chance(6, 2)))


def test_a_person_may_attack_you_whoever_your_target_is():
    ring = facing_a_swordsman()
    ring.enter("Pal", "red", "body 1")
    ring.enter("Mob", "blue", kind="rabble", count=2)
    ring["Mob"].auto = True
    shown = odds(ring, "Lunge", "Mob")
    assert shown.hit.low == shown.hit.high
    assert shown.get_hit.high >= chance(6, 2)


@pytest.mark.parametrize("crowd", [2, 6, 30])
def test_each_of_a_crowd_may_strike_or_not(crowd):
    ring = facing_a_swordsman()
    for number in range(crowd - 1):
        ring.enter(f"Sword {number}", "blue", style="Free Sword")
    assert odds(ring, "Lunge").get_hit == pytest.approx((0, 1 - (1 - chance(6, 2)) ** crowd), abs=0.005)


def test_a_lunge_at_someone_an_area_away_lands_whether_they_stand_or_charge():
    ring = facing_a_swordsman(areas="Dock, Deck")
    ring.place("Rex", "Deck")
    assert odds(ring, "Lunge").hit.high == pytest.approx(chance(6, 2))
    assert odds(ring, "Lunge").hit.low == pytest.approx(chance(6, 10))
    assert odds(ring, "Warrior's Strike").hit == pytest.approx((0, chance(4, 2)))


def test_a_person_beside_the_target_may_guard_them_or_not():
    ring = facing_a_swordsman()
    ring.enter("Sam", "blue")
    assert odds(ring, "Lunge").hit == pytest.approx((chance(6, 10, 10), chance(6, 2)))


@pytest.mark.parametrize(("area", "words"), [("Dock", "hit 100%"), ("Deck", "hit over 99%")])
def test_tempting_fate_is_a_sure_hit_unless_the_target_could_slip_away(area, words):
    ring = facing_a_swordsman(areas="Dock, Deck, Mast")
    ring.place("Rex", area)
    assert prospects(ring.option("Ann", "Lunge"), odds(ring, "Lunge", tempt=True))[0] == words


@pytest.mark.parametrize(
    ("low", "high", "words"),
    [
        (0, 0, "under 1%"),
        (0.003, 0.004, "under 1%"),
        (0, 0.5, "up to 50%"),
        (0.251, 0.249, "25%"),
        (0.2, 0.999, "20–99%"),
        (1, 1, "over 99%"),
    ],
)
def test_no_chance_is_rounded_to_a_certainty(low, high, words):
    assert percent(Chance(low, high)) == words


@pytest.mark.parametrize("habit", [*HABITS, None])
def test_what_happens_against_a_simple_gm_is_within_what_was_shown(habit):
    for samples in Fights(habit, longest=3).play(48).values():
        assert not any(sample.happened for sample in samples if sample.is_slight)
        shown, happened = summed_up(samples)
        margin = 1 / sqrt(len(samples))
        assert shown.low - margin <= happened <= shown.high + margin
