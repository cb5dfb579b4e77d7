"""Every control that format 2 could post still works, and every kind of its letters goes out (see make_more.py)."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.controls import router
from rules.core.errors import Refusal
from tests.databases import migrated
from tests.play.table import buttons, parts_of
from tests.released.make_more import MORE_PLACES
from tests.released.saved import all_in
from tests.released.test_rest import check_waiting_letters
from tests.released.test_scenes import Posted

FOLDER = Path(__file__).with_name("format-2")
SCENES, MORE = (json.loads((FOLDER / name).read_text("utf-8")) for name in ("messages.json", "more.json"))
TABLES = (FOLDER / "more.sql").read_text("utf-8")
TAVERN, DECK, GATE, PIT, QUAY, FORD, RUIN, DUEL = 1, 2, 5, 6, 7, 8, 9, 10
TYPED = {"name": "Hana", "stats": "melee 1", "doom": "1", "difficulty": "hard"}


def controls_of(saved):
    """The first of each action and number of ids, with the message that has it."""
    found = {}
    for name, message in saved["messages"].items():
        for part in [message["form"]] if "form" in message else parts_of(message["components"]):
            key = part.get("custom_id", "")
            # A practice duel's Lock in ends in the maneuver, once one is chosen.
            if key and not (part.get("disabled") or key.endswith(":") or name == "call to edit"):
                found.setdefault((key.split(":")[1], key.count(":")), (message, part))
    return found


@pytest.fixture
def saved():
    return MORE


@pytest.fixture
def database_url(tmp_path, saved, letters_wait):
    with closing(sqlite3.connect(tmp_path / "doombound.db")) as database:
        if saved is MORE:
            database.executescript(TABLES)
        else:
            with closing(sqlite3.connect(f"{(FOLDER / 'doombound.db').as_uri()}?immutable=1", uri=True)) as source:
                source.backup(database)
        if not letters_wait:
            database.executescript("DELETE FROM outbox")
    return f"sqlite:///{tmp_path}/doombound.db" if letters_wait else migrated(tmp_path / "doombound.db")


@pytest.fixture
def posted(table, saved):
    return Posted(table, saved, MORE_PLACES if saved is MORE else ())


@pytest.fixture
async def old(posted):
    await posted.table.restart()
    return posted


def test_all_88_actions_are_saved():
    assert len({action for action, _ in controls_of(SCENES) | controls_of(MORE)}) == 88


def those_who_see(old, message):
    owner, is_dm, _ = message.get("channel", "").partition("'s DMs")
    return [owner] if is_dm else old.venue.people


async def use(old, name, message, part):
    """With a menu's first choice, or a form filled in."""
    who = old.venue.people[name]
    if "form" in message:
        game = int(part["custom_id"].split(":")[2])
        with closing(sqlite3.connect(old.table.env.bot.database.file)) as database:
            (channel,) = database.execute("SELECT channel_id FROM games WHERE id = ?", [game]).fetchone()
        fields = {
            field["custom_id"]: TYPED.get(field["custom_id"], "Farewell")
            for field in parts_of(part["components"])
            if field.get("required", True) or field["type"] == 4
            if "custom_id" in field and field["custom_id"] != "template"
        }
        return await old.table.press(who, old.venue.channels[old.venue.name_of(channel)], part["custom_id"], **fields)
    posted, actor = await old._post(message), old._actor(name, message)
    if "options" not in part:
        return await actor.click(posted, custom_id=part["custom_id"])
    values = [option["value"] for option in part["options"]][: part.get("min_values") or 1]
    return await actor.select(posted, values, custom_id=part["custom_id"])


@pytest.mark.slow
@pytest.mark.parametrize("saved", [SCENES, MORE], ids=["scenes", "more"])
async def test_each_control_is_accepted_from_someone(old, saved, monkeypatch, caplog):
    """The database is put back after each, so that none spoils another."""
    refusals, refused_to_all = [], {}
    report = router.report
    monkeypatch.setattr(router, "report", lambda *args: refusals.append(args[1]) or report(*args))
    old.table.env.bot.limit.count = lambda *_: None
    # That form edits the message that opened it, so it has a test of its own.
    done = {("build.named", 4)} if saved is MORE else controls_of(MORE)
    with (
        closing(sqlite3.connect(old.table.env.bot.database.file)) as live,
        closing(sqlite3.connect(":memory:")) as kept,
    ):
        live.backup(kept)
        for shape, (message, part) in controls_of(saved).items():
            if shape in done:
                continue
            refusals.clear()
            for tries, name in enumerate(those_who_see(old, message), 1):
                assert (await use(old, name, message, part)).acknowledged, part["custom_id"]
                if len(refusals) < tries:
                    break
            else:
                refused_to_all[part["custom_id"]] = set(map(str, refusals))
            kept.backup(live)
    caplog.records[:] = [it for it in caplog.records if not it.message.startswith(f"Loading game {RUIN} ")]
    assert not refused_to_all, "\n".join(map(str, refused_to_all.items()))


async def test_targets_are_swapped_and_the_blade_is_heeded(old):
    await old.use("bob", "picker with two targets", "Swap targets")
    await old.lock_in("bob")
    assert (await old.table.game(TAVERN)).secrets.picks[2].targets == [4, 3]

    await old.use("alice", "turn", "Heed the blade")
    assert (await old.table.character("Smiorgan", DECK)).storm.doom > 0


async def test_a_fight_is_ended_a_hero_slain_and_choices_listed(old):
    await old.use("gm", "decided card", "End the fight")
    assert (await old.table.game(GATE)).fight is None
    await old.use("gm", "slaying", "Slay Rackhir")
    assert not (await old.table.character("Rackhir", PIT)).standing
    assert "Take it" in await old.use("bob", "choices", "My choices")


async def test_a_built_hero_is_renamed_a_rematch_offered_and_a_damaged_game_ended(old, caplog):
    await old.use("erin", "name taken", "Rename")
    assert old.result.modal
    old.result._interaction.modal = MORE["messages"]["rename form"]["form"]
    await old.venue.people["erin"].submit_modal(old.result, {"name": "Hana"})
    assert (await old.table.character("Hana", QUAY)).spell.quickness == 8

    await old.use("bob", "rematch", "Rematch")
    assert (await old.table.game(DUEL)).duel.is_open

    await old.use("gm", "damaged", "Confirm")
    await old.do("gm", "ruin", "game start")
    assert "Join" in buttons(old.table.card(old.venue.channels["ruin"]))
    assert "Jhary" not in all_in(old.table.card(old.venue.channels["ruin"]))
    with pytest.raises(Refusal):
        await old.table.game(RUIN)
    caplog.clear()


@pytest.mark.parametrize("letters_wait", [True])
async def test_each_kind_of_letter_is_delivered(posted):
    kinds = re.findall(r'INTO "outbox".*?"kind":"(.+?)"', TABLES)
    assert set(kinds) == {"post", "note", "card", "picker", "roll call", "edit", "redraw"}
    await check_waiting_letters(posted, MORE)
