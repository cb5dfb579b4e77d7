"""Saves what this release stores and offers, for every later one to open: `python -m tests.released.make`."""

import argparse
import asyncio
import gzip
import json
import shutil
import sqlite3
import tempfile
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import get_args

import simcord
from discord.app_commands import Command
from sqlmodel import SQLModel

from bot.controls import router
from bot.letters import Letter
from rules.state.snapshot import FORMAT
from tests.play.table import Stage, Table, parts_of, reply
from tests.released.controls import NotingTable, Replay
from tests.released.more_scenes import MoreScenes
from tests.released.reopening import copy_of, every_game, reopen
from tests.released.scenes import Scenes
from tests.released.venue import GAMES, skip_to_id, stand_in

STYLE = b'name = "Plain"\ngrid = [["Poke"]]\n[maneuvers.Poke]\nattack = "d6"\ndefense = "d4"\nbalancing = true\n'
RETIRED = {"doubt", "spar.answer", "spar.lock", "spar.show"}
"""Only earlier releases post these, and their folders have them."""


def commands_of(bot):
    return {
        command.qualified_name: {
            option.display_name: {
                "type": option.type.name,
                "required": option.required,
                "choices": [choice.value for choice in option.choices],
            }
            for option in command.parameters
        }
        for command in bot.tree.walk_commands()
        if isinstance(command, Command)
    }


async def _play(table, scenes):
    gm, alice, bob = table.gm, table.alice, table.bob
    tavern, deck, court = (scenes.venue.channels[name] for name in GAMES[:3])
    await table.start(pace="2 days")
    await table.do(gm, "style add", file=("plain.toml", STYLE))
    await table.do(gm, "foe add", name="Champion", style="Plain", stats="protection 9, hero points 1")
    await table.do(gm, "foe add", name="Ghoul", template="Wraith", hidden=True)
    await table.do(gm, "doom omen", at=5, text="The sky darkens")
    await table.do(gm, "doom add", target="Elric", amount=2, reason="An oath broken")
    await table.do(gm, "blade bind", character="Elric", name="Stormbringer")
    await table.do(gm, "fight start", areas="Deck, Hold")
    for who in (alice, bob, gm):
        await table.do(
            who, "maneuver", name="Poke" if who is gm else "Feint", target="Champion" if who is not gm else "Elric"
        )
    await table.do(gm, "damage", target="Moonglum", amount=2)
    await table.do(bob, "orders", maneuver="Block")
    await table.do(alice, "maneuver", name="Defend", say="Blood and souls")
    await table.select(bob, table.dms(bob)[-1], "Maneuver", "Trick")
    picker = table.fresh(table.dms(bob)[-1])

    for channel, rules in ((deck, "stormbringer"), (court, "spellbound")):
        await table.do(gm, "game start", channel=channel, rules=rules)
        await table.do(alice, "character create", channel=channel, name="Rackhir", template="Archer")
        await table.do(gm, "foe add", channel=channel, name="Watch", template="Watchman", count=3)
    await table.do(gm, "map new", channel=deck, ready="Ship's Deck")
    await table.do(gm, "fight start", channel=deck, mode="turns")
    await table.do(gm, "damage", channel=court, target="Rackhir", amount=2)
    await scenes.play()
    await table.do(gm, "call", channel=court, attribute="reason")
    table.env.inject_error("POST", f"/channels/{court.id}/messages", status=503, code=0, times=None)
    await table.do(gm, "scene", channel=court, name="Never delivered")
    await table.tap(alice, table.with_button("Roll", court), "Roll")  # Its edit waits behind that post.
    return [
        picker,
        table.dms(gm)[-1],
        *(message for channel in (tavern, deck, court) for message in table.posts(channel)),
    ]


def _controls(posted, kept):
    components = [message.components for message in posted] + [it.get("components", []) for it in kept.values()]
    keys = {part["custom_id"] for each in components for part in parts_of(each) if "custom_id" in part}
    return sorted(keys | {it["form"]["custom_id"] for it in kept.values() if "form" in it})


async def _download(path, result):
    (file,) = reply(result).attachments
    path.write_bytes(await file.read())


def _write(path, content):
    data = (json.dumps(content, ensure_ascii=False) + "\n").encode()
    path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


@asynccontextmanager
async def _playing(file, tidying=""):
    """A table whose database is then saved as `file`."""
    with tempfile.TemporaryDirectory() as scratch:
        stage = Stage(f"sqlite:///{scratch}/live.db")
        try:
            async with simcord.run(stage.new_bot()) as env:
                env.bot.limit.count = lambda *_: None
                yield NotingTable(env, stage)
        finally:
            await stage.strike()
        with closing(sqlite3.connect(f"{scratch}/live.db")) as database:
            # simcord's interaction ids repeat from run to run, and would be taken for repeats.
            database.executescript(f"DELETE FROM receipts; {tidying}")
            database.execute("VACUUM INTO ?", [str(file)])


