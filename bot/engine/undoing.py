"""Taking actions back, and putting them back, from the snapshots that the history keeps."""

from dataclasses import replace

from bot.engine.runner import Runner
from bot.engine.telling.audience import audience_of, place_card
from bot.engine.transaction import Transaction
from bot.store import history, undos
from rules.action.events import PutBack, Undone
from rules.referee import undo
from rules.referee.consequences import perform

ELSEWHERE = "Something done in another place."


async def take_back(runner: Runner, transaction: Transaction, count: int) -> None:
    connection = transaction.connection
    game_id = transaction.stored.id
    act = transaction.act
    steps = undo.choose_steps(act, await history.read_steps(connection, game_id), count)
    between = [await history.game_before(connection, step) for step in steps if not step.secret]
    before_public = between.pop() if between else None
    before_all = await history.game_before(connection, steps[-1])
    if before_public:
        act.own_styles |= await runner.sources.styles(connection, game_id, before_public)
    await undos.take_back(connection, game_id, steps)
    key = undo.key_of(act.game, steps)
    left = act.game.copied()
    perform(act, lambda act: undo.restore(act, steps, before_public, before_all, between))
    _keep_labels_private(transaction, steps)
    # A reveal that the undo set off has shown its picks, which nothing can put back.
    if not act.result.advanced:
        await undos.keep(connection, game_id, undo.LastUndo(key, act.user, left, act.game))


async def put_back(runner: Runner, transaction: Transaction, key: int) -> None:
    connection = transaction.connection
    game_id = transaction.stored.id
    last = await undos.last(connection, game_id)
    steps = await history.read_steps(connection, game_id, undone=True)
    if last and last.key == key:
        transaction.act.own_styles |= await runner.sources.styles(connection, game_id, last.before)
    perform(transaction.act, lambda act: undo.put_back(act, key, last, steps))
    _keep_labels_private(transaction, steps)
    await undos.put_back(connection, game_id, key, steps)


def _keep_labels_private(transaction: Transaction, steps: list[undo.UndoStep]) -> None:
    """An undo quotes an action only to those who could read it."""
    result = transaction.act.result
    if result.secret:
        return
    place_card(transaction)
    told = audience_of(transaction)
    private = {step.label for step in steps if not step.secret and not step.audience.includes(told)}
    for index, event in enumerate(result.events):
        if isinstance(event, Undone | PutBack):
            labels = tuple(ELSEWHERE if label in private else label for label in event.labels)
            result.events[index] = replace(event, labels=labels)
