import pytest

from bot.store import undos
from tests.play.table import buttons, reply, said, words


async def test_a_wrong_target_is_restored_and_announced(table):
    await table.start()
    await table.do(table.gm, "damage", target="Elric", amount=6)
    offer = table.with_button("Spend 1: Hurt")
    # Discord refuses the edit that would take its buttons away.
    table.env.inject_error("PATCH", f"/channels/{table.channel.id}/messages/{offer.id}", status=403, code=50013)
    await table.do(table.gm, "undo")
    assert "Undone" in table.last()
    assert "**Elric** takes 6 damage" in table.last()
    assert "**Elric** · Unharmed" in words(table.card())

    await table.do(table.gm, "damage", target="Elric", amount=6)
    assert "nothing was changed" in said(await table.tap(table.alice, offer, "Spend 1: Hurt"))


async def test_undoing_an_answer_opens_the_offer_again(table):
    await table.start()
    await table.do(table.gm, "damage", target="Elric", amount=6)
    await table.tap(table.alice, table.with_button("Take it: Wounded"), "Take it: Wounded")
    await table.do(table.alice, "undo")
    await table.tap(table.alice, table.with_button("Spend 2: Unharmed"), "Spend 2: Unharmed")
    assert (await table.character("Elric")).storm.hero_points == 3


async def test_a_player_undoes_only_their_own_last_diceless_action(table):
    await table.start()
    await table.do(table.alice, "hero", target="Elric", change=-1)
    assert "only your own" in await table.refused(table.bob, "undo")
    await table.do(table.bob, "test", attribute="mind")
    assert "nothing has followed" in await table.refused(table.alice, "undo")
    assert "rolled dice" in await table.refused(table.bob, "undo")


async def test_the_gm_undoes_up_to_twenty_and_the_ledger_follows(table):
    await table.start()
    for number in range(1, 23):
        await table.do(table.gm, "doom add", target="Elric", amount=1, reason=f"sin {number}.")
    await table.do(table.gm, "undo")
    assert "Only the last 19" in await table.refused(table.gm, "undo", steps=20)
    await table.do(table.gm, "undo", steps=19)
    ledger = said(await table.do(table.alice, "doom show", target="Elric"))
    assert "Doom 2\n" in ledger
    assert ledger.count("sin ") == 2
    assert "nothing to undo" in await table.refused(table.gm, "undo")


async def test_undoing_a_reveal_discards_both_rounds_picks_and_calls_everyone_again(table):
    await table.fight()
    first = table.dms(table.alice)[-1]
    await table.select(table.alice, first, "Maneuver", "Feint")
    for who in (table.alice, table.bob, table.gm, table.alice):
        await table.do(who, "maneuver", name="Block")
    await table.do(table.gm, "undo")
    assert "please pick again" in table.last()
    assert "Round 1" in words(table.card())
    assert (await table.game()).secrets.picks == {}
    assert (await table.character("Elric")).footing.current is None
    assert len(table.dms(table.alice)) == len(table.pings(table.alice)) == 3
    assert "nothing was changed" in said(await table.tap(table.alice, table.fresh(first), "Lock in"))


async def test_undo_keeps_picks_and_orders_made_since(table):
    await table.fight()
    await table.do(table.gm, "doom add", target="Elric", amount=1)
    await table.do(table.alice, "maneuver", name="Block")
    await table.do(table.bob, "orders", maneuver="Defend")
    await table.do(table.gm, "undo")
    secrets = (await table.game()).secrets
    assert [pick.maneuver for pick in (*secrets.picks.values(), *secrets.orders.values())] == ["Block", "Defend"]
    assert (await table.character("Elric")).storm.doom == 0


async def test_the_log_pages_back_to_the_start_and_the_gm_can_download_it(table):
    await table.start()
    for number in range(30):
        await table.do(table.gm, "doom add", target="Elric", amount=1, reason=f"sin {number}: {'x' * 150}")
    page = reply(await table.do(table.alice, "log"))
    assert "Download" not in buttons(page)
    pages = [words(page)]
    while "game begins" not in pages[-1]:
        await table.tap(table.alice, table.fresh(page), "Older")
        pages.append(words(table.fresh(page)))
    assert len(pages) > 2
    assert ["".join(pages).count(f"sin {number}:") for number in range(30)] == [1] * 30
    await table.tap(table.alice, table.fresh(page), "Newer")
    assert "game begins" not in words(table.fresh(page))

    (file,) = reply(await table.tap(table.gm, reply(await table.do(table.gm, "log")), "Download")).attachments
    chronicle = (await file.read()).decode()
    assert chronicle.count("sin ") == 30
    assert "<@" not in chronicle
    assert "-# " not in chronicle


