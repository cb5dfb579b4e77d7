"""Beings, pacts, service, and the chant."""

import pytest

from rules.action.changes import ConditionChanged
from rules.core.errors import Refusal
from rules.maneuvers import autopilot, orders, picks
from rules.maneuvers.autopilot.mark import mark_of
from rules.maneuvers.autopilot.plays import play_of
from rules.maneuvers.options import Option, ground_of, known_styles, legal, unmet
from rules.map import editing
from rules.sheets import edits, own_styles
from rules.sheets.sheet_line import stats_of
from rules.sheets.templates import Template
from rules.sorcery import summoning
from rules.sorcery.beings import TERMS, shipped_beings
from rules.sorcery.rites import SUMMON
from rules.state.arena import Arena
from rules.state.pick import Pick
from rules.stats import read_block
from rules.styles.style_file import read_style
from rules.table import fights, foes, gm_tools, roster
from rules.turns.events import TurnSpent
from rules.views import names
from tests.dice import seeded
from tests.rules.game import ALICE, BOB, GM, Play
from tests.rules.party import FAIL, PASS, Party

HOUND = "Cinder Hound"
PACTS = f"mind 1, pact {HOUND}, pact Tallow Knight"
"""Mind 1 makes up for a lesser being's difficulty."""


def bound(stats=""):
    party = Party()
    party.gm(edits.edit, "Elric", f"{PACTS}, {stats}")
    return party


def present(party):
    return [c.name for c in party.game.characters if c.storm.summoned]


def quiet_round(party, dice=()):
    party.pick("Moonglum", "Defend")
    party.pick("Champion", "Defend", dice=dice)


def open_maneuvers(party, name="Elric"):
    return [option.maneuver.name for option in legal(ground_of(party.act(GM)), party[name])]


@pytest.mark.parametrize("rules", ["stormbringer", "spellbound"])
def test_every_shipped_being_has_a_sheet_that_can_use_its_style(rules):
    play = Play(rules)
    for being in shipped_beings().values():
        assert play.do(GM, foes.add, being.name, stats=being.line(rules)).remarks == ()
        sheet, ground = play[being.name], ground_of(play.act(GM))
        assert [unmet(ground, sheet, style) for style in known_styles(ground, sheet)] == [[]]
        assert (sheet.gear, sheet.notes) == ([], [])
    kinds = [being.kind for being in shipped_beings().values()]
    assert (kinds.count("elemental"), kinds.count("demon")) == (5, 3)
    assert {being.grade for being in shipped_beings().values()} == set(TERMS)


@pytest.mark.parametrize(("being", "total", "doom"), [(HOUND, 11, 1), ("Tallow Knight", 8, 2)])
def test_a_pact_is_summoned_at_once_on_its_standing_terms(being, total, doom):
    party = bound()
    party.do(ALICE, summoning.summon, being.lower(), dice=(6, 5))
    assert (party.checks[0].total, party.sheet().doom, present(party)) == (total, doom, [being])
    assert party[being].storm.protection > 0


@pytest.mark.parametrize(
    ("name", "options", "allow"),
    [("Duke of Arrears", {}, "Allow: formidable, 3 Doom"), (HOUND, {"doom": 0}, "Allow: hard, 0 Doom")],
)
def test_no_pact_or_other_terms_make_it_a_proposal(name, options, allow):
    party = bound()
    party.do(ALICE, summoning.summon, name, **options)
    assert (party.labels("summons")[0], present(party)) == (allow, [])


def test_a_pact_is_good_once_in_a_scene_whatever_the_being_is_called():
    party = bound()
    party.do(ALICE, summoning.summon, "Fang", being="cinder", dice=PASS)
    assert party["Fang"].attacks[0].name == "Burning jaws"
    assert "answered already" in party.refusal(ALICE, summoning.summon, HOUND)
    party.gm(gm_tools.new_scene)
    assert (present(party), party.prompt("onlookers")) == ([], None)
    party.do(ALICE, summoning.summon, HOUND, dice=PASS)
    assert present(party) == [HOUND]


