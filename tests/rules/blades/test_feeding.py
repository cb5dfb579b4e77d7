"""What follows a kill by a demon weapon."""

import pytest

from rules.action.naming import named
from rules.blades.events import SoulDrunk
from rules.checks import grants
from rules.harm import corrections
from rules.referee import prompts
from rules.stormbringer import doom
from rules.stormbringer.events import DoomChanged, OmenHeard, WoundChanged
from rules.table import fights, foes, gm_tools
from tests.rules.game import BOB
from tests.rules.party import FAIL, NO_DOOM_NO_BOND, PASS, Party, extra_dice


def kill(party, dice=NO_DOOM_NO_BOND):
    return party.damage(1, "Cultists", by="Elric", dice=dice)


def fed(blade="Mournblade", benefit=None, **stats):
    party = kill(Party(**stats).armed(blade).rabble().at("broken" if benefit in (None, "heal") else "hurt"))
    if benefit:
        party.answer("soul", benefit)
    return party


@pytest.mark.parametrize(
    "route",
    [
        lambda party: party.attack(1, *PASS, 1, *NO_DOOM_NO_BOND),
        lambda party: party.damage(1, "Champion", by="Elric", dice=NO_DOOM_NO_BOND),
        lambda party: party.gm(corrections.set_wound, "Champion", "dead", by="Elric", dice=NO_DOOM_NO_BOND),
    ],
    ids=["an attack", "damage", "the GM's word"],
)
def test_a_kill_by_any_route_feeds_the_blade(route):
    party = Party().armed().at("hurt").at("broken", "Champion")
    route(party)
    assert party.happened(SoulDrunk, name="Elric", blade="Mournblade", victim=named("Champion"))
    assert party.labels("soul") == ["Heal fully", "+1 die: next attack", "+1 die: next damage"]


def test_an_unharmed_wielder_is_offered_no_healing_and_is_not_healed_for_choosing_nothing():
    party = kill(Party().armed().rabble())
    assert party.labels("soul") == ["+1 die: next attack", "+1 die: next damage", "Take nothing"]
    party.damage(1)
    assert (party.prompt("soul"), party.wound()) == (None, "hurt")
    assert not party.happened(WoundChanged, verdict="soul")


def test_a_wound_that_does_not_kill_feeds_nothing():
    assert Party().armed().damage(5, "Champion", by="Elric").prompt("soul") is None


def test_a_kill_with_another_weapon_feeds_nothing():
    party = Party().armed().rabble()
    party.attack(*PASS, 1, target="Cultists", weapon="bow")
    assert (party["Cultists"].members, party.prompt("soul")) == (3, None)


def test_an_allys_soul_feeds_it_too():
    party = Party(moonglum="hero points 0").armed().at("broken", "Moonglum")
    assert party.damage(1, "Moonglum", by="Elric", dice=NO_DOOM_NO_BOND).prompt("soul")


def test_the_unliving_have_no_soul_to_drink():
    assert kill(Party().armed().rabble(stats="unliving"), dice=()).prompt("soul") is None


@pytest.mark.parametrize(("face", "gained"), [(1, 1), (2, 0), (3, 1), (4, 0), (5, 1), (6, 0)])
def test_each_soul_rolls_a_d6_and_an_odd_number_is_one_doom(face, gained):
    party = kill(Party().armed().rabble(), (face, *PASS))
    reasons = [event.reason for event in party.events if isinstance(event, DoomChanged)]
    assert (party.sheet().doom, reasons) == (gained, ["Mournblade drank the soul of one of the Cultists"] * gained)


def test_doom_from_a_soul_brings_its_omen():
    party = Party().armed().rabble()
    party.gm(doom.set_omen, 1, "Ravens gather")
    assert OmenHeard("Elric", 1, "Ravens gather") in kill(party, (1, *PASS)).events


@pytest.mark.parametrize(("dice", "bond"), [((4, 3), 0), ((3, 3), 1)])
def test_each_feeding_is_a_mind_test_and_failure_deepens_the_bond(dice, bond):
    assert kill(Party("mind 2").armed().rabble(), (2, *dice)).blade.bond == bond


def test_several_souls_each_run_the_whole_chain():
    party = Party().armed().rabble(2)
    party.gm(corrections.set_wound, "Cultists", "down", by="Elric", dice=(1, *FAIL) * 2)
    assert (party.sheet().doom, party.blade.bond) == (2, 2)
    party.answer("soul", "attack")
    party.answer("soul", "damage")
    assert (len(party["Elric"].effects), party.prompt("soul")) == (2, None)


@pytest.mark.parametrize("blade", ["Mournblade", "Stormbringer"])
def test_soul_drain_may_heal_all_damage(blade):
    assert fed(blade, "heal").wound() == "unharmed"


def test_soul_drain_may_give_one_bonus_die_on_the_next_attack():
    party = fed(benefit="attack")
    assert extra_dice(party.test("strength", 3, 3)) == {}
    assert extra_dice(party.attack(1, 1, 3, 3).check) == {"Mournblade": 1, "Soul Drain": 1}
    assert extra_dice(party.attack(1, 3, 3).check) == {"Mournblade": 1}
    assert party.wound() == "hurt"


def test_soul_drain_may_give_one_bonus_die_on_the_next_damage_roll():
    party = fed(benefit="damage")
    party.attack(1, *FAIL)
    assert party.attack(1, *PASS, 1, 3).damage.amount == 3
    assert party.attack(1, *PASS, 1).damage.amount == 1


