"""ICM for one table of a larger field, for many ways that its stacks might stand.

It is the race of `trainer.money.race`. The other tables are the same in every case, so what
they do to the prizes is worked out once.
"""

from collections.abc import Sequence

import numpy as np

from trainer.arrays import Floats
from trainer.money.icm import busted_prizes
from trainer.money.race import clock_times, likely_counts, prize_spectrum

_CELLS_AT_ONCE = 8_000


def table_equities(
    stacks: Floats, field: Sequence[float], prizes: Sequence[float], started: Sequence[float]
) -> Floats:
    """`[case, seat]`, given a prize for each player left. Stacks of 0 are as in `icm_equities`."""
    seats, ladder = stacks.shape[1], np.array(prizes, float)
    chips = stacks[0].sum() + sum(field)
    rates, contested = stacks / chips, ladder - ladder[-1]
    times, widths = clock_times(rates[rates > 0].min(), int(np.count_nonzero(contested)))
    worth = _prizes_by_time(np.array(field) / chips, contested, times, seats)
    times, worth = times[: len(worth)], (worth * widths[: len(worth), None]).T[:, None]
    equities = np.full(stacks.shape, ladder[-1])
    step = max(1, _CELLS_AT_ONCE // max(1, len(times)))
    for first in range(0, len(stacks), step):
        exposure = rates[first : first + step].T[:, :, None] * times
        equities[first : first + step] += _race(exposure, worth).T
    return np.where(stacks > 0, equities, busted_prizes(stacks <= 0, ladder[-seats:], started))


def _prizes_by_time(field: Floats, prizes: Floats, times: Floats, seats: int) -> Floats:
    """`[time, players ahead at the table]`: the prize to expect, until there is none left."""
    rates, alike = np.unique(field, return_counts=True)
    rows = []
    for time in times:
        waiting, rung = np.exp(-rates * time), -np.expm1(-rates * time)
        variance = float(alike @ (rung * waiting))
        counts = likely_counts(float(alike @ rung), variance, spare=seats)
        if not prizes[counts.start :].any():
            break
        turns, weights = prize_spectrum(counts, variance, prizes)
        weights *= ((waiting + turns[:, None] * rung) ** alike).prod(axis=1)
        rows.append((weights @ turns[:, None] ** np.arange(seats)).real)
    return np.array(rows).reshape(-1, seats)


def _race(exposure: Floats, worth: Floats) -> Floats:
    """`[seat, case]`, from `exposure[seat, case, time]` and `worth[players ahead, 1, time]`."""
    waiting = np.exp(-exposure)
    rung = 1 - waiting
    # For each seat: the prize by how many earlier seats are ahead, averaged over the later ones.
    given = [worth]
    for later in rung[:0:-1]:
        given.append(given[-1][:-1] + np.diff(given[-1], axis=0) * later)
    equities = np.empty(exposure.shape[:2])
    ahead = np.zeros((len(exposure) + 1, *exposure.shape[1:]))
    ahead[0] = 1
    for seat, prizes in enumerate(reversed(given)):
        expected = (ahead[: seat + 1] * prizes).sum(axis=0)
        equities[seat] = (expected * exposure[seat] * waiting[seat]).sum(axis=1)
        moved = ahead[: seat + 1] * rung[seat]
        ahead[: seat + 1] -= moved
        ahead[1 : seat + 2] += moved
    return equities
