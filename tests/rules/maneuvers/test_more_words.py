"""The rarer words: effects that run out or mind their foe, limits, cures, choices, guesses and the difficulty."""

from functools import partial

import pytest

from rules.action import effects
from rules.action.traits import POISONED
from rules.core.errors import Ambiguous, BadInput, Impossible, NotAllowed, NotFound
from rules.maneuvers import autopilot
from rules.maneuvers.courses import Courses
from rules.maneuvers.difficulty import set_difficulty
from rules.maneuvers.events import Suffered
from rules.maneuvers.options import ground_of, legal
from rules.rulesets import rule_set
from rules.state.character import Item
from rules.styles.style_file import read_style
from rules.table import gm_tools
from rules.table.fights import stop_waiting
from rules.views.advice import advice, public_arena
from tests.rules.game import ALICE, GM
from tests.rules.maneuvers.ring import HIT, MISS
from tests.rules.maneuvers.test_words import AREAS, POKE, TAP, effect, ring_of, sheet

BOLT = 'choices = { Fire = { attack = "d8", damage = 0 }, Ice = { attack = "d4", damage = 0, on_hit = "rebalance" } }'


@pytest.fixture(params=["stormbringer", "spellbound"])
def new(request):
    """Both fight in the style."""

    def made(*top, **maneuvers):
        ring = ring_of(request.param, *top, **maneuvers)
        ring["Rex"].styles = ["Words"]
        return ring

    return made


def throw(ring, name, number=0):
    return ring.made(name).blows[number].contest.throws[-1]


def sizes(dice):
    return [die.size for die in dice]


def pickable(ring, name):
    return {option.maneuver.name for option in legal(ground_of(ring.act(GM)), ring[name])}


def test_a_bonus_die_on_defense_is_rolled_beside_the_others_and_the_best_counts(new):
    ring = new(Tap=TAP, Veil=effect('lasts = 0, defense_die = "d10"'))
    ring.round(3, 1, 7, Ann="Veil", Rex="Tap")
    assert sizes(throw(ring, "Rex").defense) == [4, 10]
    assert not ring.made("Rex").blows[0].hit


@pytest.mark.parametrize(("penalty", "hits"), [(1, False), (7, True)])
def test_a_penalty_die_is_rolled_beside_the_attack_and_the_worse_counts(new, penalty, hits):
    ring = new(Tap=TAP, Haze=effect('on = "enemies", lasts = 0, penalty_die = "d8"'))
    ring.round(5, penalty, 2, Ann="Haze", Rex="Tap")
    assert (throw(ring, "Rex").attack_value, ring.made("Rex").blows[0].hit) == (min(5, penalty), hits)


@pytest.mark.parametrize("lasts", [0, 1])
@pytest.mark.parametrize(("whose", "size"), [("maker", 12), ("bearer", 4)])
def test_a_die_may_come_from_the_makers_sheet(whose, size, lasts):
    keys = f'on = "ally", lasts = {lasts}, bonus_die = "magic", dice_of = "{whose}"'
    ring = ring_of("spellbound", ann="magic 12", Tap=TAP, Bless=effect(keys))
    ring.enter("Bea", "red", style="Words")
    if lasts:
        ring.round(Ann="Bless")
    ring.round(1, 1, 3, Ann="Wait" if lasts else "Bless", Bea="Tap")
    assert sizes(throw(ring, "Bea").bonus) == [size]


def test_an_effect_counts_only_the_rolls_that_it_changes(new):
    ring = new(Tap=TAP, Twin='attack = "d6/d6", damage = 0', Hone=effect("rolls = 3, attack = 1"))
    ring.round(Ann="Hone")
    ring.round(*MISS, Ann="Wait", Rex="Tap")
    ring.round(*MISS * 2, Ann="Twin")
    assert [each.rolls for each in ring["Ann"].effects] == [1]
    ring.round(*MISS * 2, Ann="Twin")
    assert [throw(ring, "Ann", number).attack.size for number in (0, 1)] == [8, 8]
    assert ring.borne("Ann") == []


def test_a_defense_runs_out_by_the_attacks_that_it_meets(new):
    ring = new(Tap=TAP, Hex=f'{TAP}, versus = "magic"', Veil=effect("rolls = 1, defense = 1"))
    ring.round(Ann="Veil")
    ring.round(*MISS, Ann="Wait", Rex="Hex")
    assert ring.borne("Ann") == ["Charm"]
    ring.round(*MISS, Ann="Wait", Rex="Tap")
    assert (sizes(throw(ring, "Rex").defense), ring.borne("Ann")) == ([6], [])


