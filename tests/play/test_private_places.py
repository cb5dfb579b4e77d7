"""What is said in a private place, noted on a sheet or drawn unseen reaches its audience, and nobody else."""

from types import SimpleNamespace

import discord
import pytest

from tests.play.campaign.test_month import download, keep
from tests.play.table import buttons, replies, reply, said, words
from tests.play.twin_games import both, button, command, everything_seen_by

READINGS = [
    command("log"),
    command("log", download="story"),
    command("log", download="with dice"),
    command("doom show", target="Elric"),
    command("sheet", name="Elric"),
    command("map show"),
    button("Catch up"),
]


async def every_dice_button(table, who):
    """Buttons carry plain numbers, so any step can be asked for."""
    return await table.press(who, table.channel, "d1:dice:1:0:99")


def seen_by(table, who):
    return everything_seen_by(table, who, [*READINGS, every_dice_button])


async def private_thread(table, name="cellar"):
    """simcord announces one in its channel, which Discord does only for public threads."""
    thread = await table.private_thread(name, table.gm, table.alice)
    for message in table.channel.history():
        if message.content == name:
            table.env.backend.delete_message(table.channel.id, message.id)
    return thread


async def closed_channel(table, name="cellar"):
    sees = {who: discord.PermissionOverwrite(view_channel=True) for who in (table.gm, table.alice, table.env.bot.user)}
    hidden = {table.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    channel = table.guild.create_text_channel(name, overwrites=hidden | sees)
    await table.env.settle()
    await table.do(table.gm, "game link", in_=channel)
    return channel


PLACES = pytest.mark.parametrize("make", [private_thread, closed_channel])


def assert_no_trace(tmp_path, caplog, story):
    """Bob sees the same whichever word it is. Each story checks that the word did reach its readers."""
    first, second = both(tmp_path, caplog, lambda table: story(table, "poison"), lambda table: story(table, "pepper"))
    assert first == second


@PLACES
def test_what_is_said_in_a_place_is_for_those_who_can_see_it(tmp_path, caplog, make):
    async def story(table, word):
        gm, alice = table.gm, table.alice
        await table.start()
        place = await make(table, f"{word}-room")
        await table.do(alice, "test", channel=place, attribute="mind", note=f"{word} the wine")
        await keep(table, alice, f"I bring the {word}.", channel=place)
        await table.do(gm, "doom add", channel=place, target="Elric", amount=1, reason=f"bought {word}")
        for typed in (f"{word} the wine", f"I bring the {word}."):
            assert typed in said(await table.do(gm, "log"))
            assert typed in await download(table, gm)
        assert f"bought {word}" in said(await table.do(alice, "doom show", target="Elric"))
        seen = [await seen_by(table, table.bob)]
        await table.do(gm, "undo", steps=2)
        await table.tap_latest(gm, "Put back")
        return [*seen, await seen_by(table, table.bob)]

    assert_no_trace(tmp_path, caplog, story)


@PLACES
def test_a_test_in_a_private_place_stays_there_in_a_fight_and_when_it_uses_something_up(tmp_path, caplog, make):
    async def story(table, word):
        await table.fight()
        place = await make(table)
        await table.do(table.alice, "test", channel=place, attribute="mind", note=word)
        await table.do(table.gm, "grant", target="Elric", dice=1, name="Blessed")
        await table.do(table.alice, "test", channel=place, attribute="mind", note=word)
        assert table.story(place).count(word) == 2
        await table.do(table.gm, "undo")
        return await seen_by(table, table.bob)

    assert_no_trace(tmp_path, caplog, story)


@PLACES
def test_a_private_split_keeps_its_name_and_story_through_a_merge(tmp_path, caplog, make):
    async def story(table, word):
        await table.start()
        place = await make(table, f"{word}-room")
        await table.do(table.gm, "game split", channel=place, who="Elric")
        await table.do(table.gm, "scene", channel=place, name=f"The {word} shop")
        await table.do(table.gm, "doom add", channel=place, target="Elric", amount=1, reason=f"bought {word}")
        await table.do(table.gm, "foe add", channel=place, name=f"Seller of {word}")
        await table.do(table.gm, "wound", channel=place, target="Seller", state="dead")
        await table.do(table.gm, "game merge")
        assert f"The {word} shop" in await download(table, table.alice)
        await table.do(table.gm, "adventure")
        return await seen_by(table, table.bob)

    assert_no_trace(tmp_path, caplog, story)


def test_a_fight_in_a_private_thread_is_recapped_for_its_fighters_alone(tmp_path, caplog):
    async def story(table, word):
        await table.start()
        place = await private_thread(table, f"{word}-room")
        await table.do(table.gm, "foe add", name="Champion")
        await table.do(table.gm, "fight start", channel=place, who="Elric, Champion")
        await table.do(table.gm, "maneuver", channel=place, name="Defend")
        await table.do(table.alice, "maneuver", channel=place, name="Feint", say=f"Taste {word}")
        assert "Last round" in words(table.dms(table.alice)[-1])
        assert f"Taste {word}" in await download(table, table.alice)
        return await everything_seen_by(table, table.bob, READINGS[:3])

    assert_no_trace(tmp_path, caplog, story)


@PLACES
@pytest.mark.parametrize("rolled", ["there", "from Catch up", "at the deadline", "on going away"])
def test_a_call_in_a_private_place_keeps_its_note_there_however_it_is_rolled(tmp_path, caplog, make, rolled):
    async def story(table, word):
        await table.start(pace="1h")
        place = await make(table)
        await table.do(table.gm, "call", channel=place, attribute="mind", who="Elric", note=word)
        seen = await seen_by(table, table.bob)
        if rolled == "there":
            await table.tap(table.alice, table.with_button("Roll", place), "Roll")
        elif rolled == "from Catch up":
            await table.tap(table.alice, replies(await table.tap(table.alice, table.card(), "Catch up"))[-1], "Roll")
        elif rolled == "at the deadline":
            await table.wait(hours=2)
        else:
            await table.do(table.alice, "player away")
        assert word in table.story(place)
        assert not (await table.game()).calls
        assert ("Mind" in await download(table, table.bob)) == (rolled == "on going away")
        return seen, await seen_by(table, table.bob)

    assert_no_trace(tmp_path, caplog, story)


async def test_an_export_has_no_note_of_a_call_that_its_maker_cannot_see(table):
    await table.start()
    await table.do(table.gm, "call", channel=await closed_channel(table), attribute="mind", who="Elric", note="poison")
    await table.do(table.gm, "game gm", user=table.bob)
    (file,) = reply(await table.do(table.bob, "game export")).attachments
    assert b"poison" not in await file.read()


async def test_a_reason_typed_in_a_private_thread_stays_there(table):
    await table.start()
    await table.do(table.gm, "foe add", name="Rats", kind="rabble", count=3)
    place = await private_thread(table)
    await table.do(table.gm, "hero", channel=place, target="Elric", change=-1, reason="poison")
    for target, state in (("Elric", "hurt"), ("Elric", "dead"), ("Rats", "down")):
        await table.do(table.gm, "wound", channel=place, target=target, state=state, reason="poison")
    assert table.story(place).count("poison") == 4
    assert "Hurt" in table.story()
    assert "poison" not in table.story() + await download(table, table.bob, "with dice")


async def test_no_mention_lets_anyone_into_a_private_thread(table):
    await table.start(pace="1h")
    await table.do(table.gm, "foe add", name="Champion")
    place = await private_thread(table)
    assert "Moonglum cannot see this thread" in said(await table.do(table.gm, "fight start", channel=place))
    await table.do(table.gm, "maneuver", channel=place, name="Defend")
    await table.wait(minutes=55)
    sent = [r.json for r in table.env.http_requests if r.json and f"/{place.id}/messages" in r.path]
    mentioned = {int(user) for body in sent for user in body["allowed_mentions"].get("users", [])}
    assert mentioned == {table.gm.id, table.alice.id}


def test_a_sheets_notes_are_for_its_owner_and_the_gms(tmp_path, caplog):
    async def story(table, word):
        await table.start()
        await table.do(table.gm, "character edit", name="Elric", stats=f"note Heir to the {word}")
        await table.do(table.alice, "character edit", name="Elric", stats=f"melee 2, note Hides the {word}")
        assert "melee 2" in table.last()
        for who in (table.gm, table.alice):
            assert f"Heir to the {word}\n• Hides the {word}" in said(await table.do(who, "sheet", name="Elric"))
        await table.do(table.alice, "sheet", show=True)
        await table.do(table.gm, "undo", steps=2)
        return await seen_by(table, table.bob)

    assert_no_trace(tmp_path, caplog, story)


def test_a_hidden_map_leaves_no_trace(tmp_path, caplog):
    def story(hidden):
        async def play(table):
            await table.start()
            await table.do(table.gm, "map new", width=3, height=3)
            await table.do(table.gm, "map place", name="Elric", space="B2")
            await table.do(table.bob, "hero", target="Moonglum", change=-1)
            if hidden:
                await table.do(table.gm, "map new", width=6, height=5, hidden=True)
                await table.do(table.gm, "map paint", terrain="hazard", spaces="B2")
                await table.do(table.gm, "map place", name="Elric", space="F5")
                await table.do(table.gm, "map paint", terrain="wall", spaces="A1")
                await table.do(table.gm, "undo")
            await table.do(table.bob, "undo")
            game = await table.game()
            assert not hidden or [row[:2] for row in game.hidden_map.board.rows[:2]] == ["..", ".!"]
            await table.do(table.gm, "foe add", name="Champion")
            await table.do(table.gm, "fight start", mode="turns")
            return await seen_by(table, table.bob)

        return play

    first, second = both(tmp_path, caplog, story(hidden=True), story(hidden=False))
    assert first == second


async def test_a_hidden_map_is_saved_with_an_encounter_or_laid_out(table):
    gm = table.gm
    await table.start()
    await table.do(gm, "map new", width=6, height=5, hidden=True)
    await table.do(gm, "foe add", name="Ghoul", hidden=True)
    await table.do(gm, "map place", name="Ghoul", space="F5")
    await table.do(gm, "encounter save", name="Crypt")
    assert (await table.game()).board is None
    await table.tap(gm, reply(await table.do(gm, "map show")), "Lay it out")
    assert "is laid out: 6 by 5" in table.last()
    assert [str(token.space) for token in (await table.character("Ghoul")).tokens] == ["F5"]
    await table.do(gm, "undo")
    game = await table.game()
    assert (game.board, len(game.hidden_map.board.rows), game.hidden[0].tokens) == (None, 5, [])
    await table.do(gm, "encounter start", name="Crypt")
    game = await table.game()
    assert (len(game.board.rows), game.hidden_map) == (5, None)
    assert [str(token.space) for token in (await table.character("Ghoul")).tokens] == ["F5"]
    assert "once it is over" in await table.refused(gm, "map new", hidden=True)


async def test_a_fight_on_the_tables_map_can_move_to_the_hidden_one(table):
    await table.start()
    await table.do(table.gm, "map new", width=3, height=3)
    await table.do(table.gm, "map new", width=6, height=5, hidden=True)
    await table.do(table.gm, "foe add", name="Champion")
    await table.do(table.gm, "fight start", mode="turns")
    await table.tap(table.gm, reply(await table.do(table.gm, "map show")), "Change to the hidden map")
    game = await table.game()
    assert (len(game.board.rows), [len(c.tokens) for c in game.characters]) == (5, [1, 1, 1])


@pytest.mark.parametrize("from_the_log", [False, True])
async def test_a_gm_tells_the_table_a_merged_story(table, from_the_log):
    await table.start()
    place = await private_thread(table)
    await table.do(table.gm, "game split", channel=place, who="Elric")
    await table.do(table.gm, "doom add", channel=place, target="Elric", amount=1, reason="bought poison")
    receipt = await table.do(table.gm, "game merge")
    assert "poison" not in await download(table, table.bob)
    assert "+1 to 1 · <t:" in said(await table.do(table.bob, "doom show", target="Elric"))
    assert "Tell the table" not in buttons(reply(await table.do(table.alice, "log")))
    await table.tap(
        table.gm, replies(await table.do(table.gm, "log") if from_the_log else receipt)[-1], "Tell the table"
    )
    assert "poison" in await download(table, table.bob)
    assert "poison" in said(await table.do(table.bob, "doom show", target="Elric"))


async def test_a_gm_tells_the_table_one_kept_post(table):
    await table.start()
    place = await private_thread(table)
    assert "Tell the table" not in buttons(reply(await keep(table, table.alice, "Never told.", channel=place)))
    receipt = reply(await keep(table, table.alice, "I *draw* my **blade**", by=table.gm, channel=place))
    assert "Only those who can see" in words(receipt)
    await table.tap(table.gm, receipt, "Tell the table")
    story = await download(table, table.bob)
    assert "I *draw* my **blade**" in story
    assert "Never told." not in story


async def test_a_forwarded_post_is_kept_with_its_times_in_words(table, monkeypatch):
    await table.start()
    forwarded = [SimpleNamespace(content=f"Meet <@{table.bob.id}> at <t:1767297600:f>\u202e")]
    # simcord cannot forward.
    monkeypatch.setattr(discord.MessageSnapshot, "_from_value", lambda *_: forwarded)
    await keep(table, table.alice, "\u200b")
    assert "**Elric:** Meet Moonglum at 2026-01-01 20:00 UTC\n" in await download(table, table.bob)


async def test_a_place_is_read_by_whoever_can_see_it_now_and_by_its_writers_once_it_is_gone(table):
    await table.start()
    place = await table.private_thread("cellar", table.alice)
    await table.do(table.alice, "test", channel=place, attribute="mind", note="poison")
    assert "poison" not in said(await table.do(table.gm, "log"))
    thread = table.env.bot.get_channel(place.id)
    await thread.add_user(discord.Object(table.bob.id))
    assert "poison" in said(await table.do(table.bob, "log"))
    await thread.delete()
    await table.wait(minutes=2)
    assert "poison" not in said(await table.do(table.bob, "log"))
    assert "poison" in said(await table.do(table.alice, "log"))


async def test_an_open_places_story_outlasts_it(table):
    await table.start()
    dice = table.guild.create_text_channel("dice")
    await table.do(table.gm, "game link", in_=dice)
    for place in (await table.thread("road"), await table.thread("side", dice), dice):
        await table.do(table.alice, "test", channel=place, attribute="mind", note=f"in {place.name}")
        await table.env.bot.get_channel(place.id).delete()
    log = said(await table.do(table.bob, "log"))
    assert all(f"in {name}" in log for name in ("road", "side", "dice"))


async def test_an_adventure_counts_a_closed_channel_that_every_player_can_see(table):
    await table.start(heroes=False)
    await table.do(table.alice, "character create", name="Elric")
    await table.do(table.gm, "doom add", channel=await closed_channel(table), target="Elric", amount=2)
    await table.do(table.gm, "adventure")
    assert "Doom gained: **2**" in table.last()


async def test_a_command_in_a_heros_name_cannot_be_tapped(table):
    await table.start()
    await table.do(table.bob, "character create", name="x /player forget")
    refusal = reply(await table.do(table.alice, "character edit", name="x", stats="melee 2")).content
    assert "player forget is not your character" in refusal
    assert "</player" not in refusal


async def test_a_command_in_gear_a_career_or_a_note_cannot_be_tapped(table):
    await table.start()
    stats = "gear x /player forget, note see /player forget, career y /player forget 1"
    results = [
        await table.do(table.alice, "character edit", name="Elric", stats=stats),
        await table.do(table.gm, "give", character="Elric", item="rope"),
        await table.do(table.gm, "test", character="Elric", attribute="mind", career="Thief"),
    ]
    for message in map(reply, results):
        assert "player forget" in message.content
        assert "</player" not in message.content


async def test_a_saved_hero_can_be_named_like_the_builders_choice(table):
    await table.start()
    await table.do(table.alice, "character create", name="*build*", stats="melee 3")
    await table.do(table.alice, "library save", name="*build*")
    await table.do(table.gm, "character edit", name="*build*", stats="name Old")
    form = await table.tap(table.alice, table.card(), "Join")
    await table.alice.submit_modal(form, {"name": "", "template": ["*build*\u200b"]})
    assert (await table.character("*build*")).storm.melee == 3


async def test_every_roll_for_a_gm_with_closed_dms_is_in_their_log_and_outlasts_an_undo(table):
    await table.start()
    table.close_dms(table.gm)
    await table.do(table.gm, "scene", name="Dusk")
    for number in range(4):
        await table.do(table.alice, "test", attribute="mind", to="gm", note=f"sneak{number}")
        await table.do(table.alice, "roll", dice="d6", to="gm", note=f"steal{number}")
    await table.do(table.gm, "undo")
    log = said(await table.do(table.gm, "log"))
    assert all(f"{word}{number}" in log for word in ("sneak", "steal") for number in range(4))
    assert log.count("private") == 8
    assert "sneak" not in said(await table.do(table.bob, "log")) + await download(table, table.gm)


@PLACES
def test_a_scene_that_is_named_in_a_place_keeps_its_name_there(tmp_path, caplog, make):
    async def story(table, word):
        await table.start()
        await table.do(table.gm, "scene", name="Dusk")
        assert "Dusk" in words(table.card())
        place = await make(table)
        await table.do(table.gm, "scene", channel=place, name=f"The {word} shop")
        assert any(f"The {word} shop" in words(message) for message in place.history())
        await table.do(table.bob, "status")
        return await seen_by(table, table.bob)

    assert_no_trace(tmp_path, caplog, story)
