"""Who is told what about an action."""

from collections.abc import Iterable

from bot.letters import Letter
from bot.render import parts
from bot.render.results import tell
from bot.render.text import LONG_MESSAGE, MESSAGE, mention, pack, plain, small
from bot.sitting import Sitting
from bot.store.history import Entry
from rules.act import Act
from rules.events import Aside, Called, Event, Notice, Prompt, Reminded, Said

LOG_ROW = 1800


def _addressee(event: Event) -> int | None:
    """The one person whom an event is for, if it is not for the table."""
    return event.user if isinstance(event, Aside) or (isinstance(event, Prompt) and event.private) else None


def _is_public(event: Event) -> bool:
    return not isinstance(event, Aside) and not (isinstance(event, Prompt) and event.private)


def chronicle(act: Act) -> list[Entry]:
    """What the table is told, and the log keeps."""
    if act.secret:
        return []
    # Someone who has just been forgotten must not be named, and a reveal belongs to nobody.
    actor, entries = act.user if act.user in act.game.players else None, []
    for event in act.events:
        if _is_public(event) and not isinstance(event, Prompt | Reminded):
            author = event.author if isinstance(event, Said) else None if act.advanced else actor
            notable = not (isinstance(event, Said) or (isinstance(event, Notice) and event.minor))
            pieces = pack(filter(None, [tell(event)]), LOG_ROW)
            entries += [Entry(text, author, notable and not index) for index, text in enumerate(pieces)]
    # A lock that sets off a reveal is no act of its own.
    if entries and actor is not None and (act.undoable or not act.advanced):
        role = f" (GM, acting for {plain(act.acted_for)})" if act.acted_for else " (GM)" * act.is_gm
        entries.append(Entry(small(f"by {mention(actor)}{role}"), actor, notable=False))
    return entries


def _with_prompts(
    game_id: int, blocks: list[str], prompts: Iterable[tuple[Prompt, tuple[int, ...]]], limit: int
) -> list[Letter]:
    """Each prompt ends a message, so that its buttons stand right under its own words."""
    letters: list[Letter] = []
    for prompt, users in prompts:
        *before, last = pack([*blocks, " ".join([*map(mention, users), tell(prompt)])])
        if before:
            before, last = pack(blocks, limit), " ".join([*map(mention, users), tell(prompt)])
        letters += [Letter(kind="post", text=text) for text in before]
        letters.append(
            Letter(kind="post", text=last, buttons=parts.prompt_buttons(prompt, "answer", game_id), mentions=users)
        )
        blocks = []
    return letters + [Letter(kind="post", text=text) for text in pack(blocks, limit)]


def prompt_letters(game_id: int, events: Iterable[Event]) -> list[Letter]:
    """Private words, with any prompts' buttons."""
    events = list(events)
    blocks = [text for event in events if not isinstance(event, Prompt) and (text := tell(event))]
    return _with_prompts(game_id, blocks, [(event, ()) for event in events if isinstance(event, Prompt)], MESSAGE)


def private_letters(sitting: Sitting) -> list[Letter]:
    act = sitting.act
    mine = [
        event for event in act.events if act.secret or (_addressee(event) is not None and _addressee(event) == act.user)
    ]
    return prompt_letters(sitting.stored.id, mine)


def outgoing(sitting: Sitting, entries: list[Entry]) -> list[tuple[int, Letter]]:
    act, stored = sitting.act, sitting.stored
    if act.secret:
        return []
    called = tuple(user for event in act.events if isinstance(event, Called) for user in event.users)
    # A reveal belongs with the fight's cards, wherever its last pick was made.
    channel = (sitting.fight_channel if act.advanced else None) or act.channel or stored.card_channel_id
    prompts = [
        (
            event,
            (event.user,)
            if event.urgent
            and event.user is not None
            and event.user not in called
            and (event.user != act.user or act.advanced)
            else (),
        )
        for event in act.events
        if isinstance(event, Prompt) and not event.private
    ]
    posts = _with_prompts(stored.id, [entry.text for entry in entries], prompts, LONG_MESSAGE)
    if sitting.pin:
        posts[0] = posts[0].model_copy(update={"pin": True})
    letters = [(channel, post) for post in posts]
    reminders = [event for event in act.events if isinstance(event, Reminded)]
    letters += [
        (stored.card_channel_id, Letter(kind="post", text=tell(event), mentions=event.users)) for event in reminders
    ]
    round_id = act.game.fight.round_id if act.game.fight else 0
    repost = sitting.repost_card or act.advanced or bool(called)
    letters.append((stored.card_channel_id, Letter(kind="card", mentions=called, repost=repost, round_id=round_id)))
    return letters + _direct(sitting, called, round_id)


def _direct(sitting: Sitting, called: tuple[int, ...], round_id: int) -> list[tuple[int, Letter]]:
    act, letters = sitting.act, []
    joined = {user for user, player in act.game.players.items() if player.standing == "joined"}
    picking = act.game.fight is not None and act.game.fight.mode == "maneuvers"
    for event in act.events:
        user = _addressee(event)
        if user is not None and user != act.user and user in joined:
            for letter in prompt_letters(sitting.stored.id, [event]):
                text = f"{small(plain(sitting.stored.place))}\n{letter.text}"
                letters.append((user, Letter(kind="note", text=text, buttons=letter.buttons)))
    for user in called:
        if picking and user in joined:
            letters.append((user, Letter(kind="picker", round_id=round_id)))
        elif user != act.user:
            letters.append((user, Letter(kind="roll call")))
    return letters
