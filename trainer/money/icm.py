"""The Independent Chip Model of Malmuth and Harville.

A player wins with his share of the chips; given the winner, the same goes for second place among
the rest, and so on down. The sums run over sets of players rather than orders, so they are exact
and quick. Past a dozen players there are too many sets, and `race` gives the same by an integral.
"""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from trainer.arrays import Bools, Floats, Ints
from trainer.money.race import race_equities
from trainer.watch import Watch

_MOST_BY_SETS = 12
_TABLES_AT_ONCE = 2048


@cache
def _sets(players: int) -> list[tuple[Floats, Ints, Ints]]:
    """For each size of set: who is outside each set, its members, and the sets without each."""
    members = np.arange(1 << players)[:, None] >> np.arange(players) & 1
    sizes = members.sum(axis=1)
    number = np.zeros(1 << players, np.int64)
    layers: list[tuple[Floats, Ints, Ints]] = []
    for size in range(players):
        sets = np.flatnonzero(sizes == size)
        number[sets] = np.arange(len(sets))
        inside = np.nonzero(members[sets])[1].reshape(len(sets), size).T
        layers.append((1.0 - members[sets], inside, number[sets ^ 1 << inside]))
    return layers


def _places(stacks: Floats, places: int) -> Iterator[Floats]:
    """`[table, player]` for each place from first down: the chance of taking it."""
    chips = np.ascontiguousarray(stacks.T, dtype=float)
    per_chip = np.empty(0)
    for outside, members, smaller in _sets(len(chips))[:places]:
        ahead = np.full((len(outside), len(stacks)), 0.0 if len(members) else 1.0)
        for last, before in zip(members, smaller, strict=True):
            ahead += per_chip[before] * chips[last]
        left = outside @ chips
        per_chip = ahead / np.where(left > 0, left, np.inf)
        yield (outside.T @ per_chip * chips).T


def place_chances(stacks: Sequence[float]) -> Floats:
    """`[player, place]`. Those with no chips share the last places."""
    chips = np.array(stacks, float)
    alive = chips > 0
    left = int(alive.sum())
    chances = np.zeros((len(chips), len(chips)))
    chances[alive, :left] = np.concatenate(list(_places(chips[None, alive], left))).T
    chances[~alive, left:] = 1 / max(1, len(chips) - left)
    return chances


def icm_equities(
    stacks: Floats,
    payouts: Sequence[float],
    started: Sequence[float] | None = None,
    watch: Watch | None = None,
) -> Floats:
    """Each player's prize money, for rows of `[table, player]`.

    A stack of 0 has just busted, and several share their prizes. At one table, which has at most
    ten, the one who `started` the hand with more finishes higher.

    >>> icm_equities(np.array([[7000, 3000, 0]]), [50, 30, 20])
    array([[44., 36., 20.]])
    """
    players = stacks.shape[1]
    prizes = np.array([*payouts, *[0] * players][:players], float)
    if players > _MOST_BY_SETS:
        return np.array([_large_field(row, prizes, watch) for row in stacks])
    contested = prizes - prizes[-1]
    paid = int(np.count_nonzero(contested))
    equities = np.full(stacks.shape, prizes[-1])
    for first in range(0, len(stacks), _TABLES_AT_ONCE):
        rows = slice(first, first + _TABLES_AT_ONCE)
        for place, chances in enumerate(_places(stacks[rows], paid)):
            equities[rows] += contested[place] * chances
    return np.where(stacks > 0, equities, busted_prizes(stacks <= 0, prizes, started))


def _large_field(stacks: Floats, prizes: Floats, watch: Watch | None) -> Floats:
    alive = stacks > 0
    left = int(alive.sum())
    equities = np.full(len(stacks), prizes[left:].mean() if left < len(stacks) else 0.0)
    equities[alive] = race_equities(stacks[alive], prizes[:left], watch)
    return equities


def busted_prizes(busted: Bools, prizes: Floats, started: Sequence[float] | None) -> Floats:
    """What each of the `busted` gets of the last `prizes`; the others' entries mean nothing."""
    before = np.zeros(busted.shape[1]) if started is None else np.array(started)
    out = busted.astype(np.int64)
    below = out @ (before[:, None] < before)
    level = np.maximum(out @ (before[:, None] == before), 1)
    from_last = np.concatenate([[0], prizes[::-1].cumsum()])
    shares: Floats = (from_last[np.minimum(below + level, len(prizes))] - from_last[below]) / level
    return shares
