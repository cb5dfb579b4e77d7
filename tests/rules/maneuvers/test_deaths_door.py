"""Picking while a target has yet to say whether they Cheat Death."""

import pytest

from rules.harm import damage
from rules.maneuvers import drafts, orders, picks
from rules.maneuvers.autopilot.pilot import plan
from rules.maneuvers.courses import Courses
from rules.maneuvers.events import Maneuvered
from rules.referee import prompts
from rules.table import fights, foes
from rules.views import names
from rules.views.advice import advice, public_arena
from rules.views.picker import picker_view
from tests.rules.game import ALICE, GM
from tests.rules.party import Party


def ones(sides):
    return 1


def dying(points=2, name="Champion", *, guard=False):
    party = Party(champion=f"hero points {points}, def 2")
    if guard:
        party.gm(foes.add, "Guard")
    party.in_maneuvers().at("broken", name).damage(1, name)
    assert party.sheet(name).at_deaths_door
    return party


def shown(party):
    """Elric's targets, his options, the mix that Suggest draws from, and his odds."""

    def look(act):
        view, arena, elric = picker_view(act), public_arena(act), act.find("Elric")
        plans = plan(arena)
        return view.pick.targets, view.mine.options, plans[elric.id], advice(Courses(arena, plans), elric, view.pick)

    return party.do(ALICE, look)


def revealed(party, name="Elric"):
    return next(event for event in party.events if isinstance(event, Maneuvered) and event.name == name)


def test_a_dying_foe_is_offered_and_weighed_as_if_broken_whatever_their_points():
    party = dying()
    assert [target.name for target in party.do(ALICE, picker_view).targets] == ["Champion", "Moonglum"]
    assert "Champion" in party.do(ALICE, names.targets)
    targets, _, _, advised = waiting = shown(party)
    assert targets == [party["Champion"].id]
    assert any(odds.hit and odds.get_hit for odds in advised.odds.values())
    assert shown(dying(1)) == shown(dying(5)) == waiting
    party.answer("offer", "broken")
    assert shown(party) == waiting


@pytest.mark.parametrize("target", ["Champion", None])
def test_a_pick_strikes_a_foe_who_cheats_death(target):
    party = dying()
    party.pick("Elric", "Strike", target)
    assert party.game.secrets.picks[party["Elric"].id].targets == [party["Champion"].id]
    party.pick("Moonglum", "Defend")
    party.answer("offer", "broken")
    party.gm(picks.lock_typed, "Defend", roll=ones)
    assert ([blow.target for blow in revealed(party).blows], revealed(party).remarks) == (["Champion"], ())


def test_a_pick_at_a_foe_who_dies_goes_to_another():
    party = dying(guard=True)
    party.pick("Elric", "Strike", "Champion")
    party.pick("Moonglum", "Defend")
    party.pick("Guard", "Defend")
    party.gm(prompts.answer, party.prompt("offer").id, "dead", roll=ones)
    assert [blow.target for blow in revealed(party).blows] == ["Guard"]
    assert revealed(party).remarks == ("the target was gone, so another was drawn",)


def test_a_standing_order_strikes_a_foe_whose_door_the_reveal_closes():
    party = dying()
    party.do(ALICE, orders.set_order, "Strike")
    party.gm(fights.stop_waiting, roll=ones)
    assert [blow.target for blow in revealed(party).blows] == ["Champion"]


def test_the_foes_autopilot_aims_at_a_dying_hero_and_leaves_them_dying():
    party = dying(name="Elric")
    party.gm(fights.leave, "Moonglum")
    party.gm(drafts.autopilot_the_rest, roll=ones)
    assert party.game.secrets.picks[party["Champion"].id].targets == [party["Elric"].id]
    assert party.sheet().at_deaths_door


def test_the_dying_still_cannot_pick_or_be_harmed_before_the_reveal():
    party = dying()
    assert "death's door" in party.refusal(GM, damage.deal_damage, "Champion", 3)
    assert "death's door" in party.refusal(GM, picks.lock_typed, "Defend")
