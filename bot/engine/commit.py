"""Writing a finished action: the snapshot, the log, the undo step and the outbox, in one transaction."""

from dataclasses import replace

from bot.engine import binning
from bot.engine.keeping import keep_beside
from bot.engine.telling import closing, messages
from bot.engine.telling.audience import (
    as_retold,
    audience_of,
    audience_of_row,
    keep_scene_name_in,
    place_card,
    warn_of_outsiders,
)
from bot.engine.telling.tellers import TELLERS, own_posts
from bot.engine.transaction import Transaction, shared_game
from bot.letters import Letter
from bot.render.results import headline
from bot.render.text import clip
from bot.store import games, history, outbox, prompt_posts
from bot.store.history import LogEntry
from rules.action import pace
from rules.action.act import Act
from rules.action.checks import Replied
from rules.action.events import Answered, Event, Said
from rules.action.result import Touched
from rules.maneuvers.events import Revealed, by_reveal
from rules.referee.undo import UndoStep
from rules.state.audience import TABLE, Audience
from rules.state.snapshot import FORMAT, dump_game


async def commit(transaction: Transaction) -> list[int]:
    """Returns the destinations that now have letters."""
    connection, stored, act = transaction.connection, transaction.stored, transaction.act
    if transaction.ended or act.result.ends_game:
        return await _end(transaction, messages.chronicle(act))
    place_card(transaction)
    keep_scene_name_in(transaction)
    for teller in TELLERS:
        await teller.before_saving(transaction)
    warn_of_outsiders(transaction)
    told = as_retold(transaction, messages.logged(act))
    parts = by_reveal(told)
    entries = messages.chronicle(act, parts[0])
    is_step = act.result.is_undo_step and not (transaction.forgetting or stored.is_private)
    _count(transaction, public=bool(entries) or (is_step and not act.result.secret))
    first = act.game.step
    act.game.step += len(act.result.stops)
    audience = audience_of(transaction) if entries or is_step else TABLE
    snapshot = dump_game(act.game)
    shared_game(snapshot, FORMAT)  # A snapshot that would not load must never be committed.
    await games.save(connection, stored, snapshot, None if stored.ended else pace.due_at(act.game))
    await games.change_members(connection, stored.id, transaction.members, set(act.game.players))
    for number, events in enumerate(parts, first):
        if rows := entries if number == first else messages.chronicle(act, events, signed=False):
            rows = [replace(row, audience=audience_of_row(transaction, row.event, audience)) for row in rows]
            await history.write_log(connection, stored.id, number, act.now, rows)
    if is_step:
        await _push_steps(transaction, parts, audience)
    if not stored.is_private:
        await binning.bin_the_lost(transaction)
    await keep_beside(transaction)
    if stored.ended or stored.is_private:
        return []
    posted = await prompt_posts.still_open(connection, stored.id)
    own = await own_posts(transaction, posted)
    letters = await closing.close_prompts(transaction, posted)
    letters += messages.outgoing(transaction, closing.shown_in_place(act, posted))
    letters += [letter for teller in TELLERS for letter in await teller.after(transaction)]
    letters = own + transaction.letters + await closing.track_prompts(transaction, letters)
    for teller in TELLERS:
        letters = teller.in_order(transaction, letters)
    await outbox.send(connection, stored.id, letters)
    return [destination for destination, _ in letters]


async def _push_steps(transaction: Transaction, parts: list[list[Event]], audience: Audience) -> None:
    """One for the action, and one for each further reveal that followed from it."""
    stored, act = transaction.stored, transaction.act
    result = act.result
    rolled = bool(transaction.dice.used) or result.advanced
    touched: list[Touched | None] = [*(stop.touched for stop in result.stops), result.touched]
    befores = [(stored.snapshot, stored.format), *((dump_game(stop.game), FORMAT) for stop in result.stops)]
    if result.rewound_to:
        touched[0], befores[0] = None, (result.rewound_to, FORMAT)
    for (number, events), changed, before in zip(messages.steps_of(act, parts), touched, befores, strict=True):
        step = UndoStep(0, number, act.user, _label(act, events), rolled, result.secret, changed, audience)
        await history.push_step(transaction.connection, stored.id, step, *before)


def _count(transaction: Transaction, *, public: bool) -> None:
    act = transaction.act
    # Whoever sets off a reveal from a DM has not seen it yet.
    seen = act.game.step + (public and not act.result.advanced)
    act.game.step += public
    if public:
        act.game.talk = act.game.talk + 1 if act.result.is_talk and not act.result.advanced else 0
    if act.game.private and act.result.advanced:
        act.game.private.page = act.game.step
    if act.result.catches_up and act.user is not None and act.user in act.game.players:
        act.game.players[act.user].seen = seen


def _label(act: Act, told: list[Event]) -> str:
    """How an undo will name this action. A secret one is only ever named to a GM."""
    events = act.result.events if act.result.secret else told
    named = [
        event for event in events if (isinstance(event, Replied) or not isinstance(event, Said)) and headline(event)
    ]
    if not named:
        return "A private change by the GM." if act.is_gm else "A private change."
    # An offer that lapsed because its owner acted is told first, but is not what they did.
    first = headline(min(named, key=lambda event: isinstance(event, Answered) and event.lapsed))
    reveal = next((event for event in named[1:] if isinstance(event, Revealed)), None)
    if reveal:
        # A pick is no step, but a command that set off the reveal is taken back with it.
        first = f"{clip(first, 300)} Then {headline(reveal)}" if act.result.undoable else headline(reveal)
    label = clip(first, 400)
    return f"{label} …" if len(named) > 1 else label


async def _end(transaction: Transaction, entries: list[LogEntry]) -> list[int]:
    stored = transaction.stored
    channels = list({transaction.caller.channel or stored.channel_id, stored.card_channel_id, stored.channel_id})
    letter = Letter(kind="post", text="\n".join(entry.text for entry in entries))
    game = transaction.act.game
    if game.duel or game.private or not game.players:  # Nobody could want it back.
        await games.remove(transaction.connection, stored.id)
    else:
        await games.save(transaction.connection, stored, dump_game(game), None)
        await games.change_members(transaction.connection, stored.id, transaction.members, set(game.players))
        if not stored.ended:
            await binning.bin_game(transaction)
    if stored.ended or stored.is_private or not entries:
        return []
    await outbox.send(transaction.connection, None, [(channel, letter) for channel in channels])
    return channels
