"""/player forget takes one person's traces and no more, and a game that will not load is set aside."""

import pytest
from sqlalchemy import text

from bot import workers
from bot.controls.removals import Removals
from bot.store import forgettings, removals
from rules.core.errors import OverLimit
from tests.play.stored import stored_among
from tests.play.table import reply, said, words


async def forget(table, who):
    return await table.tap(who, reply(await table.do(who, "player forget")), "Confirm")


@pytest.mark.parametrize("name", ["Doom", "Hero", "Will"])
async def test_a_name_that_is_a_word_of_the_game_goes_only_where_it_is_a_name(table, name):
    await table.start(heroes=False)
    await table.do(table.alice, "character create", name=name)
    await table.do(table.bob, "character create", name="Moonglum")
    await table.do(table.gm, "doom add", target=name, amount=2, reason="Pride")
    await table.do(table.gm, "doom add", target="Moonglum", amount=1, reason="The Will of the Blade, and 2 Hero Points")
    await forget(table, table.alice)
    log = said(await table.do(table.bob, "log"))
    assert "**Someone**: Doom +2" in log and f"**{name}" not in log
    assert "**Moonglum**: Doom +1" in log and "The Will of the Blade, and 2 Hero Points" in log


async def test_a_passer_by_leaves_the_gm_their_undo_and_is_not_brought_back_by_it(table):
    await table.start()
    carol = table.member("carol")
    await table.do(table.gm, "game gm", user=carol)
    await table.do(table.gm, "doom add", target="Elric", amount=1)
    assert carol.id in (await table.game()).players
    await forget(table, carol)
    assert await stored_among(table, [str(carol.id)]) == []
    await table.do(table.gm, "undo")
    assert (await table.character("Elric")).storm.doom == 0
    assert carol.id not in (await table.game()).players


async def test_a_fight_waits_for_a_new_gm_when_its_only_one_is_forgotten(table):
    await table.fight()
    await table.do(table.gm, "game settings", pace="24h")
    await forget(table, table.gm)
    await table.wait(days=3)
    assert (await table.game()).fight.round == 1
    assert "no GM" in words(table.card())
    for command in "fight end", "game resume":
        assert "/game gm" in await table.refused(table.alice, command)

    await table.do(table.alice, "game gm", user=table.alice)
    await table.do(table.alice, "game resume")
    assert "no GM" not in words(table.card())
    await table.wait(hours=25)
    assert (await table.game()).fight.round == 2


async def test_the_bot_goes_on_with_an_adventure_whose_only_gm_is_forgotten(table):
    await table.start(pace="24h")
    await table.do(table.gm, "play", adventure="The Silent Bell")
    await forget(table, table.gm)
    game = await table.game()
    assert game.calls and not game.paused_at
    assert "the bot runs the adventure" in table.story()


async def test_the_last_players_card_is_taken_down(table):
    await table.start(heroes=False)
    assert table.cards()
    await forget(table, table.gm)
    assert table.cards() == []


async def test_a_forget_that_is_cut_short_between_batches_finishes_after_a_restart(table, monkeypatch):
    await table.start()
    for _ in range(3):
        await table.do(table.gm, "doom add", target="Moonglum", amount=1, reason="Following Elric")
    run, jobs = workers.run, []

    async def dying(*args, **options):
        jobs.append(args)
        if len(jobs) == 2:
            raise OverLimit("Full.")
        return await run(*args, **options)

    monkeypatch.setattr(forgettings, "BATCH", 2)
    monkeypatch.setattr(workers, "run", dying)
    assert "I will finish when I can" in said(await forget(table, table.alice))
    traces = ["Following Elric", str(table.alice.id)]
    assert await stored_among(table, traces) == traces
    await table.restart()
    await table.wait(minutes=2)
    assert await stored_among(table, [*traces, "Elric"]) == []
    assert "Following Someone" in said(await table.do(table.bob, "log"))


async def test_a_game_that_will_not_load_is_set_aside_once_and_its_gm_can_end_it(table, caplog):
    await table.fight()
    other = table.guild.create_text_channel("docks")
    await table.do(table.gm, "game start", channel=other)
    async with table.env.bot.database.write() as connection:
        damage = """UPDATE games SET due_at = 0, snapshot = replace(snapshot, '"Elric"', '""') WHERE id = 1"""
        await connection.execute(text(damage))
    for _ in range(2):
        await table.wait(minutes=1)
    assert caplog.text.count("Loading game 1 failed") == 1
    await table.restart()
    await table.wait(minutes=1)
    assert table.story().count("set it aside") == 1
    assert "set it aside" in table.pings(table.gm)[-1]
    assert "#docks" in said(await table.gm.user.slash("rescue"))
    assert "A practice duel" in said(await table.alice.user.slash("spar"))
    assert "in every game but 1" in said(await forget(table, table.bob))
    assert "Only the GM" in said(await table.do(table.alice, "game end"))
    await table.tap(table.gm, reply(await table.do(table.gm, "game end")), "Confirm")
    assert table.cards() == []
    found = await table.select(
        table.gm, reply(await table.do(table.gm, "rescue")), "Choose", "Young Kingdoms › #tavern"
    )
    assert "stays set aside" in said(await table.tap(table.gm, reply(found), "Bring back"))
    await table.tap(table.gm, reply(await table.do(table.gm, "game end")), "Confirm")
    await table.wait(days=30)
    assert await stored_among(table, ["Moonglum", str(table.bob.id)]) == []
    caplog.clear()


async def test_a_game_that_will_not_load_does_not_keep_a_removed_servers_games_for_ever(table):
    await table.start()
    await table.do(table.bob, "game start", channel=table.guild.create_text_channel("docks"))
    bot = table.env.bot
    async with bot.database.write() as connection:
        await connection.execute(text("UPDATE games SET snapshot = '{' WHERE id = 1"))
    await bot.add_cog(Removals(bot, days=30))
    table.env.backend.remove_guild(table.guild.id)
    await table.env.settle()
    await table.wait(seconds=6)
    assert "I was removed" in words(table.dms(table.bob)[-1])
    async with bot.database.read() as connection:
        assert list(await removals.dates(connection)) == [table.guild.id]


async def test_a_forgotten_players_dead_hero_is_not_counted_as_a_slain_foe(table):
    await table.start()
    await table.do(table.gm, "foe add", name="Champion")
    for name in ("Moonglum", "Champion"):
        await table.do(table.gm, "wound", target=name, state="dead")
    await forget(table, table.bob)
    await table.do(table.gm, "adventure")
    assert "Foes slain: **1** · Champion" in table.last()


async def test_a_split_that_has_ended_is_not_said_to_go_on(table):
    await table.start()
    thread = await table.thread("cellar")
    await table.do(table.gm, "game split", channel=thread, who="Elric, Moonglum")
    await table.do(table.gm, "game merge", channel=thread)
    for who in (table.alice, table.gm):
        (line,) = [line for line in said(await table.do(who, "player forget")).splitlines() if "(ended)" in line]
        assert line.endswith("You are taken out of its record.")
