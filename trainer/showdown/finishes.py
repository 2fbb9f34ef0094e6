"""Orders of finish at a showdown, and the equity that follows from them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from trainer.arrays import Floats, Ints

_BITS = 4


class Tally(NamedTuple):
    """A weight for each order of finish. An order packs how many others each player beats."""

    orders: Ints
    weights: Floats

    @classmethod
    def of(cls, strengths: Ints, weights: Floats) -> Self:
        """From `[player, showdown]`, and a weight for each showdown."""
        orders = np.zeros(strengths.shape[1], np.int64)
        for player, mine in enumerate(strengths):
            beaten = (mine > strengths).sum(axis=0, dtype=np.int8)
            orders |= beaten.astype(np.int64) << _BITS * player
        return cls._merged(orders, weights)

    @classmethod
    def total(cls, tallies: Iterable[Self]) -> Self:
        orders, weights = zip(*tallies, strict=True)
        return cls._merged(np.concatenate(orders), np.concatenate(weights))

    @classmethod
    def _merged(cls, orders: Ints, weights: Floats) -> Self:
        if orders.max(initial=0) < 1 << 4 * _BITS:
            sums = np.bincount(orders, weights)
            return cls(np.flatnonzero(sums), sums[sums != 0])
        distinct, index = np.unique(orders, return_inverse=True)
        sums = np.bincount(index, weights)
        return cls(distinct[sums != 0], sums[sums != 0])

    def beaten(self, players: int) -> Ints:
        """`[player, order]`"""
        digits = [self.orders >> _BITS * player & (1 << _BITS) - 1 for player in range(players)]
        return np.array(digits, np.int8)

    def results(self, players: int) -> Floats:
        """`[(share of the pot, win, tie), player]`, by weight."""
        beaten = self.beaten(players)
        best = beaten == beaten.max(axis=0)
        winners = best.sum(axis=0)
        parts = self.weights * np.array([1 / winners, winners == 1, winners > 1])
        return np.array([parts @ mine for mine in best]).T


@dataclass(frozen=True, eq=False)
class Equity:
    """Fractions, by range. `win` is the whole pot and `tie` is any split of it."""

    equity: tuple[float, ...]
    win: tuple[float, ...]
    tie: tuple[float, ...]
    exact: bool
    error: float
    """The largest standard error of an equity; 0 when exact."""
    _tally: Tally

    @classmethod
    def of(cls, tally: Tally, players: int, error: float | None = None) -> Self:
        results = (tally.results(players) / tally.weights.sum()).clip(0, 1)
        equity, win, tie = map(tuple, results.tolist())
        return cls(equity, win, tie, error is None, error or 0.0, tally)

    @cached_property
    def finishes(self) -> dict[tuple[int, ...], float]:
        """The chance of each order of finish, as ranks: 1 is the worst, and ties are equal."""
        beaten = self._tally.beaten(len(self.equity)).astype(np.int16)
        levels = np.bitwise_or.reduce(1 << beaten, axis=0)
        ranks = np.bitwise_count(levels & (2 << beaten) - 1)
        chances = self._tally.weights / self._tally.weights.sum()
        return dict(zip(map(tuple, ranks.T.tolist()), chances.tolist(), strict=True))
