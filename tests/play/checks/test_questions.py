"""A call with no dice: its message, its answers, and the secrecy of sealed ones."""

import pytest

from tests.play.stored import stored_among
from tests.play.table import buttons, reply, said, words
from tests.play.twin_games import both, button, command, everything_seen_by


async def answer(table, who, message, text, hero=1):
    opened = await table.tap(who, message, "Answer")
    return await who.submit_modal(opened, {f"for {hero}": text})


async def test_a_question_waits_reminds_and_goes_on_without_a_silent_player(table):
    await table.start(pace="4h")
    await table.do(table.gm, "call")
    asked = table.with_button("Answer")
    assert (buttons(asked), len(table.pings(table.bob))) == (["Answer", "Pass"], 1)
    await table.restart()
    await answer(table, table.alice, asked, "I *bar* the door. @everyone")
    assert "**Elric**\n> I *bar* the door." in table.last()
    assert "already answered" in said(await table.tap(table.alice, asked, "Pass"))
    await table.wait(hours=3)
    assert "A question is waiting" in table.pings(table.bob)[-1]
    await table.wait(hours=1)
    assert buttons(table.fresh(asked)) == []
    assert "Elric answered" in words(table.dms(table.gm)[-1])
    assert "bar" in said(await table.tap(table.bob, table.card(), "Catch up"))

    await table.do(table.gm, "call", note="And now?")
    await table.tap_latest(table.alice, "Pass")
    await table.wait(hours=4)
    assert (await table.game()).players[table.bob.id].away
    await table.do(table.gm, "call", options="Left, Right")
    assert "Moonglum" not in words(table.with_button("Left"))
    await table.tap_latest(table.bob, "Right")
    assert not (await table.game()).players[table.bob.id].away


@pytest.mark.parametrize("how", ["called off", "undone"])
async def test_a_withdrawn_question_hands_each_sealed_answer_back_to_its_writer_alone(table, how):
    await table.start()
    await table.do(table.gm, "call", sealed=True)
    asked = table.with_button("Answer")
    await answer(table, table.alice, asked, "I steal it.")
    if how == "undone":
        told = await table.do(table.gm, "undo")
    else:
        told = await table.tap(table.gm, reply(await table.tap(table.gm, asked, "Pass")), "Call it off")
    assert (await table.game()).secrets.answers == []
    assert "I steal it." in words(table.dms(table.alice)[-1])
    others = [said(told), table.story(), *map(words, table.dms(table.gm) + table.dms(table.bob))]
    assert "steal" not in "\n".join(others)


async def test_sealed_answers_can_change_and_are_revealed_together(table):
    await table.start()
    await table.do(table.gm, "call", sealed=True, note="Who takes the jewel?")
    asked = table.with_button("Answer")
    await answer(table, table.alice, asked, "I leave it.")
    assert "I take it." in said(await answer(table, table.alice, asked, "I take it."))
    await answer(table, table.bob, asked, "So do I.", hero=2)
    assert table.last().endswith("**Elric**\n> I take it.\n💬 **Moonglum**\n> So do I.")
    assert "I leave it" not in table.story()
    assert "dice" in said(await table.do(table.bob, "undo"))
    await table.do(table.gm, "undo")
    assert "Waiting for Elric and Moonglum" in words(table.with_button("Answer"))

    await answer(table, table.alice, table.with_button("Answer"), "Mine.")
    await table.tap(table.gm, reply(await table.tap_latest(table.gm, "Answer")), "Reveal now")
    assert table.last().endswith("**Elric**\n> Mine.")


@pytest.mark.parametrize(
    ("label", "is_public", "revealed"),
    [("Say it to everyone", True, "I lie."), ("Make it my sealed answer", False, "And I *steal* it.")],
)
async def test_a_say_after_a_sealed_answer_asks_who_should_hear_it(table, label, is_public, revealed):
    await table.start()
    await table.do(table.gm, "call", sealed=True)
    await table.do(table.alice, "say", text="I lie.")
    asked = reply(await table.do(table.alice, "say", text="And I *steal* it."))
    assert asked.ephemeral
    assert "steal" not in table.story()
    await table.tap(table.alice, asked, label)
    assert buttons(table.fresh(asked)) == []
    assert ("steal" in table.story()) == is_public
    assert [each.text for each in (await table.game()).secrets.answers] == [revealed]


async def test_say_answers_a_question_and_is_sealed_for_a_sealed_one(table):
    await table.start()
    await table.do(table.gm, "call", who="Elric")
    asked = table.with_button("Answer")
    await table.do(table.alice, "say", text="I wait.")
    assert (buttons(table.fresh(asked)), table.story().count("I wait.")) == ([], 1)
    await table.do(table.gm, "call", sealed=True)
    assert "Sealed for Elric" in said(await table.do(table.alice, "say", text="I lie."))
    assert "I lie." not in table.story() + said(await table.do(table.gm, "log"))
    await table.do(table.bob, "say", text="I trust him.")
    assert "I lie." in table.last()
    assert "dice" in said(await table.do(table.bob, "undo"))


