"""Damage, wounds, falls, Hero Points spent on them, and Doom."""

from bot.render.sums import damage_sum, in_vain
from bot.render.text import bold, plain, signed
from bot.render.wording import brief, deed, tell, with_details
from rules.action.naming import named
from rules.core.names import counted
from rules.spellbound.events import BodyLost
from rules.state.storm_sheet import Wound
from rules.stormbringer.events import Damaged, Died, DoomChanged, Fell, Injured, OfferAnswered, OmenHeard, WoundChanged

Harm = Injured | Fell | BodyLost | OfferAnswered | Died
_SUBDUED = "Broken, and out of the fight"
_HEALINGS = {
    "recovery": "recovers",
    "soul": "is made whole by the stolen soul",
    "blood": "is made whole by a friend's blood",
}


@brief.register
def _damage_line(event: Damaged) -> str:
    source = f" from {bold(event.by)}" if event.by else ""
    return f"{bold(event.name)} takes {event.damage.amount} damage{source}{in_vain(event.damage)}."


@tell.register
def _damaged(event: Damaged) -> str:
    return with_details(_damage_line(event), damage_sum(event.damage))


@tell.register
def _injured(event: Injured) -> str:
    if event.subdued:
        return f"{outcome(event)}."
    return f"{_mark(event)} {bold(event.name)}: {event.before.label} → **{_wound(event)}**."


def _ruled(event: Died | WoundChanged, now: Wound) -> str:
    was = event.before.label if event.before else "at death's door"
    return with_details(f"{bold(event.name)} is now {now.label} (was {was}).", plain(event.why))


@tell.register
def _died(event: Died) -> str:
    if event.verdict == "ruling":
        return _ruled(event, Wound.DEAD)
    if event.verdict == "wound" and event.before:
        return _injured(Injured(event.name, event.before, Wound.DEAD))
    return f"{bold(event.name)} is slain." if event.verdict == "choice" else f"{outcome(event)}."


@tell.register
def _wound_changed(event: WoundChanged) -> str:
    if event.verdict == "ruling" or event.before is None:
        return _ruled(event, event.after)
    words = f"{_HEALINGS[event.verdict]}: {event.before.label} → {event.after.label}"
    if event.before is event.after:
        words = "has no wound for the stolen soul to heal"
    return with_details(f"{bold(event.name)} {words}.", plain(event.why))


@tell.register
def _fell(event: Fell) -> str:
    if event.count == 1:
        return with_details(f"{bold(event.name)} is Down.", plain(event.why))
    left = f"{event.left} of {event.count} still Up" if event.left else "none left"
    return with_details(f"{bold(f'{event.name}:')} {event.fallen} Down, {left}.", plain(event.why))


@tell.register
def _body_lost(event: BodyLost) -> str:
    return f"{bold(f'{event.name}:')} {_losses(event)}."


@tell.register
def _offer_answered(event: OfferAnswered) -> str:
    name = bold(event.name)
    if event.subdued:
        return f"{name} is {_SUBDUED}."
    if event.bargained:
        why = "Nobody answered, so it was taken for them." if event.lapsed else ""
        return with_details(f"{name} takes the last bargain, and lives: {event.after.label}.", why)
    if not event.price:
        return f"{name} is slain." if event.after is Wound.DEAD else f"{name} takes the wound: {event.after.label}."
    how = "cheats death" if event.cheats_death else "defies the injury"
    left = "" if event.left is None else f", {event.left} left"
    why = " Nobody answered, so the point was spent for them." if event.lapsed else ""
    paid = f"{counted(event.price, 'Hero Point')} spent{left}.{why}"
    if event.before is event.after:
        return with_details(f"{name} fights on, {event.after.label}.", paid)
    return with_details(f"{name} {how}: {event.before.label} → {event.after.label}.", paid)


@brief.register
def _offer_line(event: OfferAnswered) -> str:
    """A foe's points are not shown, and what it paid is a sum like any other."""
    if event.left is not None or event.lapsed:
        return tell(event)
    return tell(event).partition("\n")[0].replace(f": {event.before.label} → ", ": ")


@tell.register
def _doom(event: DoomChanged) -> str:
    return with_details(f"🌑 {bold(event.name)}: Doom {signed(event.change)}, now {event.doom}.", plain(event.reason))


def _omen_title(event: OmenHeard) -> str:
    return f"An omen for {named(event.name)}:"


@tell.register
def _omen(event: OmenHeard) -> str:
    return with_details(f"{bold(_omen_title(event))} {plain(event.text)}", f"Doom has reached {event.doom}.")


@deed.register
def _omen_deed(event: OmenHeard) -> str:
    return f"{_omen_title(event)} {event.text}"


def outcome(event: Harm) -> str:
    """How it left someone, for the line that leads a reveal."""
    subject = f"{_mark(event)} {bold(event.name)}"
    if isinstance(event, BodyLost):
        return f"{subject}: {_losses(event)}"
    if isinstance(event, Died):
        return f"{subject} is Dead"
    if not isinstance(event, Fell):
        return f"{subject} is {_wound(event)}"
    if event.count == 1:
        return f"{subject} is Down"
    return f"{subject}: {event.fallen} Down, {event.left or 'none'} left"


def _mark(event: Harm) -> str:
    if isinstance(event, Fell | Died):
        return "💀"
    if isinstance(event, BodyLost):
        return "🩸" if event.after else "💀"
    at_deaths_door = isinstance(event, Injured) and event.at_deaths_door
    return "💀" if event.after is Wound.DEAD and not at_deaths_door else "🩸"


def _wound(event: Injured | OfferAnswered) -> str:
    if isinstance(event, Injured) and event.at_deaths_door:
        return "reeling" if event.subdued else "at death's door"
    return _SUBDUED if event.subdued else event.after.label


def _losses(event: BodyLost) -> str:
    changes = []
    if event.absorbed and event.armor_left is not None:
        changes.append(f"armor {event.armor_left + event.absorbed} → {event.armor_left}")
    elif event.absorbed:
        changes.append(f"armor absorbs {event.absorbed}")
    if event.before != event.after:
        changes.append(f"Body {event.before} → {event.after}")
    if not event.after:
        changes.append("and out of the fight")
    return ", ".join(changes)
