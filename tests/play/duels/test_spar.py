"""/spar, through Discord."""

import asyncio

import pytest

from bot import workers
from bot.engine.caller import Caller
from bot.features.duels.lessons import LESSONS
from bot.store import games
from rules.action.pace import in_round
from rules.checks import calls
from rules.core.errors import NotAllowed, Stale
from rules.core.odds import hit_chance
from rules.duels.spars import new_duel
from rules.maneuvers import picks
from rules.state.spar import Spar
from rules.styles.shipped import shipped
from tests.play.spellbound import alt_text, asked, check_limits, upload
from tests.play.table import buttons, choices, menus, parts_of, reply, said, words
from tests.rules.styles.samples import vast

# One maneuver far outdoes the basics, so the Tutor's pick is known, and only a d1000 for it is rolled first.
CLUB = """
name = "Club"
grid = [["Smash", "Rest"]]
[maneuvers]
Smash = { attack = "d20", defense = "d10", damage = 2, balancing = true }
Rest = { defense = "d2", balancing = true }
"""
TWICE = 'attack = "d8/d8", defense = "d10", damage = 2'
PICK, MISS, TWO_STEPS = (500,), (1, 3), (9, 1, 6)


async def spar(table, **options):
    return reply(await table.do(table.alice, "spar", **options))


@pytest.fixture
async def bout(table):
    await table.start()
    await upload(table, CLUB)
    return await spar(table, style="Club")


async def play(table, message, *dice):
    table.dice(*PICK, *dice)
    await table.pick(table.alice, message, "Smash")
    assert not table.stage.faces
    return table.fresh(message)


async def give_up(table, who, picker):
    await table.tap(who, table.fresh(picker), "More")
    await table.select(who, table.fresh(picker), "Flee or Yield", "Yield")
    await table.tap(who, table.fresh(picker), "Lock in")


async def replay(table, message, custom_id):
    """Tap a button that the message had earlier, as a phone that has not caught up does."""
    stored = table.env.backend.get_message(message.channel_id, message.id)
    next(part for part in parts_of(stored.components) if part["type"] == 2)["custom_id"] = custom_id
    return await table.alice.click(table.fresh(message), custom_id=custom_id)


def id_of(message, label):
    return next(part["custom_id"] for part in parts_of(message.components) if part.get("label") == label)


@pytest.mark.parametrize("in_dm", [False, True])
async def test_a_newcomer_plays_a_whole_duel_with_no_game(table, in_dm):
    message = reply(await asked(table, in_dm, "spar"))
    assert message.ephemeral != in_dm
    assert "in secret" in words(message)
    assert "Open now" in alt_text(message)
    await table.tap(table.alice, message, "Lock in")
    assert "Choose a maneuver" in words(table.fresh(message))
    for _ in range(100):
        if "Rematch" in buttons(message):
            break
        if menus(message):
            await table.pick(table.alice, message, "Lunge")
        else:
            await table.tap(table.alice, message, buttons(message)[0])
        message = table.fresh(message)
        check_limits(message)
        assert words(message).count("The Tutor could also have chosen") == 1
    assert "Rematch" in buttons(message)
    assert table.posts() == []


async def test_a_round_tells_what_else_the_tutor_could_have_done_and_touches_no_game(table, bout):
    before = await table.game(), table.story()
    message = await play(table, bout, *TWO_STEPS, *MISS)
    assert "**Pupil** · __Smash__: hits **Tutor** for 8." in words(message)
    assert "could also have chosen Rest or a basic." in words(message)
    assert "### Round 2" in words(message)
    assert (await table.game(), table.story()) == before


async def test_a_duel_outlasts_a_restart_and_the_removal_of_its_style(table, bout):
    await play(table, bout, *TWO_STEPS, *MISS)
    await table.do(table.gm, "style remove", name="Club")
    await table.restart()
    message = await play(table, bout, *TWO_STEPS, *MISS)
    assert "### You win" in words(message)
    assert ("Round 1: the reveal" in words(message), "Round 2: the reveal" in words(message)) == (False, True)
    await table.tap(table.alice, message, "Rematch")
    assert "Your Club against the Tutor's Club" in words(table.fresh(bout))
    assert "**Tutor** · Unharmed" in words(table.fresh(bout))


async def test_a_hero_point_is_offered_and_deaths_door_waits_for_the_answer(table, bout):
    message = await play(table, bout, *MISS, *TWO_STEPS)
    assert buttons(message)[:3] == ["Spend 1: Hurt", "Take it: Wounded", "Lock in"]
    message = await play(table, bout, *MISS, *TWO_STEPS)
    assert buttons(message) == ["Cheat Death: Broken", "Take it: Dead"]
    await table.tap(table.alice, message, "Cheat Death: Broken")
    assert "cheats death" in words(table.fresh(bout))
    assert "### The Tutor wins" in words(await play(table, bout, *MISS, *TWO_STEPS))
    await table.select(table.alice, table.fresh(bout), "Face another style", "Arrowheart")
    assert "Your Club against the Tutor's Arrowheart" in words(table.fresh(bout))