async def test_a_hidden_foe_is_shown_by_show_join_or_attacking(table):
    await table.start()
    for name in ("Ghoul", "Shade", "Viper"):
        assert "unseen" in said(await table.do(table.gm, "foe add", name=name, hidden=True))
    assert "is hidden" in await table.refused(table.gm, "damage", target="Ghoul", amount=1)
    await table.do(table.gm, "foe show", name="Ghoul")
    await table.do(table.gm, "attack", target="Elric", character="Shade")
    await table.do(table.gm, "fight start")
    assert "Viper" not in words(table.card())
    await table.do(table.gm, "fight join", name="Viper")
    assert [c.name for c in (await table.game()).fighters][-3:] == ["Ghoul", "Shade", "Viper"]
    await table.do(table.gm, "undo")
    assert [c.name for c in (await table.game()).hidden] == ["Viper"]


async def test_a_hidden_foe_gives_up_its_name_and_the_gm_is_told(table):
    await table.start()
    await table.do(table.gm, "foe add", name="Shade", hidden=True)
    await table.do(table.alice, "character create", name="shade")
    assert "now Shade 2" in words(table.dms(table.gm)[-1])
    assert "Shade 2" not in table.story()


@pytest.mark.parametrize(("slip", "options"), [("fight end", {}), ("fight leave", {"name": "Elric"})])
async def test_undoing_a_slip_brings_back_the_picks_that_it_threw_away(table, slip, options):
    await table.fight()
    await table.do(table.alice, "maneuver", name="Trick", say="A long speech")
    await table.do(table.gm, slip, **options)
    await table.do(table.gm, "undo")
    for who in (table.bob, table.gm):
        await table.do(who, "maneuver", name="Defend")
    assert "A long speech" in table.story()
    assert len(table.dms(table.alice)) == 2


async def test_a_pick_that_has_been_shown_never_comes_back(table):
    await table.fight()
    await table.do(table.alice, "maneuver", name="Trick")
    await table.do(table.gm, "doom add", target="Elric", amount=1)
    for who in (table.bob, table.gm):
        await table.do(who, "maneuver", name="Defend")
    for _ in range(2):
        await table.do(table.gm, "undo")
        assert (await table.game()).secrets.picks == {}


async def test_undoing_a_change_to_a_hidden_foe_names_it_to_the_gm_alone(table):
    await table.start()
    await table.do(table.gm, "foe add", name="Lich", hidden=True)
    assert "Lich" in said(await table.do(table.gm, "undo"))
    assert (await table.game()).hidden == []
    assert "Undone" not in table.story()


async def test_an_undo_names_the_command_that_set_off_a_reveal(table):
    await table.fight()
    for player in (table.alice, table.gm):
        await table.do(player, "maneuver", name="Defend")
    await table.do(table.gm, "fight leave", name="Moonglum")
    await table.do(table.gm, "undo")
    assert "**Moonglum** leaves the fight. Then Round 1: the reveal" in table.last()


async def test_undoing_a_return_does_not_reveal_a_round_that_awaited_nobody(table):
    await table.start()
    await table.do(table.gm, "foe add", name="Champion", auto=True)
    await table.do(table.alice, "player away")
    await table.do(table.gm, "fight start", who="Elric, Champion")
    await table.do(table.alice, "player back")
    await table.do(table.alice, "undo")
    assert "Undone" in table.last()
    assert (await table.game()).fight.round == 1


async def maneuvers(table):
    game = await table.game()
    return {game.get(key).name: pick.maneuver for key, pick in game.secrets.picks.items()}


async def play_round(table):
    for who in (table.alice, table.bob, table.gm):
        await table.do(who, "maneuver", name="Defend")


async def test_a_gms_pick_or_order_for_a_player_is_taken_back_alone(table):
    await table.fight()
    await play_round(table)
    await table.do(table.alice, "maneuver", name="Trick")
    await table.do(table.gm, "maneuver", name="Defend", character="Elric")
    await table.do(table.gm, "maneuver", name="Defend", character="Moonglum")
    await table.do(table.gm, "orders", maneuver="Flee", character="Elric")
    await table.do(table.gm, "undo")
    assert (await table.game()).secrets.orders == {}
    await table.do(table.gm, "undo")
    assert "has picked for Moonglum" in table.last()
    assert await maneuvers(table) == {"Elric": "Defend"}
    assert len(table.pings(table.bob)) == 3
    await table.do(table.gm, "undo")
    assert await maneuvers(table) == {"Elric": "Trick"}
    assert (await table.game()).fight.round == 2
    assert "Trick" not in table.story()


async def test_an_undo_is_put_back_with_its_picks_its_doom_and_its_history(table):
    await table.fight()
    await table.do(table.gm, "doom add", target="Elric", amount=1, reason="Cymoril")
    await play_round(table)
    await table.do(table.alice, "maneuver", name="Trick", say="A long speech")
    before = await table.game()
    await table.do(table.gm, "undo", steps=2)
    assert "Cymoril" not in said(await table.do(table.alice, "doom show", target="Elric"))
    await table.do(table.bob, "orders", maneuver="Flee")
    await table.restart()
    undone = table.with_button("Put back")
    assert "Only the GM" in said(await table.tap(table.bob, undone, "Put back"))
    await table.tap(table.gm, undone, "Put back")

    after = await table.game()
    assert (after.characters, after.secrets.picks) == (before.characters, before.secrets.picks)
    assert (after.fight.round, after.fight.round_id) == (2, before.fight.round_id)
    assert [order.maneuver for order in after.secrets.orders.values()] == ["Flee"]
    assert "Put back" in table.last()
    assert buttons(table.fresh(undone)) == []
    assert "Cymoril" in said(await table.do(table.alice, "doom show", target="Elric"))
    assert "Defend" in said(await table.do(table.alice, "log"))
    await table.pick(table.bob, table.dms(table.bob)[-1], "Defend")
    await table.do(table.gm, "maneuver", name="Defend")
    assert "A long speech" in table.story()
    await table.do(table.gm, "undo", steps=3)
    assert (await table.character("Elric")).storm.doom == 0