async def test_a_late_answer_is_handed_back_and_a_forgotten_players_are_gone(table):
    await table.start()
    await table.do(table.gm, "call", sealed=True)
    revealed = table.with_button("Answer")
    late = await table.tap(table.bob, revealed, "Answer")
    await answer(table, table.alice, revealed, "Zebras.")
    await table.tap(table.gm, reply(await table.tap(table.gm, revealed, "Pass")), "Reveal now")
    assert "Too slow" in said(await table.bob.submit_modal(late, {"for 2": "Too slow"}))
    await table.do(table.gm, "call", sealed=True)
    await answer(table, table.alice, table.with_button("Answer"), "Quaggas.")
    await table.do(table.gm, "scene")
    asked = reply(await table.do(table.alice, "player forget"))
    await table.tap(table.alice, asked, buttons(asked)[0])
    assert await stored_among(table, ["Elric", "Zebras", "Quaggas"]) == []


async def test_an_import_asks_again_and_a_hero_who_splits_off_takes_no_answer_along(table):
    await table.start()
    await table.do(table.gm, "call", sealed=True)
    asked = table.with_button("Answer")
    await answer(table, table.alice, asked, "Zebras.")
    (file,) = reply(await table.do(table.gm, "game export")).attachments
    copy, side = await table.thread("copy"), await table.thread("side")
    await table.do(table.gm, "game import", channel=copy, file=(file.filename, await file.read()))
    assert "Elric and Moonglum" in words(table.with_button("Answer", copy))

    await table.do(table.gm, "game split", channel=side, who="Elric")
    await answer(table, table.bob, asked, "Alone, then.", hero=2)
    assert "Alone, then." in table.story()
    assert "Zebras" not in table.story() + table.story(side) + table.story(copy)
    assert (await table.game()).secrets.answers == []


SEEN = [*map(command, ("status", "log", "game export")), command("log", download="story"), button("Catch up")]


@pytest.mark.parametrize("onlooker", ["gm", "bob"])
def test_nobody_can_tell_one_sealed_answer_from_another_or_from_a_pass(tmp_path, caplog, onlooker):
    def game(secret):
        async def play(table):
            who = getattr(table, onlooker)
            await table.start()
            await table.do(table.gm, "call", sealed=True)
            await table.do(table.gm, "call", sealed=True, options="Left, Right")
            question, vote = table.with_button("Answer"), table.with_button("Left")
            await table.tap(table.alice, vote, "Left" if secret else "Right")
            await table.tap(table.alice, question, "Pass")
            if secret:
                await answer(table, table.alice, question, secret)
            seen = [await everything_seen_by(table, who, [*SEEN, button("Calls"), button("GM panel")])]
            await table.do(table.gm, "scene")
            await table.do(table.gm, "undo")
            assert len((await table.game()).secrets.answers) == 2
            await table.tap(table.gm, reply(await table.tap(table.gm, question, "Pass")), "Call it off")
            await table.do(table.gm, "undo", steps=2)
            return [*seen, await everything_seen_by(table, who, SEEN)]

        return play

    first, second = both(tmp_path, caplog, game("I steal it."), game(""))
    assert first == second


def test_a_question_in_a_private_thread_stays_there_wherever_it_is_answered(tmp_path, caplog):
    def game(secret):
        async def play(table):
            await table.start()
            thread = await table.private_thread("cellar", table.gm, table.alice)
            assert "cannot see" in said(await table.do(table.gm, "call", channel=thread, note=secret))
            for sealed in (False, True):
                await table.do(table.gm, "call", channel=thread, who="Elric", note=f"{secret}?", sealed=sealed)
                seen = await everything_seen_by(table, table.bob, SEEN)
                copy = (await table.tap(table.alice, table.card(), "Catch up")).followups[-1]
                await answer(table, table.alice, copy, f"{secret}!")
                assert f"{secret}!" in table.story(thread)
            await table.do(table.gm, "undo", steps=3)
            return seen, await everything_seen_by(table, table.bob, SEEN)

        return play

    first, second = both(tmp_path, caplog, game("Poison"), game("Daggers"))
    assert first == second


@pytest.mark.parametrize("how", ["retire", "split", "death"])
async def test_a_sealed_answer_is_handed_back_when_its_hero_leaves_the_question(table, how):
    await table.start()
    await table.do(table.gm, "call", sealed=True)
    await table.do(table.alice, "say", text="I trust nobody")
    if how == "split":
        await table.do(table.gm, "game split", who="Elric", channel=await table.thread("cellar"))
    elif how == "retire":
        await table.do(table.gm, "character retire", name="Elric")
    else:
        await table.do(table.gm, "wound", target="Elric", state="dead")
    await table.do(table.bob, "say", text="I wait")
    assert sum("I trust nobody" in words(message) for message in table.dms(table.alice)) == 1
    assert "I wait" in table.story()
    assert "I trust nobody" not in table.story()
