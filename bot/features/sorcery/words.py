"""A summoning, and the being's arrival."""

from bot.render.text import bold, plain
from bot.render.wording import deed, tell, with_details
from rules.sorcery.events import Arrived, Summoning


@tell.register
def _summoning(event: Summoning) -> str:
    if event.verdict == "unanswered":
        return f"{bold(event.being)} does not answer {plain(event.name)}'s call."
    does = "begins to summon" if event.verdict == "begun" else "sets about summoning"
    return with_details(f"{bold(event.name)} {does} {plain(event.being)}.", "Summoning is a house rule.")


@tell.register
def _arrived(event: Arrived) -> str:
    return f"{bold(f'{event.being}:')} {plain(event.about)}" if event.about else f"{bold(event.being)} appears!"


@deed.register
def _arrived_deed(event: Arrived) -> str:
    return f"{event.summoner} summons {event.being}{'' if event.commanded else ', and cannot command it'}."
