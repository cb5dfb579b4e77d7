"""The GM panel between fights. test_three_scenes.py runs a whole adventure from it."""

from tests.play.table import reply, said


async def panel(table):
    return reply(await table.tap(table.gm, table.card(), "GM panel"))


async def fill(table, label, **fields):
    return await table.gm.submit_modal(await table.tap(table.gm, await panel(table), label), fields)


async def call(table, what, **fields):
    return await table.gm.submit_modal(await table.select(table.gm, await panel(table), "Call", what), fields)


async def test_a_spellbound_panel_asks_for_a_number_and_confirms_the_ending(table):
    await table.start(rules="spellbound")
    await call(table, "Test Heart", needs=["6"])
    assert [each.check.needs for each in (await table.game()).calls] == [6]
    assert "a ruby" in said(await fill(table, "Give", item="a ruby"))
    await fill(table, "Give", item="a ruby", who=["2"])
    assert "ruby" in (await table.character("Moonglum")).gear[-1].name
    await table.tap(table.gm, reply(await table.tap(table.gm, await panel(table), "End adventure")), "Confirm")
    assert "adventure ends" in table.story()


async def test_a_gm_with_no_character_is_not_sent_from_a_button_to_an_option(table):
    await table.start()
    assert "/sheet" in said(await table.tap(table.gm, table.card(), "My sheet"))
    await table.do(table.gm, "fight start")
    assert "Act for" in said(await table.tap(table.gm, table.card(), "Choose"))
