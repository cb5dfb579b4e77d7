import json
from io import BytesIO

from PIL import Image

from bot.engine import exports, keeping
from bot.engine.caller import Caller
from bot.render.pictures.backdrop import read_portrait
from rules.action.pictures import keep_picture
from rules.state.game import Speaker
from rules.voices import speech
from tests.play.map.test_map_backdrop import stored
from tests.play.table import choices, reply, said, words
from tests.play.voices.test_speech import chronicle, face, portrait_in, speak


async def export(table):
    result = await table.do(table.gm, "game export")
    return await reply(result).attachments[0].read(), said(result)


async def test_a_portrait_is_on_the_sheet_and_the_token_and_can_be_removed(table):
    await table.fight(mode="turns")
    await table.do(table.gm, "map new")
    await table.refused(table.bob, "character edit", name="Elric", portrait=face("lime"))
    await table.refused(table.alice, "character edit", name="Elric", portrait=("face.png", b"text"))
    await table.refused(table.alice, "character edit", name="Elric")

    async def shows_lime():
        picture = Image.open(BytesIO(await table.card().attachments[0].read())).convert("RGB")
        return any(r < 60 and g > 220 and b < 60 for _, (r, g, b) in picture.getcolors(2**24))

    assert not await shows_lime()
    await table.do(table.alice, "character edit", name="Elric", portrait=face("lime"))
    assert await shows_lime()
    sheet = reply(await table.do(table.alice, "sheet"))
    assert portrait_in(sheet) == "A portrait of Elric"
    await table.tap(table.alice, sheet, "Remove portrait")
    assert not await shows_lime()
    await table.do(table.alice, "undo")
    assert await shows_lime()


async def test_a_hidden_foes_portrait_waits_for_its_entrance(table):
    await table.start()
    await table.do(table.gm, "foe add", name="Yyrkoon", hidden=True)
    before = table.story()
    await table.do(table.gm, "character edit", name="Yyrkoon", portrait=face("red"))
    assert table.story() == before
    assert portrait_in(await speak(table, table.gm, "Cousin!", "Yyrkoon")) is None
    await table.do(table.gm, "foe show", name="Yyrkoon")
    assert portrait_in(table.results()[-1]) == "A portrait of Yyrkoon"


async def test_portraits_travel_in_an_export(table):
    await table.start()
    await table.do(table.alice, "character edit", name="Elric", portrait=face("red"), stats="gear rope")
    await speak(table, table.gm, "Halt.", "Guard", portrait=face("blue"))
    await table.do(table.gm, "scene", picture=face("green"))
    data, _ = await export(table)
    there = table.guild.create_text_channel("there")
    damaged = json.loads(data)
    damaged["pictures"][0]["width"] = 7
    refusal = await table.do(table.gm, "game import", channel=there, file=("a.json", json.dumps(damaged).encode()))
    assert "damaged" in said(refusal)
    await table.do(table.gm, "game import", channel=there, file=("a.json", data))
    assert await stored(table) == 6
    assert portrait_in(await speak(table, table.gm, "Again.", "Guard", channel=there))
    assert portrait_in(reply(await table.do(table.gm, "sheet", channel=there, name="Elric")))
    assert "**Guard:** Halt." in await chronicle(table, table.gm, channel=there)


async def test_portraits_travel_in_a_library_and_its_file(table):
    await table.start()
    await table.do(table.gm, "foe add", name="Yyrkoon")
    await table.do(table.gm, "character edit", name="Yyrkoon", portrait=face("red"))
    await table.do(table.gm, "library save", name="Yyrkoon")
    await table.do(table.gm, "encounter save", name="Throne")
    data = await reply(await table.do(table.gm, "library export")).attachments[0].read()
    damaged = json.loads(data)
    damaged["foes"][0]["portrait"]["width"] = 7
    assert "damaged" in said(await table.do(table.bob, "library import", file=("a.json", json.dumps(damaged).encode())))
    await table.do(table.bob, "library import", file=("a.json", data))
    there = table.guild.create_text_channel("there")
    await table.do(table.bob, "game start", channel=there)
    await table.do(table.alice, "character create", channel=there, name="Oone")
    await table.do(table.bob, "foe add", channel=there, name="Prince", template="Yyrkoon")
    await table.do(table.bob, "encounter start", channel=there, name="Throne")
    assert [*filter(None, map(portrait_in, table.results(there)))] == ["A portrait of Prince", "A portrait of Yyrkoon"]


