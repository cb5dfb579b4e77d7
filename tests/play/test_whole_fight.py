from tests.play.table import buttons, choices, reply, said, words


async def test_a_whole_fight_by_menus_with_a_restart_and_closed_dms(table):
    gm, alice, bob = table.gm, table.alice, table.bob
    await table.do(gm, "game start")
    form = await table.tap(alice, table.card(), "Join")
    await alice.submit_modal(form, {"name": "Elric"})
    await table.do(bob, "character create", name="Moonglum")
    await table.do(gm, "foe add", name="Champion", stats="str 2")
    await table.do(gm, "foe add", name="Cultists", kind="rabble", count=2)
    table.close_dms(bob)
    await table.do(gm, "fight start")

    picker = table.dms(alice)[-1]
    assert "Young Kingdoms › \\#tavern" in words(picker)
    assert "Lunge" in choices(picker, "Maneuver")
    assert "Onslaught" not in choices(picker, "Maneuver")
    assert table.dms(bob) == []
    assert table.story().count("I cannot DM") == 1

    await table.pick(alice, picker, "Lunge", "Champion")
    assert "locked in" in words(table.card())
    await table.restart()
    assert "Lunge" in words(table.fresh(picker))
    await table.tap(alice, table.fresh(picker), "Change")
    await table.pick(alice, picker, "Strike", "Cultists")
    await table.pick(bob, reply(await table.tap(bob, table.card(), "Choose")), "Strike", "Cultists")

    foes = table.dms(gm)[-1]
    await table.pick(gm, foes, "Strike", "Elric")
    assert "Champion** is locked in" in words(table.fresh(foes))
    assert "Strike" not in table.story()
    # Each hero hits a cultist (3 against 1, then damage). The Champion hits Elric for 3 + 2.
    table.dice(3, 1, 4, 3, 1, 4, 3, 1, 3)
    await table.pick(gm, foes, "Defend")

    assert table.story().count("the reveal") == 1
    assert "**Champion** · __Strike__: hits **Elric** for 5." in table.story()
    assert "**Cultists:** 2 Down, none left." in table.story()
    offer = table.with_button("Spend 1: Hurt")
    assert buttons(offer) == ["Spend 1: Hurt", "Spend 2: Unharmed", "Take it: Wounded"]
    assert "Spend 1: Hurt" in buttons(table.dms(alice)[-1])
    assert "That choice is for Elric's player" in said(await table.tap(bob, offer, "Spend 1: Hurt"))
    await table.tap(alice, offer, "Spend 1: Hurt")
    await table.do(gm, "doom add", target="elric", amount=2, reason="He enjoyed it")
    card = words(table.card())
    assert "Round 2" in card
    assert "**Elric** · Hurt" in card
    assert "Hero Points 4 · Doom 2" in card
    assert "locked in" not in card

    await table.pick(alice, table.dms(alice)[-1], "Strike")
    await table.pick(bob, reply(await table.tap(bob, table.card(), "Choose")), "Strike")
    table.dice(3, 1, 5, 3, 1, 5)
    await table.pick(gm, table.dms(gm)[-1], "Defend")
    assert "**Champion**: Unharmed → **Dead**" in table.story()
    assert table.story().count("I cannot DM") == 1

    await table.tap(gm, table.with_button("End the fight"), "End the fight")
    assert (await table.game()).fight is None
    assert "Join" in buttons(table.card())