async def test_their_options_keep_the_choice_in_the_menu(table):
    message = await spar(table, style="free", against="arrow")
    await table.select(table.alice, message, "Maneuver", "Block")
    theirs = said(await table.tap(table.alice, table.fresh(message), "Their options"))
    assert "Archer's Shot" in theirs
    assert "Shot on the Run" in theirs
    await table.tap(table.alice, table.fresh(message), "Lock in")
    assert "**Pupil** · __Block__" in words(table.fresh(message))


async def test_an_old_lock_in_plays_no_second_round(table, bout):
    await table.select(table.alice, bout, "Maneuver", "Smash")
    old = id_of(table.fresh(bout), "Lock in")
    await play(table, bout, *MISS, *MISS)
    await replay(table, bout, old)
    assert "out of date" in words(table.fresh(bout))
    assert "### Round 2" in words(table.fresh(bout))


async def test_two_taps_at_once_play_one_round_and_plan_off_the_loop_outside_the_lock(table, bout, monkeypatch):
    run, both, database = workers.run, asyncio.Barrier(2), table.stage.bots[-1].database

    async def slow(*args, **options):
        async with asyncio.timeout(10):
            async with database.write():
                pass
            await both.wait()
        return await run(*args, **options)

    _, _, game, round_id, *_ = id_of(table.fresh(bout), "Lock in").split(":")
    monkeypatch.setattr(workers, "run", slow)
    # simcord takes one tap at a time, so these two go straight to what the button calls.
    runner, caller = table.stage.bots[-1].runner, Caller(int(game), table.alice.id)
    lock = in_round(lambda act: picks.lock_typed(act, "Rest"), int(round_id))
    results = await asyncio.gather(runner.run(caller, lock), runner.run(caller, lock), return_exceptions=True)
    assert sorted(isinstance(result, Stale) for result in results) == [False, True]
    assert await runner.look(caller, lambda act: act.game.fight.round) == 2


async def test_an_earlier_duels_buttons_leave_the_new_one_alone(table, bout):
    await table.select(table.alice, bout, "Maneuver", "Smash")
    newer = await spar(table)
    assert "has ended" in said(await table.tap(table.alice, table.fresh(bout), "Lock in"))
    await table.select(table.alice, newer, "Maneuver", "Block")
    assert "A practice duel" in words(table.fresh(newer))


async def test_forgetting_a_person_ends_their_duel(table, bout):
    await table.tap(table.alice, reply(await table.do(table.alice, "player forget")), "Confirm")
    assert "has ended" in said(await table.select(table.alice, bout, "Maneuver", "Smash"))


async def test_an_unknown_style_is_named(table):
    assert "no style called “Kung Fu”" in said(await table.do(table.alice, "spar", against="Kung Fu"))


async def test_a_style_that_needs_magic_is_sparred_with_body(table):
    await table.start()
    await upload(table, CLUB.replace("[maneuvers]", "[requires]\nmagic = 8\n[maneuvers]"))
    message = await spar(table, style="Club")
    assert "Smash" in choices(message, "Maneuver")
    assert "Body" in words(message)


async def test_the_largest_style_spars_within_discords_limits(table):
    await table.start()
    await upload(table, vast())
    message = await spar(table, style="Школа")
    maneuver = choices(message, "Maneuver")[3]
    theirs = reply(await table.tap(table.alice, message, "Their options"))
    check_limits(theirs)
    await table.pick(table.alice, message, maneuver)
    check_limits(table.fresh(message))
    assert "could also have chosen" in words(table.fresh(message))


async def test_each_lesson_comes_once_when_its_rule_first_appears_and_the_end_says_what_decided_it(table, bout):
    def taught(message):
        return [name for name, lesson in LESSONS.items() if lesson in words(message)]

    assert taught(bout) == ["secret"]
    assert taught(await play(table, bout, *MISS, *MISS)) == ["rook"]
    assert taught(await play(table, bout, *MISS, *MISS)) == ["theirs"]
    assert taught(await play(table, bout, *MISS, *MISS)) == []
    assert taught(await play(table, bout, 1, 10, 4, *MISS)) == ["explosion"]
    assert taught(await play(table, bout, *TWO_STEPS, *MISS)) == ["wounds", "penalty"]
    end = await play(table, bout, 3, 3, 1, *MISS), await play(table, bout, 9, 1, 1, *MISS)
    assert taught(end[1]) == []
    assert "### You win" in words(end[1])
    assert "Round 1: Smash (missed) · Smash (missed)" in words(end[1])
    assert "Round 5: **Smash** (hit) · Smash (missed)" in words(end[1])
    assert "**What decided it:** in round 5, your Smash (d20) met their Smash (d10)" in words(end[1])
    await table.tap(table.alice, end[1], "Rematch")
    assert taught(await play(table, bout, *TWO_STEPS, *MISS)) == []