async def test_portraits_and_speakers_follow_a_split_and_a_merge(table):
    await table.start()
    await speak(table, table.alice, "Farewell.", portrait=face("red"))
    await speak(table, table.gm, "Go.", "Guard", portrait=face("blue"))
    thread = await table.thread("crypt")
    await table.do(table.gm, "game split", channel=thread, who="Elric")
    assert portrait_in(await speak(table, table.alice, "Dark here.", channel=thread))
    assert portrait_in(await speak(table, table.gm, "I follow.", "Guard", channel=thread))
    await speak(table, table.gm, "Boo.", "Ghost", portrait=face("white"), channel=thread)
    await table.do(table.gm, "game merge", channel=thread)
    assert portrait_in(await speak(table, table.gm, "Boo again.", "Ghost"))
    assert "Dark here." in await chronicle(table, table.bob)


async def test_forgetting_takes_a_players_speech_and_every_portrait_of_theirs(table):
    await table.start()
    await speak(table, table.alice, "My first face.", portrait=face("red"))
    await speak(table, table.alice, "My second face.", portrait=face("green"))
    await speak(table, table.bob, "I stay.", portrait=face("blue"))
    await table.tap(table.alice, reply(await table.do(table.alice, "player forget")), "Confirm")
    assert await stored(table) == 1
    story = await chronicle(table, table.bob)
    assert "face" not in story
    assert "I stay." in story


async def test_the_bin_keeps_a_portrait_for_as_long_as_its_character(table):
    await table.start()
    for who, name, color in ((table.alice, "Elric", "red"), (table.bob, "Moonglum", "blue")):
        await table.do(who, "character edit", name=name, portrait=face(color))
    receipt = reply(await table.do(table.alice, "character retire", name="Elric"))
    await table.do(table.bob, "character retire", name="Moonglum")
    for _ in range(20):
        await table.do(table.gm, "scene")
    await table.do(table.gm, "scene", picture=face("green"))
    await table.tap(table.alice, receipt, "Bring back")
    assert portrait_in(await speak(table, table.alice, "I return."))
    assert await stored(table) == 3
    await table.wait(days=31)
    assert await stored(table) == 2


async def test_speech_goes_without_a_portrait_that_discord_refuses(table):
    await table.start()
    await table.do(table.alice, "character edit", name="Elric", portrait=face("red"))
    table.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=400, code=20009)
    post = await speak(table, table.alice, "Faceless.")
    assert (words(post), portrait_in(post)) == (f"💬 **Elric** · <@{table.alice.id}>\n> Faceless.", None)


async def test_the_limits_on_pictures_are_said(table, monkeypatch):
    await table.start()
    await table.do(table.gm, "scene", picture=face("red"))
    monkeypatch.setattr(exports, "EXPORT_BYTES", 1)
    data, told = await export(table)
    assert "1 older picture" in told
    assert "pictures" not in json.loads(data)
    monkeypatch.setattr(keeping, "GAME_BYTES", 1)
    assert "pictures at most" in await table.refused(table.gm, "scene", picture=face("blue"))
    assert await stored(table) == 1


async def test_the_bot_speaks_with_a_portrait_in_a_private_game(table):
    screen = reply(await table.do(table.alice, "spar"))

    def rule(act):
        speech.remember(act, Speaker(name="Rackhir", portrait=keep_picture(act, read_portrait(face("red")[1]))))
        speech.speak(act, "Guard up.", "Rackhir")

    await table.stage.bots[-1].runner.run(Caller(1), rule)
    await table.select(table.alice, screen, "Maneuver", choices(screen, "Maneuver")[0])
    assert "💬 **Rackhir**\n> Guard up." in words(table.fresh(screen))
    assert portrait_in(table.fresh(screen)) == "A portrait of Rackhir"
