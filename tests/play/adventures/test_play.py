"""/play, through Discord."""

import json

import pytest

from rules.referee.transfer import read_export
from tests.play.spellbound import asked
from tests.play.table import buttons, choices, menus, reply, said, words
from tests.rules.adventures.ferry import FERRY

NAME = "The Ferryman's Debt"
# Any hero passes its test, and its lost fight leads on.
EASY = (
    FERRY.replace('"strength", careers', '"strength", needs = 1, careers').replace('lost = "undertow"', 'lost = "cell"')
    + '[scenes.cell]\ntitle = "A wet cell"\nnext = "undertow"\n'
)


async def shelve(table, who, text=EASY):
    return await table.do(who, "library import", file=("ferry.toml", text.encode()))


async def join(table, who, hero):
    await table.tap(who, reply(await table.tap(who, table.card(), "Join")), hero)


async def gather(table, text=EASY, **options):
    """Alice starts it, and Bob and Carol join."""
    carol = table.member("carol")
    await shelve(table, table.alice, text)
    await table.do(table.alice, "play", adventure=NAME, **options)
    for who, hero in ((table.alice, "Sellsword"), (table.bob, "Archer"), (carol, "Reaver")):
        await join(table, who, hero)
    await table.tap(table.alice, table.card(), "Begin")
    return table.alice, table.bob, carol


async def scene(table, game_id=1):
    return (await table.game(game_id)).playing.scene


async def tap_on(table, who, message):
    """As someone does who takes whatever is offered first. Returns the message as it then stands."""
    offered = buttons(message)
    if "Suggest" in offered:
        await table.tap(who, message, "Suggest")
        await table.tap(who, table.fresh(message), "Lock in")
    else:
        await table.tap(who, message, next((label for label in ("Go on", "Roll") if label in offered), offered[0]))
    return table.fresh(message)


async def tap_to_the_end(table, message):
    for _ in range(120):
        if "The chronicle" in buttons(message):
            return message
        before, message = words(message), await tap_on(table, table.alice, message)
        assert words(message) != before, buttons(message)
    pytest.fail("It never ended.")


async def test_three_players_reach_an_ending_through_a_restart_a_missed_deadline_and_a_lost_fight(table):
    alice, bob, carol = await gather(table, rules="spellbound")
    assert "Search the hut" in buttons(table.results()[-1]), "The vote follows the scene."
    await table.tap_latest(alice, "Search the hut")
    await table.tap_latest(bob, "Search the hut")
    await table.restart()
    assert await scene(table) == "landing"
    await table.tap_latest(carol, "Swim for it")
    assert await scene(table) == "hut"
    assert "He owed the river" in table.story()
    await table.tap_latest(bob, "Go on")
    assert buttons(table.with_button("Swim for it")) == ["Swim for it", "Call the ferryman by name", "Pass"]
    await table.tap_latest(alice, "Swim for it")
    await table.wait(days=1, seconds=1)
    assert await scene(table) == "swim"
    for who in (alice, bob, carol):
        await table.tap_latest(who, "Roll")
    assert (await table.character("Drowned")).count == 5
    for who in (alice, bob, carol):
        await table.do(who, "maneuver", name="Yield")
    game = await table.game()
    assert (game.playing.scene, game.fight, len(game.characters), game.gms) == ("cell", None, 3, [])
    await table.tap_latest(carol, "Go on")
    assert f"{NAME} ends badly" in table.story()
    (file,) = reply(await table.tap_latest(bob, "The chronicle")).attachments[:1]
    story = (await file.read()).decode()
    assert [each in story for each in ("A wet cell", "“Swim for it”", "Go on", "are ready")] == [1, 1, 0, 0]
    assert "Another adventure" in buttons(table.card())


