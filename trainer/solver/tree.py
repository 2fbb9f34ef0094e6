"""Every way that a hand of all-in-or-fold can go.

A decision has two edges, numbered `2 * decision` for the fold and one more for the all-in. A
terminal is where the action ends; its outcomes are the ways that its pots can be won.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby, product

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.game.action import Decision
from trainer.game.betting import facing_all_ins
from trainer.game.settlement import stays_free
from trainer.game.spot import Spot

POT_LIMIT = 3
"""Seats fold once this many are in the pot, though a first all-in can always be called."""


@cache
def outcome_ranks(players: int) -> Ints:
    """`[outcome, player]`: showdown ranks for players listed from the largest stake down.

    A player can win only pots that all the larger stacks are in, so all that matters of his
    hand is whether it is below, level with or above the best of theirs.
    """
    outcomes = []
    for digits in product(range(3), repeat=players - 1):
        ranks = [2]
        for digit in digits:
            ranks.append(max(ranks) + digit - 1 if digit else 1)
        outcomes.append(ranks)
    return np.array(outcomes, np.int8)


@dataclass(frozen=True, eq=False)
class Pots:
    """The terminals that have one number of players in the pot."""

    terminals: slice
    players: Ints
    """`[terminal, player]`: their seats, from the largest stake down."""
    edges: Ints
    """`[terminal, seat]`: the edge that each seat took, or -1 if it had no decision."""

    @property
    def size(self) -> int:
        return int(self.players.shape[1])

    @property
    def tabled(self) -> int:
        """How many of the players the equity tables cover. Any others are dealt."""
        return min(self.size, 3)

    @cached_property
    def player_edges(self) -> Ints:
        return np.take_along_axis(self.edges, self.players, axis=1)

    @cached_property
    def ranks(self) -> Ints:
        """`[terminal, outcome, seat]`: showdown ranks, with 0 for a fold."""
        seated = np.eye(self.edges.shape[1], dtype=np.int8)[self.players]
        ranks: Ints = outcome_ranks(self.size) @ seated
        return ranks


@dataclass(frozen=True)
class _Line:
    all_in: tuple[int, ...] = ()
    in_pot: tuple[int, ...] = ()
    edges: tuple[int, ...] = ()


class Tree:
    def __init__(self, spot: Spot, pot_limit: int = POT_LIMIT) -> None:
        self.spot = spot
        self.decisions: list[tuple[int, tuple[int, ...]]] = []
        """Each one's seat, and the earlier seats that chose to go all in."""
        self.edges_of_seat: list[slice] = []
        histories: list[tuple[int, ...]] = []
        lines = [_Line()]
        for seat in range(spot.seats):
            first_edge, before, lines = 2 * len(histories), lines, []
            for line in before:
                if stays_free(spot, seat, line.all_in):
                    lines.append(_Line(line.all_in, (*line.in_pot, seat), line.edges))
                elif len(line.all_in) >= 2 and self._is_full(line, seat, pot_limit):
                    lines.append(line)
                else:
                    fold = 2 * len(histories)
                    self.decisions.append((seat, line.all_in))
                    histories.append(line.edges)
                    lines += [
                        _Line(line.all_in, line.in_pot, (*line.edges, fold)),
                        _Line((*line.all_in, seat), (*line.in_pot, seat), (*line.edges, fold + 1)),
                    ]
            self.edges_of_seat.append(slice(first_edge, 2 * len(histories)))

        lines.sort(key=lambda line: len(line.in_pot))
        self.history = self._marks(histories)
        """`[decision, edge]`: 1 where the edge leads to the decision."""
        self.path = self._marks([line.edges for line in lines])
        """`[terminal, edge]`: 1 where the edge leads to the terminal."""
        self.pots: list[Pots] = []
        for _, alike in groupby(lines, key=lambda line: len(line.in_pot)):
            self.pots.append(self._pots(list(alike)))
        self.ranks = np.concatenate([pots.ranks.reshape(-1, spot.seats) for pots in self.pots])
        """`[outcome, seat]`: every outcome of every terminal, in order."""

    def _is_full(self, line: _Line, seat: int, limit: int) -> bool:
        """Whether the seat would be one too many, counting those who would stay in for free."""
        all_in, later = (*line.all_in, seat), range(seat + 1, self.spot.seats)
        room = limit - len(line.in_pot)
        return room <= 0 or sum(stays_free(self.spot, other, all_in) for other in later) >= room

    def _marks(self, lines: list[tuple[int, ...]]) -> Floats:
        marks = np.zeros((len(lines), 2 * len(self.decisions)), np.float32)
        for row, edges in zip(marks, lines, strict=True):
            row[list(edges)] = 1
        return marks

    def _pots(self, lines: list[_Line]) -> Pots:
        players, edges = [], []
        for line in lines:
            edge_of = {self.decisions[edge // 2][0]: edge for edge in line.edges}
            players.append(sorted(line.in_pot, key=lambda seat: -self.spot.stakes[seat]))
            edges.append([edge_of.get(seat, -1) for seat in range(self.spot.seats)])
        first = self.pots[-1].terminals.stop if self.pots else 0
        terminals = slice(first, first + len(lines))
        return Pots(terminals, np.array(players), np.array(edges))


def decisions_of(spot: Spot) -> list[Decision]:
    """Every decision that a solution of the spot will have."""
    return [facing_all_ins(spot, *at) for at in Tree(spot).decisions]
