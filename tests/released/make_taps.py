"""Saves a database in mid-play, and the messages and forms that were open on it: `python -m tests.released.make_taps`.

Every saved control is live in the saved database, so a later release can tap any of them.
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import AsyncMock

import simcord

from rules.state.snapshot import FORMAT
from tests.play.table import Stage, Table, parts_of, replies, reply
from tests.released.venue import Venue, actions_in
from tests.rules.styles.samples import DRILL

GALLERY = 12


def steady(sides):
    """A d6 beats any other die, and a test succeeds."""
    return 5 if sides == 6 else 1


def without_pictures(components):
    kept = [dict(part) for part in components if part["type"] != GALLERY]
    for part in kept:
        if "components" in part:
            part["components"] = without_pictures(part["components"])
    return kept


class Maker:
    def __init__(self, table):
        self.table, self.venue, self.saved = table, Venue(table), {}

    def steps(self):
        return self.maneuvers, self.turns, self.crowd, self.prompts, self.duels, self.letters

    def keep(self, name, message):
        message = self.table.fresh(message)
        stored = self.table.env.backend.get_message(message.channel_id, message.id)
        self.saved[name] = {
            "channel": self.venue.name_of(message.channel_id),
            "components": without_pictures(stored.components),
        }
        return message

    async def open(self, name, who, message, label):
        """Tap, and save the form or the new message that comes of it."""
        result = await self.table.tap(who, self.table.fresh(message), label)
        if result.modal:
            self.saved[name] = {"form": result.modal}
            return None
        return self.keep(name, reply(result))

    async def turn(self, name, who, message, label):
        """Tap, and save what the same message becomes."""
        await self.table.tap(who, self.table.fresh(message), label)
        return self.keep(name, message)

    async def begin(self, channel, gm=None, **options):
        self.table.channel = self.venue.channels[channel]
        await self.table.do(gm or self.table.gm, "game start", **options)

    async def maneuvers(self):
        table = self.table
        gm, alice, bob, do = table.gm, table.alice, table.bob, table.do
        await self.begin("tavern", pace="2 days")
        await do(gm, "style add", file=("drill.toml", DRILL.encode()))
        await do(alice, "character create", name="Elric", style="Drill")
        await do(bob, "character create", name="Moonglum", style="Drill")
        for foe in ("Champion", "Brute"):
            await do(gm, "foe add", name=foe, style="Drill")
        await do(gm, "fight start", areas="Deck, Hold")
        await do(alice, "maneuver", name="Wind Up")
        await do(bob, "maneuver", name="Root")
        await do(gm, "maneuver", name="Seize", target="Elric", character="Champion")
        await do(gm, "maneuver", name="Defend", character="Brute")
        self.keep("receipt", reply(await do(alice, "maneuver", name="Poke", target="Champion")))
        await do(gm, "damage", target="Moonglum", amount=1)
        picker = self.keep("picker", reply(await do(bob, "maneuver")))
        for maneuver, name in (("Step", "move"), ("Shield", "guard"), ("Twin", "targets")):
            await table.select(bob, table.fresh(picker), "Maneuver", maneuver)
            await self.turn(f"picker's {name}", bob, picker, "More")
            await table.tap(bob, table.fresh(picker), "Back")
        await table.select(bob, table.fresh(picker), "Target", "Brute")
        self.keep("picker with a draft", picker)
        await table.tap(bob, table.fresh(picker), "More")
        await self.open("narration form", bob, picker, "Narrate")
        await self.turn("GM's picker", gm, table.dms(gm)[-1], "More")
        card = self.keep("card of maneuvers", table.card())
        await self.open("their options", alice, card, "Their options")
        await self.open("panel", gm, card, "GM panel")
        self.keep("reveal", reply(await do(gm, "fight reveal")))

    async def turns(self):
        table = self.table
        gm, alice, do = table.gm, table.alice, table.do
        await self.begin("deck")
        await do(alice, "character create", name="Smiorgan", stats="career Sailor 2")
        await do(alice, "character create", name="Rackhir", template="Archer")
        await do(gm, "foe add", name="Watch", template="Watchman", count=3)
        await do(gm, "map new", width=8, height=8)
        await do(gm, "fight start", mode="turns")
        await do(gm, "grant", target="Smiorgan", dice=1, name="High ground")
        await do(gm, "grant", target="Smiorgan", dice=1, name="Fair wind", until="scene")
        card = self.keep("card of turns", table.card())
        turn = await self.open("turn", alice, card, "Attack")
        await table.select(alice, turn, "Act with another", "Rackhir")
        self.keep("archer's turn", turn)
        await table.select(alice, table.fresh(turn), "Act with another", "Smiorgan")
        await self.turn("turn's tests", alice, turn, "Test")
        await self.open("panel of turns", gm, card, "GM panel")

    async def crowd(self):
        """Enough foes for a second page of everything."""
        table = self.table
        gm, alice, do = table.gm, table.alice, table.do
        await self.begin("court", rules="spellbound")
        await do(alice, "character create", name="Zarozinia", stats="inspiration My sister")
        for number in range(1, 61):
            await do(gm, "foe add", name=f"Courtier {number:02} of the Dreaming City", auto=number > 27)
        await do(gm, "fight start")
        picker = reply(await do(alice, "maneuver"))
        await table.select(alice, picker, "Maneuver", "Strike")
        await table.select(alice, table.fresh(picker), "Target", "Courtier 02 of the Dreaming City")
        self.keep("long picker", picker)
        await self.turn("picker's boosts", alice, picker, "More")
        first = "Courtier 01 of the Dreaming City"
        await do(gm, "maneuver", name="Defend", character=first)
        self.keep("long receipt", reply(await do(gm, "maneuver", character=first)))
        card = self.keep("long card", table.card())
        await self.open("card's second page", gm, card, "Next page")
        await self.open("long panel", gm, card, "GM panel")
        await self.open("long options", alice, card, "Their options")
        log = self.keep("log", reply(await do(gm, "log")))
        await self.turn("older log", gm, log, "Older")

    async def prompts(self):
        table = self.table
        gm, alice, bob, do = table.gm, table.alice, table.bob, table.do
        await self.begin("temple")
        for who, name in ((bob, "Theleb"), (bob, "Yyrkoon"), (bob, "Cymoril"), (bob, "Dyvim"), (alice, "Elric")):
            await do(who, "character create", name=name)
        await do(gm, "foe add", name="Cultist", kind="rabble")
        await do(gm, "blade bind", character="Elric", name="Stormbringer", stormbringer=True)
        await do(alice, "blade draw")
        await do(gm, "damage", target="Cultist", amount=9, by="Elric")
        self.keep("soul", table.with_button("+2 Strength"))
        await do(gm, "damage", target="Dyvim", amount=1)
        self.keep("offer", table.with_button("Take it: Hurt"))
        table.dice(1, 1, 1)
        await do(gm, "fear", source="The pit", who="Cymoril")
        table.dice()
        self.keep("panic", table.with_button("Freeze"))
        await do(gm, "summon", name="Grome", kind="elemental", character="Yyrkoon")
        self.keep("onlookers", table.with_button("Call for Fear"))
        await do(bob, "summon", name="Quaolnargn", kind="demon", doom=1, character="Theleb")
        await self.open("terms form", gm, self.keep("summons", table.with_button("Other terms")), "Other terms")
        card = self.keep("card", table.card())
        await self.open("join form", gm, card, "Join")
        await self.open("edit form", alice, await self.open("sheet", alice, card, "My sheet"), "Edit")
        self.keep("end", reply(await do(gm, "game end")))
        self.keep("forget", reply(await do(alice, "player forget")))

        await self.begin("gate")
        await do(bob, "character create", name="Brut")
        await do(gm, "foe add", name="Guard")
        await do(gm, "fight start")
        self.keep("card with no pace", table.card())
        await do(gm, "wound", target="Guard", state="dead")
        self.keep("ending", table.with_button("End the fight"))
        self.keep("decided card", table.card())

    async def duels(self):
        table = self.table
        self.keep("duel's start", duel := reply(await table.alice.user.slash("spar")))
        await table.select(table.alice, duel, "Maneuver", "Defend")
        self.keep("duel", duel)
        table.stage.chance = Stage("").chance
        for who, name, action in ((table.bob, "duel's offer", "spar.answer"), (table.gm, "duel's end", "spar.again")):
            duel = replies(await who.user.slash("spar"))[0]
            while action not in (actions := actions_in((duel := table.fresh(duel)).components)):
                if "spar.lock" in actions:
                    await table.pick(who, duel, "Trick")
                else:
                    *_, last = (part["label"] for part in parts_of(duel.components) if part["type"] == 2)
                    await table.tap(who, duel, last)
            self.keep(name, duel)
        table.stage.chance = steady

    async def letters(self):
        """From here on nothing is delivered. These people are in no other game, so no other tap sends their mail."""
        table, people = self.table, self.venue.people
        carol, dave, erin, do = people["carol"], people["dave"], people["erin"], table.do
        table.env.bot.courier._drain = AsyncMock()
        await self.begin("road", carol)
        await do(dave, "character create", name="Oone")
        await do(carol, "foe add", name="Bandit")
        await do(dave, "roll", dice="d6", to="gm", note="Whispered")
        await do(carol, "fight start")
        await do(carol, "damage", target="Oone", amount=1)
        await self.begin("ford", carol)
        await do(erin, "character create", name="Shaarilla")
        await do(carol, "foe add", name="Troll")
        await do(carol, "fight start", mode="turns")


async def save(maker_class, name):
    folder = Path(__file__).with_name(f"format-{FORMAT}")
    with tempfile.TemporaryDirectory() as scratch:
        stage = Stage(f"sqlite:///{scratch}/doombound.db")
        stage.chance = steady
        async with simcord.run(stage.new_bot()) as env:
            maker = maker_class(Table(env, stage))
            await env.bot.clock.stop()
            env.bot.limit.count = lambda *_: None
            for step in maker.steps():
                await step()
            last_id = env.backend.snowflake()
        await stage.strike()
        with closing(sqlite3.connect(f"{scratch}/doombound.db")) as database:
            # simcord's interaction ids repeat from run to run. The undo steps would be most of the file.
            database.executescript("DELETE FROM receipts; DELETE FROM undo_steps")
            script = "\n".join(database.iterdump())
    lines = [f"{json.dumps(key)}: {json.dumps(it, ensure_ascii=False)}" for key, it in maker.saved.items()]
    saved = (
        f'{{"ids": {json.dumps(maker.venue.ids)}, "last id": {last_id}, "messages": {{\n' + ",\n".join(lines) + "\n}}"
    )
    for ending, text in (("sql", script), ("json", saved)):
        with (folder / f"{name}.{ending}").open("x", encoding="utf-8") as file:
            file.write(text + "\n")


if __name__ == "__main__":
    asyncio.run(save(Maker, "taps"))