@pytest.mark.parametrize("rules", ["stormbringer", pytest.param("spellbound", marks=pytest.mark.slow)])
async def test_one_person_reaches_an_ending_by_taps_in_a_dm_and_goes_on_with_the_same_hero(table, rules):
    message = reply(await asked(table, True, "play", rules=rules))
    await tap_to_the_end(table, message)
    game = await table.game()
    assert game.playing.stage == "over"
    assert [each.id for each in table.dms(table.alice)] == [message.id]
    offer = reply(await table.tap(table.alice, table.fresh(message), "Another adventure"))
    await table.select(table.alice, offer, "Choose an adventure", "The Silent Bell")
    again = await table.game()
    assert again.playing.stage == "gathering"
    assert again.characters == game.characters
    assert again.step > game.step


async def test_the_reckoning_counts_the_whole_adventure_and_the_hero_advances(table):
    await shelve(
        table,
        table.alice,
        EASY.replace("[2, 3, 5]", "1").replace('won = "dawn"', 'won = "shore"')
        + '[scenes.shore]\ntitle = "Shore"\nnext = "dawn"',
    )
    message = reply(await asked(table, True, "play", adventure=NAME))
    for label in ("Sellsword", "Swim for it"):
        await table.tap(table.alice, table.fresh(message), label)
    table.dice(6, 6)
    message = await tap_to_the_end(table, table.fresh(message))
    assert "Foes slain: **1** · Drowned" in words(message)
    assert "Advance" in buttons(message)
    assert (await table.character("Sellsword")).advancement == 2


async def test_a_lone_adventure_is_resumed_and_is_not_left_without_asking(table):
    await shelve(table, table.alice)
    message = reply(await table.do(table.alice, "play", adventure=NAME, alone=True))
    await table.tap(table.alice, message, "Archer")
    await table.do(table.alice, "spar")
    await table.restart()
    assert "Search the hut" in buttons(reply(await table.do(table.alice, "play", alone=True)))
    question = reply(await table.do(table.alice, "play", adventure="Small Mercy", alone=True))
    assert await scene(table) == "landing"
    await table.select(table.alice, question, "Confirm", "Start Small Mercy")
    game = await table.game()
    assert (game.playing.name, [c.name for c in game.characters], game.calls) == ("Small Mercy", ["Archer"], [])
    assert not table.posts()


async def test_a_game_keeps_its_own_copy_outside_its_snapshot(table):
    alice, *others = await gather(table)
    await table.do(alice, "library remove", name=NAME)
    await table.restart()
    assert "owed the river" not in (await table.game()).model_dump_json()
    for who in (alice, *others):
        await table.tap_latest(who, "Search the hut")
    assert "owed the river" in table.story()


async def test_a_scene_keeps_its_paragraphs(table):
    await gather(table, EASY.replace("far bank, and its", "far bank.\\n\\nIts"))
    assert "> The ferry is on the far bank.\n> \n> Its rope" in table.story()


async def test_whoever_started_it_looks_after_it(table):
    alice, bob, carol = await gather(table)
    for command in ("game pause", "game end"):
        await table.refused(bob, command)
    await table.refused(alice, "game gm", user=alice)
    await table.refused(alice, "undo")
    await table.refused(bob, "character create", name="Second")
    assert buttons(reply(await table.tap(bob, table.card(), "Upkeep"))) == ["Become the GM"]
    upkeep = reply(await table.tap(alice, table.card(), "Upkeep"))
    await table.tap(alice, upkeep, "Pause")
    assert (await table.game()).paused_at
    await table.tap(
        alice, reply(await table.select(alice, table.fresh(upkeep), "Remove a player", "Reaver")), "Confirm"
    )
    assert "GM" not in await table.refused(carol, "status")
    await table.tap_latest(alice, "Search the hut")
    await table.tap(alice, table.fresh(upkeep), "Stop waiting")
    assert await scene(table) == "hut"
    question = reply(await table.do(alice, "game end"))
    await table.tap(alice, question, "Confirm")
    assert b"Black water" not in await table.fresh(question).attachments[0].read()
    await table.tap(alice, table.fresh(question), "Bring back")
    await table.tap_latest(bob, "Go on")
    assert await scene(table) == "landing"