def test_stormbringers_drain_gives_two_attack_dice_instead_of_one():
    assert "+1 die: next attack" not in fed("Stormbringer").labels("soul")
    party = fed("Stormbringer", "attack")
    assert extra_dice(party.attack(1, 1, 1, 1, 3, 3).check) == {"Stormbringer": 2, "Soul Drain": 2}


def test_stormbringers_drain_may_add_2_to_strength():
    party = fed("Stormbringer", "strength")
    assert party.test("strength", 3, 3).total == 8
    assert party.attack(1, 1, *PASS, 1, 1).damage.amount == 3


def test_a_lesser_blade_gives_no_strength():
    party = fed()
    assert "no longer on offer" in party.refusal(
        party.player("Elric"), prompts.answer, party.prompt("soul").id, "strength"
    )


def test_a_benefit_does_not_stack_with_itself():
    party = fed("Stormbringer", "strength")
    for benefit in ("strength", "attack", "attack"):
        kill(party).answer("soul", benefit)
    assert [held.dice for held in party["Elric"].effects] == [2]
    assert party.test("strength", 3, 3).total == 8


def test_benefits_last_until_the_next_scene():
    party = fed("Stormbringer", "strength")
    kill(party).answer("soul", "damage")
    party.gm(gm_tools.new_scene)
    assert (party["Elric"].effects, party.test("strength", 3, 3).total) == ([], 6)


def test_the_gm_may_grant_more_for_a_powerful_soul():
    party = fed(benefit="attack")
    party.gm(grants.grant, "Elric", 1, "A king's soul")
    assert sum(extra_dice(party.attack(1, 1, 1, 3, 3).check).values()) == 3


def test_the_benefit_is_the_wielders_to_choose():
    party = fed()
    assert "for Elric's player" in party.refusal(BOB, prompts.answer, party.prompt("soul").id, "heal")


@pytest.mark.parametrize(
    ("start", "lapse", "wound"),
    [
        (Party.in_maneuvers, lambda party: party.pick("Elric", "Defend"), "unharmed"),
        (Party.in_turns, lambda party: party.test("mind", 3, 3), "unharmed"),
        (Party.in_turns, lambda party: party.damage(1), "hurt"),
        (Party.in_turns, lambda party: party.gm(fights.end), "unharmed"),
    ],
    ids=["a pick", "an action", "an injury", "the fight's end"],
)
def test_an_unanswered_choice_lapses_as_healing(start, lapse, wound):
    party = start(fed())
    lapse(party)
    assert (party.wound(), party.prompt("soul")) == (wound, None)


def ally_at_deaths_door():
    return Party().armed().at("broken", "Moonglum").damage(1, "Moonglum", by="Elric")


def test_feeding_waits_for_the_victims_offer():
    party = ally_at_deaths_door()
    assert party.prompt("soul") is None
    party.answer("offer", "dead", NO_DOOM_NO_BOND)
    assert party.prompt("soul")


def test_a_victim_who_cheats_death_feeds_nothing():
    party = ally_at_deaths_door()
    party.answer("offer", "broken")
    assert party.prompt("soul") is None


def test_the_blade_that_struck_feeds_when_the_gm_rules_its_victim_dead():
    party = ally_at_deaths_door()
    party.gm(corrections.set_wound, "Moonglum", "dead", dice=NO_DOOM_NO_BOND)
    assert party.prompt("soul")


def test_feeding_waits_for_the_wielders_own_offer():
    party = kill(Party().armed().rabble().damage(1), dice=())
    party.answer("offer", "hurt", NO_DOOM_NO_BOND)
    assert party.prompt("soul")


def test_a_dead_wielder_gains_nothing():
    party = kill(Party().armed().rabble().at("broken").damage(1), dice=())
    party.answer("offer", "dead")
    assert (party.wound(), party.prompt("soul"), party.blade.souls) == ("dead", None, [])


@pytest.mark.parametrize(("wound", "after", "held"), [("wounded", "unharmed", 0), ("hurt", "hurt", 1)])
def test_a_foe_on_autopilot_heals_a_wound_that_hampers_it_and_else_takes_the_attack_die(wound, after, held):
    party = Party().armed(name="Champion").rabble().at(wound, "Champion")
    party.gm(foes.set_auto, "Champion", True)
    party.damage(1, "Cultists", by="Champion", dice=NO_DOOM_NO_BOND)
    assert (party.wound("Champion"), len(party["Champion"].effects)) == (after, held)


def test_a_correction_that_kills_nobody_feeds_nothing():
    party = Party().armed().at("dead", "Champion")
    party.gm(corrections.set_wound, "Champion", "hurt", by="Elric")
    assert party.prompt("soul") is None


def kills_and_is_struck_back(wound):
    """Elric, last of his band, fells one of two cultists, and the other at once costs him a step."""
    party = Party().rabble(2).armed().at(wound)
    party.gm(foes.set_auto, "Cultists", True)
    party.gm(fights.start, "turns", "Elric, Cultists", dice=PASS)
    party.attack(5, 5, 5, 3, *NO_DOOM_NO_BOND, *PASS, 1, target="Cultists")
    return party


def test_an_injury_that_comes_before_the_choice_could_be_seen_leaves_it_open():
    party = kills_and_is_struck_back("hurt")
    assert party.wound() == "wounded"
    party.answer("soul", "heal")
    assert party.wound() == "unharmed"


def test_an_unseen_choice_still_heals_ahead_of_an_injury_that_would_kill():
    party = kills_and_is_struck_back("broken")
    assert (party.wound(), party.prompt("soul")) == ("hurt", None)
