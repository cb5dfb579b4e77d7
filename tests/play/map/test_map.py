import json
from io import BytesIO

import pytest
from PIL import Image

from bot import workers
from bot.features.map import drawing
from tests.play.table import buttons, choices, menu, menus, replies, reply, said, words


def picture(message):
    (attachment,) = message.attachments
    return attachment


def alt_text(message):
    attachment = picture(message)
    return attachment["description"] if isinstance(attachment, dict) else attachment.description


@pytest.fixture
def drawn(monkeypatch):
    """Each map that a worker was asked to draw."""
    views, run = [], workers.run

    async def noting(owner, function, *args, **options):
        if function is drawing.draw:
            views.append(args[0])
        return await run(owner, function, *args, **options)

    monkeypatch.setattr(workers, "run", noting)
    return views


async def duel(table, **board):
    """Elric at A1 and a Champion at E1, with Elric to act."""
    await table.start(heroes=False)
    await table.do(table.alice, "character create", name="Elric")
    await table.do(table.gm, "foe add", name="Champion")
    await table.do(table.gm, "map new", **(board or {"width": 9, "height": 3}))
    await table.do(table.gm, "map place", name="Elric", space="a1")
    await table.do(table.gm, "map place", name="champ", space="E1")
    table.dice(6, 6)
    await table.do(table.gm, "fight start", mode="turns")


async def test_a_fight_on_the_ships_deck(table):
    gm, alice, bob = table.gm, table.alice, table.bob
    await table.start(heroes=False)
    await table.do(alice, "character create", name="Elric", stats="melee 2")
    await table.do(bob, "character create", name="Rackhir", stats="weapon bow, ranged 2")
    await table.do(gm, "foe add", name="Captain", stats="weapon spear")
    await table.do(gm, "foe add", name="Pirates", kind="rabble", count=2, auto=True)
    preview = reply(await table.do(gm, "map new", ready="ship’s deck"))
    assert preview.ephemeral
    assert alt_text(preview).startswith("Ship's Deck, 12 by 11 squares")
    for name, space in {"Elric": "E6", "Rackhir": "C7", "Captain": "E11", "Pirates": "D10, F10"}.items():
        await table.do(gm, "map place", name=name, space=space)
    await table.do(gm, "map paint", terrain="rough", spaces="A11:C11")
    table.dice(6, 6, 6, 6)
    await table.do(gm, "fight start", mode="turns")
    assert buttons(table.card())[:4] == ["Move", "Attack", "Test", "Done"]
    assert "Elric at E6, to act" in alt_text(table.card())

    # Rackhir shoots down from the stairs and over the rail.
    panel = reply(await table.tap(bob, table.card(), "Attack"))
    table.dice(5, 4, 1, 3)
    await table.select(bob, panel, "Attack", "Pirates 1")
    assert "+2 Ranged +1 range 6 m −2 cover" in table.story()
    assert "+1 die higher ground" in table.story()
    assert "Pirates at F10." in alt_text(table.card())

    # Elric takes the gangplank and attacks in three choices, with a restart between them.
    panel = reply(await table.tap(alice, table.card(), "Move"))
    await table.select(alice, panel, "Move", "Close with Pirates")
    assert "**Elric** moves to E9" in table.last()
    await table.restart()
    assert choices(table.fresh(panel), "Attack") == ["Pirates 2"]
    table.dice(1, 2)
    await table.select(alice, table.fresh(panel), "Attack", "Pirates 2")

    # The Captain's spear reaches from two spaces, and the last pirate attacks by itself.
    panel = reply(await table.tap(gm, table.card(), "Attack"))
    table.dice(1, 2, 1, 2)
    await table.select(gm, panel, "Attack", "Elric")
    assert "**Captain** (spear) misses **Elric**" in table.story()
    assert "**Pirates** (sword) misses **Elric**" in table.story()
    assert "Round 2" in words(table.card())

    await table.do(alice, "move", to="Captain")
    assert "a free step" in table.last()
    assert "**Captain** is closed on" in table.last()
    table.dice(6, 5, 6)
    await table.do(alice, "attack", target="Captain")
    table.dice(6, 5, 1, 6, 1, 2)
    await table.do(bob, "attack", target="Captain")
    assert "Captain at E11, Dead" in alt_text(table.card())
    table.dice(6, 5, 3)
    await table.do(alice, "attack", target="Pirates")
    await table.tap(gm, table.with_button("End the fight"), "End the fight")
    assert table.card().attachments == []


async def test_a_gm_who_taps_the_card_is_led_to_the_foe_at_deaths_door(table):
    await duel(table)
    await table.do(table.gm, "hero", target="Champion", change=1)
    await table.do(table.gm, "wound", target="Champion", state="broken")
    await table.do(table.gm, "damage", target="Champion", amount=1)
    await table.tap(table.alice, table.card(), "Done")
    assert "Champion, at death's door. Tap Catch up" in said(await table.tap(table.gm, table.card(), "Attack"))
    assert "Take it: Dead" in str(list(map(buttons, replies(await table.tap(table.gm, table.card(), "Catch up")))))


