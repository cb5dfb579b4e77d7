"""A game with no GM goes on, whoever leaves it."""

from tests.play.adventures.test_play import EASY, NAME, gather, join, scene, shelve
from tests.play.table import reply, said, words

MORTAL = EASY.replace('start = "landing"', 'start = "landing"\nfallen = "undertow"')


async def forget(table, who):
    await table.tap(who, reply(await table.do(who, "player forget")), "Confirm")


async def to_the_fight(table, players):
    for who in players:
        await table.tap_latest(who, "Swim for it")
    table.dice(*[4] * 2 * len(players))
    await table.tap(players[0], reply(await table.tap(players[0], table.card(), "Upkeep")), "Stop waiting")
    table.dice()
    assert await scene(table) == "bank"


async def test_the_last_hero_can_be_changed_for_another_and_only_death_ends_the_tale(table):
    alice, bob, carol = await gather(table, MORTAL)
    await table.do(bob, "wound", target="Archer", state="dead")
    await forget(table, carol)
    receipt = reply(await table.do(alice, "character retire", name="Sellsword"))
    assert (await table.game()).playing.stage != "over"
    await table.tap(alice, receipt, "Bring back")
    assert table.story().count("The ferry is on the far bank") == 1
    await table.tap_latest(alice, "Search the hut")
    await table.do(alice, "wound", target="Sellsword", state="dead")
    assert await scene(table) == "undertow"


async def test_the_others_go_on_without_a_starter_who_never_comes_back(table):
    await shelve(table, table.alice)
    await table.do(table.alice, "play", adventure=NAME)
    await join(table, table.alice, "Sellsword")
    await table.tap(table.bob, table.card(), "Begin")
    assert (await table.game()).playing.stage == "gathering"
    await join(table, table.bob, "Archer")
    await table.tap(table.bob, table.card(), "Begin")
    for _ in range(2):
        await table.wait(days=1, seconds=1)
    assert (await table.game()).paused_at
    await table.tap(table.bob, reply(await table.tap(table.bob, table.card(), "Upkeep")), "Resume")
    await table.refused(table.bob, "play", adventure="The Silent Bell")
    await table.tap_latest(table.bob, "Search the hut")
    await table.wait(days=1, seconds=1)
    assert await scene(table) == "hut"


async def test_a_hero_who_is_out_cold_is_not_replaced(table):
    alice, *_ = players = await gather(table, rules="spellbound")
    await to_the_fight(table, players)
    await table.do(alice, "damage", target="Sellsword", amount=99)
    assert not (await table.character("Sellsword")).standing
    assert "comes round" in await table.refused(alice, "character create", name="Second")


async def test_a_hero_in_a_friends_care_keeps_nobody_out(table):
    _, bob, carol = await gather(table)
    await table.do(bob, "character give", name="Archer", user=carol)
    await join(table, table.member("dave"), "Duelist")
    assert len((await table.game()).characters) == 4


async def test_friends_can_close_their_table(table):
    alice, *_ = await gather(table)
    dave = table.member("dave")
    await table.refused(alice, "game settings", join="ask")
    await table.do(alice, "game settings", join="closed")
    assert "not taking" in said(await table.tap(dave, table.card(), "Join"))
    assert dave.id not in (await table.game()).players
    await table.do(alice, "game settings", join="open")
    await join(table, dave, "Duelist")
    assert (await table.character("Duelist")).owner == dave.id


async def test_no_player_can_undo_a_vote_a_roll_or_a_scene(table):
    players = await gather(table)
    for who in players:
        await table.tap_latest(who, "Swim for it")
    await table.refused(players[-1], "undo")
    table.dice(1, 2)
    await table.tap_latest(players[0], "Roll")
    await table.refused(players[0], "undo")


async def test_the_starter_is_forgotten_in_a_fight(table):
    alice, bob, carol = players = await gather(table)
    await to_the_fight(table, players)
    for who in (bob, carol):
        await table.do(who, "maneuver", name="Yield")
    await forget(table, alice)
    await table.tap_latest(bob, "Go on")
    game = await table.game()
    assert (game.playing.scene, game.hosts[0], len(game.characters)) == ("cell", bob.id, 2)


async def test_the_bot_plays_on_for_a_gm_who_is_forgotten_in_a_fight_in_turns(table):
    await table.start()
    await shelve(table, table.gm)
    await table.do(table.gm, "play", adventure=NAME)
    await table.do(table.gm, "foe add", name="Champion")
    table.dice(1, 2, 1, 2)
    await table.do(table.gm, "fight start", mode="turns")
    await forget(table, table.gm)
    game = await table.game()
    assert set(game.fight.called.values()) >= {table.alice.id, table.bob.id}
    await table.do(table.alice, "game gm", user=table.alice)
    assert (await table.game()).gms == [table.alice.id]


async def test_the_last_gm_cannot_step_down_while_the_party_is_split(table):
    await table.start()
    await table.do(table.gm, "play")
    thread = await table.thread("cellar")
    await table.do(table.gm, "game split", channel=thread, who="Elric")
    assert "merge" in await table.refused(table.gm, "game gm", user=table.gm, remove=True)
    await table.do(table.gm, "game merge", channel=thread)
    await table.do(table.gm, "game gm", user=table.gm, remove=True)
    assert len((await table.game()).calls[0].waiting) == 2


async def test_a_vote_on_a_gm_closes_though_the_game_has_got_one(table):
    alice, bob, carol = await gather(table)
    await table.tap(bob, reply(await table.tap(bob, table.card(), "Upkeep")), "Become the GM")
    for who in (alice, carol):
        await table.tap_latest(who, "Yes")
    await table.do(bob, "undo")
    await table.tap_latest(carol, "Yes")
    game = await table.game()
    assert (game.gms, game.playing.petition, len(game.calls)) == ([bob.id], None, 1)


async def test_a_gm_who_ends_the_adventure_ends_its_script_so_that_it_is_rewarded_once(table):
    await table.start()
    await shelve(table, table.gm)
    script = reply(await table.do(table.gm, "play", adventure=NAME))
    await table.do(table.gm, "adventure")
    await table.select(table.gm, script, "Go to any scene", "Dawn")
    assert (await scene(table), (await table.character("Elric")).advancement) == ("landing", 2)


async def test_any_player_can_give_a_pace_to_a_game_that_has_none(table):
    _, bob, _ = await gather(table, pace="off")
    await table.refused(bob, "game settings", pace="1 day", join="closed")
    await table.do(bob, "game settings", pace="1 day")
    assert (await table.game()).calls[0].deadline
    await table.refused(bob, "game settings", pace="10 minutes")


async def test_a_call_and_a_round_missed_together_count_once_and_an_absent_table_is_told_the_way_back(table):
    await table.start(pace="24h")
    await table.do(table.gm, "play", adventure="The Silent Bell")
    await table.do(table.gm, "foe add", name="Champion")
    await table.do(table.gm, "call", attribute="appeal")
    await table.do(table.gm, "fight start")
    await forget(table, table.gm)
    await table.wait(hours=25)
    assert [(player.missed, player.away) for player in (await table.game()).players.values()] == [(1, False)] * 2

    for who in table.alice, table.bob:
        await table.do(who, "player away")
    assert "/player back" in words(table.card())
    assert "GM" not in words(table.card())
