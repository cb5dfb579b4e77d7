"""An export, with the styles, the history and the pictures that are stored beside a game."""

from dataclasses import dataclass
from itertools import accumulate

from bot import workers
from bot.engine import history_file
from bot.engine.imports import Contents, Packed, pack
from bot.engine.transaction import Transaction
from bot.store import history, pictures, whole_log
from bot.store import texts as long_texts
from bot.store.games import StoredGame
from rules.adventures.saving import sealed
from rules.journal.notes import texts_of
from rules.referee import transfer
from rules.state.audience import Reader
from rules.state.call import at_the_table
from rules.state.picture import EXPORT_BYTES, Picture, digests_in
from rules.state.snapshot import dump_game

LONG_HISTORY = 3
"""In batches."""
LONG_BYTES = 2**20


@dataclass(frozen=True)
class Export:
    """What goes in the file. A worker writes it once the connection is free, since a long history takes seconds."""

    stored: StoredGame
    contents: Contents
    pictures_left_out: int

    async def packed(self) -> Packed:
        long = len(self.contents.ledger) + len(self.contents.log) > LONG_HISTORY
        texts = sum(map(len, (*self.contents.journal_texts.values(), *self.contents.style_texts.values())))
        long |= texts + sum(len(picture.webp) for picture in self.contents.other_pictures) > LONG_BYTES
        return await workers.run(self.stored.id, pack, self.contents, long=long)


async def gather(transaction: Transaction, reader: Reader) -> Export:
    connection, stored, act = transaction.connection, transaction.stored, transaction.act
    act.need_player("export the game")
    game, texts = act.game if act.is_gm else sealed(act.game), await transaction.style_texts()
    if game.playing and game.playing.digest:
        texts[game.playing.digest] = act.adventure_text
    ledger = [history_file.squeezed(batch) async for batch in history.ledger_batches(connection, stored.id, reader)]
    log, told = [], list[str]()
    async for rows in whole_log.read(connection, stored.id, reader):
        log.append(history_file.squeezed(rows))
        told += [key for row in rows if pictures.IN_FACTS in (row["facts"] or "") for key in digests_in(row["facts"])]
    maps = [await picture_of(transaction), await picture_of(transaction, hidden=True) if game.hidden_map else None]
    # The history has a private call's note, for those who may read it.
    game = game.model_copy(update={"calls": list(map(at_the_table, game.calls))})
    game.journal = [entry for entry in game.journal if entry.admits(reader)]
    written = await long_texts.load(connection, stored.id, texts_of(game))
    others, left_out = await _other_pictures(transaction, [*digests_in(dump_game(game)), *reversed(told)])
    return Export(stored, Contents(game, texts, ledger, maps, log, others, written), left_out)


async def _other_pictures(transaction: Transaction, named: list[str]) -> tuple[list[Picture], int]:
    """Besides the maps', as many from the first as a file has room for, and how many more there are."""
    connection, game_id = transaction.connection, transaction.stored.id
    sizes, maps = await pictures.sizes(connection, game_id), [board.picture for board in transaction.act.game.boards]
    wanted = [key for key in dict.fromkeys(named) if key in sizes and key not in maps]
    totals = accumulate(sizes[key] for key in wanted)
    taken = wanted[: min(sum(total <= EXPORT_BYTES for total in totals), transfer.PICTURE_LIMIT)]
    return list((await pictures.load_all(connection, game_id, taken)).values()), len(wanted) - len(taken)


async def picture_of(transaction: Transaction, *, hidden: bool = False) -> Picture | None:
    game = transaction.act.game
    board = (game.hidden_map and game.hidden_map.board) if hidden else game.board
    return await pictures.load(transaction.connection, transaction.stored.id, board.picture if board else None)
