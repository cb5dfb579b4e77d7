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

    The sides take turns at multiplicative weights, with old evidence fading at the rate that softness sets.
    """
    rate = np.minimum(1 / (_interaction(payoffs, rows, columns) + softness), 0.5 / softness)
    memory = 1 - rate * softness
    scaled = payoffs * rate
    x, y = (start.rows, start.columns) if start else (_even(rows), _even(columns))
    row_bar, column_bar = (np.where(mask, np.float32(0), np.float32(-1e6)) for mask in (rows, columns))
    row_log, column_log = np.log(x + 1e-20), np.log(y + 1e-20)
    for _ in range(steps):
        row_log = memory * row_log + np.einsum("rcg,cg->rg", scaled, y) + row_bar
        x = _softmax(row_log)
        column_log = memory * column_log - np.einsum("rcg,rg->cg", scaled, x) + column_bar
        y = _softmax(column_log)
    x, y = x * rows, y * columns
    return Solution(x, y, np.einsum("rcg,rg,cg->g", payoffs, x, y))


def _even(mask: Mask) -> Floats:
    return np.asarray(mask / mask.sum(axis=0), dtype=np.float32)


def _softmax(logs: Floats) -> Floats:
    logs -= logs.max(axis=0)
    weights: Floats = np.exp(np.maximum(logs, _FLOOR))
    weights /= weights.sum(axis=0)
    return weights


def _interaction(payoffs: Floats, rows: Mask, columns: Mask) -> Floats:
    """How much a choice's worth can depend on the other side's choice. A step larger than its inverse overshoots."""
    centered = payoffs - np.einsum("rcg,rg->cg", payoffs, _even(rows))
    centered -= np.einsum("rcg,cg->rg", centered, _even(columns))[:, None]
    return np.asarray((np.abs(centered) * (rows[:, None] & columns)).max(axis=(0, 1)))
