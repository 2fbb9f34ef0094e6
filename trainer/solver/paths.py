"""A tree's shape as arrays, so that all its decisions can be worked on at once.

An edge is one action at one decision, and a decision's edges are numbered in a row. A terminal is
where the betting ends. Arrays by edge may have one extra row, last, for `NO_EDGE`.

Whoever is first into the pot is on side 0, and those who answer him on side 1. Decisions are sorted
by side, then by how often the seat has acted, then by their number of actions, so each such group
is a slice of any array.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from trainer.arrays import Bools, Floats, Ints

NO_EDGE = -1
"""What leads to the first decision, and the last action of a seat that has not acted."""


class Choice(NamedTuple):
    """A decision's place in the tree."""

    seat: int
    side: int
    turn: int
    """How often the seat has acted before."""
    width: int
    """Its number of actions."""
    reached_by: int
    """The edge that leads to it."""


class Block(NamedTuple):
    """Decisions of one side and turn that have the same number of actions."""

    decisions: slice
    edges: slice
    width: int

    def of(self, by_edge: Floats) -> Floats:
        """A view of its rows, as `[decision, action, ...]`."""
        return by_edge[self.edges].reshape(-1, self.width, *by_edge.shape[1:])


@dataclass(frozen=True, eq=False)
class Stops:
    """Where the betting next stops for a seat, after each of some edges of that seat.

    It stops at a terminal, or at the seat's own next decision. Edges with about as many stops form
    a group, in which the shorter lists are padded, so that a group is summed in one matrix product.
    """

    edges: Ints
    after: Ints
    """By stop: the edge that it follows."""
    reached_by: Ints
    """By stop: the edge that leads straight to it."""
    rows: Ints
    """By stop: its row in a table of worth. Each seat's terminals come first, then decisions."""
    real: Floats
    """By stop: 0 for padding."""
    groups: list[tuple[slice, slice]]
    """The edges and the stops of each."""

    def sums(self, weights: Floats, by_stop: Floats) -> Floats:
        """`[edge, column]`: the sum over each edge's stops of `weights` times `[stop, column]`.

        Both may have a middle axis, which is summed too.
        """
        columns = by_stop.shape[-1]
        sums = np.empty((len(self.edges), 1, columns), np.float32)
        for edges, stops in self.groups:
            count = edges.stop - edges.start
            table = by_stop[stops].reshape(count, -1, columns)
            np.matmul(weights[stops].reshape(count, 1, -1), table, out=sums[edges])
        return sums[:, 0]


class Turn(NamedTuple):
    """The decisions at which the seats of one side act for the first time, or second, and so on."""

    side: int
    is_first: bool
    edges: slice
    blocks: list[Block]
    after_folds: Stops
    after_plays: Stops


class Paths:
    def __init__(
        self,
        seats: int,
        decisions: tuple[Choice, ...],
        terminals: tuple[int, ...],
        folds: tuple[bool, ...],
    ) -> None:
        """`terminals` are the edges that lead to them, and `folds` is by edge."""
        self.seats = seats
        self.seat_of, *_, widths, self.to_decision = np.array(decisions, int).reshape(-1, 5).T
        self.to_terminal = np.array(terminals, int)
        self.folds = np.array(folds, bool)
        self.first_edge = widths.cumsum() - widths
        self.decision_of = np.repeat(np.arange(len(widths)), widths)
        """By edge."""
        self.edges = len(self.decision_of)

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
        self.turns = [
            self._turn(side, turn, list(alike))
            for (side, turn), alike in groupby(
                enumerate(decisions), lambda each: (each[1].side, each[1].turn)
            )
        ]
        """A seat's earlier turns come first."""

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
        blocks = (block for turn in self.turns for block in turn.blocks)
        return np.concatenate([by_edge[:0], *(combine.reduce(b.of(by_edge), 1) for b in blocks)])

    def as_shares(self, weights: Floats) -> Floats:
        """Scaled to sum to 1 over each decision's edges."""
        shares: Floats = weights / self.by_decision(weights)[self.decision_of]
        return shares

    def _turn(self, side: int, number: int, decisions: list[tuple[int, Choice]]) -> Turn:
        blocks = []
        for width, alike in groupby(decisions, lambda each: each[1].width):
            first, *others = (index for index, _ in alike)
            count, start = 1 + len(others), int(self.first_edge[first])
            rows = slice(start, start + count * width)
            blocks.append(Block(slice(first, first + count), rows, width))
        edges = slice(blocks[0].edges.start, blocks[-1].edges.stop)
        every, folds = np.arange(self.edges)[edges], self.folds[edges]
        stops = self._stops(every[folds]), self._stops(every[~folds])
        return Turn(side, number == 0, edges, blocks, *stops)

    def _stops(self, edges: Ints) -> Stops:
        owners = np.append(self.last_edges[self.to_terminal].T, self.own_before_decision)
        reached_by = np.append(np.tile(self.to_terminal, self.seats), self.to_decision)
        order = owners.argsort(kind="stable")
        starts = owners[order].searchsorted(edges)
        counts = owners[order].searchsorted(edges, side="right") - starts
        # In a small tree short lists go together, since padding costs less than a group would.
        sizes = np.ceil(np.log2(np.maximum(counts, 8 if len(owners) < 400 else 1)))
        by_size = sizes.argsort(kind="stable")
        edges, starts, counts, sizes = (each[by_size] for each in (edges, starts, counts, sizes))
        padded, groups = counts.copy(), []
        for size in np.unique(sizes):
            alike = slice(*sizes.searchsorted([size, size + 1]).tolist())
            padded[alike] = counts[alike].max()
            stops = slice(int(padded[: alike.start].sum()), int(padded[: alike.stop].sum()))
            groups.append((alike, stops))
        place = np.arange(padded.sum()) - (padded.cumsum() - padded).repeat(padded)
        real = place < counts.repeat(padded)
        rows = order[starts.repeat(padded) + place * real]
        after = edges.repeat(padded)
        return Stops(edges, after, reached_by[rows], rows, real.astype(np.float32), groups)


paths_of = lru_cache(maxsize=32)(Paths)
"""Tables with as many seats mostly share one shape."""
