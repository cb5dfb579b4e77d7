"""From format 3 on: every saved control does what it did, and the second database (see more_scenes.py) plays on."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import games, wins
from tests.play.adventures.test_play import NAME, tap_to_the_end
from tests.play.table import buttons, reply, words
from tests.play.test_released import holds
from tests.released.controls import Replay
from tests.released.reopening import copy_of, every_game, furnish, reopen
from tests.released.saved import all_in
from tests.released.venue import actions_in

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("format-*/controls.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def database():
    return "more.db"


@pytest.fixture
def saved(release, database):
    return json.loads((release / "controls.json").read_text("utf-8"))[database]


@pytest.fixture
def database_url(release, database, tmp_path, letters_wait):
    return copy_of(release / database, tmp_path, letters_wait=letters_wait)


@pytest.fixture
async def old(table, saved):
    return await reopen(table, saved)


async def game_in(old, place):
    return await old.table.game(await old.table.env.bot.database.ask(games.in_channel, old.venue.channels[place].id))


def test_a_release_with_every_control_is_saved():
    assert RELEASES


@pytest.mark.parametrize("database", ["doombound.db", "more.db"])
async def test_every_control_does_what_it_did(old, saved, caplog):
    with Replay(old.table, old.venue) as replay:
        now = {control["data"]["custom_id"]: await replay.use(control) for control in saved["controls"]}
    caplog.records[:] = [it for it in caplog.records if not it.message.startswith("Loading game ")]  # The damaged one.
    assert now == {control["data"]["custom_id"]: control["does"] for control in saved["controls"]}


async def test_its_games_and_records_load_whole(old, release):
    ask, alice, bob = old.table.env.bot.database.ask, old.table.alice.id, old.table.bob.id
    assert holds(await ask(every_game), json.loads(gzip.decompress((release / "more-games.json.gz").read_bytes())))
    assert await ask(wins.rivals_beaten, alice) == ("hob",)
    assert (await ask(wins.duels_won, alice, bob), await ask(wins.duels_won, bob, alice)) == (1, 0)


async def test_secrets_keep_their_readers_and_a_plan_plays_on(old):
    for secret, reader, other in (("A whisper", "alice", "bob"), ("My own", "bob", "alice")):
        assert secret in await old.do(reader, "hall", "note")
        assert secret not in await old.do(other, "hall", "note")
    for name, reads in (("bob", True), ("alice", False)):
        await old.do(name, "hall", "log", download="story")
        story = await reply(old.result).attachments[0].read()
        assert (b"Well met" in story, b"Night falls" in story, b"Nobody at all" in story) == (True, reads, False)
    await old.do("bob", "hall", "say", text="Elric.")
    assert "Nobody at all" in old.story("hall")

    await old.do("gm", "crypt", "maneuver", name="Defend")
    assert [pick.maneuver for pick in (await game_in(old, "crypt")).secrets.picks.values()] == ["Lunge"]


async def test_a_game_comes_back_from_the_bin(old):
    await old.do("carol", "wreck", "rescue")
    table, carol, shown = old.table, old.venue.people["carol"], reply(old.result)
    await table.select(carol, shown, "Choose one", "Young Kingdoms › #wreck")
    await table.tap(carol, table.fresh(shown), "Bring back")
    assert [hero.name for hero in (await game_in(old, "wreck")).characters] == ["Smiorgan"]


async def test_its_adventures_play_on(old):
    table, carol = old.table, old.venue.people["carol"]
    vote = (await game_in(old, "ferry")).calls[0].id
    game_id = await table.env.bot.database.ask(games.in_channel, old.venue.channels["ferry"].id)
    await table.press(old.venue.people["dave"], old.venue.channels["ferry"], f"d1:call.choose:{game_id}:{vote}:1")
    assert "He owed the river" in old.story("ferry")

    await old.do("carol", "stage", "status")
    assert "Call the test" in buttons(
        reply(await table.tap(carol, table.card(old.venue.channels["stage"]), "GM's script"))
    )

    table.alice = carol
    await old.do("carol", "stage", "play", alone=True)
    assert NAME in words(await tap_to_the_end(table, reply(old.result)))


async def test_its_exports_bring_their_history_and_its_library_file_an_adventure(old, release):
    table, erin = old.table, old.venue.people["erin"]
    await old.do("erin", "hall", "library import", file=("a.json", (release / "library-adventure.json").read_bytes()))
    assert NAME in await old.do("erin", "hall", "library list")
    for place, told in (("hall", b"The towers dream"), ("ferry", b"far bank"), ("stage", b"far bank")):
        copy = old.venue.channels["copy"] = table.guild.create_text_channel(f"{place}-again")
        await table.do(erin, "game import", copy, file=("a.json", (release / f"export-{place}.json").read_bytes()))
        was, now = await game_in(old, place), await game_in(old, "copy")
        for kept in (
            lambda game: [(each.name, each.portrait) for each in game.characters + game.hidden],
            lambda game: (game.clocks, game.speakers, game.settings.pace, game.playing and game.playing.scene),
        ):
            assert kept(now) == kept(was)
        assert told in await reply(await table.do(erin, "log", copy, download="story")).attachments[0].read()


async def check_waiting_letters(old, saved):
    """Every format from 2 on was saved with the same letters waiting."""
    table, places, people = old.table, old.venue.channels, old.venue.people
    picker, call = [await old._post(saved["messages"][name]) for name in ("picker to redraw", "call to edit")]
    with closing(sqlite3.connect(table.stage.database_url.removeprefix("sqlite:///"))) as database, database:
        was = saved["messages"]["call to edit"]["id"]
        database.execute("UPDATE prompt_posts SET message_id = ? WHERE message_id = ?", [call.id, was])
    table.env.backend.remove_member(table.guild.id, people["erin"].id)
    await table.restart()
    await table.wait(seconds=5)

    assert "Latecomer" in table.story(places["road"])
    assert "Latecomer" in all_in(table.card(places["road"]))
    assert "Latecomer" in all_in(table.fresh(picker))
    assert "Oone" in words(table.fresh(call))
    assert "Roll" not in buttons(table.fresh(call))
    assert "Whispered" in old.story("carol's DMs")
    assert any("pick.lock" in actions_in(dm.components) and "Troll" in all_in(dm) for dm in table.dms(people["carol"]))
    assert (await game_in(old, "moor")).players[people["erin"].id].away


@pytest.mark.parametrize("letters_wait", [True])
async def test_each_kind_of_letter_is_delivered(table, saved):
    old = furnish(table, saved)
    await check_waiting_letters(old, saved)
    assert next(post for post in table.posts(old.venue.channels["moor"]) if "Wait for me" in words(post)).attachments
