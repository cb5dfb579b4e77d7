"""The picker's odds of a style file's words, against opponents whose picks are fixed."""

import pytest

from rules.core.odds import boosted_hit_chance, hit_chance
from rules.maneuvers.courses import Courses
from rules.maneuvers.options import legal
from rules.maneuvers.outlook import Outlook
from rules.state.arena import Mix
from tests.rules.maneuvers.test_outlook import exact, piloted_arena
from tests.rules.maneuvers.test_words import AREAS, POKE, effect, ring_of

D6_D4 = float(hit_chance(6, (4,)))
D8_D4 = float(hit_chance(8, (4,)))


def odds(ring, move=None, **orders):
    """Ann's. An order is "Maneuver at Target, Target", and whoever has none makes a Trick."""
    arena, chosen = piloted_arena(ring), {}
    for fighter in arena.fighters:
        name, _, targets = orders.get(fighter.name, "Trick").partition(" at ")
        option = next(option for option in legal(arena.ground, fighter) if option.maneuver.name == name)
        pick = option.as_pick()
        pick.targets = [ring[target].id for target in targets.split(", ") if target]
        pick.move = move if fighter.name == "Ann" else None
        chosen[fighter.id] = option, pick
    plans = {key: Mix(((pick, 1.0),)) for key, (_, pick) in chosen.items()}
    return exact(Outlook(Courses(arena, plans), ring["Ann"].id).odds(*chosen[ring["Ann"].id]))


def crowd(**maneuvers):
    ring = ring_of("spellbound", areas=AREAS, rex="reason 8", **maneuvers)
    ring.enter("Sam", "blue", style="Words")
    ring.enter("Far", "blue", style="Words", area="Deck")
    return ring


@pytest.mark.parametrize(
    ("keys", "targets", "expected"),
    [
        ("targets = 3", "Rex, Sam, Rex", 1 - (1 - D6_D4) ** 2),
        ('targets = "area"', "", 1 - (1 - D6_D4) ** 2),
        ('targets = "area", ranged = true', "Far", D6_D4),
        ("reach = 0", "Far", 0),
        ("reach = 1", "Far", D6_D4),
        ('versus = "reason"', "Rex", hit_chance(6, (8,))),
        ("versus = 4", "Rex", 0.5),
        ('needs = "target grabbed"', "Rex", 0),
        (effect('lasts = 0, bonus_die = "d8"'), "Rex", boosted_hit_chance(6, (4,), bonus=(8,))),
        (effect('lasts = 0, extra_attack = "d8"'), "Rex", 1 - (1 - D6_D4) * (1 - D8_D4)),
        (effect('lasts = 0, on = "enemies", defense = -1'), "Rex", hit_chance(6, (2,))),
        ('needs = "target charm", ' + effect('lasts = 0, on = "enemies"'), "Rex", D6_D4),
    ],
)
def test_the_chance_to_hit(keys, targets, expected):
    assert odds(crowd(Odd=f"{POKE}, {keys}"), Ann=f"Odd at {targets}").hit == pytest.approx(float(expected))


def test_each_roll_of_a_sweep_has_its_own_chance():
    ring = crowd(Odd=f"{POKE}, targets = 2")
    each = odds(ring, Ann="Odd at Rex, Far").attacks
    assert each == ((ring["Rex"].id, 6, pytest.approx(D6_D4)), (ring["Far"].id, 6, 0))


@pytest.mark.parametrize(
    ("keys", "orders", "expected"),
    [
        (f'{POKE}, targets = "area"', {"Sam": "Odd"}, D6_D4),
        ('counter = { attack = "d8" }', {"Sam": "Odd", "Ann": "Jab at Sam"}, (1 - D6_D4) * D8_D4),
        ('counter = { attack = "d8", when = "attacked" }', {"Sam": "Odd", "Ann": "Jab at Sam"}, D8_D4),
        ('counter = { attack = "d8", when = "entered" }', {"Far": "Odd", "move": 1}, D8_D4),
        ('counter = { attack = "d8", when = "entered" }', {"Far": "Odd"}, 0),
        ('counter = "d8", needs = "target grabbed"', {"Sam": "Odd", "Ann": "Jab at Sam"}, 0),
        (effect('lasts = 0, on = "enemies", bans = "melee"'), {"Ann": "Odd", "Sam": "Jab at Ann", "Rex": "Trick"}, 0),
    ],
)
def test_the_chance_of_being_hit(keys, orders, expected):
    assert odds(crowd(Odd=keys), **orders).get_hit == pytest.approx(expected)


def test_reach_is_not_out_of_reach():
    ring = ring_of("spellbound", areas=AREAS, Lash=f"{POKE}, reach = 1")
    ring.place("Rex", "Deck")
    assert [bool(ring.option("Ann", name).out_of_reach) for name in ("Jab", "Lash")] == [True, False]
