"""The words of the one-off notices, asides and prompts that the rules write."""

import pytest

from rules.action.events import Aside
from rules.blades import wielding
from rules.checks import checks, grants
from rules.harm import corrections
from rules.library import staging
from rules.maneuvers import orders
from rules.sheets import edits, gear, outfitting, own_styles
from rules.spellbound import body
from rules.styles.shipped import shipped
from rules.table import fights, foes, roster
from tests.bot.render.words import told
from tests.dice import seeded
from tests.rules.fate.test_fate import Fated
from tests.rules.game import ALICE, BOB, GM, Play
from tests.rules.library.test_encounters import saved
from tests.rules.maneuvers.ring import HIT, Ring
from tests.rules.map.battle import Battle
from tests.rules.map.test_hidden_tokens import lurking
from tests.rules.party import FAIL, PASS, Party
from tests.rules.stats.test_stats import made


def test_a_squads_plural_name_never_takes_a_singular_verb():
    party = Party().rabble()
    party.gm(foes.set_auto, "Cultists", True)
    assert told(party) == "**Cultists** squad is now on autopilot."
    party.gm(checks.make_check, "mind", character="Cultists", dice=PASS)
    assert "**Cultists squad** tests Mind" in told(party)
    assert (
        party.refusal(ALICE, checks.make_check, "mind", character="Cultists") == "Cultists squad is not your character."
    )
    party.gm(fights.start)
    assert party.refusal(GM, fights.join, "Cultists") == "Cultists squad is already in the fight."
    party.gm(fights.leave, "Champion")
    assert told(party) == "**Champion** leaves the fight."


def test_a_squad_that_is_removed_is_called_one():
    party = Party().rabble()
    party.gm(foes.remove, "Cultists")
    assert told(party) == "**Cultists squad** leaves the game."


def test_a_hidden_foe_is_removed_in_an_aside():
    party = Party()
    party.gm(foes.add, "Ghoul", hidden=True)
    party.gm(foes.remove, "Champion, Ghoul")
    assert party.happened(Aside) == [Aside(GM, "Ghoul leaves the game.")]


def test_an_edit_says_only_what_came_or_went():
    party = Party()
    party.do(ALICE, edits.edit, "Elric", "boon Brave")
    assert told(party) == "**Elric** now has: boon Brave."
    party.do(ALICE, edits.edit, "Elric", "no boon Brave")
    assert told(party) == "**Elric** no longer has: boon Brave."


def test_an_edit_that_refills_hero_points_says_so():
    play = made()
    play["Elric"].storm.hero_points = 1
    play.do(ALICE, edits.edit, "Elric", "melee 1, hero points 5/5")
    assert "5 Hero Points left (was: melee 0, 1 Hero Points left)" in told(play)


def test_a_new_sheet_hears_how_it_departs_from_the_book():
    assert "5 on attributes" in told(made("str 5"))
    assert "Arrowheart needs a bow" in told(made("weapon mace", style="Arrowheart"))


def test_a_sheet_that_can_use_none_of_its_styles_is_offered_one_that_works():
    play = Play()
    play.do(ALICE, roster.create, "Ysolde", style="Free Sword", stats="weapon bow")

    def remarks():
        act = play.act(ALICE)
        outfitting.mention_departures(act, act.find("Ysolde"))
        return [event.text for event in act.result.events if isinstance(event, Aside)]

    _, advice = remarks()
    play.do(ALICE, edits.edit, "Ysolde", advice.split("“")[1].rstrip("”."))
    assert remarks() == []


def test_replacing_a_shipped_style_is_told_apart_from_replacing_ones_own():
    play = Play()
    for replaced in ("shipped", "earlier"):
        play.do(GM, own_styles.add_style, shipped()["free sword"])
        assert f"replaces the {replaced} style" in told(play)


def test_a_gift_says_what_is_left_and_that_a_weapon_is_only_gear():
    party = Party()
    party.gm(gear.give, "12 silver", "Elric")
    party.do(ALICE, gear.give, "Silver", "Moonglum", 5)
    assert told(party) == "**Elric** gives 5 silver to Moonglum.\n-# 7 left"
    party.gm(gear.give, "a boar spear", "Elric")
    assert "Elric needs “weapon spear”" in told(party)


def test_an_encounter_opens_with_its_text_and_says_who_is_left_out():
    party = Party().rabble(6)
    other = Play()
    other.do(ALICE, roster.create, "Varra")
    other.do(GM, foes.add, "Prisoner")
    other.do(GM, staging.start, saved(party, text="Sails *burn*."))
    assert told(other).startswith("> Sails \\*burn\\*.\n\nEnter **Champion** and **Cultists** ×6.")
    assert "Left out of this fight: Prisoner." in told(other)


def test_the_offer_to_end_a_fight_names_the_side_that_is_left_and_no_neutral():
    party = Party()
    party.gm(foes.add, "Innkeeper", stats="side Neutral")
    party.in_turns().gm(fights.join, "Innkeeper", roll=seeded(1))
    party.gm(corrections.set_wound, "Champion", "dead", roll=seeded(1))
    assert party.prompt("ending").text == "is down to one side: heroes."


def test_an_order_in_turns_comes_with_a_warning_and_whoever_acts_is_back():
    party = Party(pace="1h").in_turns()
    party.do(ALICE, orders.set_order, "Strike")
    assert "a missed turn passes" in told(party)
    party.game.players[BOB].away, party.game.players[BOB].missed = True, 2
    party.test("mind", *PASS, name="Moonglum")
    assert "is back" in told(party)


def test_a_blade_with_no_victim_says_so():
    party = Party().armed().at("dead", "Moonglum")
    party.gm(foes.remove, "Champion")
    party.gm(wielding.will, "Elric", dice=(1, 2))
    assert "finds nobody to strike" in told(party)


def test_a_temptation_warns_of_the_omen_that_it_would_bring():
    party = Fated().doom(1)
    party.test("mind", *FAIL)
    assert "Doom 2 brings an omen" in party.prompt("tempt").text


def test_mood_on_the_wound_track_is_left_to_the_gm():
    ring = Ring()
    ring.round(*HIT, Ann="Jeer")
    assert "Mood +1, for the GM" in told(ring)
    assert "Mood -1, for the GM" in told(ring)


@pytest.mark.parametrize(("pool", "label"), [("mood", "Mood"), ("armor", "armor")])
def test_the_gm_hears_a_foes_total(pool, label):
    ring = Ring("spellbound", rex="armor 2")
    ring.do(GM, body.correct, pool, "Rex", -1)
    assert f"{label} 2 → 1" in ring.happened(Aside)[0].text


def test_a_grant_names_the_member_that_has_it():
    fight = Battle("square", "R H R")
    fight.do(GM, grants.grant, "Rabble 2", 1, "Frenzy")
    assert "**Rabble 2** has 1 bonus die on the next attack" in told(fight)


def test_a_waived_map_is_announced():
    fight = Battle("square", "H # . . F")
    fight.attack(waive=True)
    assert "waived" in told(fight)


def test_each_opening_is_announced():
    fight = Battle("square", "F H . . G")
    fight.move("D1", dice=FAIL)
    assert "leaves an opening" in told(fight)
    fight.move("C1")
    assert "also leaves an opening for Guard" in told(fight)


def test_the_gm_hears_where_a_hidden_foe_could_not_appear():
    fight = lurking(Battle("square", "H . . . F"))
    fight.move("C1")
    fight.do(GM, foes.show, "Ghoul")
    assert "no longer room for Ghoul at C1" in told(fight)
