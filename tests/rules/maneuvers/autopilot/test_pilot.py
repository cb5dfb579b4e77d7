import json
from collections import Counter
from dataclasses import fields, replace
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.action.act import Act
from rules.core.names import fold
from rules.maneuvers.autopilot import plan
from rules.maneuvers.autopilot.duel import duelist, play_round
from rules.maneuvers.options import destinations, legal
from rules.state.arena import Arena, Ground
from rules.state.effect import grab, set_up, stance
from rules.state.game import Fight, Game
from rules.state.pick import Pick
from rules.state.storm_sheet import TRACK, Blade, Wound
from rules.styles.shipped import shipped
from rules.styles.style_file import read_style
from tests.dice import seeded

RULES = ["stormbringer", "spellbound"]
CUT = 'attack = "d6", defense = "d6", balancing = true'


def style(name="Test", requires="", counters="", **maneuvers):
    """One row, in the order given."""
    tables = "".join(f"{key} = {{ {value} }}\n" for key, value in maneuvers.items())
    text = f'name = "{name}"\ngrid = {json.dumps([list(maneuvers)])}\n[requires]\n{requires}\n'
    text += f"[counters]\n{counters}\n[maneuvers]\n{tables}"
    return read_style(text.encode()).style


PLAIN = style("Plain", Cut=CUT)


def arena(ours, *enemies, rules="stormbringer", areas=1):
    styles = (ours, *(enemies or [PLAIN]))
    fighters = tuple(duelist(number, each, rules) for number, each in enumerate(styles, 1))
    for fighter in fighters[1:]:
        fighter.side = "heroes"
    return Arena(Ground(rules, {fold(each.name): each for each in styles}, areas=areas), fighters, (1,))


def chance(scene, **wanted):
    picks = plan(scene)[1].picks
    return sum(weight for pick, weight in picks if all(getattr(pick, key) == wanted[key] for key in wanted))


@pytest.mark.parametrize("rules", RULES)
def test_it_prefers_a_maneuver_that_is_better_in_every_way(rules):
    better = style(Cut=CUT, Slash='attack = "d8", defense = "d8", balancing = true')
    assert chance(arena(better, rules=rules), maneuver="Slash") > 0.99


@pytest.mark.parametrize(("finisher", "share"), [("d20/d20", 1), ("d6", 0)])
def test_it_gives_up_an_attack_for_a_set_up_only_if_that_pays(finisher, share):
    cells = style(
        Cut=CUT + ", rebalance = true",
        Wind='defense = "d6", balancing = true',
        Smash=f'attack = "{finisher}", defense = "d6", rebalance = true',
    )
    assert chance(arena(cells), maneuver="Wind") == pytest.approx(share, abs=0.05)


def test_it_braces_only_when_the_enemy_is_wound_up():
    ours = style(Cut=CUT, Brace='defense = "d20", balancing = true')
    scene = arena(ours, style("Heavy", Cut='attack = "d4", defense = "d6", balancing = true'))
    assert chance(scene, maneuver="Brace") < 0.05
    scene.fighters[1].effects = [set_up("Wind", 2, attack=3, damage=3)]
    assert chance(scene, maneuver="Brace") > 0.9


def test_it_mixes_its_picks_when_each_has_an_answer():
    cycle = style(
        Cut='attack = "d8", defense = "d6", balancing = true',
        Trap='defense = "d12", counter = "d10", balancing = true',
        Dart='attack = "d4", defense = "d4", ranged = true, balancing = true',
    )
    scene = arena(cycle, cycle)
    assert min(chance(scene, maneuver=name) for name in ("Cut", "Trap", "Dart")) > 0.1


def test_it_hits_hard_enough_to_get_through_protection():
    scene = arena(style(Cut=CUT, Hew='attack = "d4", defense = "d6", damage = 3, balancing = true'))
    scene.fighters[1].storm.wound = Wound.BROKEN
    assert chance(scene, maneuver="Cut") > 0.9
    scene.fighters[1].storm.stated_protection = 6
    assert chance(scene, maneuver="Hew") > 0.9


def test_it_picks_up_the_weapon_that_its_style_needs():
    scene = arena(style(requires='gear = "edged"', Cut='attack = "d10", defense = "d10", balancing = true'))
    scene.fighters[0].feet.disarmed = True
    assert chance(scene, maneuver="Trick") > 0.9


