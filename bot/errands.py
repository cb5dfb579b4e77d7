"""Actions that need more of the database than the snapshot: undo, export, import and forgetting."""

import re
from collections.abc import Callable
from io import BytesIO

import discord

from bot.render.text import mention, plain
from bot.sitting import Sitting
from bot.store import games, history, outbox
from bot.tables import Tables
from rules import table, transfer, undo
from rules.referee import perform

FORGOTTEN = "Someone"


async def take_back(tables: Tables, sitting: Sitting, count: int) -> None:
    connection, game_id, act = sitting.connection, sitting.stored.id, sitting.act
    steps = undo.choose_steps(act, await history.read_steps(connection, game_id), count)
    public = [step for step in steps if not step.secret]
    before_public = await history.game_before(connection, public[-1]) if public else None
    before_all = await history.game_before(connection, steps[-1])
    if before_public:
        act.shelf |= await tables.shelf(connection, game_id, before_public)
    await history.drop_steps(connection, game_id, steps)
    perform(act, lambda act: undo.restore(act, steps, before_public, before_all))


async def export(sitting: Sitting) -> discord.File:
    connection, game_id, act = sitting.connection, sitting.stored.id, sitting.act
    texts = await games.style_texts(connection, game_id, act.game.styles.values())
    data = transfer.export(act, texts, await history.read_ledger(connection, game_id))
    return discord.File(BytesIO(data), "doombound-game.json")


async def adopt(sitting: Sitting, imported: transfer.Imported) -> None:
    copy = transfer.Imported(imported.game.model_copy(deep=True), imported.styles, imported.ledger)
    perform(sitting.act, lambda act: transfer.adopt(act, copy))
    await history.write_ledger(sitting.connection, sitting.stored.id, 0, imported.ledger)


async def forget(sitting: Sitting, user: int) -> None:
    act, sitting.forgetting = sitting.act, True
    names = perform(act, lambda act: table.forget(act, user))
    living = [c.name for c in act.game.characters]
    in_markup = _scrubber(user, list(map(plain, names)), list(map(plain, living)))
    await history.forget(
        sitting.connection, act.game, sitting.stored.id, user, in_markup, _scrubber(user, names, living)
    )
    await outbox.forget(sitting.connection, sitting.stored.id, user, in_markup)
    sitting.ended = not any(map(act.game.has_joined, act.game.players))


def _scrubber(user: int, names: list[str], living: list[str]) -> Callable[[str], str]:
    """Names still in play are matched too, and kept, so that forgetting Wolf leaves Red Wolf alone."""
    longest_first = sorted({*names, *living, mention(user)}, key=len, reverse=True)
    pattern = re.compile(rf"(?<![^\W_])(?:{'|'.join(map(re.escape, longest_first))})(?![^\W_])")
    changes = dict.fromkeys(set(names) - set(living), FORGOTTEN) | {mention(user): "a former player"}
    return lambda text: pattern.sub(lambda match: changes.get(match[0], match[0]), text)
