"""Stormbringer's commands and buttons, through Discord."""

from tests.play.table import buttons, choices, menus, reply, said, words


async def attack(table, who, *targets):
    panel = reply(await table.tap(who, table.card(), "Attack"))
    await table.select(who, panel, "Attack with", *targets)


async def test_a_frightened_hero_with_stormbringer_kills_drinks_is_seized_and_strikes_an_ally_who_cheats_death(table):
    gm, alice, bob = table.gm, table.alice, table.bob
    await table.start()
    await table.do(gm, "wound", target="Moonglum", state="wounded")
    await table.do(gm, "foe add", name="Cultists", kind="rabble", count=2)
    await table.do(gm, "blade bind", character="Elric", name="Stormbringer")
    table.dice(5, 4, 5, 4)
    await table.do(gm, "fight start", mode="turns")
    assert table.pings(alice)

    table.dice(5, 4)
    await table.do(alice, "blade draw")
    assert "masters the Black Hunger" in table.last()

    table.dice(4, 4, 6, 5, 5, 6, 6)
    await table.do(gm, "fear", source="The Beast", kind="demon")
    assert "**Elric** is Shaken" in table.last()
    assert "−1 die sorcery, −1 die Stormbringer" in table.last()
    assert "Shaken" in words(table.card())

    # The attack, its damage, the Doom die and the bond.
    table.dice(1, 5, 4, 2, 3, 3, 2, 2)
    await attack(table, alice, "Cultists")
    drain = table.with_button("+2 Strength")
    for line in ("−1 die Shaken, +2 dice Stormbringer", "1 Down", "drinks the soul", "Doom +1, now 1", "bond 1"):
        assert line in words(drain)
    await table.restart()
    await table.tap(alice, drain, "+2 Strength")
    assert buttons(table.fresh(drain)) == []

    table.dice(3, 3)
    await table.do(gm, "blade will", character="Elric")
    assert "is seized by Stormbringer" in table.last()
    assert "will not be put away" in await table.refused(alice, "blade sheathe")
    await table.tap(bob, table.card(), "Done")

    # The last cultist misses, and round 2 opens with the blade's lot, its attack and its damage.
    table.dice(1, 2, 1, 1, 1, 5, 4, 1, 3)
    await attack(table, gm, "Elric")
    offer = table.with_button("Cheat Death: Broken")
    assert "**Elric** (Stormbringer) hits **Moonglum** for 5." in words(table.results()[-2])
    assert buttons(offer) == ["Cheat Death: Broken", "Spend 2: Wounded", "Take it: Dead"]
    assert "for Moonglum's player" in said(await table.tap(alice, offer, "Take it: Dead"))
    await table.tap(bob, offer, "Cheat Death: Broken")

    elric, moonglum = (await table.character("Elric")).storm, (await table.character("Moonglum")).storm
    assert (moonglum.wound, moonglum.hero_points, elric.doom, elric.seized) == ("broken", 4, 1, True)
    assert table.story().count("drinks the soul") == 1
    assert "Stormbringer drank the soul of one of the Cultists" in said(
        await table.do(bob, "doom show", target="Elric")
    )
    assert table.stage.faces == []


async def test_a_test_shows_every_number_and_die_with_its_source(table):
    await table.start()
    await table.do(table.alice, "character edit", name="Elric", stats="mind 2, career Scholar 1")
    await table.do(table.gm, "grant", target="Elric", dice=1, name="Blessed")
    table.dice(1, 3, 4)
    await table.do(table.alice, "test", attribute="mind", career="scholar", difficulty="hard")
    assert "**Elric** tests Mind: success" in table.last()
    assert "(~~1~~, 3, 4) +2 Mind +1 Scholar −1 hard = 9, needing 9 · +1 die Blessed" in table.last()


async def test_one_message_holds_the_hit_the_damage_the_wound_and_the_offer(table):
    await table.start()
    before = len(table.results())
    table.dice(5, 4, 6)
    await table.do(table.bob, "attack", target="elric", weapon="mace")
    (message,) = table.results()[before:]
    for part in ("hits **Elric** for 6", "Protection 0: 2 steps", "Unharmed → **Wounded**"):
        assert part in words(message)
    await table.tap(table.alice, message, "Spend 2: Unharmed")
    assert "2 Hero Points spent, 3 left" in table.last()


