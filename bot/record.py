"""Writing a finished action: the snapshot, the log, the undo step and the outbox, in one transaction."""

from bot import mail
from bot.letters import Letter
from bot.render.results import tell
from bot.render.text import clip
from bot.sitting import Sitting
from bot.store import games, history, outbox
from bot.store.history import Entry
from rules import pace
from rules.act import Act
from rules.events import StyleSaved
from rules.stormbringer.events import DoomChanged
from rules.transfer import FORMAT, DoomEntry, dump_game, load_game
from rules.undo import Step


async def record(sitting: Sitting) -> list[int]:
    """Returns the destinations that now have letters."""
    connection, stored, act = sitting.connection, sitting.stored, sitting.act
    entries = mail.chronicle(act)
    if sitting.ended:
        return await _end(sitting, entries)
    is_step = act.undoable or (act.advanced and not sitting.forgetting)
    _count(sitting, public=bool(entries) or (is_step and not act.secret))
    _place_card(sitting)
    snapshot = dump_game(act.game)
    load_game(snapshot)  # A snapshot that would not load must never be committed.
    await games.save(connection, stored, snapshot, pace.due_at(act.game))
    await games.change_members(connection, stored.id, sitting.members, set(act.game.players))
    if entries:
        await history.write_log(connection, stored.id, act.game.step, act.now, entries)
    if is_step:
        step = Step(
            0, act.game.step, act.user, _label(act, entries), bool(sitting.dice.used) or act.advanced, act.secret
        )
        before = (act.rewound_to, FORMAT) if act.rewound_to else (stored.snapshot, stored.format)
        await history.push_step(connection, stored.id, step, *before)
    await _keep_outside(sitting)
    letters = mail.outgoing(sitting, entries)
    await outbox.send(connection, stored.id, letters)
    return [destination for destination, _ in letters]


def _count(sitting: Sitting, *, public: bool) -> None:
    act = sitting.act
    # Whoever sets off a reveal from a DM has not seen it yet.
    seen = act.game.step + (public and not act.advanced)
    act.game.step += public
    plays = act.undoable if act.plays is None else act.plays
    if plays and act.user is not None and act.user in act.game.players:
        act.game.players[act.user].seen = seen


def _place_card(sitting: Sitting) -> None:
    """A fight's card stays where the fight began. Otherwise it is at home, or wherever /status last asked for it."""
    stored, seat, fight = sitting.stored, sitting.seat, sitting.act.game.fight
    if fight and fight.channel:
        stored.card_channel_id = fight.channel
    elif seat.channel and not sitting.act.secret and (sitting.repost_card or seat.channel == stored.channel_id):
        stored.card_channel_id = seat.channel
    if seat.place and seat.channel == stored.card_channel_id:
        stored.place = seat.place


def _label(act: Act, entries: list[Entry]) -> str:
    """How an undo will name this action. A secret one is only ever named to a GM."""
    told = [Entry(text) for text in map(tell, act.events) if text] if act.secret else entries
    lines = [entry.headline for entry in told if not entry.text.startswith(("-# ", "💬"))]
    if not lines:
        return "A private change by the GM."
    reveal = next((line.removeprefix("### ") for line in lines if line.endswith(": the reveal")), "")
    first = lines[0].removeprefix("### ")
    if reveal and reveal != first:
        # A pick is no step, but a command that set off the reveal is taken back with it.
        first = f"{clip(first, 300)} Then {reveal}" if act.undoable else reveal
    return clip(first, 400) + " …" * (len(lines) > 1)


async def _keep_outside(sitting: Sitting) -> None:
    connection, game_id, act = sitting.connection, sitting.stored.id, sitting.act
    doom = [
        DoomEntry(character=event.character, change=event.change, doom=event.doom, reason=event.reason, at=act.now)
        for event in act.events
        if isinstance(event, DoomChanged)
    ]
    await history.write_ledger(connection, game_id, act.game.step, doom)
    styles = [event for event in act.events if isinstance(event, StyleSaved)]
    for style in styles:
        await games.save_style(connection, game_id, style.digest, style.text)
    if styles:
        older = [await history.game_before(connection, step) for step in await history.read_steps(connection, game_id)]
        await games.keep_styles(connection, game_id, {d for game in (act.game, *older) for d in game.styles.values()})


async def _end(sitting: Sitting, entries: list[Entry]) -> list[int]:
    channel = sitting.seat.channel or sitting.stored.card_channel_id
    await games.remove(sitting.connection, sitting.stored.id)
    await outbox.send(
        sitting.connection, None, [(channel, Letter(kind="post", text="\n".join(e.text for e in entries)))]
    )
    return [channel]