@pytest.mark.parametrize("answer", ["Yes", "No"])
async def test_a_player_becomes_gm_only_if_the_others_agree(table, answer):
    alice, bob, carol = await gather(table)
    await table.tap(bob, reply(await table.tap(bob, table.card(), "Upkeep")), "Become the GM")
    await table.tap_latest(alice, "Yes")
    await table.tap_latest(carol, answer)
    assert (await table.game()).gms == ([bob.id] if answer == "Yes" else [])


async def test_a_table_at_which_nobody_answers_pauses_where_it_is(table):
    await gather(table)
    for _ in range(2):
        await table.wait(days=1, seconds=1)
    posts = len(table.posts())
    await table.wait(days=9)
    game = await table.game()
    assert (game.playing.scene, bool(game.paused_at), len(table.posts())) == ("landing", True, posts)
    assert not any(player.away for player in game.players.values())


async def test_a_gm_runs_it_from_a_script_that_travels_with_the_export(table):
    await table.start()
    await shelve(table, table.gm)
    await table.refused(table.alice, "play")
    script = reply(await table.do(table.gm, "play", adventure=NAME))
    assert "cut it himself" in words(script)
    assert "cut it himself" not in table.story()
    assert "Only the GM" in said(await table.tap(table.alice, table.card(), "GM's script"))
    panel = reply(await table.tap(table.gm, table.card(), "GM panel"))
    assert words(reply(await table.tap(table.gm, panel, "Script"))) == words(script)
    await table.tap(table.gm, script, "Swim for it")
    assert not (await table.game()).calls
    await table.tap(table.gm, table.fresh(script), "Call the test")
    assert len((await table.game()).calls[0].waiting) == 2
    await table.select(table.gm, table.fresh(script), "Go to any scene", "The far bank")
    await table.do(table.gm, "undo")
    assert await scene(table) == "swim"
    data = await reply(await table.do(table.gm, "game export")).attachments[0].read()
    assert read_export(data).adventure == EASY
    other = table.guild.create_text_channel("other")
    broken = json.dumps(json.loads(data) | {"adventure": EASY.replace("swim", "wade")}).encode()
    assert "damaged" in said(await table.do(table.gm, "game import", channel=other, file=("game.json", broken)))
    await table.do(table.gm, "game import", channel=other, file=("game.json", data))
    script = reply(await table.do(table.gm, "play", channel=other))
    assert "Dawn" in choices(script, "Go to any scene")
    await table.select(table.gm, script, "Go to any scene", "Dawn")
    assert (await table.game(2)).playing.stage == "over"
    assert not menus(table.fresh(script))


async def test_an_adventure_is_kept_in_a_library_like_the_rest(table):
    assert "Scene “bank”" in said(await shelve(table, table.alice, FERRY.replace('won = "dawn"', 'won = "noon"')))
    await shelve(table, table.alice)
    data = await reply(await table.do(table.alice, "library export")).attachments[0].read()
    await table.do(table.bob, "library import", file=("library.json", data))
    receipt = reply(await table.do(table.bob, "library remove", name=NAME))
    await shelve(table, table.bob, FERRY)
    await table.tap(table.bob, receipt, "Bring back")
    assert f"{NAME} 2" in said(await table.do(table.bob, "library list"))


async def test_a_party_that_has_fallen_is_taken_up_by_a_new_hero(table):
    players = await gather(table)
    await table.refused(table.alice, "character create", name="Second")
    for who, hero in zip(players, ("Sellsword", "Archer", "Reaver"), strict=True):
        await table.do(who, "wound", target=hero, state="dead")
    assert "No hero is left" in words(table.card())
    await join(table, table.bob, "Archer")
    await table.tap_latest(table.bob, "Search the hut")
    assert await scene(table) == "hut"
    assert (await table.character("Archer 2")).owner == table.bob.id