def test_it_changes_to_a_better_style_that_it_knows():
    scene = arena(PLAIN, style("Fine", Cut='attack = "d10", defense = "d10", balancing = true'))
    scene.fighters[0].styles.append("Fine")
    assert chance(scene, style="Fine") > 0.99


def test_it_presses_the_weakest_enemy_most_and_never_an_ally():
    scene = arena(PLAIN, PLAIN, PLAIN, PLAIN)
    ours, ally, _, weakest = scene.fighters
    ally.side, ally.storm.wound, weakest.storm.wound = ours.side.upper(), Wound.BROKEN, Wound.WOUNDED
    assert [chance(scene, targets=[number]) for number in (2, 3, 4)] == pytest.approx([0, 0.3, 0.7], abs=0.01)


def test_it_leaves_alone_an_enemy_that_it_cannot_harm():
    scene = arena(PLAIN, PLAIN, PLAIN)
    scene.fighters[1].storm.magic_only = True
    assert chance(scene, targets=[3]) == pytest.approx(1)


@pytest.mark.parametrize("gap", [0, 2])
def test_with_dice_it_draws_each_pick_as_often_as_the_whole_mix_would(gap):
    sword = shipped()["free sword"].style
    scene, roll = arena(sword, sword, PLAIN, areas=3), seeded(1)
    scene.fighters[0].feet.area = gap
    whole = Counter()
    for pick, weight in plan(scene)[1].picks:
        whole[pick.model_dump_json()] += weight
    drawn = Counter(pick.model_dump_json() for _ in range(2000) for pick, _ in plan(scene, roll)[1].picks)
    assert (len(whole) > 3, drawn.total(), drawn.keys() - whole.keys()) == (True, 2000, set())
    assert {pick: drawn[pick] / 2000 for pick in whole} == pytest.approx(whole, abs=0.03)


def test_a_squad_spreads_its_blows():
    scene = arena(PLAIN, PLAIN, PLAIN, PLAIN)
    squad = scene.fighters[0]
    squad.rabble, squad.count, squad.members = True, 8, 8
    assert {frozenset(pick.targets) for pick, _ in plan(scene)[1].picks} == {frozenset({2, 3, 4})}


def test_it_crosses_areas_to_reach_an_enemy():
    scene = arena(PLAIN, areas=4)
    scene.fighters[0].feet.area, scene.fighters[1].feet.area = 1, 3
    assert chance(scene, maneuver="Trick", move=2) > 0.95


def test_an_archer_steps_out_of_reach_and_stays_there():
    scene = arena(style(Shoot=CUT + ', ranged = true, move = "may"'), areas=3)
    assert chance(scene, maneuver="Shoot", move=1) > 0.95
    scene.fighters[0].feet.area = 1
    assert chance(scene, maneuver="Shoot", move=None) > 0.95


def test_it_guards_its_most_wounded_ally():
    scene = arena(style(Cut=CUT, Cover=CUT + ", guard = true"), PLAIN, PLAIN, PLAIN)
    ours, _, hale, hurt = scene.fighters
    hale.side, hurt.side, hurt.storm.wound = ours.side, ours.side, Wound.BROKEN
    assert chance(scene, maneuver="Cover", guard=hurt.id) > 0.95


def test_a_foe_saves_mood_for_a_last_blow_and_a_players_is_never_spent():
    scene = arena(PLAIN, rules="spellbound")
    ours, theirs = scene.fighters
    ours.spell.mood, ours.spell.inspirations = 1, ["Spite"]
    assert chance(scene, mood=True) == 0
    theirs.spell.body = 1
    assert chance(scene, mood=True, inspiration=None) > 0.95
    ours.spell.mood = 0
    assert chance(scene, inspiration="Spite") > 0.95
    ours.spell.mood, ours.owner = 1, 7
    assert chance(scene, mood=False, inspiration=None) == pytest.approx(1)


def played(scene, secret=None, seed=1):
    """Plays rounds on a copy of the scene, yielding the game and the arena that the autopilot was given."""
    fight = Fight(id=9, mode="maneuvers", areas=[f"area {n}" for n in range(scene.ground.areas)])
    fighters = [fighter.model_copy(deep=True) for fighter in scene.fighters]
    game = Game(rules=scene.ground.rules, gms=[], characters=fighters, fight=fight, serial=9)
    if secret:
        game.secrets.picks[2] = game.secrets.orders[2] = secret
    seen, roll = [], seeded(seed)

    def pilot(given):
        seen.append((repr(given), plan(given)))
        return seen[-1][1]

    while len({fighter.side for fighter in game.fighters}) > 1:
        play_round(Act(game, None, roll, datetime.now(UTC), pilot), scene.ground)
        yield seen[-1]


