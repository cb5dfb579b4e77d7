"""A round of secret maneuvers: the primer's statements, and the rulings that fill its gaps."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.errors import Ambiguous, BadInput, Impossible, NotAllowed
from rules.core.odds import hit_chance
from rules.maneuvers import drafts, orders, picks
from rules.sheets import own_styles
from rules.styles.shipped import shipped
from rules.table import fights, foes, gm_tools, roster
from tests.dice import seeded
from tests.rules.game import ALICE, GM
from tests.rules.maneuvers.ring import BASICS, HIT, MISS, Ring
from tests.rules.styles.samples import OAR


@pytest.fixture
def ring():
    return Ring("spellbound")


@pytest.fixture
def oar():
    return Ring("spellbound", style="Oar", files=[OAR])


def test_nothing_is_told_until_the_last_pick_reveals_all_at_once(ring):
    ring.lock("Ann", "Poke")
    assert (ring.is_announced(), ring["Ann"].feet.current) == (False, None)
    ring.lock("Rex", "Wall", dice=(1, 2, 3))
    assert (ring.made("Ann").maneuver, ring.made("Rex").maneuver) == ("Poke", "Wall")
    assert (ring.game.fight.round, ring.game.secrets.picks, ring["Ann"].feet.current) == (2, {}, "Poke")


def test_two_can_fell_each_other():
    ring = Ring("spellbound", ann="body 1", rex="body 1")
    ring.round(*HIT, *HIT, Ann="Poke", Rex="Poke")
    assert ring.game.fighters == []


def test_a_fight_opens_with_the_balancing_maneuvers_and_the_basics(oar):
    assert [option.label for option in oar.view("Ann").mine.options] == ["Ready", "Prod", *BASICS]
    with pytest.raises(Impossible, match="A balancing maneuver has to come first"):
        oar.lock("Ann", "Snag")


def test_a_filled_cell_does_not_block_the_rook_and_a_gap_does(oar):
    oar.round(Ann="Ready")
    assert oar.open("Ann") == {"Ready", "Prod", "Snag", "Capsize"}
    with pytest.raises(Impossible, match="cannot follow Ready"):
        oar.lock("Ann", "Plant")


def test_only_a_balancing_maneuver_can_be_repeated_unless_the_setting_allows_it(oar):
    oar.round(Ann="Ready")
    oar.round(*MISS, Ann="Snag")
    assert "Snag" not in oar.open("Ann")
    oar.game.settings.repeat = True
    assert "Snag" in oar.open("Ann")


def test_after_a_basic_only_balancing_maneuvers_are_open(oar):
    oar.round(Ann="Ready")
    oar.round(Ann="Defend")
    assert oar.open("Ann") == {"Ready", "Prod"}


def test_the_basics_roll_strength_and_quickness():
    ring = Ring("spellbound", ann="str 8, quickness 6", areas="Dock, Deck")
    ring.place("Rex", "Deck")
    view = ring.view("Ann").mine
    dice = {o.label: (o.attack, o.defense) for o in view.options if o.style is None}
    assert dice == {
        "Strike": ((8,), (2,)),
        "Defend": ((), (6,)),
        "Grab": ((8,), (2,)),
        "Throw": ((6,), (2,)),
        "Trick": ((), (4,)),
        "Flee": ((), (6,)),
        "Yield": ((), (6,)),
    }


def test_the_basic_grab_holds_without_harm_and_the_basic_throw_crosses_areas():
    ring = Ring("spellbound", areas="2")
    ring.enter("Sam", "blue", area="Area 2")
    ring.round(*HIT, *HIT, Ann="Grab at Rex", Sam="Throw")
    assert (ring.grabber("Rex"), ring.harm("Rex"), ring.harm("Ann")) == (ring["Ann"].id, 0, 1)


@pytest.mark.parametrize("leaving", ["Flee", "Yield"])
def test_one_who_leaves_is_attacked_first(ring, leaving):
    ring.round(*HIT, Ann="Poke", Rex=leaving)
    assert (ring.harm("Rex"), ring["Rex"].fighting) == (1, False)
    assert ring.prompt("ending")


def test_a_tie_goes_to_the_larger_die_after_size_changes(ring):
    ring.round(3, 3, Ann="Poke")
    assert ring.harm("Rex") == 1
    ring.round(Rex="Wind Up")
    ring.round(3, 3, Ann="Poke")
    assert (ring.sides, ring.harm("Rex")) == ([6, 8], 1)


def test_a_tie_of_equal_dice_is_rolled_again(ring):
    ring.round(2, 2, *HIT, Ann="Brawn")
    assert ring.harm("Rex") == 1


def test_a_die_explodes_into_the_next_size_and_the_best_roll_counts(ring):
    ring.round(5, 4, 6, 2, Ann="Poke")
    assert (ring.sides, ring.harm("Rex")) == ([6, 4, 6, 8], 0)


def test_every_defense_die_is_rolled_afresh_against_each_attack_of_each_assailant(ring):
    ring.enter("Sam", "blue")
    ring.round(*(2, 1, 3), *(2, 3, 1), *(1, 2, 2), *(2, 1, 1), Ann="Wall", Rex="Twin", Sam="Twin")
    assert (ring.sides, ring.harm("Ann")) == ([4] * 12, 1)


def test_anyone_but_oneself_may_be_the_target(ring):
    ring.enter("Bea", "red")
    with pytest.raises(Impossible, match="themselves"):
        ring.lock("Ann", "Poke at Ann")
    ring.round(*HIT, Ann="Poke at Bea")
    assert ring.harm("Bea") == 1


def test_with_several_enemies_an_attack_needs_one_target_at_least_and_one_each_at_most(ring):
    ring.enter("Sam", "blue")
    with pytest.raises(BadInput, match="needs a target: Rex or Sam"):
        ring.lock("Ann", "Poke")
    with pytest.raises(BadInput, match="1 target at most"):
        ring.lock("Ann", "Poke at Rex, Sam")


def test_a_target_given_to_a_maneuver_that_needs_none_is_ignored(ring):
    ring.lock("Ann", "Wall at nobody")
    assert ring.game.secrets.picks[ring["Ann"].id].targets == []


def test_a_squad_picks_once_and_spreads_its_attacks_evenly(ring):
    ring.enter("Bea", "red")
    ring.enter("Mob", "blue", kind="rabble", count=5, style=None)
    assert ring.open("Mob") == set()
    ring.round(*MISS * 5, Mob="Strike at Ann, Bea")
    assert sorted(ring.struck("Mob")) == ["Ann", "Ann", "Ann", "Bea", "Bea"]


@pytest.mark.parametrize("rules", ["stormbringer", "spellbound"])
def test_the_heaviest_hit_fells_one_member_of_a_squad(rules):
    ring = Ring(rules)
    ring.enter("Mob", "blue", kind="rabble", count=3)
    ring.round(*ring.hit(), Ann="Heavy at Mob")
    assert ring["Mob"].members == 2


def test_at_a_forced_reveal_the_absent_use_their_standing_order(ring):
    ring.do(GM, orders.set_order, "wall", "Ann")
    assert "Wall" not in [getattr(event, "maneuver", None) for event in ring.events]
    ring.lock("Rex", "Trick")
    ring.force()
    assert (ring.made("Ann").maneuver, ring.made("Ann").remarks) == ("Wall", ("no pick: standing order",))


def test_with_no_legal_order_they_make_a_balancing_attack_on_their_last_target(oar):
    oar.enter("Sam", "blue")
    oar.do(GM, orders.set_order, "Capsize", "Ann")
    oar.round(*MISS, Ann="Prod at Sam")
    oar.lock("Rex", "Trick")
    oar.lock("Sam", "Trick")
    oar.force(*MISS)
    assert (oar.made("Ann").maneuver, oar.struck("Ann")) == ("Prod", ["Sam"])
    assert oar.made("Ann").remarks == ("no pick: default maneuver",)


def test_with_no_style_they_strike_a_random_enemy(ring):
    ring.enter("Imp", "red", kind="rabble", style=None)
    ring.enter("Sam", "blue")
    for name in ("Ann", "Rex", "Sam"):
        ring.lock(name, "Trick")
    ring.force(2, *MISS)
    assert (ring.made("Imp").maneuver, ring.struck("Imp")) == ("Strike", ["Sam"])


def test_with_no_enemy_they_defend(ring):
    ring.do(GM, fights.end)
    ring.do(GM, fights.start, who="Ann")
    ring.force()
    assert ring.made("Ann").maneuver == "Defend"


def test_a_standing_order_that_moves_heads_for_its_target():
    ring = Ring("spellbound", areas="3")
    ring.place("Rex", "Area 2")
    ring.do(GM, orders.set_order, "Step", "Ann")
    ring.lock("Rex", "Trick")
    ring.force(*HIT)
    assert (ring["Ann"].feet.area, ring.harm("Rex")) == (1, 1)


def test_a_target_who_is_gone_is_replaced_and_the_pick_is_not_reopened(ring):
    ring.enter("Sam", "blue")
    ring.lock("Ann", "Poke at Sam")
    ring.do(GM, foes.remove, "Sam")
    assert [c.name for c in fights.awaited(ring.game)] == ["Rex"]
    ring.round(*HIT)
    assert ring.struck("Ann") == ["Rex"]


def test_a_round_reveals_when_the_last_one_awaited_leaves(ring):
    ring.enter("Sam", "blue")
    ring.lock("Ann", "Wall")
    ring.lock("Rex", "Wall")
    ring.do(GM, fights.leave, "Sam")
    assert ring.game.fight.round == 2


def test_a_round_that_awaits_no_person_waits_for_the_gm(ring):
    ring.do(GM, foes.set_auto, "Ann", True)
    ring.do(GM, foes.set_auto, "Rex", True, roll=seeded(1))
    assert ring.game.fight.round == 2
    ring.do(GM, gm_tools.set_gm, ALICE)
    assert ring.game.fight.round == 2
    ring.do(GM, fights.stop_waiting, roll=seeded(1))
    assert ring.game.fight.round == 3


def test_nobody_but_the_gm_picks_for_anothers_character(ring):
    ring.do(ALICE, roster.create, "Elric")
    with pytest.raises(NotAllowed):
        ring.do(ALICE, picks.lock_typed, "Poke", character="Ann")


def test_a_typed_maneuver_stays_with_the_active_character(ring):
    for name in ("Elric", "Corum"):
        ring.do(ALICE, roster.create, name)
        ring.place(name, None)
    for maneuver in ("Defend", "Flee"):
        ring.do(ALICE, picks.lock_typed, maneuver)
    assert {key: pick.maneuver for key, pick in ring.game.secrets.picks.items()} == {ring["Corum"].id: "Flee"}


def test_a_gm_with_several_foes_awaited_must_say_whose_a_typed_maneuver_is(ring):
    with pytest.raises(Ambiguous, match="Ann or Rex"):
        ring.do(GM, picks.lock_typed, "Defend")
    ring.lock("Ann", "Wall")
    ring.do(GM, picks.lock_typed, "Defend")
    assert ring.made("Rex").maneuver == "Defend"


def test_a_pick_survives_its_style_being_replaced_and_takes_the_new_dice(oar):
    oar.lock("Ann", "Prod")
    oar.upload(OAR.replace('Prod = { attack = "d6"', 'Prod = { attack = "d12"'))
    oar.round(*MISS)
    assert oar.sides == [12, 4]


def test_a_replacement_that_lacks_the_current_cell_and_the_pick_leaves_its_balancing_maneuvers(oar):
    oar.round(Ann="Ready")
    oar.lock("Ann", "Snag")
    oar.upload(OAR.replace("Ready", "Steady").replace("Snag", "Catch"))
    assert (oar.open("Ann"), oar.view("Ann").mine.sheet.current) == ({"Steady", "Prod"}, None)
    oar.round(*MISS)
    assert (oar.made("Ann").maneuver, oar.made("Ann").remarks) == (
        "Prod",
        ("the pick was no longer open: default maneuver",),
    )


def test_removing_a_style_in_use_leaves_the_basics(oar):
    oar.lock("Ann", "Prod")
    oar.do(GM, own_styles.remove_style, "oar")
    assert oar.view("Ann").mine.notes == ("Oar is not in this game: a GM can add it",)
    oar.round(*MISS)
    assert oar.made("Ann").maneuver == "Strike"


def test_the_autopilot_order_also_covers_a_pick_that_has_become_illegal(oar):
    oar.do(GM, orders.set_order, "autopilot", "Ann")
    oar.lock("Ann", "Prod")
    oar.do(GM, own_styles.remove_style, "Oar")
    oar.do(GM, picks.lock_typed, "Trick", character="Rex", roll=seeded(1))
    assert "the pick was no longer open: autopilot" in oar.made("Ann").remarks


def test_a_chance_runs_from_the_targets_best_legal_defense_to_their_worst(oar):
    assert oar.odds("Rex", "Poke").hit == pytest.approx((float(hit_chance(6, (8,))), float(hit_chance(6, (2,)))))
    oar.upload(OAR.replace('"d6/d4"', '"d20"'))
    oar.round(*MISS, Ann="Prod")
    assert oar.odds("Rex", "Poke").hit.low == pytest.approx(float(hit_chance(6, (20,))))


def test_a_draft_whose_target_is_gone_locks_as_the_picker_shows_it(ring):
    ring.enter("Sam", "blue")
    ring.lock("Ann", "Poke at Sam")
    draft = ring.game.secrets.picks[ring["Ann"].id]
    ring.do(GM, fights.leave, "Sam")
    shown = ring.view("Ann", draft=draft, change=True).pick
    ring.do(GM, drafts.lock_draft, ring["Ann"].id, draft)
    assert ring.game.secrets.picks[ring["Ann"].id].targets == shown.targets == [ring["Rex"].id]


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.sampled_from(["stormbringer", "spellbound"]), st.sampled_from(list(shipped())), st.randoms())
def test_whatever_the_picker_offers_can_be_locked_and_is_what_the_reveal_plays(rules, style, chance):
    ring, roll = Ring(rules, style=style, areas="3"), seeded(chance.random())
    ring.enter("Bea", "red")
    ring.enter("Mob", "blue", kind="rabble", count=3)
    for _ in range(4):
        if ring.game.fight.ending:
            return
        chosen = {}
        for fighter in fights.awaited(ring.game):
            view, draft = ring.view(fighter.name), None
            option = chance.choice(view.mine.options)
            if not view.targets:
                return
            for field, value in (("maneuver", option.key), ("target", str(chance.choice(view.targets).id))):
                draft = drafts.revised(ring.act(GM), fighter.id, draft, drafts.choosing(field, [value], []))
            chosen[fighter.name] = ring.view(fighter.name, draft=draft, change=True).chosen.maneuver.name
            ring.do(GM, drafts.lock_draft, fighter.id, draft, roll=roll)
        assert {name: ring.made(name).maneuver for name in chosen} == chosen
