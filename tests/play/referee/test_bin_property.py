"""Whatever any command destroys comes back from the bin as it was."""

from random import Random

import pytest
from sqlalchemy import select

from bot.store.schema import GameRow
from tests.play.campaign.test_month import keep
from tests.play.map.test_map_backdrop import png
from tests.play.stored import STYLE
from tests.play.table import buttons, replies, reply

OTHER_STYLE = STYLE.replace(b'"d6"', b'"d8"')


async def furnish(table, chance):
    gm = table.gm
    table.env.bot.limit.per_minute = 10**6
    await table.start(pace="24h")
    await table.do(gm, "style add", file=("plain.toml", STYLE))
    await table.do(gm, "map new", width=8, height=8, picture=("cave.png", png("blue")))
    await table.do(gm, "map paint", terrain="wall", spaces=f"A{chance.randint(1, 8)}")
    await table.do(gm, "foe add", name="Champion", style="Plain")
    await table.do(gm, "foe add", name="Cultists", kind="rabble", count=chance.randint(2, 5))
    await table.do(gm, "foe add", name="Ghoul", hidden=True, stats=f"str {chance.randint(0, 3)}")
    await table.do(gm, "foe add", name="Corpse")
    await table.do(gm, "wound", target="Corpse", state="dead")
    for name, space in (("Elric", "C2"), ("Cultists", "F6"), ("Ghoul", "H1")):
        await table.do(gm, "map place", name=name, space=space)
    await table.do(gm, "blade bind", character="Elric", name="Mournblade")
    await table.do(gm, "doom add", target="Elric", amount=chance.randint(1, 2), reason="Cymoril")
    await keep(table, table.alice, "The sea is black tonight.")
    await table.do(table.alice, "library save", name="Elric")
    await table.do(gm, "library save", name="Plain")
    await table.do(gm, "encounter save", name="Ambush")


async def everything(table):
    """The game, but for its counters, and all that is stored beside it."""
    game = (await table.game()).model_dump(exclude={"step": True, "serial": True, "players": {"__all__": {"seen"}}})
    tables = GameRow.metadata.tables
    async with table.env.bot.database.read() as connection:

        async def rows(name):
            return {tuple(row) for row in await connection.execute(select(tables[name]))}

        same = {name: await rows(name) for name in ("library", "doom_ledger", "channels", "members")}
        return (game, same), {name: await rows(name) for name in ("log", "sources", "pictures")}


def command(who, name, /, **options):
    async def destroy(table):
        return getattr(table, who), await table.do(getattr(table, who), name, **options)

    return destroy


def replacing(replace, remove):
    """The newcomer is taken away again, or the old one would come back under a number."""

    async def destroy(table):
        result = await replace(table)
        await remove(table)
        return result

    return destroy


async def clear_fallen(table):
    return table.gm, await table.tap(table.gm, table.card(), "Clear the fallen")


async def clear_hidden(table):
    saved = await table.do(table.gm, "encounter save", name="Ambush")
    return table.gm, await table.tap(table.gm, reply(saved), "Clear the hidden foes")


async def end(table):
    return table.gm, await table.tap(table.gm, reply(await table.do(table.gm, "game end")), "Confirm")


async def save_over(table):
    await table.do(table.alice, "character edit", name="Elric", stats="melee 3")
    result = await table.do(table.alice, "library save", name="elric")
    await table.do(table.gm, "undo")
    return table.alice, result


WAYS = {
    "retire": command("alice", "character retire", name="Elric"),
    "retire another's": command("gm", "character retire", name="Moonglum"),
    "remove foes": command("gm", "foe remove", name="Champion, Cultists, Ghoul"),
    "remove a hidden foe": command("gm", "foe remove", name="Ghoul"),
    "clear the fallen": clear_fallen,
    "clear the hidden": clear_hidden,
    "remove a style": command("gm", "style remove", name="Plain"),
    "replace a style": replacing(
        command("gm", "style add", file=("plain.toml", OTHER_STYLE)), command("gm", "style remove", name="Plain")
    ),
    "clear the map": command("gm", "map clear"),
    "replace the map": command("gm", "map new", width=8, height=8, picture=("red.png", png("red"))),
    "remove an entry": command("alice", "library remove", name="Elric"),
    "remove an encounter": command("gm", "encounter remove", name="Ambush"),
    "save over a hero": replacing(save_over, command("alice", "library remove", name="Elric")),
    "save over an encounter": replacing(
        command("gm", "encounter save", name="AMBUSH", who="Champion"), command("gm", "encounter remove", name="Ambush")
    ),
    "import over an entry": replacing(
        command("gm", "library import", file=("plain.toml", OTHER_STYLE), replace=True),
        command("gm", "library remove", name="Plain"),
    ),
    "end the game": end,
}


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2, 3))])
async def test_all_that_is_destroyed_comes_back_equal(table, seed):
    chance = Random(seed)
    await furnish(table, chance)
    for name in chance.sample(list(WAYS), len(WAYS)):
        before, kept = await everything(table)
        who, result = await WAYS[name](table)
        if name != "end the game":
            assert (await everything(table))[0] != before, name
        (receipt,) = [message for message in replies(result) if "Bring back" in buttons(message)]
        if chance.random() < 0.2:
            await table.restart()
            table.env.bot.limit.per_minute = 10**6
        await table.tap(who, receipt, "Bring back")
        after, now_kept = await everything(table)
        assert after == before, name
        assert all(kept[part] <= now_kept[part] for part in kept), name
