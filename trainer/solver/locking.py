"""The ranges that the solver must leave alone."""

from collections.abc import Mapping

import numpy as np

from trainer.arrays import Bools, Floats
from trainer.solver.paths import Block, Paths

_TRACE = 1e-30
"""Free edges with no weight at all share equally."""


class Locks:
    """A locked edge has its range given. A decision's other edges share the hands that are left."""

    def __init__(self, paths: Paths, ranges: Mapping[int, Floats] | None = None) -> None:
        self._paths = paths
        self._any = bool(ranges)
        self._given = np.zeros((paths.edges, 169))
        self._free = np.ones((paths.edges, 1), np.float32)
        for edge, frequency in (ranges or {}).items():
            self._given[edge], self._free[edge] = frequency, 0
        self._left = np.maximum(1 - paths.by_decision(self._given), 0)
        self.decisions: Bools = paths.by_decision(1 - self._free)[:, 0] > 0
        """Whether each has a locked edge."""

    @property
    def free(self) -> Bools:
        """By edge."""
        return self._free[:, 0] > 0

    def shares(self, weights: Floats) -> Floats:
        """How the free edges share the hands that are left, given a weight for each."""
        return self._paths.as_shares((weights + _TRACE) * self._free if self._any else weights)

    def obeyed(self, shares: Floats) -> Floats:
        """The frequencies that follow from those shares and the locks."""
        if not self._any:
            return shares
        return (self._given + self._left[self._paths.decision_of] * shares).astype(shares.dtype)

    def share_out(self, block: Block, weights: Floats, shares: Floats, frequency: Floats) -> None:
        """Both of those in place, for one block. Without locks the two are the same array."""
        if self._any:
            weights *= block.of(self._free)
        np.divide(weights, weights.sum(axis=1, keepdims=True), out=shares)
        if self._any:
            frequency[:] = block.of(self._given) + self._left[block.decisions, None] * shares

    def best(self, values: Floats) -> Floats:
        """`[decision, hand]`: the most that a hand can make of each decision."""
        best = self._paths.by_decision(np.where(self._free, values, -np.inf), np.maximum)
        most: Floats = self._paths.by_decision(self._given * values) + self._left * best
        return most
