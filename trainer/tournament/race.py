"""ICM for large fields, as an integral with no sampling.

Give each player a clock that rings after an exponential time, at the rate of his stack: they ring
in ICM's order of finish. A player who rings at time t gets the prize for the number who rang
before him. That number's distribution is a product over the others, taken at roots of unity; the
integral over log t is smooth, so the trapezoid rule gives it to about 1e-12 of the pool.
"""

import math
from collections.abc import Callable

import numpy as np

from trainer.arrays import Floats

_NEGLIGIBLE = 36
"""Terms below e to the minus this are lost in rounding."""


def race_equities(
    stacks: Floats, prizes: Floats, watch: Callable[[float], object] | None = None
) -> Floats:
    """For players who have chips, and a prize for each of them."""
    rates = stacks / stacks.sum()
    contested = prizes - prizes[-1]
    paid = int(np.count_nonzero(contested))
    equities = np.full(len(stacks), float(prizes[-1]))
    if not paid:
        return equities
    # One place's chance peaks over a width of about 1 / sqrt(players) in log t.
    step = 1 / math.sqrt(len(stacks) + 40)
    grid = np.arange(-math.log(_NEGLIGIBLE), math.log(_NEGLIGIBLE / rates.min()) + 1, step)
    # This bend hurries through the early times, when nobody has rung.
    times, widths = np.exp(grid - np.exp(-grid)), step * (1 + np.exp(-grid))
    for done, (time, width) in enumerate(zip(times, widths, strict=True)):
        if watch:
            watch(done / len(times))
        exposure = rates * time
        waiting, rung = np.exp(-exposure), -np.expm1(-exposure)
        counts = _likely_counts(float(rung.sum()), float(rung @ waiting))
        if counts.start >= paid:
            break
        equities += width * exposure * waiting * _prize_now(waiting, rung, counts, contested)
    return equities


def _likely_counts(mean: float, variance: float) -> range:
    """How many can have rung. The length is odd, so that no root of unity is -1."""
    reach = math.ceil(8 * math.sqrt(variance) + 14)
    first = max(0, round(mean) - reach)
    return range(first, first + 2 * reach + 1)


def _prize_now(waiting: Floats, rung: Floats, counts: range, prizes: Floats) -> Floats:
    """What each player expects if his clock rings at this moment."""
    size = len(counts)
    angles = 2 * np.pi / size * np.arange(size // 2 + 1)
    angles = angles[(rung @ waiting - 0.25) * (1 - np.cos(angles)) < _NEGLIGIBLE]
    spectrum = np.fft.rfft(prizes[counts.start : counts.stop], size)[: len(angles)]
    weights = spectrum * np.exp(-1j * angles * counts.start) * np.where(angles > 0, 2, 1) / size
    factors = waiting + np.exp(1j * angles)[:, None] * rung
    expected: Floats = ((weights * factors.prod(axis=1)) @ (1 / factors)).real
    return np.maximum(expected, 0)