def test_a_ward_absorbs_so_much_in_all_and_no_more(new):
    ring = new(Twin='attack = "d6/d6"', Ward=effect("absorbs = 3"))
    ring.round(Ann="Ward")
    blows = (*HIT, 3) * 2 if ring.game.rules == "stormbringer" else HIT * 2
    ring.round(*blows, Ann="Wait", Rex="Twin")
    assert (ring.harm("Ann"), [each.absorbs for each in ring["Ann"].effects]) == (0, [1])
    ring.round(*blows, Ann="Wait", Rex="Twin")
    assert (ring.harm("Ann"), ring.borne("Ann")) == (1, [])


def test_a_trick_ends_an_effect_before_it_harms(new):
    ring = new(Torch=f"{TAP}, " + effect('on = "target", harm = 1, ends_on_trick = true'))
    ring.round(*HIT, Ann="Torch", Rex="Wait")
    ring.round(Ann="Wait", Rex="Wait")
    assert (ring.harm("Rex"), ring.borne("Rex")) == (1, ["Charm"])
    ring.round(Ann="Wait", Rex="Trick")
    assert (ring.harm("Rex"), ring.borne("Rex")) == (1, [])


def test_an_attack_against_the_scene_needs_what_the_gm_has_set_until_the_next_scene(new):
    ring = new(Leap='attack = "d10", damage = 0, versus = "difficulty"')
    ring.round(4, Ann="Leap")
    assert ring.made("Ann").blows[0].hit
    easy = ring.odds("Ann", "Leap").hit
    ring.do(GM, set_difficulty, 7)
    assert ring.odds("Ann", "Leap").hit < easy
    ring.round(6, Ann="Leap")
    assert (throw(ring, "Ann").against, ring.made("Ann").blows[0].hit) == (7, False)
    assert [fighter.storm.doom for fighter in ring.game.characters] == [0, 0]
    ring.do(GM, gm_tools.new_scene)
    assert ring.game.difficulty == 4


def test_only_the_gm_sets_the_difficulty_and_within_the_ladder(new):
    ring = new()
    with pytest.raises(NotAllowed):
        ring.do(ALICE, set_difficulty, 5)
    with pytest.raises(BadInput):
        ring.do(GM, set_difficulty, 21)


@pytest.mark.parametrize(("face", "borne"), [(3, []), (4, ["Charm"])])
def test_a_test_against_the_scene_decides_the_effects_and_the_use_is_spent_either_way(new, face, borne):
    ring = new(Cast='test = "d8", uses = 1, ' + effect("defense = 1"))
    ring.round(face, Ann="Cast")
    assert (ring.made("Ann").test.hit, ring.borne("Ann")) == (bool(borne), borne)
    assert "Cast" not in ring.open("Ann")


@pytest.mark.parametrize(
    ("limit", "left"),
    [
        ('only = "Flee"', {"Flee"}),
        ('only = ["balancing"]', {"Jab", "Wait", "Awe"}),
        ('only = ["ranged", "wait"]', {"Throw", "Wait"}),
        ('never = ["attack", "basic"]', {"Wait"}),
        ('never = ["balancing", "basic"]', {"Defend"}),
    ],
)
def test_an_effect_limits_the_next_pick_and_a_missed_round_keeps_within_it(new, limit, left):
    ring = new(Awe=f"{TAP}, " + effect(f'on = "target", {limit}'))
    ring.round(*HIT, Ann="Awe")
    assert pickable(ring, "Rex") == {*left, "Yield"}
    arena = public_arena(ring.act(GM))
    odds = advice(Courses(arena, autopilot.plan(arena)), ring["Ann"], ring.view("Ann").pick).odds.values()
    assert any(each.get_hit.high for each in odds) == bool(left & {"Jab", "Throw"})
    with pytest.raises(Impossible, match="Charm"):
        ring.lock("Rex", "Strike")
    ring.lock("Ann", "Wait")
    ring.do(GM, stop_waiting, roll=lambda sides: 1)
    assert ring.made("Rex").maneuver in left
    assert ring.borne("Rex") == []


@pytest.mark.parametrize("kind", ["melee", "ranged", "spell"])
def test_an_effect_counts_against_one_kind_of_attack(new, kind):
    attacks = {"Melee": TAP, "Ranged": f"{TAP}, ranged = true", "Spell": f'{TAP}, ranged = true, versus = "magic"'}
    ring = new(**attacks, Veil=effect(f'lasts = 0, against = "{kind}", defense = 2, magic_defense = 2'))
    for name in attacks:
        ring.round(*MISS, Ann="Veil", Rex=name)
        assert sizes(throw(ring, "Rex").defense) == [8 if name.lower() == kind else 4]


def test_changes_of_size_add_up_before_the_ladder_ends(new):
    both = (
        'effects = [{ name = "A", lasts = 0, defense = -3 }, { name = "B", lasts = 0, defense = 3, against = "melee" }]'
    )
    ring = new(Tap=TAP, Veil=both)
    ring.round(*MISS, Ann="Veil", Rex="Tap")
    assert sizes(throw(ring, "Rex").defense) == [4]


