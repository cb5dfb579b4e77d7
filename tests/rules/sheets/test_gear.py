import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.action.events import Aside
from rules.core.errors import BadInput, Impossible, NotAllowed, NotFound, OverLimit, Refusal
from rules.sheets import edits, gear
from rules.table import fights, foes, roster
from tests.rules.game import ALICE, BOB, GM, Play


def party():
    play = Play()
    play.do(ALICE, roster.create, "Ysolde")
    play.do(BOB, roster.create, "Brand", "Archer")
    play.do(GM, gear.give, "12 silver", "Ysolde")
    return play


def carried(play, name):
    return {item.name: item.count for item in play[name].gear}


def test_the_gm_gives_from_nowhere_and_a_player_from_what_they_have():
    play = party()
    play.do(ALICE, gear.give, "Silver", "Brand", 5)
    assert (carried(play, "Ysolde"), carried(play, "Brand")) == ({"silver": 7}, {"silver": 5})
    play.do(ALICE, gear.give, "7 silver")
    assert (carried(play, "Ysolde"), carried(play, "Brand")) == ({}, {"silver": 5})
    play.do(GM, gear.give, "silver", "Ysolde", 2, "Brand")
    assert (carried(play, "Ysolde"), carried(play, "Brand")) == ({"silver": 2}, {"silver": 3})


@pytest.mark.parametrize(
    ("user", "given", "refusal", "words"),
    [
        (ALICE, ("silver", "Brand", 13), Impossible, "only 12 silver"),
        (ALICE, ("gold", "Brand"), NotFound, "gold"),
        (ALICE, ("silver", "Ysolde"), Impossible, "already"),
        (ALICE, ("silver", "Brand", 0), BadInput, "from 1 to"),
        (ALICE, ("-3 silver", "Brand"), BadInput, "leave out the minus"),
        (GM, ("-13 silver", "Ysolde"), Impossible, "only 12 silver"),
        (BOB, ("silver", "Brand", 1, "Ysolde"), NotAllowed, "not your character"),
        (GM, ("silver", "Ysolde", 999_999), OverLimit, "at most"),
    ],
)
def test_what_cannot_be_given_is_refused(user, given, refusal, words):
    with pytest.raises(refusal, match=words):
        party().do(user, gear.give, *given)


def test_a_plural_is_the_same_item_and_a_number_may_be_part_of_a_name():
    play = party()
    for item, count in (("3 torches", None), ("Torch", None), ("10 foot pole", 1), ("1,000 silver", None)):
        play.do(GM, gear.give, item, "Ysolde", count)
    assert carried(play, "Ysolde") == {"silver": 1012, "torches": 4, "10 foot pole": 1}
    play.do(ALICE, gear.give, "10 foot pole", "Brand")
    assert carried(play, "Brand") == {"10 foot pole": 1}


def test_the_gm_is_told_that_a_weapon_from_nowhere_is_only_gear():
    play = party()
    play.do(GM, gear.give, "a sword belt", "Ysolde")
    assert not any(isinstance(event, Aside) for event in play.events)
    play.do(GM, gear.give, "a boar spear", "Ysolde")
    assert [aside.user for aside in play.happened(Aside)] == [GM]


def test_a_weapon_that_is_handed_over_is_still_a_weapon():
    play = party()
    play.do(ALICE, gear.give, "sword", "Brand")
    assert (play["Ysolde"].weapons, play["Brand"].weapons) == ([], ["bow", "sword"])


def test_a_player_cannot_reach_a_hidden_foe_with_a_gift():
    play = party()
    play.do(GM, foes.add, "Lurker", hidden=True)
    with pytest.raises(NotFound):
        play.do(ALICE, gear.give, "silver", "Lurker")


@settings(max_examples=30)
@given(st.lists(st.tuples(st.booleans(), st.integers(-1, 14)), max_size=6))
def test_handing_over_neither_makes_nor_loses_anything(gifts):
    play = party()
    for from_alice, count in gifts:
        user, to = (ALICE, "Brand") if from_alice else (BOB, "Ysolde")
        try:
            play.do(user, gear.give, "silver", to, count)
        except Refusal:
            continue
    assert sum(carried(play, name).get("silver", 0) for name in ("Ysolde", "Brand")) == 12


