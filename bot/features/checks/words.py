"""Checks of either game, and calls."""

from bot.features.story.posts import lines_of
from bot.render.sums import check_sum, exploded
from bot.render.text import bold, plain, signed, small
from bot.render.wording import brief, deed, headline, passage, tell, with_details
from rules.action.checks import Asked, CallMade, Checked, Purpose, Replied, Unsealed
from rules.action.events import Confided
from rules.core.names import listed
from rules.core.pool import TARGET
from rules.state.check import USUAL_NEED, CheckRoll, LadderRoll, Verdict
from rules.stormbringer.rolls import DIFFICULTIES

MARKS = {"success": "✅", "partial": "➖", "failure": "❌", "tie": "➖"}
_OPPOSED = {"success": "wins", "failure": "loses", "tie": "a tie, so nothing changes"}
_OUTCOMES: dict[Purpose, dict[Verdict, str]] = {
    "initiative": {"success": "acts before the foes", "failure": "acts after the foes"},
    "fear": {
        "success": "is Steady",
        "partial": "is Shaken: 1 penalty die on the next action",
        "failure": "is Broken (Fear)",
    },
    "morale": {"success": "morale holds", "failure": "morale breaks. Fled, and out of the fight"},
    "summoning": {
        "success": "summons {target} and commands it (house rule)",
        "failure": "summons {target} but cannot command it, and it turns hostile (house rule)",
    },
    "footing": {
        "success": "keeps their footing",
        "failure": "slips, stops and is off-balance: the next attack on them has 1 bonus die",
    },
    "breaking away": {
        "success": "breaks away cleanly from {enemies}",
        "failure": "breaks away, but leaves an opening for {enemies}: 1 bonus die on the next attack against {name}",
    },
    "hazard": {"success": "avoids the hazard at {about}", "failure": "is caught by the hazard at {about}"},
    "hunger": {"success": "masters the Black Hunger", "failure": "is taken by the Black Hunger, and must strike"},
    "will": {
        "success": "resists the will of {about}",
        "partial": "is urged to violence by {about}: 1 penalty die on all but attacks",
        "failure": "is seized by {about}, and must attack the nearest, friend or foe",
    },
    "grip": {"success": "wrests control back from {about}", "failure": "stays in the grip of {about}"},
    "bond": {"success": "keeps the bond from deepening", "failure": "is bound more tightly: bond {bond}"},
    "parting": {"success": "overcomes the bond", "failure": "cannot let {about} go, and is obsessed with it"},
}


def outcome_of(event: Checked) -> str:
    """Plain words that follow the name."""
    if event.purpose != "test":
        return _OUTCOMES[event.purpose][event.verdict].format_map(vars(event) | {"enemies": listed(event.enemies)})
    tests = f"tests {event.check.score.title()}"
    return f"{tests} against {event.target}: {_OPPOSED[event.verdict]}" if event.target else f"{tests}: {event.verdict}"


def _ladder_sum(roll: LadderRoll, needs: int | None) -> str:
    text = f"d{roll.die.size} (1 Mood for the top face, {roll.die.value})" if roll.mood else exploded(roll.die)
    text += "".join(f" and {plain(source)} {exploded(die)}" for source, die in roll.beside)
    if roll.heart:
        text += f" and Heart {exploded(roll.heart)}, for {plain(roll.inspiration)}"
    if roll.surge:
        text += " (both top faces)"
    if needs:
        text += f", needing {needs}"
    if roll.sizes:
        text += " · size " + ", ".join(f"{signed(size.amount)} {plain(size.source)}" for size in roll.sizes)
    return text


def _sum(roll: CheckRoll, event: Checked) -> str:
    if isinstance(roll, LadderRoll):
        return _ladder_sum(roll, None if event.opposing else event.check.needs or USUAL_NEED)
    return check_sum(roll, None if event.opposing or event.purpose == "fear" else TARGET)


def sums_of(event: Checked) -> list[str]:
    own = _sum(event.roll, event)
    if event.unattended:
        own += " · rolled for them"
    if event.tempted:
        own += " · tempted Fate"
    theirs = [f"{plain(event.target)}: {_sum(event.opposing, event)}"] if event.opposing else []
    said = [f"💬 *“{plain(event.say)}”*"] if event.say else []
    return [*said, own, *theirs]


@brief.register
def _checked_line(event: Checked) -> str:
    note = f" *{plain(event.check.note)}*" if event.check.note else ""
    name = f"{event.name}:" if event.purpose == "morale" else event.subject
    return f"🎲 {bold(name)} {plain(outcome_of(event))}.{note}"


@tell.register
def _checked(event: Checked) -> str:
    return with_details(_checked_line(event), *sums_of(event))


@tell.register
def _confided(event: Confided) -> str:
    return "\n".join([*map(tell, event.events), small(plain(event.text))])


@brief.register
def _call_line(event: CallMade) -> str:
    against = f" against {event.target}" if event.target else ""
    note = f" · {plain(event.check.note)}" if event.check.note else ""
    return f"🎲 {bold(f'Test {event.check.score.title()}{against}')}{note}"


@tell.register
def _call(event: CallMade) -> str:
    check, terms = event.check, []
    if check.difficulty != "moderate":
        terms.append(f"{check.difficulty.capitalize()} ({signed(DIFFICULTIES[check.difficulty])})")
    if check.needs:
        terms.append(f"Needs {check.needs}")
    if check.stake:
        terms.append("The loser loses 1 Mood")
    if event.careers:
        terms.append(f"{plain(listed(event.careers, 'or', most=5))} helps")
    return with_details(_call_line(event), " · ".join(terms))


def question_of(event: Asked) -> str:
    return event.text or ("Which do you choose?" if event.options else "What do you do?")


@tell.register
def _asked(event: Asked) -> str:
    return f"❓ {bold(question_of(event))}"


@tell.register
def _unsealed(event: Unsealed) -> str:
    return "🔓 **The sealed answers**"


@tell.register
def _replied(event: Replied) -> str:
    if event.chosen:
        return f"🗳️ {bold(event.name)} chooses: {plain(event.text)}"
    words = " ".join(lines_of(event.text))
    return f"💬 {bold(event.name)}\n> {words}" if words else f"➖ {bold(event.name)} passes."


@brief.register
def _replied_in_brief(event: Replied) -> str:
    return _replied(event)


@passage.register
def _asked_passage(event: Asked) -> str:
    return event.text and f"*{plain(event.text)}*"


@passage.register
def _replied_passage(event: Replied) -> str:
    return "" if event.chosen or not event.text else f"{bold(f'{event.name}:')} {' '.join(lines_of(event.text))}"


@deed.register
def _choice(event: Replied) -> str:
    return f"{event.name} chooses “{event.text}”." if event.chosen else ""


@headline.register(Asked)
@headline.register(Replied)
def _without_words(event: Asked | Replied) -> str:
    """An undo may be told in more places than the call was."""
    return "❓ A question." if isinstance(event, Asked) else f"💬 {bold(event.name)} answers."