async def test_an_offers_old_buttons_say_that_a_later_injury_has_overtaken_them(table):
    await table.start()
    await table.do(table.gm, "damage", target="Elric", amount=1)
    old = table.with_button("Spend 1: Unharmed")
    # Discord refuses the edit that would take its buttons away.
    table.env.inject_error("PATCH", f"/channels/{table.channel.id}/messages/{old.id}", status=403, code=50013)
    await table.do(table.gm, "damage", target="Elric", amount=1)
    assert "overtaken" in said(await table.tap(table.alice, old, "Spend 1: Unharmed"))
    assert not buttons(table.fresh(old))
    assert (await table.character("Elric")).storm.hero_points == 5


async def test_a_squad_attacks_from_one_panel_in_one_message(table):
    await table.start()
    await table.do(table.gm, "foe add", name="Cultists", kind="rabble", count=8)
    table.dice(5, 4, 5, 4)
    await table.do(table.gm, "fight start", mode="turns")
    for hero in (table.alice, table.bob):
        await table.tap(hero, table.card(), "Done")
    before = len(table.results())
    table.dice(5, 4, 2, *(1, 2) * 7)
    await attack(table, table.gm, "Elric", "Moonglum")
    (message,) = table.results()[before:]
    assert "1 of 4 hits **Elric** for 2; 4 miss **Moonglum**." in words(message)
    sums = said(await table.tap(table.gm, table.with_button("Dice"), "Dice"))
    assert "8 attacks, 1 hit." in sums
    assert "**Moonglum**: 0 of 4 hit." in sums
    await table.tap(table.alice, message, "Take it: Hurt")
    assert buttons(table.fresh(message)) == ["Dice"]


async def test_the_cards_test_button_offers_each_attribute_with_each_career_and_only_in_turn(table):
    await table.start()
    await table.do(table.alice, "character edit", name="Elric", stats="career Sailor 2")
    table.dice(5, 4, 1, 2)
    await table.do(table.gm, "fight start", mode="turns")
    assert "not Moonglum's turn" in said(await table.tap(table.bob, table.card(), "Test"))
    assert "not Moonglum's turn" in await table.refused(table.bob, "test", attribute="mind")
    panel = reply(await table.tap(table.alice, table.card(), "Test"))
    assert len(menus(panel)) == 1
    assert len(choices(panel, "Test")) == 8
    table.dice(3, 4)
    await table.select(table.alice, panel, "Test", "Agility + Sailor")
    assert "**Elric** tests Agility: success" in table.story()
    assert table.pings(table.bob)


async def test_the_gm_chooses_by_button_for_one_broken_by_fear_and_names_the_mark(table):
    gm = table.gm
    await table.start()
    await table.do(gm, "game settings", mark_of_fear=True)
    table.dice(1, 1, 5, 5)
    await table.do(gm, "fear", source="@everyone **Ghoul")
    assert "Fear: @everyone \\*\\*Ghoul" in table.last()
    assert "gains a Mark of Fear" in table.last()
    assert buttons(table.with_button("Freeze")) == ["Freeze", "Flee", "Drop something", "Lose next action"]
    assert "for the GM" in said(await table.tap_latest(table.alice, "Flee"))
    await table.tap_latest(gm, "Freeze")
    assert "frozen" in words(table.card())
    await table.do(gm, "mark", target="Elric", name="Nightmares", invoke=True)
    assert "Nightmares" in said(await table.do(table.alice, "sheet"))
    await table.do(gm, "mark", target="Elric")
    assert "Mark of Fear" not in words(table.card())


async def test_a_blade_hungers_scene_by_scene_until_it_is_given_up(table):
    gm, alice = table.gm, table.alice
    await table.start()
    assert "has no demon weapon" in await table.refused(alice, "blade draw")
    await table.do(gm, "blade bind", character="Elric", name="Mournblade", weapon="greatsword")
    await table.do(alice, "blade draw")
    await table.do(gm, "blade hunger", character="Elric")
    await table.do(gm, "scene", name="The Weeping Waste")
    assert "Mournblade drawn · Hunger 2" in words(table.card())
    await table.do(alice, "blade sheathe")
    await table.do(alice, "blade part")
    assert "parts with Mournblade" in table.last()
    assert "Hunger" not in words(table.card())


