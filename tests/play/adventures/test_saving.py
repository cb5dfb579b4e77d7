"""A player's export of a game with no GM, and the way back into play."""

import pytest

from tests.play.adventures.test_play import EASY, NAME, gather, shelve
from tests.play.spellbound import asked
from tests.play.table import replies, reply, said


async def exported(table, who):
    return await reply(await table.do(who, "game export")).attachments[0].read()


async def at_the_hut(table):
    players = await gather(table, EASY.replace('"ledger"', '"wen lies"'))
    for who in players:
        await table.tap_latest(who, "Search the hut")
    return players


async def test_it_holds_nothing_that_lies_ahead_and_plays_on_from_where_it_was(table):
    alice, bob, carol = await at_the_hut(table)
    before, data = (await table.game()).playing, await exported(table, bob)
    assert b"He owed the river" in data
    for secret in (b"cut it himself", b"Black water", b"Drowned", b"wen lies", b'"onward": "landing"'):
        assert secret not in data
    await table.refused(table.member("passer-by"), "game export")
    table.channel = table.guild.create_text_channel("other")
    await table.do(alice, "game import", file=("game.json", data))
    assert (await table.game(2)).playing == before.model_copy(update={"offered": []})
    assert "Archer and Reaver" in said(await table.do(alice, "game gm", user=alice, remove=True))
    for who in (bob, carol):
        await table.tap(who, table.card(), "Join")
    await table.do(alice, "game gm", user=alice, remove=True)
    await table.tap_latest(bob, "Go on")
    for who in (alice, bob, carol):
        await table.tap_latest(who, "Call the ferryman by name")
    game = await table.game(2)
    assert (game.playing.scene, game.gms) == ("dawn", [])


async def test_a_vote_is_asked_afresh(table):
    await table.do(table.alice, "play")
    await table.tap(table.alice, reply(await table.tap(table.alice, table.card(), "Join")), "Archer")
    await table.tap(table.alice, table.card(), "Begin")
    before, data = await table.game(), await exported(table, table.alice)
    table.channel = table.guild.create_text_channel("other")
    await table.do(table.alice, "game import", file=("game.json", data))
    await table.do(table.alice, "game gm", user=table.alice, remove=True)
    game = await table.game(2)
    assert (game.playing.scene, game.playing.offered) == (before.playing.scene, before.playing.offered)
    assert [call.ask for call in game.calls] == [call.ask for call in before.calls]


@pytest.mark.parametrize("own", [None, EASY.replace("hut", "shed")], ids=["none", "another"])
async def test_without_its_adventure_the_heroes_still_come_back(table, own):
    _, bob, _ = await at_the_hut(table)
    data = await exported(table, bob)
    if own:
        await shelve(table, bob, own)
    other = table.guild.create_text_channel("other")
    assert NAME in said(await table.do(bob, "game import", channel=other, file=("game.json", data)))
    game = await table.game(2)
    assert (game.playing, game.calls, len(game.characters), len(game.journal)) == (None, [], 3, 1)


async def test_what_a_former_gm_had_hidden_stays_out_and_so_do_foes_in_a_fight(table):
    await table.start()
    await shelve(table, table.gm)
    await table.do(table.gm, "play", adventure=NAME)
    await table.do(table.gm, "foe add", name="Lurker", hidden=True)
    await table.do(table.gm, "foe add", name="Champion", stats="gear: poisoned ring")
    await table.do(table.gm, "clock", name="Treachery", hidden=True)
    await table.do(table.gm, "game gm", user=table.gm, remove=True)
    data = await exported(table, table.alice)
    assert not any(secret in data for secret in (b"Lurker", b"poisoned", b"Treachery"))
    for who in (table.alice, table.bob):
        await table.tap_latest(who, "Swim for it")
    table.dice(6, 6, 6, 6)
    for who in (table.alice, table.bob):
        await table.tap_latest(who, "Roll")
    assert "fight" in await table.refused(table.alice, "game export")


async def test_a_lone_hero_can_be_saved_from_a_dm(table):
    for rules, hero in (("stormbringer", "Archer"), ("spellbound", "Reaver")):
        await table.tap(table.alice, reply(await asked(table, True, "play", rules=rules)), hero)
    await asked(table, True, "library save", name="reaver")
    kept = said(await asked(table, True, "library list"))
    assert "Reaver" in kept
    assert "Archer" not in kept


@pytest.mark.parametrize("way", ["rescue", "player forget"])
async def test_a_lone_hero_and_their_story_come_as_files_in_mid_adventure(table, way):
    alice = table.alice
    await table.tap(alice, reply(await table.do(alice, "play", alone=True)), "Archer")
    assert "/rescue" in said(await table.do(alice, "game export"))
    result = await table.do(alice, way)
    if way == "player forget":
        assert "lone adventures" in said(result)
        result = await table.tap(alice, reply(result), "Get my files first")
    hero, story = [await file.read() for message in replies(result) for file in message.attachments]
    assert b"Dusk in Low Marrow" in story
    await table.do(table.bob, "library import", file=("hero.json", hero))
    assert "Archer" in said(await table.do(table.bob, "library list"))
