"""Fate through Discord: one hero's whole fall, and the secrecy of what a pick accepts."""

import pytest

from tests.play.campaign.test_month import download
from tests.play.table import buttons, reply, said, words
from tests.play.twin_games import PROBES, both, everything_seen_by

FAIL, MISS = (1, 2), (1, 3)


async def _unseen(name, channel, viewer):
    pass


async def _fail_a_call_and_tempt(table):
    """The GM sets each scene and calls each test. All that the player does is tap."""
    await table.do(table.gm, "call", attribute="agility", who="Elric")
    table.dice(1, 1)
    await table.tap_latest(table.alice, "Roll")
    await table.tap_latest(table.alice, "Tempt Fate: 1 Doom")


async def tell_the_tale(table, look=_unseen):
    gm, alice, channel = table.gm, table.alice, table.channel

    async def doom():
        return (await table.character("Elric")).storm.doom

    welcome = reply(await table.do(gm, "game start"))
    await look("welcome", channel, gm)
    await table.tap(gm, welcome, "Turn Fate on")
    assert buttons(table.fresh(welcome)) == []
    await table.do(alice, "character create", name="Elric", stats="hero points 0, patron Arioch")
    for scene in ("The ford", "The stair"):
        await table.do(gm, "scene", name=scene)
        await _fail_a_call_and_tempt(table)
    assert "An omen for Elric" in table.last()
    await look("omen", channel, alice)

    omen = table.last()
    await table.do(gm, "undo")
    assert await doom() == 1
    await table.restart()
    await table.tap_latest(alice, "Tempt Fate: 1 Doom")
    assert table.last() == omen

    await table.do(gm, "foe add", name="Champion")
    await table.do(gm, "blade bind", character="Elric", name="Stormbringer")
    table.dice(6, 6)
    await table.do(gm, "blade draw", character="Elric")
    await table.do(gm, "wound", target="Elric", state="broken")
    await table.do(gm, "fight start")
    picker = table.dms(alice)[-1]
    assert "Stormbringer** whispers" in words(picker)
    await table.select(alice, picker, "Maneuver", "Strike")
    await table.tap(alice, table.fresh(picker), "Tempt Fate")
    assert "get hit" in words(table.fresh(picker))
    await table.tap(alice, table.fresh(picker), "Heed the blade")
    heeding = words(table.fresh(picker))
    assert "whom the blade chooses" in heeding
    assert "get hit" not in heeding
    assert "Target:" not in heeding
    await look("picker", alice.user.dm_channel, alice)
    await table.tap(alice, table.fresh(picker), "Lock in")
    table.dice(*MISS, 1, 1, 1, 1)
    await table.do(gm, "maneuver", name="Trick")
    assert "tempts Fate, and hits Champion" in table.story()
    assert await doom() == 4
    await look("reveal", channel, alice)
    marks = next(post for post in table.posts() if "must choose one" in words(post))
    await table.tap(alice, marks, buttons(marks)[0])
    assert "gains the flaw" in words(table.fresh(marks))

    await table.do(gm, "damage", target="Elric", amount=3)
    await look("door", channel, alice)
    await table.tap_latest(alice, "Bargain: Broken, for 3 Doom")
    demands = next(dm for dm in table.dms(gm) if "Write my own" in buttons(dm))
    await look("demands", gm.user.dm_channel, gm)
    assert "Demand 1" not in str([buttons(post) for post in table.posts()])
    form = await table.tap(gm, demands, "Write my own")
    await gm.user.submit_modal(form, {"demand": "Leave the Champion alive, and *kneel*."})
    await table.tap(alice, table.card(), "Catch up")
    assert "for the GM" in said(await table.tap_latest(alice, "Met: Doom −2"))
    await table.do(gm, "fight end")
    await table.do(alice, "sheet")
    await look("demand", channel, alice)
    await table.tap_latest(gm, "Refused: Doom +2")
    await table.do(gm, "scene", name="The tower")
    await _fail_a_call_and_tempt(table)
    assert await doom() == 10
    await look("due", channel, alice)

    await table.do(gm, "fight start")
    await table.tap_latest(gm, "Call the reckoning")
    await look("reckoning", channel, alice)
    await table.do(gm, "fight end")
    form = await table.tap_latest(alice, "Last words")
    await alice.submit_modal(form, {"words": "I would do it all again.", "epitaph": "He kept no promise but this."})
    await look("end", channel, alice)
    assert "Elric pays the Final Price" in table.story()
    assert "I would do it all again." in table.last()
    assert "This question is closed" not in table.story()
    assert "He kept no promise but this." in said(await table.do(alice, "sheet"))
    ledger = said(await table.do(alice, "doom show", target="Elric"))
    reasons = [line.split(" · ")[1] for line in ledger.splitlines()[1:]]
    assert reasons == [
        *["Tempted Fate on the test of Agility"] * 2,
        "Tempted Fate on Strike",
        "Heeded the whisper of Stormbringer",
        "The last bargain",
        "Refused the demand of Arioch",
        "Tempted Fate on the test of Agility",
    ]


