"""ICM for large fields, as an integral with no sampling.

Give each player a clock that rings after an exponential time, at the rate of his stack: they ring
in ICM's order of finish. A player who rings at time t gets the prize for the number who rang
before him. That number's distribution is a product over the others, taken at roots of unity; the
integral over log t is smooth, so the trapezoid rule gives it to about 1e-12 of the pool.
"""

import math

import numpy as np

from trainer.arrays import Complex, Floats
from trainer.watch import Watch

_NEGLIGIBLE = 36
"""Terms below e to the minus this are lost in rounding."""


def race_equities(stacks: Floats, prizes: Floats, watch: Watch | None = None) -> Floats:
    """For players who have chips, and a prize for each of them."""
    rates = stacks / stacks.sum()
    contested = prizes - prizes[-1]
    paid = int(np.count_nonzero(contested))
    equities = np.full(len(stacks), float(prizes[-1]))
    if not paid:
        return equities
    times, widths = clock_times(rates.min(), len(stacks))
    for done, (time, width) in enumerate(zip(times, widths, strict=True)):
        if watch:
            watch(done / len(times))
        exposure = rates * time
        waiting, rung = np.exp(-exposure), -np.expm1(-exposure)
        counts = likely_counts(float(rung.sum()), float(rung @ waiting))
        if counts.start >= paid:
            break
        equities += width * exposure * waiting * _prize_now(waiting, rung, counts, contested)
    return equities


def clock_times(slowest: float, places: int) -> tuple[Floats, Floats]:
    """The integral's points and their widths in log time, for rates that sum to 1."""
    # One place's chance peaks over a width of about 1 / sqrt(place) in log t.
    step = 1 / math.sqrt(places + 40)
    grid = np.arange(-math.log(_NEGLIGIBLE), math.log(_NEGLIGIBLE / slowest) + 1, step)
    # This bend hurries through the early times, when nobody has rung.
    return np.exp(grid - np.exp(-grid)), step * (1 + np.exp(-grid))


def likely_counts(mean: float, variance: float, spare: int = 0) -> range:
    """How many can have rung, or `spare` more. The length is odd, so no root of unity is -1."""
    reach = math.ceil(8 * math.sqrt(variance) + 14)
    first = max(0, round(mean) - reach)
    return range(first, first + 2 * (reach + spare) + 1)


def prize_spectrum(counts: range, variance: float, prizes: Floats) -> tuple[Complex, Complex]:
    """The roots of unity that matter, and the weights that turn a product at them into a prize."""
    size = len(counts)
    angles = 2 * np.pi / size * np.arange(size // 2 + 1)
    angles = angles[(variance - 0.25) * (1 - np.cos(angles)) < _NEGLIGIBLE]
    spectrum = np.fft.rfft(prizes[counts.start : counts.stop], size)[: len(angles)]
    weights = spectrum * np.exp(-1j * angles * counts.start) * np.where(angles > 0, 2, 1) / size
    return np.exp(1j * angles), weights


def _prize_now(waiting: Floats, rung: Floats, counts: range, prizes: Floats) -> Floats:
    """What each player expects if his clock rings at this moment."""
    turns, weights = prize_spectrum(counts, float(rung @ waiting), prizes)
    factors = waiting + turns[:, None] * rung
    expected: Floats = ((weights * factors.prod(axis=1)) @ (1 / factors)).real
    return np.maximum(expected, 0)