async def _save_scenes(folder):
    async with _playing(folder / "doombound.db") as table:
        scenes = Scenes(table)
        posted = await _play(table, scenes)
        # The last channel has the two duels, which have no export.
        for number, place in enumerate(GAMES[:-1], 1):
            gm = table.gm if number <= 3 else scenes.carol
            exported = await table.do(gm, "game export", scenes.venue.channels[place])
            await _download(folder / f"export-{number}.json", exported)
        for name in ("carol", "dave"):
            await _download(
                folder / f"library-{name}.json", await table.do(scenes.venue.people[name], "library export")
            )
        games = await table.env.bot.database.ask(every_game)
        facts = {
            "commands": commands_of(table.env.bot),
            "controls": _controls(posted, scenes.saved),
            "games": list(games.values()),
        }
        server = {"ids": scenes.venue.ids, "last id": table.env.backend.snowflake()}
        _write(folder / "facts.json", facts)
        _write(folder / "messages.json", server | {"messages": scenes.saved})
        return server, table.shown()


async def _save_more(folder):
    # Older undo steps would be most of the file.
    tidying = "DELETE FROM undo_steps WHERE id NOT IN (SELECT max(id) FROM undo_steps GROUP BY game_id)"
    async with _playing(folder / "more.db", tidying) as table:
        await table.env.bot.clock.stop()
        scenes = MoreScenes(table)
        await scenes.play()
        for place, who in (("hall", table.gm), ("ferry", scenes.dave), ("stage", scenes.carol)):
            exported = await table.do(who, "game export", scenes.venue.channels[place])
            await _download(folder / f"export-{place}.json", exported)
        await _download(folder / "library-adventure.json", await table.do(scenes.carol, "library export"))
        await scenes.letters()
        _write(folder / "more-games.json.gz", await table.env.bot.database.ask(every_game))
        server = {"ids": scenes.venue.ids, "last id": table.env.backend.snowflake()}
        awaiting_edits = {name: scenes.saved[name] for name in ("picker to redraw", "call to edit")}
        return server | {"messages": awaiting_edits}, table.shown()


async def _find_live(file, server, shown, known):
    with tempfile.TemporaryDirectory() as scratch:
        stage = Stage(copy_of(file, Path(scratch)))
        try:
            async with simcord.run(stand_in()) as env:
                skip_to_id(env, server["ids"]["server"])
                old = await reopen(Table(env, stage), server)
                with Replay(old.table, old.venue) as replay:
                    return await replay.find_live(shown, known)
        finally:
            await stage.strike()


def _check_stored(folder):
    with closing(sqlite3.connect(folder / "more.db")) as more:
        more.execute("ATTACH ? AS first", [str(folder / "doombound.db")])
        filled = {
            name
            for name in SQLModel.metadata.tables
            if more.execute(f"SELECT 1 FROM main.{name} UNION SELECT 1 FROM first.{name}").fetchone()
        }
        kinds = {json.loads(letter)["kind"] for (letter,) in more.execute("SELECT letter FROM outbox")}
    fleeting = {"receipts", "forgettings", "arrivals"}
    _need("a row of", SQLModel.metadata.tables.keys() - filled - fleeting)
    _need("a waiting", set(get_args(Letter.model_fields["kind"].annotation)) - kinds)


def _need(what, missing):
    if missing:
        raise SystemExit(f"Nothing was saved. No scene leaves {what}: {', '.join(sorted(missing))}")


async def _save(folder):
    known, saved = {}, {}
    for name, save in (("doombound.db", _save_scenes), ("more.db", _save_more)):
        server, shown = await save(folder)
        found = await _find_live(folder / name, server, shown, known)
        saved[name] = server | {"controls": [found[shape] for shape in sorted(found)]}
        known |= found
    _need("a working", router._HANDLERS.keys() - {action for action, _ in known} - RETIRED)
    _check_stored(folder)
    _write(folder / "controls.json", saved)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replace", action="store_true", help="make them again, if this format is not yet released")
    replace = parser.parse_args().replace
    folder = Path(__file__).with_name(f"format-{FORMAT}")
    if folder.exists() and not replace:
        parser.error(f"{folder} exists. If format {FORMAT} is not yet released, add --replace.")
    with tempfile.TemporaryDirectory() as scratch:
        made = Path(scratch, "made")
        made.mkdir()
        asyncio.run(_save(made))
        if folder.exists():
            shutil.rmtree(folder)
        shutil.move(made, folder)


if __name__ == "__main__":
    main()