async def test_a_players_summoning_waits_for_the_gms_form_and_ends_in_a_fear_call(table):
    gm, alice = table.gm, table.alice
    await table.start()
    await table.do(alice, "summon", name="Grome", kind="elemental")
    request = table.with_button("Other terms")
    assert table.pings(gm)
    assert "for the GM" in said(await table.tap(alice, request, "Other terms"))
    form = await table.tap(gm, request, "Other terms")
    table.dice(6, 5)
    await gm.submit_modal(form, {"difficulty": ["tough"], "doom": "2"})
    assert "−2 tough = 9" in table.last()
    assert "Doom +2, now 2" in table.last()
    assert buttons(table.fresh(request)) == []
    assert (await table.character("Grome")).owner == alice.id
    await table.tap_latest(gm, "Call for Fear")
    assert "Fear: Grome" in table.story()


async def test_a_summoning_may_be_allowed_as_asked_or_refused(table):
    await table.start()
    await table.do(table.alice, "summon", name="Arioch", kind="demon")
    await table.tap_latest(table.gm, "Refuse")
    assert "does not answer" in table.last()
    await table.do(table.alice, "summon", name="Imp", kind="demon", difficulty="easy", doom=1)
    table.dice(1, 2)
    await table.tap_latest(table.gm, "Allow: easy, 1 Doom")
    assert (await table.character("Imp")).owner is None
    assert said(await table.tap_latest(table.gm, "No need")).endswith("No Fear test, then.")


async def test_damage_corrections_rests_and_the_adventures_end_move_the_card(table):
    gm, alice = table.gm, table.alice
    await table.start()
    await table.do(alice, "damage", target="Elric", amount=5)
    await table.tap_latest(alice, "Take it: Wounded")
    assert "**Elric** · Wounded" in words(table.card())
    await table.do(gm, "rest", length="long")
    assert "**Elric** · Hurt" in words(table.card())
    await table.do(gm, "rest", length="short")
    await table.do(alice, "hero", target="Elric", change=-4, reason="A lost wager")
    assert "Hero Points 5 → 1" in table.last()
    assert "has only 1 Hero Point." in await table.refused(alice, "hero", target="Elric", change=-2)
    await table.do(gm, "adventure")
    sheet = (await table.character("Elric")).storm
    assert (sheet.wound, sheet.hero_points) == ("unharmed", 5)


async def test_a_foes_offer_goes_to_the_gm_alone(table):
    await table.start()
    await table.do(table.gm, "foe add", name="Champion", stats="hero points 2")
    table.dice(5, 4, 1)
    await table.do(table.alice, "attack", target="Champion")
    assert "to spend" not in table.story()
    await table.tap(table.gm, table.dms(table.gm)[-1], "Spend 1: Unharmed")
    assert "**Champion** defies the injury" in table.last()


async def test_an_omen_is_the_gms_secret_until_doom_reaches_it(table):
    gm, alice = table.gm, table.alice
    await table.start()
    await table.do(gm, "doom omen", at=2, text="Ravens gather")
    await table.do(gm, "doom add", target="Elric", amount=1, reason="A broken oath")
    assert "Ravens" in said(await table.do(gm, "doom show"))
    shown = said(await table.do(alice, "doom show"))
    assert "+1 to 1 · A broken oath" in shown
    assert "Ravens" not in shown + table.story() + said(await table.do(alice, "log"))
    await table.do(gm, "doom add", target="Elric", amount=1)
    assert "Ravens gather" in table.last()


async def test_the_gm_stops_waiting_for_a_band_and_a_player_cannot(table):
    table.dice(6, 5, 6, 5)
    await table.fight(mode="turns")
    assert "Only the GM" in await table.refused(table.alice, "fight next")
    await table.do(table.gm, "fight next")
    assert all(line in table.last() for line in ("**Elric** lets the turn pass", "**Moonglum** lets", "named foes"))


async def test_an_autopilot_order_plays_a_missed_turn_on_a_map_and_is_secret_until_then(table):
    await table.start(pace="1h")
    await table.do(table.gm, "foe add", name="Champion")
    await table.do(table.gm, "map new", width=6, height=6)
    table.dice(6, 5, 6, 5)
    await table.do(table.gm, "fight start", mode="turns")
    await table.do(table.alice, "orders", maneuver="Autopilot")
    assert "autopilot" not in (table.story() + words(table.card())).lower()
    start = (await table.character("Elric")).tokens[0].space
    await table.wait(hours=1)
    assert all(line in table.story() for line in ("**Elric** is played by the autopilot", "**Moonglum** lets"))
    assert (await table.character("Elric")).tokens[0].space != start
    assert "__Named foes__ · ▶ to act" in words(table.card())