def test_soak_and_damage_count_against_one_kind_too():
    ring = ring_of(
        "spellbound",
        Dart=f"{POKE}, ranged = true",
        Gird=effect('lasts = 9, against = "melee", soak = 1, damage = 1'),
    )
    ring["Rex"].styles = ["Words"]
    ring.round(Ann="Gird")
    ring.round(*HIT * 2, Ann="Jab", Rex="Jab")
    assert (ring.harm("Ann"), ring.harm("Rex")) == (0, 2)
    ring.round(*HIT * 2, Ann="Dart", Rex="Dart")
    assert (ring.harm("Ann"), ring.harm("Rex")) == (1, 3)


def test_an_effect_counts_only_against_its_maker(new):
    ring = new(Tap=TAP, Cow=effect('on = "enemies", lasts = 2, against = "maker", attack = -1'))
    ring.enter("Bea", "red")
    ring.round(Ann="Cow")
    for target, size in (("Ann", 4), ("Bea", 6)):
        ring.round(*MISS, Rex=f"Tap at {target}")
        assert throw(ring, "Rex").attack.size == size


@pytest.mark.parametrize("lasts", [0, 1])
def test_a_maneuver_with_no_attack_can_single_out_a_foe(new, lasts):
    ring = new(Tap=TAP, Watch=effect(f'lasts = {lasts}, against = "target", defense = 2'))
    ring.enter("Sam", "blue", style="Words")
    with pytest.raises(BadInput, match="needs a target"):
        ring.lock("Ann", "Watch")
    if lasts:
        ring.round(Ann="Watch at Sam")
    ring.round(*MISS * 2, Ann="Wait" if lasts else "Watch at Sam", Rex="Tap", Sam="Tap")
    assert [sizes(throw(ring, name).defense) for name in ("Rex", "Sam")] == [[4], [8]]


def test_an_effect_counts_against_whoever_bears_a_mark(new):
    hunter = 'always = [{ name = "Hunter", against = "Charm", attack = 2 }]'
    ring = new(hunter, Tap=TAP, Mark=f"{TAP}, " + effect('on = "target", lasts = "fight"'))
    ring.enter("Sam", "blue")
    ring.round(*HIT, Ann="Mark at Sam")
    assert ring.option("Ann", "Tap").attack == (10,)
    for target, size in (("Rex", 6), ("Sam", 10)):
        ring.round(*MISS, Ann=f"Tap at {target}")
        assert throw(ring, "Ann").attack.size == size


def test_a_cure_ends_an_effect_and_leaves_nothing_behind(new):
    ring = new(Purge=effect('on = "ally", cures = ["poisoned"]'))
    ring.enter("Bea", "red")
    for name in ("Ann", "Bea"):
        effects.put(ring[name], POISONED)
    ring.round(Ann="Purge")
    assert (ring.borne("Ann"), ring.borne("Bea")) == ([POISONED.name], [])


def test_a_track_is_restored_and_never_past_its_full(new):
    ring = new(
        Sap=f"{POKE}, damage = {{ body = 1, strength = 3 }}", Mend=effect("restores = { body = 2, strength = 2 }")
    )
    strength = partial(rule_set(ring.game.rules).characteristic, name="strength")
    full = strength(ring["Ann"])
    ring.round(*HIT, *[3] * (ring.game.rules == "stormbringer"), Rex="Sap")
    assert (ring.harm("Ann"), strength(ring["Ann"])) == (1, full - 3)
    ring.round(Ann="Mend")
    assert (ring.harm("Ann"), strength(ring["Ann"])) == (0, full - 1)
    ring.round(Ann="Mend")
    assert (strength(ring["Ann"]), ring.borne("Ann")) == (full, [])


def test_armor_and_mood_are_restored_and_the_fallen_are_not():
    ring = ring_of("spellbound", ann="armor 2", Mend=effect("restores = { armor = 5, mood = 1, body = 3 }"))
    ring["Rex"].styles = ["Words"]
    ring["Ann"].spell.armor, mood = 0, ring["Ann"].spell.mood
    ring.round(Ann="Mend")
    assert (ring["Ann"].spell.armor, ring["Ann"].spell.mood) == (2, mood + 1)
    ring["Ann"].spell.armor, ring["Ann"].spell.body = 0, 1
    ring.round(*HIT, Ann="Mend", Rex="Jab")
    assert not ring["Ann"].standing


