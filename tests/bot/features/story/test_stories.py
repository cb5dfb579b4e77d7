"""What Catch up, a recap, the story and the end card make of real play, read back as the log stores it."""

import pytest

from bot.features.story import log_face
from bot.features.story.packed_rows import Row
from bot.features.story.story_face import paragraphs
from bot.render.results import recap, tell
from bot.store.history import LogEntry
from rules.action.events import Aside
from rules.action.stored import dump_event, load_event
from rules.action.story import AdventureEnded
from rules.blades.events import SoulDrunk
from rules.fear import fear
from rules.harm import corrections
from rules.harm.conditions import condition
from rules.maneuvers import picks
from rules.sheets import advancement, edits
from rules.sorcery import summoning
from rules.state.pick import Pick
from rules.stormbringer import doom
from rules.stormbringer.events import Died
from rules.story import endings
from rules.table import fights, foes, gm_tools, roster
from rules.views.panel import awaiting_view
from tests.rules.game import ALICE, BOB, GM
from tests.rules.maneuvers.ring import Ring
from tests.rules.map.battle import Battle
from tests.rules.party import FAIL, PASS, Party

LEECH = """name = "Leech"
grid = [["Sap"]]
[maneuvers]
Sap = { attack = "d6", defense = "d4", damage = { body = 1, strength = 1 }, balancing = true }
"""


def logged(play):
    return [
        LogEntry(tell(event), step=step, event=load_event(event.stored_as, dump_event(event)))
        for step, events in enumerate(play.history, 1)
        for event in events
        if event.stored_as and not isinstance(event, Aside)
    ]


def story(play):
    rows = [Row(0, e.text, e.event.stored_as, dump_event(e.event), e.step, False) for e in logged(play)]
    return "\n".join(paragraphs(rows))


def caught_up(play, user):
    return "\n".join(log_face.catch_up(awaiting_view(play.act(user)), logged(play)[::-1]))


def end_card(party):
    party.gm(endings.end, [entry.event for entry in logged(party)])
    return party.events[1]


def fated(*sheets):
    party = Party(*sheets)
    party.gm(gm_tools.change_settings, fate=True)
    return party


def test_catch_up_has_every_harm_with_its_cause_and_what_was_said():
    party = Party("hero points 0").in_maneuvers()
    party.gm(condition, "Elric", "On fire", damage=1, rounds=2)
    for words in ("Roll on the ground!", "Too late."):
        party.pick("Elric", "Defend")
        party.pick("Champion", "Defend")
        party.do(BOB, picks.lock_typed, "Defend", say=words)
    news = caught_up(party, ALICE)
    assert news.count("**Elric:** On fire does its harm.") == 2
    assert all(words in news for words in ("is Hurt", "is Wounded", "Roll on the ground!", "Too late.", "/log"))


def test_catch_up_has_moves_on_the_map():
    fight = Battle("square", "H . . . F\n. . . . .\n. . . . .")
    fight.move("B1")
    assert "**Hero** moves to B1." in caught_up(fight, GM)


@pytest.mark.parametrize(("rounds", "broken"), [(1, "Chanting"), (2, "the summoning")])
def test_a_recap_has_a_broken_chant(rounds, broken):
    party = Party()
    party.gm(edits.edit, "Elric", "pact Cinder Hound")
    party.in_maneuvers()
    if rounds == 2:
        for name, maneuver in (("Elric", "Chant"), ("Moonglum", "Defend"), ("Champion", "Defend")):
            party.pick(name, maneuver)
    party.do(ALICE, summoning.summon, "Cinder Hound")
    party.pick("Moonglum", "Defend")
    party.pick("Champion", "Strike", "Elric", dice=(3, 1, 2))
    line = f"**Elric:** the wound breaks {broken}."
    assert (line in recap(party.events, "Elric"), line in recap(party.events, "Moonglum")) == (True, False)


def test_a_recap_has_lost_strength():
    ring = Ring(style="Leech", files=[LEECH])
    ring.round(*ring.hit(), Ann="Sap")
    assert "**Rex:** Strength -1.\n-# Sap" in recap(ring.events, "Rex")


def test_deaths_by_ruling_are_in_the_story_and_on_the_end_card():
    party = Party().at("dead", "Champion").at("dead", "Elric")
    assert story(party).endswith("Champion is slain. Elric is slain.")
    assert end_card(party).slain == (("Champion", 1),)


def test_one_killed_raised_and_killed_is_slain_once_but_a_namesake_counts_again():
    party = Party(champion="hero points 0").at("broken", "Champion").damage(9, "Champion").at("broken", "Champion")
    assert story(party).endswith("Champion lives after all.")
    party.damage(9, "Champion")
    assert story(party).count("slain") == 1
    party.gm(foes.remove, "Champion")
    party.gm(foes.add, "Champion")
    assert end_card(party.at("dead", "Champion")).slain == (("Champion", 2),)


@pytest.mark.parametrize(("dice", "slain"), [(PASS, ()), (FAIL, (("Grome", 1),))])
def test_a_summoned_being_is_a_slain_foe_only_if_it_did_not_serve(dice, slain):
    party = Party()
    party.gm(summoning.summon, "Grome", "elemental", character="Elric", dice=dice)
    party.at("dead", "Grome").gm(gm_tools.new_scene)
    assert end_card(party).slain == slain


@pytest.mark.parametrize("cleared_after_a_fight", [False, True])
def test_a_fallen_ally_is_no_slain_foe(cleared_after_a_fight):
    party = Party()
    party.gm(foes.add, "Rackhir", stats="side heroes")
    if cleared_after_a_fight:
        party.gm(fights.start)
    party.at("dead", "Rackhir").at("dead", "Champion")
    if cleared_after_a_fight:
        party.gm(fights.end)
        party.gm(foes.remove, "Rackhir")
    assert end_card(party).slain == (("Champion", 1),)


