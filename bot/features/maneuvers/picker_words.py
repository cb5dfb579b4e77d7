"""What a picker says: where the fight stands, and what Lock in would do."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.fate.words import whisper_lines
from bot.features.maneuvers import maneuver_words
from bot.features.table.card_face import state_line
from bot.render.results import tell
from bot.render.text import bold, clip, plain, small
from rules.core.names import listed
from rules.fate.terms import TEMPTING_PRICE
from rules.maneuvers.costs import need_words
from rules.maneuvers.outlook import Odds
from rules.views.advice import Advice
from rules.views.picker import PickerView
from rules.views.table import CharacterView

RECAP_LINES = 4
RECAP_LINE = 160
TARGETS_SHOWN = 2
TARGETS_NAMED = 4
_CLOSED = "It is no longer open. Change it, or your standing order or a plain attack takes its place."
_CLOSING = {
    "offer": "the offer closes and the wound stays",
    "soul": "the Soul Drain is spent, healing any wound",
    "tempt": "the failure stands",
}


def headline(view: PickerView, place: str) -> str:
    """The first line, which is what a phone's notification shows."""
    name = bold(view.mine.fighter.name)
    task = f"choose for {name}" if view.able and not view.locked else name
    where = f"**Round {view.round}** in {clip(plain(place), 150)}"
    # A choice takes up room, and by then the next line is enough to say whose it is.
    return where if view.chosen and not view.locked else f"{where}: {task}"


def last_round(recap: Sequence[str]) -> list[str]:
    """Labelled and in small text, to set it apart from how things stand now: a wound may have been bought off."""
    lines = [line.removeprefix(small("")) for entry in recap for line in entry.split("\n")]
    if lines:
        lines[0] = f"Last round: {lines[0]}"
    shown = [small(clip(line, RECAP_LINE)) for line in lines[:RECAP_LINES]]
    if len(lines) > RECAP_LINES:
        shown.append(small("The rest is at the table."))
    return shown


def last_word(place: str, recap: Sequence[str], *, decided: bool, won: bool) -> str:
    """For someone whose round brings no next picker."""
    news = "The fight is decided" if decided else "You are out of the fight"
    outcome = ": your side holds the field" if won else ""
    return "\n".join([f"**{news}** in {clip(plain(place), 150)}{outcome}", *last_round(recap)])


def _blade_aims(view: PickerView) -> bool:
    """A heeded whisper overrules the chosen target, so nothing said of that target holds."""
    return view.pick.heed and view.whisper is not None and view.whisper.bargain != "thirst"


def standing(view: PickerView) -> list[str]:
    """The fighter, and then their targets."""
    fighter = view.mine.fighter
    lines = [state_line(fighter)]
    facts = [*fighter.facts, *view.mine.notes]
    if view.destinations:
        facts.insert(0, f"in {fighter.group}")
    if facts:
        lines.append(small(clip(plain(" · ".join(facts)), 350)))
    if not _blade_aims(view):
        for target in view.aimed_at[:TARGETS_SHOWN]:
            lines += _target(target, fighter)
    return lines


def _target(target: CharacterView, fighter: CharacterView) -> list[str]:
    facts = list(target.facts)
    if target.group not in (target.side, fighter.group):
        facts.insert(0, f"in {target.group}")
    lines = [f"Target: {state_line(target)}"]
    if facts:
        lines.append(small(clip(plain(" · ".join(facts)), 150)))
    return lines


def aim(view: PickerView) -> str:
    """The maneuver and its targets."""
    pick, chosen = view.pick, view.chosen
    if chosen is None:
        return bold(pick.maneuver)
    if view.whisper and _blade_aims(view):
        return f"{bold(chosen.label)} at {bold(view.whisper.ally or 'whom the blade chooses')}"
    if not chosen.maneuver.aims or not pick.targets or chosen.maneuver.strikes_all_around:
        return bold(chosen.label)
    names = {target.id: bold(target.name) for target in view.targets}
    aimed = [names.get(key, "someone who is gone") for key in pick.targets[:TARGETS_NAMED]]
    if len(pick.targets) > TARGETS_NAMED:
        aimed.append(f"{len(pick.targets) - TARGETS_NAMED} more")
    return f"{bold(chosen.label)} at {', '.join(aimed)}"


