"""A style as its author wants to know it: what is never worth picking, what crowds out the rest, and how it fares."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from math import sqrt

from rules.core.names import listed
from rules.maneuvers.autopilot.duel import ROUND_LIMIT, Forecast, can_use
from rules.maneuvers.autopilot.matches import match
from rules.state.game import RulesName
from rules.styles.style import Style

CROWDING = 0.40
NEGLIGIBLE = 0.005
FAIR = (0.35, 0.65)
SETTING = {"stormbringer": "on the wound track", "spellbound": "with Body 5"}


@dataclass(frozen=True)
class Review:
    style: Style
    rules: RulesName
    rounds: float
    shares: dict[str, float]
    """Of its picks against itself, most first. It leaves out the basics, and what needs mastery or a pact."""
    scores: dict[str, float]
    """Against each rival: the chance to win, with half of the chance of a draw."""
    margins: dict[str, float] = field(default_factory=dict)
    """The sampling error, at 95%, of each score that came from dice."""

    @property
    def crowding(self) -> list[str]:
        return [name for name, share in self.shares.items() if share > CROWDING]

    @property
    def unused(self) -> list[str]:
        return [name for name, share in self.shares.items() if share < NEGLIGIBLE]

    @property
    def lines(self) -> tuple[str, ...]:
        return (*self._mirror(), *self._rivals(), self._scope())

    def _mirror(self) -> Iterator[str]:
        length = f"about {self.rounds:.0f} rounds" if self.rounds < ROUND_LIMIT else f"{ROUND_LIMIT} rounds or more"
        yield f"Against itself, {self.style.name} makes a duel of {length}."
        picks = [f"{name} {share:.0%}" for name, share in self.shares.items() if share >= NEGLIGIBLE]
        if (basics := 1 - sum(self.shares.values())) >= NEGLIGIBLE:
            picks.append(f"the basics {basics:.0%}")
        yield f"Picks: {', '.join(picks)}."
        if self.crowding:
            yield f"Crowds out the rest: {listed(self.crowding)}. Try a smaller die, or a price such as a poor defense."
        else:
            yield "No maneuver crowds out the rest."
        if self.unused:
            yield f"Never worth picking: {listed(self.unused, most=20)}. Try a larger die, or a better way there."
        else:
            yield "Every maneuver is worth picking."

    def _rivals(self) -> Iterator[str]:
        for name, exact in self.scores.items():
            score, margin = round(exact, 2), self.margins.get(name, 0)
            figure = f"{score:.0%} (±{margin * 100:.0f})" if margin else f"{score:.0%}"
            if score + margin < FAIR[0]:
                figure += ", which is too weak"
            elif score - margin > FAIR[1]:
                figure += ", which is too strong"
            yield f"Against {name} it wins {figure}."

    def _scope(self) -> str:
        left_out = listed((m.name for m in self.style.maneuvers if m.mastery), most=20)
        return (
            f"These are autopilot duels of default fighters in one area, {SETTING[self.rules]}. A draw is half a win. "
            "Range, movement, sweeps, allies, summoning and Mood count for nothing here."
            + (f" Left out, for lack of mastery: {left_out}." if left_out else "")
        )


def setting_for(style: Style, wanted: RulesName) -> RulesName:
    return wanted if can_use(style, wanted) else "spellbound"


def opponents(style: Style, rivals: Iterable[Style], rules: RulesName) -> list[Style]:
    """The style itself, and then each rival that can be used under these rules."""
    return [style, *(rival for rival in rivals if rival != style and can_use(rival, rules))]


def review_of(style: Style, rules: RulesName, matches: Mapping[Style, Forecast]) -> Review:
    """From its match with each of its `opponents`."""
    mirror, others = matches[style], {rival.name: found for rival, found in matches.items() if rival != style}
    judged = [m for m in style.ways if not m.mastery and m.summons is not True]
    shares = {m.name: mirror.shares.get((style.name, m.name), 0) for m in judged}
    return Review(
        style,
        rules,
        mirror.rounds,
        shares=dict(sorted(shares.items(), key=lambda item: -item[1])),
        scores={name: found.score for name, found in others.items()},
        margins={name: 1 / sqrt(found.duels) for name, found in others.items() if found.duels},
    )


def review(style: Style, rivals: Iterable[Style], rules: RulesName = "stormbringer") -> Review:
    """It takes some seconds, so keep it off the event loop."""
    rules = setting_for(style, rules)
    return review_of(style, rules, {rival: match(style, rival, rules) for rival in opponents(style, rivals, rules)})