@pytest.mark.parametrize(
    "removal", [lambda act: foes.remove(act, "Rackhir"), lambda act: roster.retire(act, "Rackhir"), foes.clear_fallen]
)
def test_nor_is_one_who_never_began_a_fight_and_was_removed(removal):
    party = Party()
    party.gm(foes.add, "Rackhir", stats="side heroes")
    party.at("dead", "Rackhir").at("dead", "Champion").gm(removal)
    assert end_card(party).slain == (("Champion", 1),)


def test_doom_that_was_shed_was_still_gained():
    party = Party()
    for change in (3, -2, 1):
        party.gm(doom.add_doom, "Elric", change)
    assert end_card(party).doom == (("Elric", 4),)


def test_rabble_whose_souls_are_drunk_are_slain_even_in_a_fight_to_subdue():
    party = Party().armed().rabble(4)
    party.gm(fights.start, stakes="subdue")
    party.damage(1, "Cultists").damage(1, "Cultists").damage(1, "Cultists", by="Elric", dice=(2, *PASS))
    party.gm(fights.end)
    card = end_card(party.damage(1, "Cultists", by="Elric", dice=(2, *PASS)))
    assert (card.slain, card.beaten, card.souls) == ((("Cultists", 2),), (("Cultists", 2),), (("Mournblade", 2),))


def test_a_foe_who_is_subdued_and_then_killed_is_only_slain():
    party = Party(champion="hero points 0").at("broken", "Champion")
    party.gm(fights.start, stakes="subdue")
    party.damage(9, "Champion").gm(fights.end)
    assert endings.reckon(party.game, [entry.event for entry in logged(party)], 0).beaten == (("Champion", 1),)
    card = end_card(party.at("dead", "Champion"))
    assert (card.slain, card.beaten) == ((("Champion", 1),), ())


def test_rabble_count_as_they_are_left():
    party = Party().rabble(4).at("down", "Cultists")
    party.gm(corrections.set_wound, "Cultists 1", "up")
    assert end_card(party).slain == (("Cultists", 3),)


@pytest.mark.parametrize(("points", "verdict"), [(0, "wound"), (1, "choice")])
def test_a_death_is_one_event(points, verdict):
    party = Party(f"hero points {points}").at("broken").damage(1)
    if points:
        party.answer("offer", "dead")
    assert [e.event.verdict for e in logged(party) if isinstance(e.event, Died)] == [verdict]
    assert story(party).endswith("Elric is slain.")


def test_the_story_has_the_last_bargain():
    party = fated("hero points 0").at("broken").damage(1)
    party.answer("offer", "broken")
    assert "Elric takes the last bargain, and lives." in story(party)
    assert "death's door" not in story(party)


def test_the_story_has_fate_tempted_in_a_pick():
    party = fated().in_maneuvers()
    party.pick("Moonglum", "Trick")
    party.pick("Champion", "Trick")
    party.do(ALICE, picks.lock, party["Elric"].id, Pick(maneuver="Strike", tempt=True), dice=(1, 3, 1))
    assert "Elric tempts Fate, and Strike hits after all." in story(party)


def test_the_story_has_each_turn_of_doom_and_heads_a_demand_once():
    party = fated()
    party.gm(doom.add_doom, "Elric", 10)
    party.answer("demand", "0")
    for change in (-2, 1, 1):
        party.gm(doom.add_doom, "Elric", change)
    assert story(party).endswith("\nElric's Doom lifts to 8. Elric's Doom deepens to 10.")
    assert story(party).count("A demand is made") == 1


def test_the_story_has_a_fear_test():
    party = Party()
    party.gm(fear.call_fear, "The Thing", dice=(1, 2, 4, 4))
    assert story(party).endswith("Fear (The Thing): Elric is Broken, Moonglum is Shaken.")


def test_a_soul_an_omen_an_advance_and_who_comes_and_goes_are_in_the_story():
    party = Party().armed().rabble()
    party.gm(doom.set_omen, 1, "Ravens gather.")
    party.damage(1, "Cultists", by="Elric", dice=(1, *PASS))
    for name in ("Elric", "Cultists"):
        assert any("drinks the soul" in line for line in recap(party.events, name))
    party["Moonglum"].advancement = 1
    party.do(BOB, advancement.spend, "Moonglum", "score 1 mind")
    party.do(BOB, roster.retire, "Moonglum")
    for sentence in (
        "Elric joins the game.",
        "Mournblade drinks the soul of one of the Cultists.",
        "An omen for Elric: Ravens gather.",
        "Moonglum raises Mind to 1. Moonglum leaves the game.",
    ):
        assert sentence in story(party)


def test_a_soul_and_a_deed_of_format_2_are_still_told_and_counted():
    soul = load_event("soul", '{"subject":"Thirst","text":"drinks the soul of Rex.","detail":"Doom d6 rolls 1: odd."}')
    party = Party()
    party.history = [[load_event("deed", '{"subject":"Ann","text":"joins the game."}'), soul]]
    assert tell(soul) == "**Thirst** drinks the soul of Rex.\n-# Doom d6 rolls 1: odd."
    assert story(party) == "Ann joins the game. Thirst drinks the soul of Rex."
    assert type(soul) in endings.RECKONED
    party.gm(endings.end, [soul, SoulDrunk("Elric", "Thirst", "Champion", 2)])
    assert party.happened(AdventureEnded, souls=(("Thirst", 2),))
