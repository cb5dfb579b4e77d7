"""The worst that the limits allow one table. Each function prepares a table, and returns what sets it off."""

import json
from io import BytesIO
from math import isqrt
from random import Random

from PIL import Image

from bot.engine import history_file
from bot.render.pictures.backdrop import UPLOAD_PIXELS
from bot.store import whole_log
from rules.adventures.adventure_file import MOST_CHOICES, MOST_SCENES
from rules.journal import notes
from rules.maneuvers.picks import lock_typed
from rules.map import editing
from rules.referee import transfer
from rules.sheets import own_styles
from rules.state.audience import Reader
from rules.state.character import SQUAD_LIMIT
from rules.state.journal import JOURNAL_LIMIT, TEXT_LIMIT
from rules.state.plan import PLAN_LIMIT, Plan
from rules.styles.style_file import read_style
from rules.table import fights, foes
from tests.rules.styles.samples import vast

SQUADS = 98
HISTORY = 10_000
STORM = """
name = "Storm"
grid = [["Flurry", "Cover"]]
[maneuvers]
Flurry = { attack = "d8/d8/d8/d8", defense = "d4", balancing = true }
Cover = { defense = "d6", guard = true, balancing = true }
"""


def muster(act, squads, *, members, guarding=False):
    """Squads that attack the hero four times each, or with `guarding`, half of them attack one whom the rest guard."""
    own_styles.add_style(act, read_style(STORM.encode()))
    for number in range(squads):
        side = "; side raiders" if guarding and number % 2 else ""
        foes.add(act, f"Host {number:02}", "rabble", members, style="Storm", stats=f"protection 99{side}")


def lock_the_hosts(act, *, guarding=False):
    for squad in act.game.fighters:
        if squad.owner is not None:
            continue
        if not squad.rabble:
            lock_typed(act, "Defend", character=squad.id)
        elif guarding and squad.side != "raiders":
            lock_typed(act, "Cover", character=squad.id)
            act.game.secrets.picks[squad.id].guard = act.find("Champion").id
        else:
            lock_typed(act, "Flurry", "Champion" if guarding else "Hero 0", character=squad.id)


async def hosts(rig, squads, members, *, guarding=False, repeat=False):
    """A party whose hero's pick will set off the reveal."""
    party = await rig.party(players=1, fighting=False)
    gm = party.people[0]
    await rig.run(party, gm, lambda act: setattr(act.game.settings, "repeat", repeat))
    await rig.run(party, gm, muster, squads, members=members, guarding=guarding)
    await rig.run(party, gm, fights.start)
    await rig.run(party, gm, lock_the_hosts, guarding=guarding)
    return party


async def largest_reveal(rig):
    party = await hosts(rig, SQUADS, SQUAD_LIMIT)
    return lambda: party.people[1].slash(party.channel, "maneuver", name="Defend")


async def full_map(rig):
    def fill(act):
        editing.new(act, 26, 26)
        for number in range(12):
            side = "; side raiders" if number % 2 else ""
            foes.add(act, f"Host {number:02}", "rabble", SQUAD_LIMIT, stats=f"protection 99{side}", auto=True)
        fights.start(act, "turns", "Hero 0, " + ", ".join(f"Host {number:02}" for number in range(12)))

    party = await rig.party(players=1, fighting=False)
    await rig.run(party, party.people[0], fill)
    return lambda: party.people[0].slash(party.channel, "fight next")


async def long_history(rig):
    party = await rig.party()
    for _ in range(2):
        await rig.run(party, party.people[0], fights.stop_waiting)
    last = f"game_id = {party.game_id} AND step = (SELECT max(step) FROM log WHERE game_id = {party.game_id})"
    rig.lengthen_log(party, HISTORY * rig.sql(f"SELECT count(*) FROM log WHERE {last}")[0][0], last)
    return party


async def after_tapping(rig, who, channel, command, label):
    await rig.discord.reply(who.slash(channel, command))
    return await who.click(rig.discord.messages(channel, who)[-1], label=label)


async def forget(rig):
    party = await long_history(rig)
    return lambda: after_tapping(rig, party.people[1], party.channel, "player forget", "Confirm")


async def chronicle(rig):
    party = await long_history(rig)
    return lambda: after_tapping(rig, party.people[0], party.channel, "log", "Download")


