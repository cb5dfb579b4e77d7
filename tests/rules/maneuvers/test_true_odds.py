"""The picker's odds against whole real rounds, in which everyone else draws from the mix that the odds supposed."""

import json
from math import sqrt

import pytest

from rules.action.act import Act
from rules.maneuvers import autopilot, picks
from rules.maneuvers.courses import Courses
from rules.maneuvers.events import Maneuvered
from rules.referee.consequences import perform
from rules.state.arena import Mix
from rules.state.effect import Effect
from rules.state.game import Game
from rules.state.pick import Pick
from rules.views.advice import advice, public_arena
from tests.dice import seeded
from tests.rules.game import GM
from tests.rules.maneuvers.ring import Ring
from tests.rules.maneuvers.test_outlook import exact

ROUNDS = 200
DEVIATIONS = 3.2
"""Of chance alone. With so few rounds, each case is built so that to overlook its point would be further out."""


def at_once(on, change):
    return f'effects = [{{ name = "Sway", on = "{on}", lasts = 0, {change} }}]'


MANEUVERS = {
    "Jab": 'attack = "d6"',
    "Wait": 'note = ""',
    "Twin": 'attack = "d4/d4"',
    "Dart": 'attack = "d8", ranged = true',
    "Step": 'attack = "d10", move = "may"',
    "Dash": 'move = "must"',
    "Thorn": 'counter = "d12"',
    "Pike": 'counter = { attack = "d12", when = "entered" }',
    "Cover": "guard = true",
    "Burst": 'attack = "d6", targets = "area"',
    "Hex": 'attack = "d6", versus = "magic"',
    "Ward": 'magic_defense = "d20"',
    "Trip": 'attack = "d4", versus = "strength"',
    "Lob": 'attack = "d6", versus = 6',
    "Surge": 'attack = "d2", ' + at_once("self", 'bonus_die = "d12"'),
    "Glare": at_once("enemies", "attack = -2, defense = -1"),
    "Bind": at_once("enemies", 'bans = ["attack"]'),
    "Pin": at_once("enemies", 'bans = ["move"]'),
    "Rally": at_once("allies", "attack = 3"),
    "Bless": at_once("ally", "defense = 4"),
}
RARER = {
    **{name: MANEUVERS[name] for name in ("Jab", "Wait", "Dart", "Twin", "Cover")},
    "Veil": at_once("self", 'defense_die = "d20"'),
    "Haze": at_once("enemies", 'penalty_die = "d2"'),
    "Bless": at_once("ally", 'bonus_die = "strength", dice_of = "maker"'),
    "Screen": at_once("self", 'defense = 5, against = "ranged"'),
    "Cow": at_once("enemies", 'attack = -3, against = "maker"'),
    "Watch": at_once("self", 'defense = 5, against = "target"'),
    "Read": 'attack = "d2", ' + at_once("self", 'attack = 5, defense = 5, against = "guessed"'),
    "Hunt": 'attack = "d2", ' + at_once("self", 'attack = 5, against = "marked"'),
    "Leap": 'attack = "d12", versus = "difficulty"',
    "Hurl": 'attack = "d4", ranged = true, falloff = true',
    "Bolt": 'choices = { Weak = { attack = "d2" }, Strong = { attack = "d20" } }',
}


def style_of(maneuvers):
    names = list(maneuvers)
    grid = json.dumps([names[row : row + 5] for row in range(0, len(names), 5)])
    lines = (f'{name} = {{ defense = "d4", balancing = true, {keys} }}' for name, keys in maneuvers.items())
    return "\n".join([f'name = "All"\ngrid = {grid}\n[maneuvers]', *lines])


def pick_of(ring, order, style="All", **extras):
    """`order` is "Maneuver", "Maneuver at Name" or "Maneuver at Name to Area", and may end in "guessing Maneuver"."""
    order, _, guess = order.partition(" guessing ")
    order, _, area = order.partition(" to ")
    maneuver, _, name = order.partition(" at ")
    ids = [ring[name].id] if name else []
    move = ring.game.fight.areas.index(area) if area else None
    whom = {"guard": ids[0]} if maneuver in ("Cover", "Bless") else {"targets": ids}
    return Pick(maneuver=maneuver, style=style, move=move, guess=guess or None, **whom, **extras)


def check(ring, pick, plans=None):
    """Ann makes the pick, over and over. Without `plans`, the mixes are the autopilot's own."""
    for character in ring.game.characters:
        character.auto = character.name != "Ann"
    ring["Ann"].owner = GM
    act, ann, roll = ring.act(GM), ring["Ann"], seeded(1)
    arena = public_arena(act)
    plans = plans or autopilot.plan(arena)
    shown = exact(advice(Courses(arena, plans), ann, pick).odds[ring.option("Ann", pick.maneuver).key])

    opening, hit, got_hit = ring.game.model_dump_json(), 0, 0
    for _ in range(ROUNDS):
        act = Act(Game.model_validate_json(opening), GM, roll, ring.now, lambda _: plans, ring.shelf)
        perform(act, lambda act: picks.lock(act, ann.id, pick))
        events = act.result.events
        hits = [(e.name, blow) for e in events if isinstance(e, Maneuvered) for blow in e.blows if blow.hit]
        hit += any(name == "Ann" and not blow.counter for name, blow in hits)
        got_hit += any(blow.target == "Ann" for _, blow in hits)
    assert hit or got_hit
    for chance, times in ((shown.hit or 0, hit), (shown.get_hit, got_hit)):
        assert times / ROUNDS == pytest.approx(chance, abs=1e-9 + DEVIATIONS * sqrt(chance * (1 - chance) / ROUNDS))


