"""Tell it: narration after the dice, for a round that has been revealed."""

from collections.abc import Sequence

from rules.action.act import Act
from rules.action.events import Event
from rules.action.story import Told
from rules.core.errors import BadInput, NotAllowed, Stale
from rules.core.model import NARRATION_LIMIT
from rules.core.names import clean_text
from rules.maneuvers.events import Maneuvered, Revealed

_NOT_THEIRS = "Only the GM, and those who fought in that round, can tell it."


def teller(act: Act, reveal: Sequence[Event]) -> str:
    """The actor's fighter in that reveal, the active one first. A GM tells it under no name."""
    own = [c for c in act.game.characters if c.owner == act.user]
    if not own and not act.is_gm:
        raise NotAllowed(_NOT_THEIRS)
    if not any(isinstance(event, Revealed) for event in reveal):
        raise Stale("That round was undone, so there is nothing to tell.")
    if act.is_gm:
        return ""
    made = {event.name for event in reveal if isinstance(event, Maneuvered)}
    if not (fought := [c for c in own if c.name in made]):
        raise NotAllowed(_NOT_THEIRS)
    return max(fought, key=lambda c: c is act.game.active_of(act.user)).name


def tell_it(act: Act, reveal: Sequence[Event], typed: str) -> Told:
    """It belongs to the reveal's own step, and so changes nothing and is no step itself."""
    assert act.user is not None
    name, text = teller(act, reveal), clean_text(typed, NARRATION_LIMIT, "Narration")
    if not text:
        raise BadInput("There were no words in that, so nothing was added.")
    act.result.undoable, act.result.secret = False, True
    return Told(name, text, act.user, max(event.round for event in reveal if isinstance(event, Revealed)))