async def test_a_hero_spars_as_a_fresh_copy_in_their_tables_style(table):
    assert "no hero yet" in said(await table.do(table.alice, "spar", hero="Elric"))
    await table.start(heroes=False)
    await upload(table, CLUB)
    await table.do(table.alice, "character create", name="Elric", style="Club", stats="melee 3, hero points 4")
    await table.do(table.gm, "wound", target="Elric", state="broken")
    before = await table.game()
    message = reply(await table.alice.user.slash("spar", hero="elr"))
    assert "**Elric** · Unharmed" in words(message)
    assert "Hero Points 4" in words(message)
    assert "Your Club against the Tutor's Free Sword" in words(message)
    await table.pick(table.alice, message, "Smash")
    assert "**Elric** · __Smash__" in words(table.fresh(message))
    assert "Your Arrowheart" in words(await spar(table, hero="Elric", style="Arrowheart"))
    assert await table.game() == before
    assert "no hero yet" in said(await table.do(table.bob, "spar", hero="Elric"))


def test_a_beasts_style_is_sparred_with_claws():
    style = shipped()["tooth and talon"].style
    for fighter in new_duel(1, Spar(id=1), style, style).characters:
        assert (fighter.weapons, [attack.name for attack in fighter.attacks]) == ([], ["claws"])


def game_of(message):
    return int(id_of(message, "Lock in").split(":")[2])


async def test_a_duel_is_its_players_alone_and_a_replaced_one_is_deleted_whole(table, bout):
    bot, first = table.stage.bots[-1], game_of(bout)
    for caller in (Caller(first, table.bob.id), Caller(first, table.gm.id, table.channel.id, table.guild.id, True)):
        with pytest.raises(NotAllowed):
            await bot.runner.look(caller, lambda act: act.game)
    await play(table, bout, *MISS, *TWO_STEPS)
    second = game_of(await spar(table))
    async with bot.database.read() as connection:
        assert await games.load(connection, first) is None
        assert await games.private_of(connection, table.alice.id) == [second]
        assert second not in await games.of_user(connection, table.alice.id)
        for kept in ("log", "sources", "drafts", "outbox"):
            query = f"SELECT count(*) FROM {kept} WHERE game_id = {first}"
            assert (await connection.exec_driver_sql(query)).scalar_one() == 0


async def test_a_call_in_a_private_game_is_asked_and_answered_in_its_one_message(table, bout):
    posts = len(table.posts())
    await table.stage.bots[-1].runner.run(Caller(game_of(bout)), lambda act: calls.call_check(act, "mind"))
    await table.select(table.alice, bout, "Maneuver", "Smash")
    table.dice(6, 5)
    await table.tap(table.alice, table.fresh(bout), "Roll")
    assert "**Pupil** tests Mind: success" in words(table.fresh(bout))
    assert "Roll" not in buttons(table.fresh(bout))
    assert len(table.posts()) == posts


async def test_two_attacks_are_judged_by_the_chance_that_either_hits(table):
    await table.start()
    await upload(table, CLUB.replace('attack = "d20", defense = "d10", damage = 2', TWICE))
    message = await spar(table, style="Club")
    for _ in range(2):
        message = await play(table, message, 7, 1, 6, *MISS, *MISS, *MISS)
    # A d8 beats a d10 a little over a third of the time, and one of two does so over half the time.
    either = round(100 * (1 - (1 - hit_chance(8, (10,))) ** 2))
    assert f"one of 2 such attacks hits {either}% of the time" in words(message)
    assert "luck" not in words(message)


async def test_a_long_duels_recap_has_the_round_that_decided_it(table, bout):
    await play(table, bout, *TWO_STEPS, *MISS)
    for _ in range(8):
        await play(table, bout, *MISS, *MISS)
    await play(table, bout, 9, 1, 1, *MISS)
    end = words(await play(table, bout, 9, 1, 1, *MISS))
    assert "**What decided it:** in round 1," in end
    assert "Round 1: **Smash** (hit)" in end
    assert "Round 2:" not in end


async def test_a_hero_who_has_spent_their_mood_spars_with_all_of_it_and_can_spend_it(table):
    await table.do(table.gm, "game start", rules="spellbound")
    await table.do(table.alice, "character create", name="Ysolde", stats="mood 0/3")
    message = await spar(table, hero="Ysolde")
    assert "Mood 3" in words(message)
    await table.select(table.alice, message, "Maneuver", "Lunge")
    await table.tap(table.alice, table.fresh(message), "More")
    await table.select(table.alice, table.fresh(message), "Mood and Inspirations", "Spend 1 Mood")
    await table.tap(table.alice, table.fresh(message), "Lock in")
    runner, caller = table.stage.bots[-1].runner, Caller(game_of(message))
    assert await runner.look(caller, lambda act: act.game.characters[0].feet.mood_spent) == 1