async def large_import(rig):
    party = await rig.party()
    exported = await rig.runner.look(party.caller(party.people[0]), lambda act: transfer.export(act, {}, []))
    document = json.loads(exported)
    entry = {"character": 1, "change": 1, "doom": 1, "reason": "A soul", "at": "2026-01-01T00:00:00Z"}
    document["doom_ledger"] = [entry] * ((transfer.MAX_BYTES - 100_000) // (len(json.dumps(entry)) + 2))
    file = ("game.json", json.dumps(document).encode())
    channel = party.server.create_text_channel("new-home")
    return lambda: party.people[0].slash(channel, "game import", file=file)


async def gzipped_export(rig):
    party = await long_history(rig)
    return lambda: party.people[0].slash(party.channel, "game export")


async def gzipped_import(rig):
    """As many rows of real play as an export may unpack to."""
    party = await rig.party()
    await rig.run(party, party.people[0], fights.stop_waiting)
    document = await rig.runner.look(party.caller(party.people[0]), lambda act: transfer.write(act.game, {}, None))
    async with rig.runner.database.read() as connection:
        batches = whole_log.read(connection, party.game_id, Reader(party.people[0].id, True))
        lines = [history_file.line_of(row) async for rows in batches for row in rows]
    times = transfer.MAX_UNPACKED // sum(map(len, lines))
    while not (data := transfer.fitted(transfer.with_history(document, [], lines * times))):
        times = times * 99 // 100
    channel = party.server.create_text_channel("new-home")
    return lambda: party.people[0].slash(channel, "game import", file=("game.json.gz", data))


async def largest_portrait(rig):
    """With transparency, and in a format that cannot be decoded at a smaller size."""
    party, file, side = await rig.party(), BytesIO(), isqrt(UPLOAD_PIXELS)
    noise = Image.frombytes("RGBA", (1000, 1000), Random(1).randbytes(4_000_000))
    noise.resize((side, side), Image.Resampling.NEAREST).save(file, "PNG", compress_level=3)
    portrait = "face.png", file.getvalue()
    return lambda: party.people[1].slash(party.channel, "character edit", name="Hero 0", portrait=portrait)


async def largest_adventure(rig):
    """Read for the library, and then read again and stored as it is begun."""
    party, last = await rig.party(fighting=False), MOST_SCENES - 1
    parts = [
        'name = "The Long Road"\nabout = "Far"\nstart = "s0"',
        f'[scenes.s{last}]\ntitle = "End"\nending = "good"',
    ]
    for at in range(last):
        ways = (f'{{ label = "Way {far}", to = "s{min(at + far, last)}" }}' for far in range(1, MOST_CHOICES + 1))
        parts.append(f'[scenes.s{at}]\ntitle = "Mile {at}"\ntext = "{"Dust, " * 175}"\nchoices = [{", ".join(ways)}]')
    gm, file = party.people[0], ("road.toml", "\n".join(parts).encode())

    async def import_and_play():
        imported = await rig.discord.reply(gm.slash(party.channel, "library import", file=file))
        assert "The Long Road" in imported.text, imported.text
        return await gm.slash(party.channel, "play", adventure="The Long Road")

    return import_and_play


async def full_journal(rig):
    def fill(act):
        for number in range(JOURNAL_LIMIT):
            text = f"{number:04} Hero 0 came by. " * (TEXT_LIMIT // 21)
            notes.add(act, f"Note {number}", text, author=act.user)

    party = await rig.party()
    await rig.run(party, party.people[0], fill)
    return party


async def journal_export(rig):
    party = await full_journal(rig)
    return lambda: party.people[0].slash(party.channel, "game export")


async def journal_forget(rig):
    party = await full_journal(rig)
    return lambda: after_tapping(rig, party.people[1], party.channel, "player forget", "Confirm")


async def planned_rounds(rig):
    """Everyone has a full plan, so that the hero's pick sets off three of the largest reveals."""

    def plan(act):
        for foe in [fighter for fighter in act.game.fighters if fighter.owner is None]:
            pick = act.game.secrets.picks[foe.id]
            act.game.secrets.plans[foe.id] = planned = Plan(round=1, since=1, readers=[act.user], press_on=True)
            planned.picks = [pick.model_copy(update={"readers": []})] * PLAN_LIMIT

    party = await hosts(rig, SQUADS, SQUAD_LIMIT, repeat=True)
    await rig.run(party, party.people[0], plan)
    return lambda: party.people[1].slash(party.channel, "maneuver", name="Defend", then="Defend, Defend", press_on=True)


async def style_check(rig):
    party, loaded = await rig.party(), read_style(vast())
    await rig.run(party, party.people[0], own_styles.add_style, loaded)
    return lambda: party.people[0].slash(party.channel, "style check", name=loaded.style.name)


def is_finished(reply):
    """A style check answers at once with its progress, and the review takes that message's place."""
    return "Dueling " not in reply.text


async def nothing(rig):
    party = await rig.party()
    return lambda: party.people[0].slash(party.channel, "log")


WORST = {
    "nothing much, for comparison": nothing,
    "the largest reveal": largest_reveal,
    "a full map on autopilot": full_map,
    f"a forget with {HISTORY:,} rounds": forget,
    f"a chronicle of {HISTORY:,} rounds": chronicle,
    "a 10 MB import": large_import,
    f"an export of {HISTORY:,} rounds": gzipped_export,
    "the largest gzipped import": gzipped_import,
    "the largest portrait": largest_portrait,
    "the largest adventure": largest_adventure,
    "an export of a full journal": journal_export,
    "a forget with a full journal": journal_forget,
    "three of the largest reveals, planned": planned_rounds,
    "a style check": style_check,
}