async def test_an_illegal_move_or_attack_says_why_and_changes_nothing(table):
    await duel(table)
    assert "H3 costs 7; you have 6" in await table.refused(table.alice, "move", to="h3")
    assert "4 spaces from Elric" in await table.refused(table.alice, "attack", target="Champion")
    assert "Only the GM" in await table.refused(table.alice, "move", to="H3", force=True)
    assert "Only the GM" in await table.refused(table.alice, "attack", target="Champion", waive=True)
    assert "Line 2, character 2" in await table.refused(table.gm, "map new", file=("m.txt", b"..\n.?"))


async def test_a_move_that_forfeits_the_action_says_so_before_and_after(table):
    await duel(table)
    panel = reply(await table.tap(table.alice, table.card(), "Move"))
    (away,) = [option for option in menu(panel, "Or go")["options"] if option["label"].startswith("E3")]
    assert away["description"] == "⚠️ no action · 4 movement"
    await table.select(table.alice, panel, "Or go", "E3")
    assert "no action this turn" in table.story()
    assert "named foes" in table.last()


async def test_a_second_tap_on_a_move_moves_nobody(table):
    await duel(table)
    first, second = [reply(await table.tap(table.alice, table.card(), "Move")) for _ in range(2)]
    await table.select(table.alice, first, "Or go", "B1")
    assert "map has changed" in said(await table.select(table.alice, second, "Or go", "B1"))


async def test_the_gm_moves_a_squad_and_attacks_from_one_panel(table):
    await duel(table)
    await table.do(table.gm, "foe add", name="Thugs", kind="rabble", count=2)
    await table.do(table.gm, "map place", name="Thugs", space="D1:D2")
    await table.do(table.gm, "fight join", name="Thugs")
    await table.tap(table.alice, table.card(), "Done")
    await table.tap(table.gm, table.card(), "Done")
    panel = reply(await table.tap(table.gm, table.card(), "Attack"))
    assert list(menus(panel)) == ["Move"]
    await table.select(table.gm, panel, "Move", "Close with Elric")
    table.dice(1, 2, 1, 2)
    await table.select(table.gm, table.fresh(panel), "Attack", "Elric")
    assert "both miss **Elric**" in table.story()


async def test_the_picture_is_drawn_off_the_loop_and_only_when_it_has_changed(table, drawn):
    await duel(table)
    card, before = table.card(), len(drawn)
    await table.do(table.gm, "doom add", target="Elric", amount=1)
    assert "Doom 1" in words(table.card())
    assert (len(drawn), picture(table.card()).id) == (before, picture(card).id)
    await table.do(table.alice, "move", to="B2")
    assert (len(drawn), table.card().id) == (before + 1, card.id)
    assert "Last move: A1 to B2" in alt_text(table.card())
    assert drawn[-1].trails
    await table.do(table.gm, "map clear")
    assert (table.card().attachments, "Move" in buttons(table.card())) == ([], False)


async def test_a_fight_with_no_map_draws_nothing(table, drawn):
    await table.fight(mode="turns")
    assert (drawn, table.card().attachments, "Move" in buttons(table.card())) == ([], [], False)
    assert "no map" in await table.refused(table.alice, "move", to="C4")


async def test_a_hidden_foe_is_in_the_gms_picture_alone(table):
    await duel(table)
    posts, before = len(table.posts()), picture(table.card()).filename
    await table.do(table.gm, "foe add", name="Lurker", hidden=True)
    placed = reply(await table.do(table.gm, "map place", name="Lurker", space="C2"))
    assert "Lurker at C2, hidden" in alt_text(placed)
    theirs = reply(await table.do(table.alice, "map show"))
    assert "Lurker" not in alt_text(theirs)
    assert picture(theirs).filename == picture(table.card()).filename == before != picture(placed).filename
    assert len(table.posts()) == posts


async def test_undo_takes_back_a_move_and_a_new_map(table):
    await duel(table)
    await table.do(table.alice, "move", to="C1")
    await table.do(table.alice, "undo")
    await table.do(table.gm, "map new", ready="tavern")
    await table.do(table.gm, "undo")
    assert "9 by 3 squares. Elric at A1, to act. Champion at E1" in alt_text(table.card())


async def test_an_uploaded_map_is_drawn_and_exported(table):
    await duel(table, file=("cellar.txt", b"\xef\xbb\xbfName: Cellar\r\n..R..\r\n#~~^#\r\n"), grid="hex")
    assert alt_text(table.card()).startswith("Cellar, 5 by 2 hexes")
    assert Image.open(BytesIO(await picture(table.card()).read())).format == "PNG"
    exported = picture(reply(await table.do(table.gm, "game export")))
    assert [entry["space"] for entry in json.loads(await exported.read())["characters"]] == ["A1", "E1"]
