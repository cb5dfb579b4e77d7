"""What each pair of plays does to both fighters. Arrays are indexed [..., our play, their play]."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from rules.maneuvers.autopilot.mark import MAX_HEALTH
from rules.maneuvers.autopilot.matrix import Floats
from rules.maneuvers.autopilot.side import Indexes, Side
from rules.maneuvers.matchup import Defense, Offense, matchup

# Effects on someone with less health than this have less time to tell.
_HALE = 4


class Toll(NamedTuple):
    """What a round does to one fighter. The first axis tells whether an attack hit them, since effects need that."""

    losses: Floats
    """[hit, health lost, ...]: a chance."""
    postures: Indexes
    """[hit, ...]: their next posture."""
    besides: Floats = np.zeros((1, 1), dtype=np.float32)
    """What the hits on them are worth to their enemy, besides those losses."""


def exchange(ours: Side, theirs: Side) -> tuple[Toll, Toll]:
    """Our toll and theirs. They are taken as independent, which a counter makes only nearly true."""
    our_hits, their_hits = _hit_chances(ours, theirs), _hit_chances(theirs, ours)
    our_toll = _toll(theirs, ours, their_hits, our_hits)
    flipped = Toll(our_toll.losses.swapaxes(-1, -2), our_toll.postures.swapaxes(-1, -2), our_toll.besides.T)
    return flipped, _toll(ours, theirs, our_hits, their_hits)


@lru_cache(maxsize=512)
def _chances(offenses: tuple[Offense, ...], defenses: tuple[Defense, ...]) -> Floats:
    """[offense, defense], and a last row for NO_BLOW."""
    rows = [[matchup(offense, defense).chance() for defense in defenses] for offense in offenses]
    return np.array([*rows, [0] * len(defenses)], dtype=np.float32)


def _hit_chances(attacker: Side, victim: Side) -> Floats:
    """[blow, attacker's play, victim's play]."""
    return _chances(attacker.offenses, victim.defenses)[:, victim.defends][attacker.blows]


def _toll(attacker: Side, victim: Side, hits: Floats, hits_back: Floats) -> Toll:
    losses = np.zeros((2, victim.health + 1, *hits.shape[1:]), dtype=np.float32)
    losses[0, 0] = 1
    for chance, harm in zip(hits[:-1], attacker.harms[:-1], strict=True):
        struck = _harmed(losses.sum(axis=0), harm) * chance
        losses *= 1 - chance
        losses[1] += struck
    countered = hits[-1] * _provoked(attacker, victim, hits_back)
    if countered.any():
        losses += (_harmed(losses, attacker.harms[-1]) - losses) * countered
    effects = np.array([(0, play.inflicts) for play in attacker.plays]).T
    lingers, spreads = attacker.extras
    extras = lingers * np.float32(min(1, victim.health / _HALE)) + spreads
    besides = np.einsum("bpq,bp->pq", hits[:-1], extras[:-1]) + countered * extras[-1][:, None]
    if any(soaks := [play.soaks for play in victim.plays]):
        harms = attacker.harms[:-1] @ np.arange(MAX_HEALTH + 1)
        besides -= (hits[:-1] * np.minimum(harms[:, :, None], soaks)).sum(axis=0)
    return Toll(losses, victim.after.T[effects], besides)


def _provoked(side: Side, other: Side, hits: Floats) -> Floats:
    """[side's play, other's play]: the chance that the first gets to make its counter. `hits` are the other's."""
    made = np.arange(len(hits) - 1)[:, None] < [len(play.blows) for play in other.plays]
    in_melee = np.array([not play.ranged for play in other.plays])
    provoked = np.zeros((len(side.plays), len(other.plays)), dtype=np.float32)
    for number, play in enumerate(side.plays):
        if play.counter is None:
            continue
        if play.counters_when == "entered":
            provoked[number] = [other.apart and not other.shoots and each.moves for each in other.plays]
            continue
        chance = (
            1 - np.where(made, hits[:-1, :, number], 1).prod(axis=0) if play.counters_when == "missed" else made.any(0)
        )
        provoked[number] = chance * (in_melee | play.counters_shots)
    return provoked


def _harmed(losses: Floats, harm: Floats) -> Floats:
    """The losses after one more hit by each play."""
    size = losses.shape[-3]
    steps = (harm @ _sums(size - 1)).reshape(-1, size, size).swapaxes(1, 2)  # [play, loss after, loss before].
    return np.asarray((steps @ losses.swapaxes(-3, -2)).swapaxes(-3, -2))


@cache
def _sums(health: int) -> Floats:
    """[harm, loss before and after]: 1 where they add up. Nobody loses more than they have."""
    totals = np.minimum(np.add.outer(np.arange(MAX_HEALTH + 1), np.arange(health + 1)), health)
    return np.asarray(np.eye(health + 1, dtype=np.float32)[totals].reshape(MAX_HEALTH + 1, -1))
