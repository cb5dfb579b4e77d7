"""An action's events in words: each by itself (`tell`, `brief`), or together with the outcome first.

Import `tell` and its like from here to call them, since this module loads every feature's words.
"""

from collections.abc import Sequence

from bot.loading import load_features
from bot.render import changes, notices  # noqa: F401 (they register their words)
from bot.render.ends import how_it_ended
from bot.render.harm import Harm, outcome
from bot.render.text import bold, plain
from bot.render.wording import brief as brief
from bot.render.wording import deed as deed
from bot.render.wording import headline as headline
from bot.render.wording import passage as passage
from bot.render.wording import tell as tell
from rules.action.events import Event, Notice, Said
from rules.action.naming import concerned
from rules.maneuvers.events import Maneuvered, Revealed
from rules.stormbringer.events import Attacked, OfferAnswered, Volley

OUTCOMES_ON_A_LINE = 4

load_features("words")


def has_many_sums(events: Sequence[Event]) -> bool:
    """A lone test or attack keeps its sum beside it. A round or a volley would be buried under them."""
    attacks = sum(isinstance(event, Attacked) for event in events)
    return attacks > 1 or any(isinstance(event, Revealed | Volley) for event in events)


def full_story(events: Sequence[Event]) -> list[str]:
    """Every sum. A reveal still leads with its outcome."""
    before, revealed, after = _around_reveal(events)
    blocks = [*map(tell, before), *map(tell, revealed), _outcomes(after), *map(tell, after)]
    return [block for block in blocks if block]


def short_story(events: Sequence[Event], *, grouped: bool = False, is_whole: bool = False) -> list[str]:
    """A block for each event, with no sums. `grouped` gives a line to each maneuver instead of each fighter.

    Only of a reveal that `is_whole` can it be said that nobody was harmed: a page of the log may hold part of one.
    """
    before, revealed, after = _around_reveal(events)
    blocks = [*map(brief, before), *map(brief, revealed)]
    if outcomes := _outcomes(after):
        blocks.append(outcomes)
    elif revealed and is_whole:
        blocks.append("Nobody is harmed.")
    rest = [event for event in after if not _is_only_an_outcome(event)]
    if grouped:
        blocks += _by_maneuver([event for event in rest if isinstance(event, Maneuvered)])
        blocks += [brief(event) for event in rest if not isinstance(event, Maneuvered | Said)]
        blocks += [f"{bold(event.name)} {brief(event)}" for event in rest if isinstance(event, Said)]
    else:
        blocks += map(brief, rest)
    return [block for block in blocks if block]


def recap(events: Sequence[Event], name: str) -> list[str]:
    """A round as one fighter met it: how it left them and their targets, what they did, and what was done to them."""
    own = [event for event in events if isinstance(event, Maneuvered) and event.name == name]
    watched = {name, *(blow.target for event in own for blow in event.blows)}
    lines = [_outcomes([event for event in events if isinstance(event, Harm) and event.name in watched])]
    lines += map(brief, own)
    for event in events:
        if isinstance(event, Maneuvered):
            if event.name != name and (event.name in watched or any(blow.target == name for blow in event.blows)):
                lines.append(brief(event))
        elif not isinstance(event, Said) and not _is_only_an_outcome(event) and _concerns(event, name):
            lines.append(brief(event))
    return [line for line in lines if line]


def _concerns(event: Event, name: str) -> bool:
    """A notice of format 2 has its subject unmarked."""
    return name in concerned(event).names or (isinstance(event, Notice) and event.subject == name)


def _around_reveal(events: Sequence[Event]) -> tuple[Sequence[Event], Sequence[Event], Sequence[Event]]:
    """With no reveal, every event comes before it."""
    at = next((index for index, event in enumerate(events) if isinstance(event, Revealed)), len(events))
    return events[:at], events[at : at + 1], events[at + 1 :]


def _is_only_an_outcome(event: Event) -> bool:
    return isinstance(event, Harm) and not (isinstance(event, OfferAnswered) and event.price)


def _outcomes(events: Sequence[Event]) -> str:
    """Each one's last state, since the autopilot may have spent Hero Points on a wound at once."""
    last = {event.name: event for event in events if isinstance(event, Harm)}
    gap = " · " if len(last) <= OUTCOMES_ON_A_LINE else "\n"
    return gap.join(outcome(event) + how_it_ended(event, events) for event in last.values())


def _by_maneuver(events: list[Maneuvered]) -> list[str]:
    groups: dict[tuple[str, str], list[str]] = {}
    for event in events:
        result = ""
        if event.blows:
            result = ", hitting" if any(blow.hit for blow in event.blows) else ", missing"
        groups.setdefault((event.maneuver, result), []).append(plain(event.name))
    return [f"{bold(maneuver)}{result}: {', '.join(names)}" for (maneuver, result), names in groups.items()]
