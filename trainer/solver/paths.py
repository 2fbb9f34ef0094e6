"""A tree's shape as arrays, so that all its decisions can be worked on at once.

An edge is one action at one decision, and a decision's edges are numbered in a row. A terminal is
where the betting ends. Arrays by edge have one extra row, last, for `NO_EDGE`.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from trainer.arrays import Bools, Floats, Ints

NO_EDGE = -1
"""What leads to the first decision, and the last action of a seat that has not acted."""
FOLDS = -1
"""Where the even and the odd seats learn in turn, they are sides 0 and 1. Folds are on neither."""


class Stops(NamedTuple):
    """Where the betting next stops for a seat, after each of some edges of that seat.

    It stops at a terminal, or at the seat's own next decision. The edges here have about as many
    stops each, and the shorter lists are padded.
    """

    edges: Ints
    reached_by: Ints
    """`[edge, stop]`: the edge that leads to the stop."""
    rows: Ints
    """`[edge, stop]`: the stop's row. Each seat's terminals come first, then the decisions."""
    real: Floats
    """`[edge, stop]`: 0 for padding."""
    side: int
    """Of the edges' seats, or `FOLDS`."""


class Paths:
    def __init__(
        self,
        seats: int,
        decisions: tuple[tuple[int, int, int], ...],
        terminals: tuple[int, ...],
        sides: tuple[int, ...],
    ) -> None:
        """Each decision is its seat, the edge that leads to it, and its number of actions.

        `sides` is by edge.
        """
        self.seats = seats
        self.seat_of, self.to_decision, widths = np.array(decisions, int).reshape(-1, 3).T
        self.to_terminal = np.array(terminals, int)
        self.first_edge = widths.cumsum() - widths
        self.decision_of = np.repeat(np.arange(len(widths)), widths)
        """By edge."""
        self.edges = len(self.decision_of)
        self._later_actions = [
            (np.flatnonzero(widths > action), self.first_edge[widths > action] + action)
            for action in range(2, widths.max(initial=0))
        ]

        self.last_edges = np.full((self.edges + 1, seats), NO_EDGE)
        """`[edge, seat]`: each seat's latest edge, once that one has been taken."""
        self._levels: list[tuple[Ints, Ints]] = []
        parents, level = self.to_decision[self.decision_of], np.array([NO_EDGE])
        while (level := np.flatnonzero(np.isin(parents, level))).size:
            self._levels.append((level, parents[level]))
            self.last_edges[level] = self.last_edges[parents[level]]
            self.last_edges[level, self.seat_of[self.decision_of[level]]] = level

        self.own_before_decision = self.last_edges[self.to_decision, self.seat_of]
        """By decision: the edge that its seat took last."""
        self.own_before = np.append(self.own_before_decision[self.decision_of], NO_EDGE)
        """By edge: the same."""
        self.turns: list[Ints] = []
        """The edges of seats that act for the first time, then the second time, and so on."""
        turn = np.array([NO_EDGE])
        while (turn := np.flatnonzero(np.isin(self.own_before[:-1], turn))).size:
            self.turns.append(turn)
        self.stops = [
            [
                stops
                for side in set(sides)
                for stops in self._stops(turn[np.take(sides, turn) == side], side)
            ]
            for turn in self.turns
        ]
        """By turn."""

    def along(self, by_edge: Floats) -> Floats:
        """By edge: the sum over the edges that lead to it, and itself."""
        sums = by_edge.copy()
        sums[NO_EDGE] = 0
        for edges, parents in self._levels[1:]:
            sums[edges] += sums[parents]
        return sums

    def leads_to(self, terminals: Bools) -> Bools:
        """By decision: whether any of those terminals may follow it."""
        edges = np.zeros(self.edges + 1, bool)
        edges[self.to_terminal[terminals]] = True
        for level, parents in reversed(self._levels):
            edges[parents[edges[level]]] = True
        return np.bincount(self.decision_of, edges[:NO_EDGE], len(self.seat_of)) > 0

    def by_decision(self, by_edge: Floats, combine: np.ufunc = np.add) -> Floats:
        """The sum over each decision's edges, or whatever `combine` makes of them."""
        total: Floats = combine(by_edge[self.first_edge], by_edge[self.first_edge + 1])
        for decisions, edges in self._later_actions:
            total[decisions] = combine(total[decisions], by_edge[edges])
        return total

    def as_shares(self, weights: Floats) -> Floats:
        """Scaled to sum to 1 over each decision's edges."""
        shares: Floats = weights / self.by_decision(weights)[self.decision_of]
        return shares

    def _stops(self, turn: Ints, side: int) -> list[Stops]:
        owners = np.append(self.last_edges[self.to_terminal].T, self.own_before_decision)
        reached_by = np.append(np.tile(self.to_terminal, self.seats), self.to_decision)
        order = owners.argsort(kind="stable")
        starts = owners[order].searchsorted(turn)
        counts = owners[order].searchsorted(turn, side="right") - starts
        # Short lists go together, since padding them costs less than another group would.
        sizes = np.ceil(np.log2(np.maximum(counts, 8 if len(owners) < 200 else 1)))
        groups = []
        for size in np.unique(sizes):
            alike = sizes == size
            stop = np.arange(counts[alike].max())
            real = stop < counts[alike, None]
            rows = order[starts[alike, None] + stop * real]
            groups.append(Stops(turn[alike], reached_by[rows], rows, real.astype(np.float32), side))
        return groups


paths_of = lru_cache(maxsize=32)(Paths)
"""Tables with as many seats mostly share one shape."""