def test_a_count_in_the_item_is_the_count():
    play = party()
    for item in ("1\u202f000 gold", "1.500 silver", "20gp", "a dozen arrows", "1 1/2 loaves"):
        play.do(GM, gear.give, item, "Ysolde")
    assert carried(play, "Ysolde") == {"silver": 1512, "gold": 1000, "gp": 20, "arrows": 12, "1 1/2 loaves": 1}


def test_a_minus_takes_away():
    play = party()
    play.do(GM, gear.give, "-5 silver", "Ysolde")
    play.do(ALICE, gear.give, "-2 silver")
    assert carried(play, "Ysolde") == {"silver": 5}


def test_one_of_several_is_told_and_kept_in_the_singular():
    play = party()
    play.do(GM, gear.give, "2 torches", "Ysolde")
    play.do(ALICE, gear.give, "torch", "Brand")
    assert any("gives a torch to" in repr(event) for event in play.events)
    assert (carried(play, "Ysolde"), carried(play, "Brand")) == ({"silver": 12, "torch": 1}, {"torch": 1})
    play.do(GM, gear.give, "2 torches", "Brand")
    assert carried(play, "Brand") == {"torches": 3}


def test_what_is_worn_is_handed_over_and_worn_unless_the_receiver_has_one():
    play = party()
    play.do(ALICE, edits.edit, "Ysolde", "armor heavy, helmet, small shield")
    play["Brand"].storm.armor = "none"
    play["Brand"].storm.helmet = True
    for thing in ("shield", "helm", "armour"):
        play.do(ALICE, gear.give, thing, "Brand")
    ysolde, brand = play["Ysolde"], play["Brand"]
    assert not any((ysolde.shield, ysolde.small_shield, ysolde.storm.helmet, ysolde.storm.protection))
    assert (brand.shield, brand.small_shield, brand.storm.protection) == (True, True, 4)
    assert carried(play, "Brand") == {"helmet": 1}


def test_spellbound_armor_is_handed_over_as_dented_as_it_is():
    play = Play("spellbound")
    play.do(ALICE, roster.create, "Ysolde", stats="armor 3")
    play.do(BOB, roster.create, "Brand")
    play["Ysolde"].spell.armor = 1
    play.do(ALICE, gear.give, "armor", "Brand")
    assert [(c.spell.armor, c.spell.full_armor) for c in play.game.characters] == [(0, 0), (1, 3)]


def test_only_the_gm_moves_a_shield_during_a_fight():
    play = party()
    play["Ysolde"].shield = True
    play.do(GM, foes.add, "Wolf")
    play.do(GM, fights.start)
    with pytest.raises(NotAllowed):
        play.do(ALICE, gear.give, "shield", "Brand")


@pytest.mark.parametrize(
    ("stats", "torches"),
    [
        ("torches", 3),
        ("gear torch, gear torch", 4),
        ("gear 5 torch", 5),
        ("gear -1 torch", 1),
        ("mind 1, gear torch", 2),
    ],
)
def test_an_edit_counts_from_what_is_held(stats, torches):
    play = party()
    play.do(GM, gear.give, "2 torches", "Ysolde")
    play.do(ALICE, edits.edit, "Ysolde", stats)
    assert carried(play, "Ysolde") == {"silver": 12, "torches": torches}


@pytest.mark.parametrize(
    ("stats", "styles"),
    [
        ("weapon bow", ["Arrowheart"]),
        ("weapon bow, weapon dagger", ["Free Sword"]),
        ("weapon bow, style Free Sword", ["Free Sword"]),
        ("weapon bow, style Heron", ["Heron", "Arrowheart"]),
    ],
)
def test_a_hero_who_names_no_style_that_the_game_has_gets_one_that_suits_their_weapons(stats, styles):
    play = Play()
    play.do(ALICE, roster.create, "Ann", stats=stats)
    assert play["Ann"].styles == styles