def helping(view: PickerView) -> tuple[str, str]:
    """What the chosen maneuver does with an ally, in two forms."""
    if view.chosen and view.chosen.maneuver.carries:
        return "carry", "carrying"
    return ("guard", "guarding") if view.chosen and view.chosen.maneuver.guard else ("aid", "aiding")


def extras(view: PickerView) -> str:
    """What goes with the maneuver, as a sentence without its full stop."""
    pick = view.pick
    phrases = [f"moving to {area}" for key, area in view.destinations if key == pick.move]
    phrases += [f"{helping(view)[1]} {ally.name}" for ally in view.allies if ally.id == pick.guard]
    phrases += [f"calling {name} ({terms})" for name, terms in view.beings if name == pick.being]
    if view.guesses or pick.guess:
        phrases.append(f"guessing {pick.guess}" if pick.guess else "no guess yet")
    strong = pick.inspiration in view.strong
    if pick.mood and not (strong and pick.say):
        phrases.append("spending 1 Mood")
    if strong:
        phrases.append(
            f"invoking {pick.inspiration} {'for both top faces' if pick.say else '(Narrate for both top faces)'}"
        )
    elif pick.inspiration:
        phrases.append(f"invoking {pick.inspiration}")
    if pick.heed and view.whisper:
        phrases.append(f"heeding {view.whisper.blade}")
    if pick.tempt:
        phrases.append(f"tempting Fate: a miss becomes a hit, and only then costs {TEMPTING_PRICE} Doom")
    words = ", ".join(phrases)
    return plain(words[:1].upper() + words[1:])


def narration(view: PickerView) -> str:
    return f"💬 *“{plain(view.pick.say)}”*" if view.pick.say else ""


def _each_attack(view: PickerView, odds: Odds) -> str:
    if len({attack.target for attack in odds.attacks}) < 2:
        return ""
    names = {target.id: target.name for target in view.aimed_at}
    unreached = view.chosen.out_of_reach if view.chosen else ()
    attacks = []
    for attack in odds.attacks:
        chance = "out of reach" if attack.target in unreached else maneuver_words.percent(attack.chance)
        attacks.append(f"d{attack.size} at {names[attack.target]}: {chance}")
    return " · ".join(attacks)


def _reach_warning(view: PickerView) -> str:
    chosen = view.chosen
    if chosen is None or _blade_aims(view):
        return ""
    if far := [target.name for target in view.aimed_at if target.id in chosen.out_of_reach]:
        return f"⚠️ {plain(chosen.label)} cannot reach {plain(listed(far))} from here, unless they come to you."
    if not chosen.apart:
        return ""
    areas = dict(view.target_areas)
    if apart := [target.name for target in view.aimed_at if areas[target.id] not in (view.area, view.pick.move)]:
        return f"⚠️ This lands on {plain(listed(apart))} only if the round ends with them in reach."
    return ""


def _need_warning(view: PickerView) -> str:
    chosen = view.chosen
    if chosen is None or not chosen.immune or _blade_aims(view):
        return ""
    needs = listed(need_words(need) for need in chosen.maneuver.needs if need.of_target)
    return plain(f"⚠️ {chosen.label} does nothing to {listed(chosen.immune)}. It needs: {needs}.")


def _closing_warning(view: PickerView) -> str:
    if not view.closes_prompts:
        return ""
    closing = dict.fromkeys(_CLOSING.get(prompt.kind, "that choice closes") for prompt in view.prompts)
    return f"⚠️ If you lock in now, {listed(closing)}." if closing else ""


def _earlier_pick(view: PickerView) -> str:
    if view.locked_by_another:
        return "🔒 Someone else has locked in a pick, which stays secret. Locking in replaces it."
    if not view.replacing:
        return ""
    whose = "The GM's pick for you" if view.picked_for_them else "Your earlier pick"
    return f"🔒 {whose} stands until you lock in again."


def _legend(view: PickerView) -> str:
    return "Dice read attack | defense." if view.round == 1 and view.chosen is None else ""


def _supposing(view: PickerView, advice: Advice) -> str:
    if not advice.odds or _blade_aims(view):
        return ""
    if advice.people and view.one_area:  # Nobody can step away, so a range has no other cause to tell of.
        whose = f"{plain(advice.people[0])}'s pick" if len(advice.people) == 1 else "your foes' picks"
        return f"Odds vary with {whose}."
    if len(advice.people) == 1:
        return f"Odds: if {plain(advice.people[0])} stands or attacks you."
    return "Odds: if your foes stand or attack you." if advice.people else "Odds: against the autopilot."