def test_a_player_cannot_write_a_pact_but_keeps_those_granted():
    party = bound()
    saved = party.do(BOB, edits.edit, "Moonglum", f"pact {HOUND}")
    assert (party.sheet("Moonglum").pacts, party["Moonglum"].notes) == ([], [f"Seeks a pact: {HOUND}"])
    assert "Only the GM" in saved.remarks[0]
    form = ", ".join(stats_of("stormbringer", party["Elric"]))
    party.do(
        ALICE, edits.edit, "Elric", f"{form}, pact Old Cairn".replace("pact Tallow Knight", "boon Brave"), whole=True
    )
    assert party.sheet().pacts == [HOUND]


def test_a_shipped_template_grants_its_pacts_and_a_players_own_does_not():
    play = Play("stormbringer")
    play.do(ALICE, roster.create, "Ysolde", "Sorcerer")
    play.do(BOB, roster.create, "Mummer", Template(name="Sorcerer", kind="hero", both="pact Duke of Arrears"))
    assert (play["Ysolde"].storm.pacts, play["Mummer"].storm.pacts) == ([HOUND, "Tallow Knight"], [])


@pytest.mark.parametrize("line", ["Boons: Brave, Pact of Blood", "boon Demon Pact", "note dark pact with the sea"])
def test_the_word_pact_in_other_entries_is_no_pact(line):
    keys = {stat.key for stat in read_block(line, "stormbringer").stats}
    assert keys in ({"boon"}, {"note"})


def test_pacts_come_first_in_the_list_and_only_the_gm_sees_hidden_foes_there():
    party = bound()
    party.gm(foes.add, "Bone Warden", hidden=True)
    assert names.beings(party.act(ALICE), None)[:2] == [HOUND, "Tallow Knight"]
    assert "Bone Warden" not in names.beings(party.act(ALICE), None)
    assert "Bone Warden" in names.beings(party.act(GM), None)


def test_to_a_player_a_hidden_foes_name_is_like_any_unknown_one():
    seen = []
    for hidden in ("Bone Warden", "Ash Widow"):
        party = bound()
        party.gm(foes.add, hidden, stats="str 5", hidden=True)
        refusal = party.refusal(ALICE, summoning.summon, "Fang", being="Bone Warden")
        party.do(ALICE, summoning.summon, "Bone Warden")
        party.answer("summons", "allow", PASS)
        seen.append((refusal, party["Bone Warden"].model_dump()))
    assert seen[0] == seen[1]


def test_the_gms_prepared_foe_comes_beside_its_summoner_and_is_hidden_again_afterwards():
    party = Party()
    party.gm(foes.add, "Bone Warden", stats="str 5", hidden=True)
    party.gm(editing.new, ready="tavern")
    party.in_turns()
    party.gm(summoning.summon, "bone warden", character="Champion", dice=PASS)
    warden, champion = party["Bone Warden"], party["Champion"]
    assert (warden.storm.strength, warden.fighting, party.game.hidden, champion.storm.doom) == (5, True, [], 0)
    assert party.game.board.layout.distance(warden.tokens[0].space, champion.tokens[0].space) == 1
    party.gm(fights.end)
    assert [(c.name, c.storm.strength, c.storm.summoned) for c in party.game.hidden] == [("Bone Warden", 5, None)]


@pytest.mark.parametrize(("dice", "owner", "side"), [(PASS, ALICE, "heroes"), (FAIL, None, "foes")])
def test_in_turns_the_being_joins_on_autopilot_and_leaves_with_the_fight(dice, owner, side):
    party = bound().in_turns()
    order = (2, 2) if owner else ()
    party.do(ALICE, summoning.summon, HOUND, dice=(*dice, *order))
    hound = party[HOUND]
    assert (hound.owner, hound.side, hound.auto, hound.fighting) == (owner, side, True, True)
    assert party["Elric"].turn.done
    party.gm(gm_tools.new_scene)
    assert present(party) == [HOUND]
    party.gm(fights.end)
    assert (present(party), party.sheet().called) == ([], [])


def test_its_sorcerer_can_take_a_being_over():
    party = bound()
    party.do(ALICE, summoning.summon, HOUND, dice=PASS)
    party.do(ALICE, roster.give, HOUND, ALICE)
    assert not party[HOUND].auto