def test_a_choice_is_picked_by_name_and_shares_its_cells_place_and_uses(new):
    ring = new(Bolt=f"uses = 2, {BOLT}")
    assert ring.open("Ann") == {"Jab", "Wait", "Bolt: Fire", "Bolt: Ice"}
    assert "Bolt" in ring.view("Ann").mine.sheet.open
    with pytest.raises(Ambiguous):
        ring.lock("Ann", "Bolt")
    ring.round(*HIT, Ann="Bolt: Fire")
    assert (throw(ring, "Ann").attack.size, ring.happened(Suffered)) == (8, [])
    assert ring.view("Ann").mine.sheet.current == "Bolt"
    ring.round(*HIT, Ann="ice")
    assert (throw(ring, "Ann").attack.size, ring.happened(Suffered)[0].verdict) == (4, "rebalance")
    assert ring.open("Ann") == {"Jab", "Wait"}


def test_what_follows_a_choice_is_what_follows_its_cell():
    text = sheet(Bolt=BOLT, Blast=POKE).replace(
        'Blast = { defense = "d4", balancing = true', 'Blast = { defense = "d4"'
    )
    style = read_style(text.encode()).style
    assert style.legal("Bolt: Ice") == style.legal("Bolt") != style.legal(None)


@pytest.mark.parametrize(("guess", "size"), [("tap", 10), ("Jab", 4)])
def test_a_guess_counts_only_when_it_is_right(new, guess, size):
    ring = new(Tap=TAP, Read=effect('against = "guessed", defense = 3'))
    ring.lock("Ann", "Read", guess=guess)
    ring.round(*MISS, Rex="Tap")
    assert sizes(throw(ring, "Rex").defense) == [size]
    assert ring.borne("Ann") == []


def test_a_guess_names_what_an_enemy_can_do_and_only_with_a_maneuver_that_takes_one(new):
    ring = new(Read=effect('against = "guessed", defense = 3'))
    with pytest.raises(NotFound):
        ring.lock("Ann", "Read", guess="Somersault")
    with pytest.raises(Impossible):
        ring.lock("Ann", "Read")
    with pytest.raises(Impossible):
        ring.lock("Ann", "Jab", guess="Jab")


@pytest.mark.parametrize(("area", "size"), [("Dock", 10), ("Deck", 8), ("Sky", 4)])
def test_falloff_takes_a_size_for_every_area(new, area, size):
    ring = new(areas=AREAS, Hurl='attack = "d10", damage = 0, ranged = true, falloff = true')
    ring.place("Rex", area)
    ring.round(*MISS, Ann="Hurl")
    assert throw(ring, "Ann").attack.size == size


def test_one_maneuver_needs_an_item_and_the_others_do_not(new):
    ring = new(Blind=f'{TAP}, gear = "sand or ash"')
    assert ring.open("Ann") == {"Jab", "Wait"}
    with pytest.raises(Impossible, match="an ash"):
        ring.lock("Ann", "Blind")
    ring["Ann"].gear.append(Item(name="Ash"))
    assert "Blind" in ring.open("Ann")


@pytest.mark.parametrize(("named", "own_way", "ends_in"), [("Bea", None, 2), (None, None, 0), ("Bea", "Deck", 1)])
def test_an_ally_is_carried_if_named_and_not_moving(new, named, own_way, ends_in):
    ring = new(areas=AREAS, Bear="move = 2, carries = true")
    ring.enter("Bea", "red")
    ring.lock("Ann", "Bear", move="Mast", guard=named)
    ring.lock("Bea", "Trick", move=own_way)
    ring.round()
    assert (ring["Ann"].feet.area, ring["Bea"].feet.area) == (2, ends_in)


@pytest.mark.parametrize(("dice", "ends_in"), [(HIT, 1), (MISS, 0)])
def test_a_hit_drags_its_target_along(new, dice, ends_in):
    ring = new(areas=AREAS, Haul=f'{TAP}, move = "may", on_hit = "drag"')
    ring.lock("Ann", "Haul", move="Deck")
    ring.round(*dice)
    assert ring["Rex"].feet.area == ends_in


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (effect('on = "enemies", lasts = 0, only = "Defend"'), "already made"),
        (effect('against = "guessed", lasts = 2, attack = 1'), "its own round"),
        (effect('against = "maker", attack = 1'), "themselves"),
        (effect('on = "enemies", against = "target", attack = 1'), "maker"),
        (effect('against = "mellee", attack = 1'), "Did you mean melee"),
        (effect("rolls = 2, heal = 1"), "no rolls to count"),
        (effect("restores = { luck = 1 }"), "not a known track"),
        ('test = "magic"', "effects that need no hit"),
        ("carries = true", "no move"),
        ('choices = { Only = { attack = "d6" } }', "from 2 to 4"),
        ("choices = { A = { uses = 1 }, B = {} }", "choice “A”"),
        ("choices = { A = { spends = { ink = 1 } }, B = {} }", "Nothing gives “ink”"),
    ],
)
def test_a_word_that_could_not_work_is_a_fault(keys, cause):
    with pytest.raises(BadInput, match=cause):
        read_style(sheet(Odd=keys).encode())