@pytest.mark.parametrize(
    ("order", "mixes"),
    [
        ("Twin at Rex", {"Rex": "Thorn, Thorn, Jab at Ann"}),
        ("Jab at Rex", {"Sam": "Cover at Rex", "Mob": "Jab at Ann", "Pal": "Cover at Ann"}),
        ("Burst at Rex", {"Sam": "Burst at Pal", "Mob": "Thorn, Wait", "Pal": "Wait"}),
        ("Hex at Rex", {"Rex": "Ward, Ward, Trip at Ann"}),
        ("Surge at Rex", {"Rex": "Lob at Ann"}),
        ("Dart at Far", {"Far": "Dart at Ann, Dash"}),
        ("Step at Near to Deck", {"Near": "Pike, Dash"}),
        ("Jab at Rex", {"Rex": "Glare, Bind", "Sam": "Jab at Ann"}),
        ("Jab at Rex", {"Sam": "Bind, Glare"}),
        ("Step at Near to Deck", {"Rex": "Pin, Pin, Wait", "Near": "Wait"}),
        ("Jab at Rex", {"Rex": "Jab at Ann", "Pal": "Rally, Bless at Ann"}),
        ("Jab at Rex", {"Rex": "Twin at Ann", "Sam": "Bless at Rex", "Pal": "Bind, Bind, Wait"}),
    ],
    ids=str,
)
def test_the_odds_of_each_style_word_are_what_happens(order, mixes):
    check(*staged(MANEUVERS, order, mixes))


@pytest.mark.parametrize(
    ("order", "mixes"),
    [
        ("Jab at Rex", {"Rex": "Veil, Veil, Haze"}),
        ("Veil", {"Rex": "Twin at Ann", "Pal": "Cover at Ann, Wait"}),
        ("Jab at Rex", {"Sam": "Haze", "Rex": "Jab at Ann"}),
        ("Hurl at Rex", {"Pal": "Bless at Ann"}),
        ("Screen", {"Rex": "Dart at Ann, Dart at Ann, Jab at Ann"}),
        ("Jab at Rex", {"Rex": "Cow, Cow, Wait"}),
        ("Jab at Rex", {"Sam": "Cow"}),
        ("Watch at Sam", {"Rex": "Jab at Ann", "Sam": "Twin at Ann"}),
        ("Jab at Rex", {"Rex": "Watch at Ann, Watch at Pal", "Pal": "Wait"}),
        ("Read at Rex guessing Jab", {"Rex": "Jab at Ann, Dart at Ann"}),
        ("Jab at Rex", {"Rex": "Read at Ann guessing Jab, Read at Ann guessing Wait"}),
        ("Hunt at Rex", {"Rex": "Hunt at Ann"}),
        ("Leap at Rex", {"Rex": "Leap at Ann"}),
        ("Hurl at Near", {"Near": "Hurl at Ann"}),
        ("Bolt: Strong at Rex", {"Rex": "Bolt: Weak at Ann"}),
    ],
    ids=str,
)
def test_the_odds_of_the_rarer_words_are_what_happens(order, mixes):
    ring, pick, plans = staged(RARER, order, mixes)
    ring.game.difficulty = 10
    ring["Rex"].effects.append(Effect(name="Marked"))
    if "Pal" in mixes:
        ring["Pal"].storm.strength = 5
    check(ring, pick, plans)


def staged(maneuvers, order, mixes):
    ring = Ring(areas="Dock, Deck, Mast, Sky", style="All", files=[style_of(maneuvers)])
    others = {
        "Sam": {"side": "blue"},
        "Mob": {"side": "blue", "kind": "rabble", "count": 3},
        "Pal": {"side": "red"},
        "Near": {"side": "blue", "area": "Deck"},
        "Far": {"side": "blue", "area": "Sky"},
    }
    for name in (name for name in others if name in mixes):
        ring.enter(name, style="All", **others[name])
    ring["Rex"].styles = ["All"]
    plans = {}
    for fighter in ring.game.fighters:
        orders = mixes.get(fighter.name, "Wait").split(", ")
        plans[fighter.id] = Mix(tuple((pick_of(ring, each), 1 / len(orders)) for each in orders))
    return ring, pick_of(ring, order), plans


@pytest.mark.parametrize(("rules", "mood"), [("stormbringer", False), ("spellbound", True)])
def test_the_odds_against_the_autopilots_own_mix_are_what_happens(rules, mood):
    ring = Ring(rules)
    ring.enter("Sam", "blue", style="Silver Needle")
    ring.enter("Pal", "red", style="Iron Rampart")
    check(ring, pick_of(ring, "Poke at Sam", "Drill", mood=mood))
