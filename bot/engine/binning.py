"""Putting what an action took away in the bin, in that action's transaction."""

from bot.engine.transaction import Transaction
from bot.store import bins, sources
from bot.store.bins import Thing
from rules.action.events import PutBack, Undone
from rules.referee.bins import KINDS, changes


async def bin_the_lost(transaction: Transaction) -> None:
    connection, stored, act = transaction.connection, transaction.stored, transaction.act
    if transaction.had is None or transaction.forgetting or act.game.duel:
        return
    things, unasked = [], []
    for kind, lost, gained in changes(transaction.had, act.game):
        await bins.note_returned(connection, stored.id, kind, [*gained, *lost])
        for key, thing in lost.items():
            packed = KINDS[kind].pack(act, transaction.before, thing)
            texts = await sources.load(connection, stored.id, packed.box.styles.values())
            body = packed.parcel(texts).model_dump_json()
            things.append(Thing(kind, packed.name, key, body, stored.id, packed.owner, packed.gm_only))
            if thing in act.result.departed:
                unasked.append(things[-1])
    # What a round, an undo or a player's summoning takes away is nobody's to answer for, and gets no receipt.
    asked = not act.result.advanced and not any(isinstance(event, Undone | PutBack) for event in act.result.events)
    theirs = [thing for thing in things if asked and thing not in unasked and (act.is_gm or not thing.gm_only)]
    transaction.binned += await bins.put(connection, theirs, act.user, act.now)
    await bins.put(connection, [thing for thing in things if thing not in theirs], None, act.now)


async def bin_game(transaction: Transaction) -> None:
    merged_by, act = transaction.merged_by, transaction.act
    kind, user = (bins.MERGED, merged_by) if merged_by else (bins.ENDED, act.user)
    transaction.binned += await bins.put_game(transaction.connection, transaction.stored, user, act.now, kind)
