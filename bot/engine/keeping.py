"""What an action stores beside its snapshot and its public log: GMs' rolls, the Doom ledger, files, texts, pictures."""

from bot.engine.telling import messages
from bot.engine.telling.audience import (
    audience_of_words,
)
from bot.engine.transaction import Transaction
from bot.render.text import plain
from bot.store import history, pictures, sources, texts
from bot.store.history import LogEntry
from rules.action.events import SourceSaved
from rules.action.pictures import PictureSaved
from rules.core.errors import OverLimit
from rules.journal.notes import TextSaved
from rules.maneuvers.events import by_reveal
from rules.referee.transfer import DoomEntry
from rules.state.audience import Audience
from rules.state.picture import GAME_BYTES, Picture
from rules.stormbringer.events import DoomChanged


async def keep_beside(transaction: Transaction) -> None:
    connection, game_id, act = transaction.connection, transaction.stored.id, transaction.act
    if notes := [note for note in act.result.notes if note.author]:
        rolls = [LogEntry(plain(note.text), note.author, notable=False, audience=Audience(gms=True)) for note in notes]
        # No undo reaches step 0, and a step of their own would show the table that something had happened.
        await history.write_log(connection, game_id, 0, act.now, rolls)
    for number, events in messages.steps_of(act, by_reveal(act.result.events)):
        doom = [
            DoomEntry(character=event.character, change=event.change, doom=event.doom, reason=event.reason, at=act.now)
            for event in events
            if isinstance(event, DoomChanged)
        ]
        if doom:
            await history.write_ledger(connection, game_id, number, doom, audience_of_words(transaction))
    if files := [event for event in act.result.events if isinstance(event, SourceSaved)]:
        for file in files:
            await sources.save(connection, game_id, file.digest, file.text)
        await _drop_unused(transaction)
    if written := [event for event in act.result.events if isinstance(event, TextSaved)]:
        for text in written:
            await texts.save(connection, game_id, text.digest, text.text)
        await pictures.sweep(connection, game_id)
    if new := {event.picture for event in act.result.events if isinstance(event, PictureSaved)}:
        await _keep_pictures(transaction, new)


async def _keep_pictures(transaction: Transaction, new: set[Picture]) -> None:
    connection, game_id = transaction.connection, transaction.stored.id
    for picture in new:
        await pictures.save(connection, game_id, picture)
    await pictures.sweep(connection, game_id)
    if sum((await pictures.sizes(connection, game_id)).values()) > GAME_BYTES:
        raise OverLimit(f"A game can keep {GAME_BYTES // 2**20} MB of pictures at most. Try again without one.")


async def _drop_unused(transaction: Transaction) -> None:
    """The styles and adventures that no undo could bring back."""
    connection, game_id = transaction.connection, transaction.stored.id
    older = [await history.game_before(connection, step) for step in await history.read_steps(connection, game_id)]
    kept = [transaction.act.game, *older]
    digests = {digest for game in kept for digest in game.styles.values()}
    await sources.keep_only(connection, game_id, digests | {game.playing.digest for game in kept if game.playing})
