"""Calls, for a test or for an answer: who is awaited, their rolls, and what happens to the late."""

from collections.abc import Sequence
from dataclasses import replace

from rules.action import absence, pace
from rules.action.act import Act, Who, need_able
from rules.action.checks import Asked, CallMade, Checked, Edge, Replied, Unsealed
from rules.action.events import Aside, Event, Reminded
from rules.action.features import features
from rules.action.naming import all_named
from rules.action.whom import party
from rules.checks import checks, prizes
from rules.core.errors import BadInput, Impossible, NotAllowed, OverLimit, Stale
from rules.core.model import SAY_LIMIT
from rules.core.names import clean_text, listed
from rules.map.pieces import find_targets
from rules.rulesets import rule_set
from rules.state.call import CALL_LIMIT, CALLED_LIMIT, Answer, Ask, Call, Rolled, Sealed
from rules.state.character import Character
from rules.state.check import Check, Difficulty, ScoreName
from rules.state.game import Game
from rules.stormbringer.modifiers import careers_among
from rules.table.squads import as_if_alone, set_apart

_KEPT = Rolled.model_fields.keys() - {"character"}


def call_check(
    act: Act,
    attribute: ScoreName,
    who: str | None = None,
    career: str | None = None,
    difficulty: Difficulty = "moderate",
    note: str | None = None,
    secret: bool = False,
    against: Who | None = None,
    needs: int | None = None,
    stake: bool = False,
    success: str | None = None,
    clock: str | None = None,
) -> None:
    act.need_gm("call for a test")
    game = act.game
    check = checks.read_check(act, attribute, difficulty, needs, against, note, stake)
    called = those_called(act, who, check.against, secret=secret)
    rules = rule_set(game.rules)
    rolling = [*called, *(c for c in act.known if c.id == check.against)]
    careers = careers_among((name for c in rolling for name in rules.careers(c)), career, rules.career_word)
    prize = prizes.read_prize(act, success, clock)
    if secret and prize:
        raise BadInput("A secret test changes nothing, so leave out success and clock. Use /note or /clock after it.")
    if secret:
        checks.roll_privately(act, [(c, Edge(tuple(careers), named=tuple(careers))) for c in called], check)
        return
    if hidden := [c.name for c in game.hidden if c.id in (check.against, *(each.id for each in called))]:
        raise Impossible(f"That would give away {listed(hidden)}. Add secret:True, or use /foe show first.")
    call = make(act, called, check, careers)
    if prize:
        game.prizes[call.id] = prize


def make(act: Act, called: Sequence[Character], what: Check | Ask, careers: Sequence[str] = ()) -> Call:
    """It needs no GM, so a feature can call in the course of anyone's action. `Feature.call_closes` hears the end."""
    game = act.game
    if len(game.calls) >= CALL_LIMIT:
        raise OverLimit(f"{CALL_LIMIT} calls are open already. Finish one from Calls, on the card.")
    check, ask = (what, None) if isinstance(what, Check) else (None, what)
    waiting = [c.id for c in called]
    call = Call(id=game.next_id(), check=check, ask=ask, careers=list(careers), waiting=waiting, channel=act.channel)
    pace.set_deadline(act, call, game.settings.pace)
    game.calls.append(call)
    _tell_in_place(act, heading(game, call))
    return call


def those_called(act: Act, who: str | None, against: int | None = None, *, secret: bool = False) -> list[Character]:
    """One member of a squad steps out of it, unless nobody is to know."""
    if who:
        targets = find_targets(act, who, hidden=True)
        called = [as_if_alone(each) if secret or each.character.id < 0 else set_apart(act, each) for each in targets]
    else:
        called = [c for c in party(act.game) if c.id != against]
    if not called:
        raise Impossible("There is no hero here to call on. Name someone with the who option.")
    if len(called) > CALLED_LIMIT:
        raise OverLimit(f"A call can be for {CALLED_LIMIT} characters at most. Name some with the who option.")
    for character in called:
        need_able(character)
        if character.id == against:
            raise Impossible(f"{character.name} cannot test against themselves.")
    return called


def heading(game: Game, call: Call) -> CallMade | Asked:
    if call.ask:
        return Asked(call.id, call.ask.text, call.ask.options, call.ask.sealed)
    assert call.check
    opponent = game.get(call.check.against)
    return CallMade(call.check, tuple(call.careers), opponent.name if opponent else "")


def title(call: Call) -> str:
    return f"test of {call.check.score.title()}" if call.check else "question"


