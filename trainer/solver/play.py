"""Where given ranges lead: how likely each terminal is, and who holds what there."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from trainer.arrays import Floats, normalised
from trainer.cards.combos import HAND_CHANCES
from trainer.solver.paths import NO_EDGE, Stops
from trainer.solver.pots import Pots
from trainer.solver.removal import Removal
from trainer.solver.tree import Tree

_ANY_TWO = HAND_CHANCES.astype(np.float32)
_TREMBLE = np.float32(1e-9)
"""Every action keeps a trace of every hand, so that one that is never taken still has an answer."""
_LEAST_LOG = -40
"""Smaller chances would become denormal numbers, which are slow."""


class Play:
    """The tree, with each hand taking each action as often as `frequency[edge, hand]` says.

    Card removal changes little with the ranges, so one worked out for others nearby may be given.
    """

    def __init__(
        self, tree: Tree, frequency: Floats, *, folded_cards: bool, removal: Removal | None = None
    ) -> None:
        self.tree, self.frequency = tree, frequency
        paths = tree.paths
        taken = np.ones((paths.edges + 1, 169), np.float32)
        np.add(frequency, _TREMBLE, out=taken[:NO_EDGE])
        self.held = _as_ranges(taken * _ANY_TWO)
        """`[edge, hand]`: the chance of each hand, given only its own seat's actions."""
        for edges in paths.turns[1:]:
            self.held[edges] = _as_ranges(taken[edges] * self.held[paths.own_before[edges]])
        self.removal = removal or Removal(tree, self.held, folded_cards=folded_cards)
        self.holding = _as_ranges(self.removal.decision_tilt * self.held[paths.own_before_decision])
        """`[decision, hand]`: the chance of each hand, given all the action so far."""
        chances = np.einsum("eh,eh->e", taken[:NO_EDGE], self.holding[paths.decision_of])
        self.edge_chances: Floats = np.append(chances, np.float32(1))
        """The chance of each action, once its decision has come up."""
        self._log_reach = paths.along(np.log(self.edge_chances))

    @property
    def decision_chances(self) -> Floats:
        chances: Floats = np.exp(self._log_reach[self.tree.paths.to_decision].astype(float))
        return chances

    @property
    def terminal_chances(self) -> Floats:
        return normalised(np.exp(self._log_reach[self.tree.paths.to_terminal].astype(float)))

    @property
    def brought_about(self) -> Floats:
        """By decision: the chance that the other seats act as they must for it to come up."""
        paths, own = self.tree.paths, np.log(self.edge_chances)
        for edges in paths.turns[1:]:
            own[edges] += own[paths.own_before[edges]]
        logs = self._log_reach[paths.to_decision] - own[paths.own_before_decision]
        chances: Floats = np.exp(np.maximum(logs, _LEAST_LOG / 2))
        return chances

    def values(self, worth: Floats, choose: Callable[[Floats], Floats] | None = None) -> Floats:
        """`[edge, hand]`: what taking the edge is worth to its seat, on average.

        `worth` has the rows of `Stops.rows`, and those of the decisions are filled in here: by
        `choose`, from the values of their edges, or else by how the seat plays them.
        """
        values = np.zeros((self.tree.paths.edges, 169), np.float32)
        self.revalue(values, worth, choose=choose)
        return values

    def revalue(
        self,
        values: Floats,
        worth: Floats,
        side: int | None = None,
        choose: Callable[[Floats], Floats] | None = None,
    ) -> None:
        """The same in place, and perhaps for one side alone."""
        paths = self.tree.paths
        for turn in reversed(range(len(paths.turns))):
            for stops, fit in zip(paths.stops[turn], self.removal.stop_fits[turn], strict=True):
                if side in (None, stops.side):
                    chances, fitted = self._onward(stops)[:, None], worth[stops.rows]
                    fitted *= fit
                    values[stops.edges] = (chances @ fitted / (chances @ fit))[:, 0]
            if turn:
                played = choose(values) if choose else paths.by_decision(self.frequency * values)
                worth[-len(played) :] = played

    def terminals_after(self, edge: int, hand: int) -> Floats:
        """The chance of each terminal, once a seat has taken the edge with the hand."""
        paths = self.tree.paths
        terminals = len(paths.to_terminal)
        stops, fit, index = self._stops_of[edge]
        chances = np.zeros(terminals)
        onward = normalised(self._onward(stops)[index] * fit[index, :, hand])
        for row, chance in zip(stops.rows[index], onward, strict=True):
            if row < paths.seats * terminals:
                chances[row % terminals] += chance
            elif chance:
                for later in np.flatnonzero(paths.decision_of == row - paths.seats * terminals):
                    taken = chance * self.frequency[later, hand]
                    chances += taken * self.terminals_after(int(later), hand)
        return chances

    def ranges(self, pots: Pots, players: int | None = None) -> Floats:
        """`[terminal, player, hand]`: the first players' ranges, given the other seats.

        Those are the tabled players, unless `players` says how many.
        """
        players = players or pots.tabled
        held = self.held[pots.player_edges[:, :players]]
        held *= self.removal.range_tilt(pots, players)[:, None]
        return _as_ranges(held)

    def _onward(self, stops: Stops) -> Floats:
        """`[edge, stop]`. By Bayes' rule, this times a hand's fit is the chance with that hand."""
        logs = self._log_reach[stops.reached_by] - self._log_reach[stops.edges, None]
        onward: Floats = np.exp(np.maximum(logs, _LEAST_LOG))
        return onward

    @cached_property
    def _stops_of(self) -> dict[int, tuple[Stops, Floats, int]]:
        return {
            edge: (stops, fit, index)
            for turn, fits in zip(self.tree.paths.stops, self.removal.stop_fits, strict=True)
            for stops, fit in zip(turn, fits, strict=True)
            for index, edge in enumerate(stops.edges.tolist())
        }


_ONES = np.ones((169, 1), np.float32)


def _as_ranges(weights: Floats) -> Floats:
    """Scaled in place to sum to 1 over the hands. A matrix product is the quickest way to sum."""
    weights *= 1 / (weights @ _ONES)
    return weights
