"""Players who stop answering."""

import pytest

from rules.action.events import Aside, Notice
from rules.checks import calls, checks
from rules.maneuvers import orders, picks
from rules.maneuvers.events import Maneuvered
from rules.referee import timing
from rules.table import fights
from rules.turns.events import TurnSpent
from tests.dice import seeded
from tests.rules.game import ALICE, BOB, GM
from tests.rules.party import Party

HARMLESS = "str -20, protection 99"


def a_round_of(party, *names):
    for name in names:
        party.do(party.player(name), picks.lock_typed, "Defend", character=name, roll=seeded(1))
    if fights.awaited(party.game) != party.game.fighters and party.game.secrets.picks:
        party.wait(hours=1)
        party.do(None, timing.keep_time, roll=seeded(1))


@pytest.fixture
def party():
    """Bob has missed two rounds."""
    party = Party(champion=HARMLESS, pace="1h").in_maneuvers()
    for _ in range(2):
        assert not party.game.players[BOB].away
        a_round_of(party, "Elric", "Champion")
    return party


def made(party, name):
    return next(event for event in party.events if isinstance(event, Maneuvered) and event.name == name)


def test_after_two_missed_rounds_a_player_is_told_and_the_autopilot_plays_with_no_wait(party):
    assert [event.user for event in party.events if isinstance(event, Aside)] == [BOB]
    then = party.now
    a_round_of(party, "Elric", "Champion")
    assert (party.game.fight.round, party.now) == (4, then)
    assert "no pick: autopilot" in made(party, "Moonglum").remarks


def test_a_standing_order_comes_before_the_autopilot_and_setting_it_is_no_return(party):
    party.do(BOB, orders.set_order, "Defend")
    a_round_of(party, "Elric", "Champion")
    assert "no pick: standing order" in made(party, "Moonglum").remarks


@pytest.mark.parametrize("action", [(picks.lock_typed, "Defend"), (checks.make_check, "mind")])
def test_they_are_back_as_soon_as_they_act(party, action):
    party.do(BOB, *action, roll=seeded(1))
    assert (party.game.players[BOB].away, party.game.players[BOB].missed) == (False, 0)
    assert party.happened(Notice, subject=BOB)


def test_someone_who_says_that_they_are_away_stays_so(party):
    party.do(BOB, timing.set_away, True)
    party.pick("Moonglum", "Defend")
    assert party.game.players[BOB].away


def test_only_rounds_running_count_and_the_gm_is_never_marked():
    party = Party(champion=HARMLESS, pace="1h").in_maneuvers()
    for names in (["Elric"], ["Elric", "Moonglum"], ["Elric"]):
        a_round_of(party, *names)
    assert party.game.players[GM].missed == 3
    assert not any(party.game.players[user].away for user in (GM, ALICE, BOB))


def test_in_turns_the_autopilot_takes_the_turn_of_someone_away():
    party = Party().in_turns()
    party.do(BOB, timing.set_away, True)
    party.done("Elric", dice=(4, 4))
    assert party.happened(TurnSpent, name="Moonglum", verdict="piloted")


@pytest.mark.parametrize("first", ["round", "call"])
def test_what_was_already_open_when_a_player_was_counted_late_is_not_counted_again(first):
    party = Party(champion=HARMLESS, pace="1h")
    if first == "round":
        party.in_maneuvers()
    else:
        party.gm(calls.call_check, "agility", "Moonglum")
    party.wait(minutes=5)
    party.gm(calls.call_check, "mind", "Moonglum")
    for minutes in 55, 5:
        party.wait(minutes=minutes)
        party.do(None, timing.keep_time, roll=seeded(1))
        assert (party.game.players[BOB].missed, party.game.players[BOB].away) == (1, False)
    assert not party.game.calls
    if first == "call":
        party.gm(calls.call_check, "mind", "Moonglum")
    party.do(ALICE, checks.make_check, "mind", roll=seeded(1))
    party.wait(hours=1)
    party.do(None, timing.keep_time, roll=seeded(1))
    assert party.game.players[BOB].missed == 2