def sealed_in(game: Game, call: Call) -> list[Sealed]:
    """In the order of the call, since that of their writing would show who had changed their mind."""
    sealed = {each.answer.character: each for each in game.secrets.answers if each.call == call.id}
    return [sealed[key] for key in call.waiting if key in sealed]


def hand_back(act: Act, unrevealed: Sequence[Sealed]) -> None:
    """Nothing else keeps these words, and the bin would show them to a GM."""
    for each in unrevealed:
        if each.text:
            act.emit(Aside(each.writer, f"Your sealed answer will not be revealed, and nobody saw it: {each.text}"))


def _called(game: Game, call: Call) -> list[Character]:
    return [character for key in call.waiting if (character := game.get(key))]


def awaited(game: Game, call: Call) -> list[Character]:
    """Nobody can answer for those who are away, so a question waits for them only while it has no answer at all."""
    sealed = {each.answer.character for each in sealed_in(game, call)}
    silent = [c for c in _called(game, call) if c.id not in sealed]
    if call.check:
        return silent
    present = list(filter(game.is_present, silent))
    return present if present or sealed or call.answers else silent


def open_call(act: Act, call_id: int) -> Call:
    call = next((call for call in act.game.calls if call.id == call_id), None)
    if call is None:
        raise Stale("That call is over, so nothing was changed.")
    return call


def own(act: Act, call: Call) -> list[Character]:
    """Those whom the actor may still roll or answer for. Any GM plays a foe."""
    game = act.game
    return [c for c in _called(game, call) if game.keeper(c) == act.user or (act.is_gm and c.owner is None)]


def need_own(act: Act, call: Call) -> list[Character]:
    if characters := own(act, call):
        return characters
    if any((c := act.game.get(rolled.character)) and c.owner == act.user for rolled in call.rolled):
        raise Impossible("You have already rolled for that test.")
    if any((c := act.game.get(answer.character)) and c.owner == act.user for answer in call.answers):
        raise Impossible("You have already answered.")
    names = listed(c.name for c in awaited(act.game, call))
    raise NotAllowed(f"That {'test' if call.check else 'question'} is for {names}.")


def roll(act: Act, call_id: int) -> None:
    call = open_call(act, call_id)
    act.result.answers_prompt = True
    for character in need_own(act, call):
        need_able(character)
        _roll(act, call, character, Edge(tuple(call.careers)))


def roll_with(
    act: Act, call_id: int, character_id: int, careers: Sequence[str], using: Sequence[str], say: str = ""
) -> None:
    call = open_call(act, call_id)
    act.result.answers_prompt = True
    character = act.act_as(character_id)
    if character.id not in call.waiting:
        raise Impossible(f"{character.name} has already rolled for that test.")
    need_able(character)
    rules = rule_set(act.game.rules)
    held, usable = rules.careers(character), rules.usable(character)
    if gone := [*(c for c in careers if c not in held), *(u for u in using if u not in usable)]:
        raise BadInput(f"{character.name} can no longer use {listed(gone)}. Tap Roll with… again.")
    say = clean_text(say, SAY_LIMIT, "Narration")
    _roll(act, call, character, Edge((*careers, *call.careers), tuple(using), narrated=bool(say), say=say))


def stop_waiting(act: Act, call_id: int) -> None:
    """The rest are rolled for, or go without an answer."""
    act.need_gm("stop the waiting")
    call = open_call(act, call_id)
    _go_on_without(act, [call], Edge(tuple(call.careers)))


def _go_on_without(act: Act, due: list[Call], edge: Edge) -> None:
    game, late, is_idle = act.game, list[int](), not act.game.gms
    for call in due:
        silent = awaited(game, call)
        users = game.keepers([c for c in silent if c.able and game.is_present(c)])
        late += absence.newly_late(pace.waits(game), call, (user for user in users if user != act.user))
        is_idle &= not (call.rolled or call.answers or sealed_in(game, call))
        for character in silent:
            if call.check and character.able:
                _roll(act, call, character, edge, unattended=act.user is None or character.owner is not None)
        _close(act, call)
    for user in late:
        absence.note_missed(act, user, table_is_idle=is_idle, what="calls")


def call_off(act: Act, call_id: int) -> None:
    act.need_gm("call that off")
    call = open_call(act, call_id)
    act.tell(f"The {title(call)}", "is called off.")
    _close(act, call, called_off=True)


def excuse(act: Act, leaving: Sequence[Character]) -> None:
    """A call stays with its own game, so the table is told who leaves it."""
    for call in act.game.calls:
        if names := all_named(c.name for c in leaving if c.id in call.waiting):
            act.tell(f"The {title(call)}", f"no longer waits for {names}.")