@pytest.mark.parametrize("style", ["style Ninth Sigil", ""])
def test_in_maneuvers_it_takes_two_rounds_however_often_it_is_typed(style):
    party = bound(style).in_maneuvers(areas="Gate, Yard")
    party.gm(fights.join, "Elric", "Yard")
    for step, dice in (("Chant", ()), ("Summon", PASS)):
        for _ in range(2):
            party.do(ALICE, summoning.summon, HOUND)
        assert (party.game.secrets.picks[party["Elric"].id].maneuver, present(party)) == (step, [])
        quiet_round(party, dice)
    assert (party[HOUND].footing.area, party.sheet().doom) == (1, 1)


def test_which_pact_is_picked_changes_nothing_but_the_secret():
    games = []
    for being in (HOUND, "Tallow Knight"):
        party = bound("style Ninth Sigil").in_maneuvers()
        party.pick("Elric", "Chant")
        quiet_round(party)
        party.do(ALICE, summoning.summon, being)
        assert party.game.secrets.picks[party["Elric"].id].being == being
        assert [type(event).__name__ for event in party.events] == ["Aside"]
        games.append(party.game.model_dump(exclude={"secrets"}))
    assert games[0] == games[1]


def test_a_proposal_by_maneuver_goes_to_the_gm_after_its_chant_and_holds_nothing_up():
    party = Party().in_maneuvers()
    assert "Chant" not in open_maneuvers(party)
    party.do(ALICE, summoning.summon, "Imp", "demon", doom=2)
    quiet_round(party)
    party.pick("Elric", "Summon")
    quiet_round(party)
    assert (party.game.fight.round, party.labels("summons")[0]) == (3, "Allow: moderate, 2 Doom")
    party.answer("summons", "allow", PASS)
    assert party["Imp"].fighting


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_wound_in_either_round_breaks_it_at_no_price(rounds):
    party = bound().in_maneuvers()
    if rounds == 2:
        party.pick("Elric", "Chant")
        quiet_round(party)
    party.do(ALICE, summoning.summon, HOUND)
    party.pick("Moonglum", "Defend")
    party.pick("Champion", "Strike", "Elric", dice=(3, 1, 2))
    assert party.happened(ConditionChanged, name="Elric", verdict="broken")
    assert (present(party), party.sheet().doom, party.sheet().called) == ([], 0, [])
    assert "Summon" not in open_maneuvers(party)


def test_a_pick_cannot_name_a_being_that_no_pact_calls():
    party = bound().in_maneuvers()
    pick = Pick(maneuver="Chant", being="Duke of Arrears")
    assert "not Duke of Arrears" in party.refusal(ALICE, picks.lock, party["Elric"].id, pick)


def test_in_spellbound_a_style_that_names_a_being_tests_magic_and_costs_mood():
    play = Play("spellbound")
    text = (
        'name = "Pipes"\ngrid = [["Call"]]\n[maneuvers.Call]\ndefense = "d4"\nbalancing = true\nsummons = "Old Cairn"'
    )
    loaded = read_style(text.encode())
    play.shelf[own_styles.digest_of(loaded.text)] = loaded.style
    play.do(GM, own_styles.add_style, loaded)
    play.do(ALICE, roster.create, "Piper", style="Pipes", stats="magic 8")
    play.do(GM, foes.add, "Rex")
    play.do(GM, fights.start)
    mood = play["Piper"].spell.mood
    play.do(ALICE, picks.lock_typed, "Call")
    play.do(GM, picks.lock_typed, "Defend", dice=(4,))
    assert (play["Old Cairn"].owner, play["Old Cairn"].spell.body, play["Piper"].spell.mood) == (ALICE, 7, mood - 2)
    with pytest.raises(Refusal, match="answered once"):
        play.do(ALICE, picks.lock_typed, "Call")


def test_a_spell_needs_no_weapon_or_strength_and_harms_a_wraith():
    party = Party("str -1, style Ninth Sigil, no weapon", "magic only").in_maneuvers()
    party.pick("Elric", "Witchfire")
    quiet_round(party, dice=(3, 1, 5))
    assert party.wound("Champion") == "wounded"


def chanting_villain():
    party = Party()
    party.gm(foes.add, "Witch", template="Sorcerer")
    party.in_maneuvers()
    party.pick("Witch", "Chant")
    party.pick("Elric", "Defend")
    quiet_round(party)
    return party


