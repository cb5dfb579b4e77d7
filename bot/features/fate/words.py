"""Temptations, the steps of the Doom track, a blade's whispers, and the close of a tale."""

from bot.letters import Button, control_id
from bot.render.text import bold, plain
from bot.render.wording import button_for, deed, passage, tell, with_details
from rules.fate.events import (
    DemandRuled,
    FateOffered,
    FateTempted,
    Heeded,
    Marked,
    Portended,
    ReckoningCalled,
    Remembered,
    TaleClosed,
)
from rules.fate.terms import WHISPER_PRICE
from rules.fate.views import WhisperView

_PORTENTS = {
    "omen": "An omen for {}",
    "mark": "Doom leaves its mark on {}",
    "demand": "A demand is made of {}",
    "reckoning": "The reckoning is due for {}",
}
_BARGAINS = {
    "choose": f"The blade picks which enemy you strike, with 2 bonus dice, for {WHISPER_PRICE} Doom.",
    "betray": "You strike {ally}. If it wounds, you are healed fully.",
    "thirst": f"2 bonus dice on this attack's damage, for {WHISPER_PRICE} Doom.",
}


def _voiced(line: str, text: str) -> str:
    return f"{line}\n> *{plain(text)}*" if text else line


def whisper_lines(view: WhisperView) -> list[str]:
    """What the blade says, and its terms."""
    terms = plain(_BARGAINS[view.bargain].format(ally=view.ally))
    return [f"🗡️ {bold(view.blade)} whispers: *“{plain(view.text)}”*", terms]


@tell.register
def _tempted(event: FateTempted) -> str:
    return f"🌑 {bold(event.name)} tempts Fate, and {plain(event.what)} succeeds after all."


@deed.register
def _tempted_deed(event: FateTempted) -> str:
    return f"{event.name} tempts Fate, and {event.what} succeeds after all."


def _portent(event: Portended, kind: str) -> str:
    return _voiced(f"🌘 {bold(_PORTENTS[kind].format(event.name))}", event.text)


@passage.register
def _portent_told(event: Portended) -> str:
    if event.portent == "demand" and event.detail:
        # The demand itself is still to come, under its own heading.
        return event.text and _portent(event, "omen")
    return _portent(event, event.portent)


@tell.register
def _portended(event: Portended) -> str:
    return with_details(_portent(event, event.portent), plain(event.detail))


@passage.register
@tell.register
def _marked(event: Marked) -> str:
    return _voiced(f"{bold(event.name)} gains the flaw {bold(event.flaw)}.", event.text)


@passage.register
@tell.register
def _demand_ruled(event: DemandRuled) -> str:
    return f"{bold(event.name)} has {'met' if event.met else 'refused'} the demand."


@passage.register
def _last_stand(event: ReckoningCalled) -> str:
    return _voiced(f"### The reckoning of {plain(event.name)}", event.text)


@tell.register
def _reckoning(event: ReckoningCalled) -> str:
    end = "this fight ends" if event.in_fight else "the next fight ends, or a new scene begins"
    terms = f"2 bonus dice on every roll, and no cheating death. The tale closes when {end}."
    return with_details(_last_stand(event), terms)


@passage.register
@tell.register
def _tale_closed(event: TaleClosed) -> str:
    title = f"{event.name} pays the Final Price" if event.final_price else f"The tale of {event.name} closes"
    return _voiced(f"### {plain(title)}", event.text)


@passage.register
@tell.register
def _remembered(event: Remembered) -> str:
    return _voiced(f"🪦 {bold(event.name)}", event.epitaph)


@tell.register
def _heeded(event: Heeded) -> str:
    return f"🗡️ {bold(event.name)} heeds {bold(event.blade)}: *“{plain(event.text)}”*"


@deed.register
def _heeded_deed(event: Heeded) -> str:
    return f"{event.name} heeds the whisper of {event.blade}."


@button_for.register
def _offer(event: FateOffered, game_id: int) -> Button:
    return Button(label="Turn Fate on", id=control_id("fate.on", game_id))