@pytest.mark.parametrize(("command", "options"), [("maneuver", {"name": "Defend"}), ("scene", {}), ("undo", {})])
async def test_an_undo_cannot_be_put_back_once_play_has_moved_on(table, command, options):
    await table.fight()
    await play_round(table)
    await table.do(table.gm, "undo")
    undone = table.with_button("Put back")
    await table.do(table.gm, command, **options)
    before = await table.game()
    assert "nothing was changed" in said(await table.tap(table.gm, undone, "Put back"))
    assert await table.game() == before


async def test_hidden_foes_are_put_back_in_private_and_never_bar_a_player(table):
    await table.start()
    await table.do(table.alice, "hero", target="Elric", change=-1)
    await table.do(table.alice, "undo")
    await table.do(table.gm, "foe add", name="Lich", hidden=True)
    await table.tap(table.alice, table.with_button("Put back"), "Put back")
    assert (await table.character("Elric")).storm.hero_points == 4
    undone = reply(await table.do(table.gm, "undo"))
    assert (await table.game()).hidden == []
    await table.tap(table.gm, undone, "Put back")
    assert [c.name for c in (await table.game()).hidden] == ["Lich"]
    assert "Lich" not in table.story()


async def test_forgetting_someone_leaves_no_copy_of_them_to_put_back(table):
    await table.start()
    await table.do(table.gm, "scene")
    await table.do(table.gm, "undo")
    question = reply(await table.do(table.alice, "player forget"))
    await table.tap(table.alice, question, buttons(question)[0])
    async with table.stage.bots[-1].database.read() as connection:
        assert await undos.last(connection, 1) is None


async def test_an_undone_blow_is_left_out_of_the_log_catch_up_and_the_chronicle(table):
    await table.start()
    await table.do(table.gm, "damage", target="Elric", amount=6)
    await table.do(table.gm, "undo")
    page = reply(await table.do(table.gm, "log"))
    (file,) = reply(await table.tap(table.gm, page, "Download")).attachments
    for text in (words(page), said(await table.tap(table.bob, table.card(), "Catch up")), (await file.read()).decode()):
        assert "takes 6" not in text.partition("Undone")[0]
        assert text.count("takes 6") == 1


async def test_an_offer_that_a_pick_closed_stays_closed_through_an_unrelated_undo(table):
    await table.fight()
    await table.do(table.gm, "damage", target="Elric", amount=6)
    await table.do(table.gm, "doom add", target="Moonglum", amount=1)
    await table.do(table.alice, "maneuver", name="Defend")
    await table.do(table.gm, "undo")
    sheet = (await table.character("Elric")).storm
    assert (sheet.offer, sheet.wound) == (None, "wounded")
    assert "Elric" not in table.last()


async def test_a_pick_comes_back_over_several_steps_and_one_that_cannot_is_named(table):
    await table.fight()
    await table.do(table.alice, "maneuver", name="Trick")
    await table.do(table.gm, "fight leave", name="Elric")
    await table.do(table.gm, "fight join", name="Elric")
    await table.do(table.gm, "undo", steps=2)
    assert await maneuvers(table) == {"Elric": "Trick"}
    await table.do(table.gm, "undo")
    assert "**Picks discarded:** Elric." in table.last()


async def test_undoing_a_forced_reveal_names_the_orders_that_it_showed_and_no_other(table):
    await table.fight()
    for who in (table.alice, table.bob):
        await table.do(who, "orders", maneuver="Defend")
    await table.do(table.bob, "maneuver", name="Trick")
    question = reply(await table.do(table.gm, "fight reveal"))
    await table.tap(table.gm, question, buttons(question)[0])
    await table.do(table.gm, "undo")
    assert "**Standing orders seen:** Elric." in table.last()
    assert "stays in force" in table.last()


async def test_an_undo_names_the_deed_and_not_the_offer_that_it_closed(table):
    await table.start()
    await table.do(table.gm, "foe add", name="Champion")
    await table.do(table.gm, "damage", target="Elric", amount=2)
    await table.do(table.alice, "attack", target="Champion")
    assert (await table.character("Elric")).storm.offer is None
    await table.do(table.gm, "undo")
    undone = table.story().partition("Undone:")[2]
    assert "Champion" in undone
    assert "takes the wound" not in undone