def _hint(view: PickerView) -> str:
    pick, chosen = view.pick, view.chosen
    if view.most_targets and not pick.targets and not (chosen and chosen.maneuver.strikes_all_around):
        return "Choose a target to see the chance to hit."
    if chosen is None:
        return "Choose a maneuver or tap Suggest, then Lock in." if view.round == 1 else ""
    if chosen.may_move and view.destinations and pick.move is None:
        if chosen.maneuver.move == "must":
            return "Choose where to move under More, or the way is drawn at random."
        return "Choose where to move under More."
    return ""


def _aside(markup: str) -> str:
    """Not every client shows small text inside an embed."""
    return f"*{markup}*" if markup else ""


def _in_detail(view: PickerView, advice: Advice) -> list[str]:
    chosen = view.chosen
    if chosen is None:
        return [_CLOSED]
    odds = None if _blade_aims(view) else advice.odds.get(chosen.key)
    lines = [" · ".join(maneuver_words.prospects(replace(chosen, opens=()), odds))] if odds else []
    details = [
        _each_attack(view, odds) if odds else maneuver_words.dice_of(chosen),
        *maneuver_words.what_it_does(replace(chosen, immune=()), view.mine.rules),
        *maneuver_words.prospects(chosen, None),
        maneuver_words.shifts_in(chosen.attack_shifts, chosen.defense_shifts),
        chosen.maneuver.note,
    ]
    lines.append(_aside(clip(plain(" · ".join(filter(None, details))), 800)))
    if words := extras(view):
        lines.append(f"{words}.")
    return lines


def questions(view: PickerView, shown: int) -> list[str]:
    return [tell(prompt) for prompt in view.prompts[:shown]]


def _whisper(view: PickerView) -> list[str]:
    if view.whisper is None:
        return []
    voice, terms = whisper_lines(view.whisper)
    if not view.may_heed:
        terms += " To heed it, choose an attack with the blade."
    return [voice, f"{terms}\n"]


def draft(view: PickerView, advice: Advice) -> list[str]:
    """Narration comes last, since it alone may be too long to show whole."""
    lines = [_closing_warning(view), _earlier_pick(view), *_whisper(view)]
    if view.chosen:
        lines += [aim(view), *_in_detail(view, advice), _reach_warning(view), _need_warning(view)]
    hints = " ".join(filter(None, [_hint(view), _legend(view), _supposing(view, advice)]))
    return [*lines, _aside(hints), narration(view)]


def receipt(view: PickerView, plan: str = "") -> list[str]:
    locked = "The GM has locked in for you" if view.picked_for_them else "Locked in"
    secret = "Nobody else can see it until the reveal."
    if view.shared_with:
        secret = f"Only you and {view.shared_with} can see it until the reveal."
    lines = [f"🔒 {locked}: {aim(view)}", *_in_detail(view, Advice({})), _reach_warning(view), _need_warning(view)]
    return [*lines, plan, _aside(secret), narration(view)]


def why_suggested(view: PickerView, advice: Advice) -> str:
    """One line, on what sets the suggested maneuver apart from the others."""
    chosen = view.chosen
    if chosen is None or chosen.key not in advice.odds:
        return ""
    odds, others = advice.odds[chosen.key], advice.odds.values()
    risks = [other.get_hit.middle for other in others]
    if view.pick.move is not None:
        reason = "it takes you to better ground"
    elif chosen.maneuver.summons and view.beings:
        reason = "the being is worth the risk"
    elif any(chosen.damage) and odds.hit and 0 < odds.hit.middle >= max(o.hit.middle for o in others if o.hit):
        reason = "your best chance to hit"
    elif odds.get_hit.middle <= min(risks) < max(risks):
        reason = "your safest choice"
    elif chosen.opens and max(chosen.damage, default=0) < 2:
        reason = f"it sets up {chosen.opens[0]}"
    elif max(chosen.damage, default=0) >= 2:
        reason = "it hits hard"
    else:
        reason = "it keeps them guessing"
    return f"💡 Suggested: {plain(reason)}."
