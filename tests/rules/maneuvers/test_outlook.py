"""The picker's odds, against mixes that are set by hand."""

from dataclasses import replace

import pytest

from rules.core.ladder import contest
from rules.core.odds import boosted_hit_chance, hit_chance
from rules.maneuvers import drafts
from rules.maneuvers.courses import Courses
from rules.state.arena import Mix
from rules.state.pick import Pick
from rules.views.advice import advice, public_arena
from tests.dice import seeded
from tests.rules.game import GM
from tests.rules.maneuvers.ring import Ring


def exact(odds):
    """Against the autopilot, each chance is one figure."""

    def figure(chance):
        assert chance.low == pytest.approx(chance.high)
        return chance.low

    attacks = tuple(attack._replace(chance=figure(attack.chance)) for attack in odds.attacks)
    return odds._replace(hit=odds.hit and figure(odds.hit), get_hit=figure(odds.get_hit), attacks=attacks)


def piloted_arena(ring):
    arena = public_arena(ring.act(GM))
    return replace(arena, fighters=tuple(c.model_copy(update={"auto": True}) for c in arena.fighters))


def odds(ring, maneuver, *, mixes, targets=("Rex",), **extras):
    """Ann's. A mix is of "Maneuver" or "Maneuver at Target" to a weight, and whoever has none makes a Wall."""
    arena = piloted_arena(ring)

    def pick(order):
        name, _, other = order.partition(" at ")
        ids = [ring[other].id] if other else []
        return Pick(maneuver=name, style="Drill", targets=ids, guard=next(iter(ids), None))

    plans = {
        c.id: Mix(tuple((pick(order), weight) for order, weight in mixes.get(c.name, {"Wall": 1}).items()))
        for c in arena.fighters
    }
    draft = Pick(maneuver=maneuver, style="Drill", targets=[ring[name].id for name in targets], **extras)
    return exact(advice(Courses(arena, plans), ring["Ann"], draft).odds[ring.option("Ann", maneuver).key])


def chance(attack, *defense):
    return float(hit_chance(attack, defense))


def test_each_figure_is_the_mean_over_the_opponents_mix():
    shown = odds(Ring(), "Poke", mixes={"Rex": {"Dart at Ann": 0.25, "Shield": 0.75}})
    assert shown.hit == pytest.approx(0.25 * chance(6, 4) + 0.75 * chance(6, 10))
    assert shown.get_hit == pytest.approx(0.25 * chance(8, 4))


def test_a_miss_in_melee_risks_the_counter_and_a_shot_does_not():
    mixes = {"Rex": {"Thorn": 1}}
    assert odds(Ring(), "Poke", mixes=mixes).get_hit == pytest.approx((1 - chance(6, 4)) * chance(8, 4))
    assert odds(Ring(), "Dart", mixes=mixes).get_hit == 0


def test_a_guard_and_every_member_of_a_squad_count():
    ring = Ring()
    ring.enter("Sam", "blue")
    ring.enter("Mob", "blue", kind="rabble", count=3)
    shown = odds(ring, "Poke", mixes={"Sam": {"Shield at Rex": 1}, "Mob": {"Poke at Ann": 1}})
    assert shown.hit == pytest.approx(chance(6, 4, 4, 10))
    (size,) = ring.option("Mob", "Poke").attack
    assert shown.get_hit == pytest.approx(1 - (1 - chance(size, 4)) ** 3)


def test_range_shrinks_a_shot_and_each_attack_has_its_own_target_and_chance():
    ring = Ring(areas="Dock, Deck, Mast")
    ring.enter("Sam", "blue", area="Mast")
    assert odds(ring, "Dart", mixes={}, targets=["Sam"]).hit == pytest.approx(chance(6, 4, 4))
    split = odds(ring, "Twin", mixes={}, targets=["Rex", "Sam"])
    assert [(attack.target, attack.chance) for attack in split.attacks] == [
        (ring["Rex"].id, pytest.approx(chance(4, 4, 4))),
        (ring["Sam"].id, 0),
    ]


def test_mood_and_an_inspiration_count():
    ring = Ring("spellbound", ann="heart 10, inspiration Home")
    plain, mood, heart = (
        odds(ring, "Poke", mixes={}, **extras).hit for extras in ({}, {"mood": True}, {"inspiration": "Home"})
    )
    assert plain < mood == pytest.approx(boosted_hit_chance(6, (4, 4), mood=True))
    assert plain < heart == pytest.approx(boosted_hit_chance(6, (4, 4), heart=10))


@pytest.mark.parametrize(("mood", "heart"), [(True, None), (False, 8), (True, 6)])
def test_a_boosted_chance_is_what_the_dice_give(mood, heart):
    roll = seeded(3)
    hits = sum(contest(6, (6, 4), roll, mood=mood, heart=heart).hit for _ in range(4000))
    assert hits / 4000 == pytest.approx(boosted_hit_chance(6, (6, 4), mood=mood, heart=heart), abs=0.025)


def test_a_chosen_move_is_kept_and_the_way_to_a_target_follows_the_target():
    ring = Ring(areas="Dock, Deck, Mast")
    ring.place("Ann", "Deck")
    ring.enter("Sam", "blue", area="Mast")
    ring.enter("Tom", "blue", area="Deck")

    def move_after(*choices):
        draft = None
        for field, value in (("maneuver", ring.option("Ann", "Step").key), *choices):
            draft = drafts.revised(ring.act(GM), ring["Ann"].id, draft, drafts.choosing(field, [str(value)], []))
        return draft.move

    assert move_after(("move", 0), ("target", ring["Tom"].id)) == 0
    assert move_after(("target", ring["Rex"].id), ("target", ring["Sam"].id)) == 2
    assert move_after(("target", ring["Sam"].id), ("target", ring["Tom"].id)) is None


@pytest.mark.parametrize("mood", [1, 4])
def test_a_foe_is_taken_to_have_the_usual_mood_less_what_it_was_seen_to_spend(mood):
    ring = Ring("spellbound", rex=f"mood {mood}")

    def assumed():
        return next(c.spell.mood for c in public_arena(ring.act(GM)).fighters if c.name == "Rex")

    assert assumed() == 2
    ring.lock("Rex", "Poke at Ann", mood=True)
    assert assumed() == 2
    ring.lock("Ann", "Trick", dice=(1,))
    assert assumed() == 1