async def test_a_hero_goes_from_doom_0_to_the_reckoning_by_buttons(table):
    await tell_the_tale(table)
    story = await download(table, table.bob)
    marks = ["tempts Fate, and the test of Agility succeeds", "An omen for Elric", "heeds the whisper of Stormbringer"]
    marks += ["gains the flaw", "Leave the Champion alive", "has refused the demand", "The reckoning of Elric"]
    marks += ["pays the Final Price", "I would do it all again.", "He kept no promise but this."]
    assert sorted(marks, key=story.index) == marks
    assert ("bonus dice" in story, story.count("An omen for Elric")) == (False, 2)


@pytest.mark.parametrize("options", [{"fate": False}, {"fate": True}, {"rules": "spellbound"}])
async def test_the_welcome_offers_fate_only_where_it_is_undecided(table, options):
    assert buttons(reply(await table.do(table.gm, "game start", **options))) == []
    assert (await table.game()).settings.fate is options.get("fate", False)


async def _whispered_to(table, mode="maneuvers"):
    await table.start(fate=True)
    await table.do(table.gm, "foe add", name="Champion")
    await table.do(table.gm, "blade bind", character="Elric", name="Mournblade")
    await table.do(table.alice, "blade draw")
    await table.do(table.gm, "blade hunger", character="Elric")
    table.dice(6, 6, 6, 6)
    await table.do(table.gm, "fight start", mode=mode)
    table.dice()


async def test_a_turn_offers_the_whisper(table):
    await _whispered_to(table, "turns")
    turn = reply(await table.tap(table.alice, table.card(), "Attack"))
    assert "Mournblade** whispers" in words(turn)
    await table.tap(table.alice, turn, "Heed the blade")
    assert "Heeded the whisper of Mournblade" in table.story()


def test_nobody_else_can_tell_that_a_pick_tempts_fate_or_heeds_the_blade(tmp_path, caplog):
    def declaring(*labels):
        async def play(table):
            await _whispered_to(table)
            picker = table.dms(table.alice)[-1]
            await table.select(table.alice, picker, "Maneuver", "Strike")
            for label in labels:
                await table.tap(table.alice, table.fresh(picker), label)
            await table.tap(table.alice, table.fresh(picker), "Lock in")
            (pick,) = (await table.game()).secrets.picks.values()
            assert pick.tempt is pick.heed is ("Heed the blade" in labels)
            return [await everything_seen_by(table, viewer, PROBES) for viewer in (table.gm, table.bob)]

        return play

    first, second = both(
        tmp_path, caplog, declaring("Tempt Fate", "Heed the blade"), declaring("Tempt Fate", "Leave Fate be")
    )
    assert first == second
