"""Where given ranges lead: how likely each terminal is, and who holds what there."""

from functools import cached_property

import numpy as np

from trainer.arrays import Floats, Ints, normalised
from trainer.solver.removal import ANY_TWO, Removal, of_edges
from trainer.solver.tree import Pots, Tree

# Every action keeps a trace of every hand, so that one that is never taken still has an answer.
_TREMBLE = np.float32(1e-9)


class Play:
    """The tree, with `frequency[decision, hand]` going all in.

    Card removal changes little with the ranges, so one worked out for others nearby may be given.
    """

    def __init__(
        self, tree: Tree, frequency: Floats, *, folded_cards: bool, removal: Removal | None = None
    ) -> None:
        self.tree = tree
        taken = np.stack([1 - frequency, frequency], axis=1, dtype=np.float32)
        taken += _TREMBLE
        self._held = taken.reshape(-1, 169) * ANY_TWO
        self._held /= (taken.reshape(-1, 169) @ ANY_TWO)[:, None]
        self.removal = removal or Removal(tree, self._held, folded_cards=folded_cards)
        self._log_edges = np.log((taken @ self.removal.holding[:, :, None]).ravel())
        self._log_decisions = tree.history @ self._log_edges
        self._log_terminals = tree.path @ self._log_edges

    @property
    def decision_chances(self) -> Floats:
        chances: Floats = np.exp(self._log_decisions.astype(float))
        return chances

    @property
    def terminal_chances(self) -> Floats:
        return normalised(np.exp(self._log_terminals.astype(float)))

    def expect(self, worth: Floats) -> Floats:
        """`[edge, hand]`: the mean of `worth[seat, terminal, hand]` to the seat that takes it."""
        fit, weights = self.removal.fit, self._onward
        total = np.empty((len(weights), 169), np.float32)
        for seat, edges in enumerate(self.tree.edges_of_seat):
            np.matmul(weights[edges], worth[seat] * fit, out=total[edges])
        means: Floats = total / (weights @ fit)
        return means

    def onward_chances(self, edge: int, hand: int) -> Floats:
        """The chance of each terminal, once a seat has taken the edge with the hand."""
        return normalised(self._onward[edge] * self.removal.fit[:, hand])

    @cached_property
    def _onward(self) -> Floats:
        """`[edge, terminal]`. By Bayes' rule, this times a hand's fit is the chance with that hand.

        The terminal's own chance has the usual hand of the edge's range in it: that is divided out.
        """
        log_taken = np.repeat(self._log_decisions, 2) + self._log_edges
        # The floor keeps clear of denormal numbers, which are slow.
        onward: Floats = np.exp((self._log_terminals - log_taken[:, None]).clip(-40, 0))
        return onward * self.removal.per_usual_fit

    def held_after(self, edges: Ints) -> Floats:
        """The chance of each hand, given only that its player took the edge."""
        return of_edges(self._held, edges, ANY_TWO)

    def ranges(self, pots: Pots) -> Floats:
        """`[terminal, player, hand]`: the ranges of the tabled players, given the other seats."""
        held = self.held_after(pots.player_edges[:, : pots.tabled])
        return normalised(held * self.removal.range_tilt(pots)[:, None])
