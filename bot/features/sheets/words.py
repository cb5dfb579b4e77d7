"""What a hero gains with advancement points, or is given."""

from bot.render.text import bold, plain
from bot.render.wording import deed, tell, with_details
from rules.core.names import counted
from rules.sheets.advancement import Advanced
from rules.sheets.gear import Found

_GAINS = {
    "score": "raises {What} to {to}.",
    "career": "rises to rank {to} as {what}.",
    "new career": "takes up a new career: {what}.",
    "boon": "gains the boon {what}.",
    "flaw": "overcomes the flaw {what}.",
}


def _gain(event: Advanced) -> str:
    return _GAINS[event.kind].format(what=event.what, What=event.what.title(), to=event.to)


@tell.register
def _advanced(event: Advanced) -> str:
    price = f"{counted(event.cost, 'advancement point')} spent, {event.left} left."
    return with_details(f"{bold(event.name)} {plain(_gain(event))}", price)


@tell.register
def _found(event: Found) -> str:
    in_all = f"{event.in_all:,} in all" if event.in_all else ""
    return with_details(f"{bold(event.name)} {plain(f'gets {event.what}.')}", in_all)


@deed.register
def _advanced_deed(event: Advanced) -> str:
    return f"{event.name} {_gain(event)}"


@deed.register
def _loot(event: Found) -> str:
    return f"{event.name} gets {event.what}." if event.is_loot else ""