def close_all(act: Act) -> None:
    for call in list(act.game.calls):
        _close(act, call, called_off=True)


def _roll(act: Act, call: Call, character: Character, edge: Edge, *, unattended: bool = False) -> None:
    """It is no action of the character's choosing, so it costs no turn and closes no offer."""
    if call.check is None:
        raise Impossible("That call is a question, with nothing to roll.")
    if not unattended:
        absence.note_present(act)
    edge = replace(edge, named=tuple(call.careers))
    checked = checks.roll_openly(act, character, call.check, edge, unattended=unattended, call=call.id)
    act.result.in_place.append(checked)
    call.waiting.remove(character.id)
    call.rolled.append(Rolled(character=character.id, **{field: getattr(checked, field) for field in _KEPT}))


def hear(act: Act, call: Call, answer: Answer, text: str, writer: int) -> None:
    """Make an answer known to the table."""
    assert call.ask
    name = act.find(answer.character).name
    call.waiting.remove(answer.character)
    call.answers.append(answer)
    if answer.option is not None:
        _tell_in_place(act, Replied(name, call.ask.options[answer.option], writer, call.id, chosen=True))
    else:
        _tell_in_place(act, Replied(name, text, writer, call.id))


def _tell_in_place(act: Act, event: Event) -> None:
    act.emit(event)
    act.result.in_place.append(event)


def settle(act: Act) -> None:
    """Roll for those whom nobody is there to play, and close each call that waits for nobody."""
    game, settled = act.game, set[int]()
    # A call's end may lead to another call.
    while call := next((call for call in game.calls if call.id not in settled), None):
        settled.add(call.id)
        call.waiting = [c.id for c in _called(game, call) if c.standing]
        if orphans := [e for e in game.secrets.answers if e.call == call.id and e.answer.character not in call.waiting]:
            hand_back(act, orphans)
            game.secrets.answers = [each for each in game.secrets.answers if each not in orphans]
        if check := call.check:
            if check.against is not None and not ((opponent := game.get(check.against)) and opponent.standing):
                call.waiting = []
            for character in awaited(game, call):
                if character.able and not game.is_present(character):
                    _roll(act, call, character, Edge(), unattended=True)
        if not awaited(game, call):
            _close(act, call)


def _close(act: Act, call: Call, *, called_off: bool = False) -> None:
    game, sealed = act.game, sealed_in(act.game, call)
    if called_off:
        hand_back(act, sealed)
    elif sealed:
        # As with picks, the reveal is nobody's own action, so only a GM can take it back.
        act.result.advanced = True
        _tell_in_place(act, Unsealed(call.id))
        for each in sealed:
            if game.get(each.answer.character):
                hear(act, call, each.answer, each.text, each.writer)
    game.secrets.answers = [each for each in game.secrets.answers if each.call != call.id]
    call.waiting = []
    game.calls.remove(call)
    act.result.closed_calls.append(call)
    # An edit notifies nobody, and the story waits for the GM.
    if game.lead_gm is not None and act.user not in game.gms and (call.rolled or call.ask):
        act.emit(Aside(game.lead_gm, f"The {title(call)} {_tally(game, call)}"))
    for feature in features():
        feature.call_closes(act, call, called_off=called_off)


def results(call: Call) -> list[Checked]:
    if call.check is None:
        return []
    return [Checked(check=call.check, **{field: getattr(rolled, field) for field in _KEPT}) for rolled in call.rolled]


def _tally(game: Game, call: Call) -> str:
    if call.ask:
        heard = listed(c.name for answer in call.answers if not answer.passed and (c := game.get(answer.character)))
        return f"is closed. {heard or 'Nobody'} answered."
    names: dict[str, list[str]] = {}
    for rolled in call.rolled:
        names.setdefault(rolled.verdict, []).append(rolled.name)
    return " ".join(["has been rolled.", *(f"{verdict.title()}: {listed(each)}." for verdict, each in names.items())])


def keep_time(act: Act) -> None:
    if due := [call for call in act.game.calls if call.deadline and call.deadline <= act.now]:
        act.result.undoable = True
        _go_on_without(act, due, Edge())
    for call in act.game.calls:
        if call.remind_at and call.remind_at <= act.now:
            call.remind_at = None
            text = f"A {title(call)} is waiting for you."
            act.emit(Reminded(act.game.keepers(awaited(act.game, call)), text, call.deadline))
