"""Solves zero-sum matrix games, many at once.

The solution is the logit equilibrium: each side plays each choice in proportion to exp(worth / softness). It is unique,
it tends to a minimax solution as softness tends to 0, and no reply gains more than softness * ln(choices) against it.
Unlike a minimax solution, it mixes choices that are nearly as good as the best, which makes it hard to read.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]

# Below this, exp gives subnormal numbers, which are many times slower to work with.
_FLOOR = -30.0
# Most games settle fastest with long steps, but only short ones settle every game, so the steps shorten.
_BOLD, _SAFE, _BOLD_STEPS = 5.0, 1.25, 40
_FORESIGHT = 0.25


class Solution(NamedTuple):
    """The last axis of each array runs over the games."""

    rows: Floats
    columns: Floats
    value: Floats
    """To the row player."""


def solve(
    payoffs: Floats, rows: Mask, columns: Mask, *, softness: float, steps: int, start: Solution | None = None
) -> Solution:
    """Takes payoffs[row, column, game] to the row player, and which rows and columns each game has.

    The sides take turns at optimistic multiplicative weights, with old evidence fading at the rate that softness sets.
    """
    unit = 1 / (_interaction(payoffs, rows, columns) + _BOLD * softness)
    scaled, fading = payoffs * unit, unit * softness
    x, y = (start.rows, start.columns) if start else (_even(rows), _even(columns))
    row_bar, column_bar = (np.where(mask, np.float32(0), np.float32(-1e6)) for mask in (rows, columns))
    row_log, column_log, last_y = np.log(x + 1e-20), np.log(y + 1e-20), y
    row_floor, column_floor = np.full_like(row_log, _FLOOR), np.full_like(column_log, _FLOOR)
    for step in range(steps):
        rate = max(_SAFE, _BOLD - (_BOLD - _SAFE) * step / _BOLD_STEPS)
        memory = 1 - rate * fading
        row_log = memory * row_log + np.einsum("rcg,cg->rg", scaled, _foreseen(y, last_y, rate)) + row_bar
        last_x, x = x, _softmax(row_log, row_floor)
        column_log = memory * column_log - np.einsum("rcg,rg->cg", scaled, _foreseen(x, last_x, rate)) + column_bar
        last_y, y = y, _softmax(column_log, column_floor)
    x, y = x * rows, y * columns
    return Solution(x, y, np.einsum("rcg,rg,cg->g", payoffs, x, y))


def _foreseen(mix: Floats, last: Floats, rate: float) -> Floats:
    """The other side's mix, carried a little further the way it is going, which damps their circling."""
    return mix * (rate * (1 + _FORESIGHT)) - last * (rate * _FORESIGHT)


def _even(mask: Mask) -> Floats:
    return np.asarray(mask / mask.sum(axis=0), dtype=np.float32)


def _softmax(logs: Floats, floor: Floats) -> Floats:
    """The floor is an array, since numpy compares with one three times as fast as with a number."""
    logs -= np.maximum.reduce(logs)
    weights: Floats = np.exp(np.maximum(logs, floor))
    weights /= np.add.reduce(weights)
    return weights


def _interaction(payoffs: Floats, rows: Mask, columns: Mask) -> Floats:
    """How much a choice's worth can depend on the other side's choice. A step larger than its inverse overshoots."""
    centered = payoffs - np.einsum("rcg,rg->cg", payoffs, _even(rows))
    centered -= np.einsum("rcg,cg->rg", centered, _even(columns))[:, None]
    return np.asarray((np.abs(centered) * (rows[:, None] & columns)).max(axis=(0, 1)))