def test_it_is_given_nothing_that_depends_on_a_locked_pick():
    scene = arena(shipped()["free sword"].style)
    secrets = Pick(maneuver="Cut", style="Plain", targets=[1], say="Die!"), Pick(maneuver="Defend")
    first, second = (next(played(scene, secret)) for secret in secrets)
    assert first == second


def test_no_type_in_an_arena_can_hold_a_pick():
    assert [field.name for field in fields(Arena)] == ["ground", "fighters", "piloted"]
    assert not {"Pick", "Secrets", "Game"} & duelist(1, PLAIN, "spellbound").model_json_schema()["$defs"].keys()


def test_two_who_start_apart_meet_and_finish_the_fight():
    scene = arena(PLAIN, areas=4)
    scene.fighters[1].feet.area = 3
    assert len(list(zip(range(60), played(scene), strict=False))) < 60


DICE = st.lists(st.sampled_from(["d2", "d6", "d20", "strength"]), min_size=1, max_size=4).map("/".join).map(json.dumps)
CHANGE = st.tuples(*[st.integers(-6, 6)] * 3).map("{{ attack = {0[0]}, defense = {0[1]}, damage = {0[2]} }}".format)
KEYS = {
    **dict.fromkeys(["balancing", "rebalance", "mastery", "ranged", "guard"], st.just("true")),
    **dict.fromkeys(["next_round", "stance"], CHANGE),
    "attack": DICE,
    "counter": st.just('"d8"'),
    "move": st.sampled_from(['"may"', '"must"']),
    "on_hit": st.sampled_from(['"disarm"', '["rebalance", "grab"]']),
}


@st.composite
def any_style(draw):
    tables = draw(st.lists(st.fixed_dictionaries({"defense": DICE}, optional=KEYS), min_size=1, max_size=8))
    tables[0]["balancing"] = "true"
    inline = (", ".join(f"{key} = {value}" for key, value in table.items()) for table in tables)
    return style(**dict(zip(["Strike", *"BCDEFGH"], inline, strict=False)))


@st.composite
def any_arena(draw):
    odd = draw(any_style())
    styles = [odd, *draw(st.lists(st.sampled_from([odd, shipped()["iron rampart"].style]), min_size=1, max_size=2))]
    scene = arena(*styles, rules=draw(st.sampled_from(RULES)), areas=3)
    for fighter, known in zip(scene.fighters, styles, strict=True):
        feet, storm = fighter.feet, fighter.storm
        feet.style, feet.current = known.name, draw(st.sampled_from([None, "Gone", known.maneuvers[-1].name]))
        feet.area, feet.disarmed = draw(st.integers(0, 2)), draw(st.booleans())
        fighter.effects = draw(st.sampled_from([[], [grab(2, fighter.id)[1], stance("Old", fighter.id, attack=5)]]))
        fighter.spell.body = fighter.spell.full_body = draw(st.sampled_from([1, 5, 999]))
        storm.stated_protection, storm.strength = draw(st.sampled_from([(0, 0), (99, -20), (0, 20)]))
        storm.loses, storm.blade = draw(
            st.sampled_from([(None, None), ("action", None), (None, Blade(name="Thirst", drawn=True, grip="seized"))])
        )
        if draw(st.booleans()):
            fighter.rabble, fighter.count, fighter.members = True, 50, draw(st.sampled_from([1, 50]))
        else:
            storm.wound = draw(st.sampled_from(TRACK[:-1]))
    return replace(scene, ground=replace(scene.ground, repeat=draw(st.booleans())))


@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(max_examples=120)
@given(any_arena())
def test_with_any_style_and_state_every_planned_pick_is_legal(scene):
    before, ours = repr(scene), scene.fighters[0]
    picks = plan(scene)[1].picks
    assert sum(weight for _, weight in picks) == pytest.approx(1)
    for pick, _ in picks:
        (option,) = (option for option in legal(scene.ground, ours) if option.matches(pick))
        assert not option.leaves
        assert pick.move is None or (option.may_move and pick.move in destinations(scene.ground, ours))
        assert set(pick.targets) <= {fighter.id for fighter in scene.fighters[1:]}
    assert repr(scene) == before