def planned(party, name):
    key = party[name].id
    return autopilot.plan(Arena(ground_of(party.act(GM)), tuple(party.game.fighters), (key,)))[key].picks


def test_the_autopilot_finishes_a_chant_with_its_safest_pact_and_goes_for_an_enemy_who_chants():
    party = chanting_villain()
    assert sum(share for pick, share in planned(party, "Witch") if pick.being == HOUND) > 0.5
    witch = party["Witch"].id
    assert sum(share for pick, share in planned(party, "Elric") if witch in pick.targets) > 0.6


def test_the_autopilot_strikes_to_break_a_summoning():
    party = bound("career Sorcerer 3, style Ninth Sigil").in_maneuvers()
    party.gm(fights.leave, "Moonglum")
    party.pick("Elric", "Chant")
    party.pick("Champion", "Defend")
    assert sum(share for pick, share in planned(party, "Champion") if pick.targets) > 0.8


def test_in_turns_the_autopilot_spends_a_villains_action_on_each_pact_that_is_worth_the_risk():
    party = Party()
    party.gm(foes.add, "Witch", template="Sorcerer", stats="pact Duke of Arrears")
    party["Witch"].auto = True
    party["Elric"].storm.magic_only = party["Moonglum"].storm.magic_only = True  # So that the fight lasts.
    party.gm(fights.start, "turns", roll=lambda sides: min(sides, 5))
    while party.game.fight.round < 5:
        party.gm(fights.stop_waiting, roll=lambda sides: min(sides, 5))
    assert present(party) == [HOUND, "Tallow Knight"]
    assert [party[name].side for name in present(party)] == ["foes", "foes"]


@pytest.mark.parametrize(("friends", "called"), [(0, [HOUND, "Tallow Knight"]), (1, [HOUND]), (2, [])])
def test_the_more_heroes_stand_with_her_the_less_the_autopilot_risks_on_a_summoning(friends, called):
    def table(mode):
        play = Play()
        play.do(ALICE, roster.create, "Witch", template="Sorcerer")
        for name in ("Ann", "Bo")[:friends]:
            play.do(BOB, roster.create, name)
        play.do(GM, foes.add, "Ghost", stats="unliving, protection 20, ranged -5, melee -5")
        play["Witch"].auto = True
        play.do(GM, fights.start, mode, roll=lambda sides: min(sides, 5))
        return play

    in_turns = table("turns")
    while in_turns.game.fight.round < 4:
        in_turns.do(GM, fights.stop_waiting, roll=lambda sides: min(sides, 5))
    assert present(in_turns) == called

    by_maneuvers = table("maneuvers")
    witch, ground = by_maneuvers["Witch"], ground_of(by_maneuvers.act(GM))
    mark = mark_of(ground, witch, by_maneuvers["Ghost"], by_maneuvers.game.fighters)
    assert (play_of(ground, witch, Option(SUMMON), mark).summons > 0) == bool(called)


def test_in_turns_a_missed_turn_never_costs_a_player_doom():
    party = bound("career Sorcerer 5").in_turns()
    party.do(ALICE, orders.set_order, "Autopilot")
    party.gm(fights.stop_waiting, roll=seeded(1))
    assert (bool(party.happened(TurnSpent, verdict="piloted")), present(party)) == (True, [])


def test_a_chant_does_not_give_away_whom_it_is_for():
    seen = []
    for being in (HOUND, "Tallow Knight"):
        party = bound("style Ninth Sigil").in_maneuvers()
        party.do(ALICE, summoning.summon, being)
        quiet_round(party)
        seen.append((party.events, party.game.model_dump()))
    assert seen[0] == seen[1]


def test_a_missed_round_never_costs_a_player_doom():
    party = bound("career Sorcerer 5, style Ninth Sigil").in_maneuvers()
    party.do(ALICE, orders.set_order, "Autopilot")
    party.pick("Elric", "Chant")
    quiet_round(party)
    party.pick("Moonglum", "Defend")
    party.pick("Champion", "Defend")
    assert max(planned(party, "Elric"), key=lambda each: each[1])[0].maneuver == "Summon"
    party.gm(fights.stop_waiting, roll=seeded(1))
    assert (party["Elric"].feet.current != "Summon", party.sheet().doom) == (True, 0)
