"""How a duel between two autopilots goes, worked out from their tables with no dice."""

from collections import defaultdict
from itertools import product

import numpy as np

from rules.maneuvers.autopilot.duel import ROUND_LIMIT, Forecast, face_off
from rules.maneuvers.autopilot.exchange import exchange
from rules.maneuvers.autopilot.mark import health_of, mark_of
from rules.maneuvers.autopilot.matrix import Floats
from rules.maneuvers.autopilot.side import Side, sheet_of, side_of
from rules.maneuvers.autopilot.tactics import tactics
from rules.rulesets import rule_set
from rules.state.arena import Ground
from rules.state.character import Character
from rules.state.game import RulesName
from rules.styles.style import Style


def forecast(first: Style, second: Style, rules: RulesName) -> Forecast:
    """Harm never heals, so each pair of healths is settled once, from the highest down."""
    ground, one, other = face_off(first, second, rules)
    our_sides, their_sides = _sides(ground, one, other), _sides(ground, other, one)
    pairs = our_sides[0].open.shape[1] * their_sides[0].open.shape[1]
    arrivals = np.zeros((len(our_sides) + 1, len(their_sides) + 1, pairs), dtype=np.float32)
    arrivals[0, 0, 0] = 1
    picks: dict[tuple[str | None, str], float] = defaultdict(float)
    for (lost, ours), (won, theirs) in product(enumerate(our_sides), enumerate(their_sides)):
        made = _settle(ours, theirs, arrivals[lost:, won:])
        for play, times in zip(ours.plays, made.tolist(), strict=True):
            picks[play.name] += times
    rounds, lead = sum(picks.values()), float(arrivals[:-1, -1].sum() - arrivals[-1, :-1].sum())
    return Forecast((1 + lead) / 2, rounds, {name: times / rounds for name, times in picks.items()})


def _sides(ground: Ground, fighter: Character, enemy: Character) -> list[Side]:
    """The fighter's side after losing 0, 1, 2... health."""
    sides, hurt, mark = [], fighter.model_copy(deep=True), mark_of(ground, fighter, enemy)
    for health in range(health_of(ground, fighter), 0, -1):
        rule_set(ground.rules).set_health(hurt, health)
        sides.append(side_of(hurt, sheet_of(ground, hurt), mark, health)[0])
    return sides


def _settle(ours: Side, theirs: Side, arrivals: Floats) -> Floats:
    """Plays on from arrivals[0, 0] until someone is harmed, and adds where that leads. Returns our plays' counts."""
    our_fate, their_fate = exchange(ours, theirs)
    mixes = tactics(ours, theirs, None)
    our_mix = np.einsum("cot,cop->pot", mixes.ours, _choice_to_play(ours)).reshape(len(ours.plays), -1)
    their_mix = np.einsum("cot,ctp->pot", mixes.theirs, _choice_to_play(theirs)).reshape(len(theirs.plays), -1)
    leads_to = (our_fate.postures[:, None] * theirs.open.shape[1] + their_fate.postures).ravel()

    def outcome(plays: Floats, lost: int, won: int) -> Floats:
        chances = plays * our_fate.losses[:, None, lost] * their_fate.losses[None, :, won]
        return np.bincount(leads_to, chances.ravel(), arrivals.shape[2]).astype(np.float32)

    present, made = arrivals[0, 0], np.zeros((len(ours.plays), len(theirs.plays)), dtype=np.float32)
    for _ in range(ROUND_LIMIT):
        plays = (our_mix * present) @ their_mix.T
        made += plays
        present = outcome(plays, 0, 0)
        if present.sum() < 1e-5:
            break
    for lost, won in np.ndindex(arrivals.shape[:2]):
        arrivals[lost, won] += outcome(made, lost, won)
    return np.asarray(made.sum(axis=1))


def _choice_to_play(side: Side) -> Floats:
    """[choice, posture, play]: 1 where that choice is that play."""
    return np.eye(len(side.plays), dtype=np.float32)[side.choices]
