"""Games made through the store, and the real bot as a child process to play them against."""

import asyncio
import os
import sqlite3
import tempfile
import time
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from bot.engine.caller import Caller
from bot.engine.runner import Runner, running
from bot.store.database import Database
from rules.table import fights, foes, gm_tools, roster
from tests.dice import seeded
from tests.process.child import Child
from tests.process.simulated import SimulatedDiscord

# Armor that nothing pierces keeps every round plain, and every fight going.
UNHURTABLE = "protection 99"
GAMES_A_SERVER = 10


@dataclass
class Party:
    game_id: int
    server: object
    channel: object
    people: list
    """The GM first."""

    def caller(self, who):
        return Caller(self.game_id, who.id, self.channel.id, self.server.id)


class Rig:
    def __init__(self, discord, folder, runner):
        self.discord, self.folder, self.runner = discord, folder, runner
        self.file = folder / "bench.db"
        self.child, self._servers, self._made = None, [], 0

    async def table(self, players, rules="stormbringer"):
        """A game with no characters yet."""
        if self._made % GAMES_A_SERVER == 0:
            self._servers.append(self.discord.create_guild(f"server {self._made}"))
        self._made += 1
        server = self._servers[-1]
        channel = server.create_text_channel(f"table-{self._made}")
        people = [server.add_member(self.discord.create_user(f"p{self._made}-{n}")) for n in range(players + 1)]
        gm = Caller(0, people[0].id, channel.id, server.id, place=f"server › #table-{self._made}")

        async def found(transaction):
            await running(gm_tools.welcome)(transaction)
            return transaction.stored.id

        founded = await self.runner.transact(gm, found, new_game=gm_tools.new_game(gm.user, rules))
        return Party(founded.value, server, channel, people)

    async def party(self, players=2, foe_count=1, *, fighting=True):
        """A fight by maneuvers, in its first round."""
        party = await self.table(players)
        people = party.people
        for number, who in enumerate(people[1:]):
            await self.run(party, who, roster.create, f"Hero {number}", "Sellsword", stats=UNHURTABLE)
        await self.run(party, people[0], foes.add, "Champion", count=foe_count, template="Champion", stats=UNHURTABLE)
        if fighting:
            await self.run(party, people[0], fights.start)
        return party

    async def run(self, party, who, rule, *args, **kwargs):
        await self.runner.run(party.caller(who), lambda act: rule(act, *args, **kwargs))

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.file, timeout=30)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    def lengthen_log(self, party, rows, where="1"):
        """Add so many rows, by repeating those that the game has."""
        columns = ", ".join(row[1] for row in self.sql("PRAGMA table_info(log)") if row[1] != "id")
        counter = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {rows})"
        copies = f"SELECT {columns} FROM n CROSS JOIN log WHERE game_id = {party.game_id} AND {where} LIMIT {rows}"
        self.sql(f"{counter} INSERT INTO log ({columns}) {copies}")

    async def start(self, **options):
        """Hand the database to the child, and let it post each game's card and pickers."""
        await self.runner.database.close()
        self.sql("""DELETE FROM outbox WHERE letter LIKE '{"kind":"post"%'""")
        self.child = await Child.start(self.discord.port, self.folder, database_url=f"sqlite:///{self.file}", **options)
        await self.child.connected()
        await self.drained(every=0.1)

    async def drained(self, every=0.005):
        async with asyncio.timeout(900):
            while self.sql("SELECT 1 FROM outbox LIMIT 1"):
                await asyncio.sleep(every)

    async def pick(self, party, who, **options):
        """Seconds from a /maneuver to its reply."""
        reply = await self.discord.reply(who.slash(party.channel, "maneuver", name="Lunge", **options))
        assert "ocked in" in reply.text, reply.text
        return reply.seconds

    async def idle(self):
        """Until the bot and its workers have used no processor time for half a second."""
        before = None
        while before != (before := round(self.processor_seconds(), 2)):
            await asyncio.sleep(0.5)

    def processor_seconds(self):
        """Of the bot and its workers, over all their threads."""
        pids = [self.child.process.pid]
        for children in Path(f"/proc/{pids[0]}/task").glob("*/children"):
            with suppress(OSError):
                pids += map(int, children.read_text().split())
        ended = Path(f"/proc/{pids[0]}/stat").read_text().rpartition(")")[2].split()[13:15]
        # Linux's id for a process's own clock, which is far finer than the ticks in /proc.
        return sum(time.clock_gettime(~pid << 3 | 2) for pid in pids) + sum(map(int, ended)) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self):
        """The bot's peak and each of its workers', added up. Pages that they share are counted for each."""
        total = 0
        for status in Path("/proc").glob("[0-9]*/status"):
            with suppress(OSError):
                fields = dict(line.split(":", 1) for line in status.read_text().splitlines())
                if self.child.process.pid in (int(fields["Pid"]), int(fields["PPid"])):
                    total += int(fields.get("VmHWM", "0").split()[0])
        return total / 1024


@asynccontextmanager
async def rigged():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        database = Database(f"sqlite:///{folder}/bench.db")
        await database.open()
        async with SimulatedDiscord() as discord:
            rig = Rig(discord, folder, Runner(database, seeded(1), lambda: datetime.now(UTC), lambda _: None))
            try:
                yield rig
                assert rig.child is None or " ERROR " not in rig.child.output, rig.child.output
            finally:
                await database.close()
                if rig.child:
                    await rig.child.stop()


def report(what, figure, target=None, met=None):
    verdict = f"  [{target}: {'met' if met else 'MISSED'}]" if target else ""
    print(f"{what}: {figure}{verdict}", flush=True)
