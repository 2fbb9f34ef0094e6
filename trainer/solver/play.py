"""Where given ranges lead: how likely each terminal is, and who holds what there.

Card removal is counted pair by pair. An action says something about the cards of the player who
took it, and so makes every hand elsewhere more or less likely: its tilt. The tilts of a line's
actions multiply, which is exact for two players. With more, folds also strengthen the tilts that
come after them: the fewer places an ace can be in, the more it tells that it isn't in another.
"""

from functools import cached_property

import numpy as np

from trainer.arrays import Floats, Ints, normalised
from trainer.cards.combos import HAND_CHANCES, RANK_COUNTS, unblocked
from trainer.solver.tree import Pots, Tree

_CHANCES = HAND_CHANCES.astype(np.float32)
_RANK_COUNTS = RANK_COUNTS.astype(np.float32)
# Every action keeps a trace of every hand, so that one that is never taken still has an answer.
_TREMBLE = np.float32(1e-9)


class Play:
    """The tree, with `frequency[decision, hand]` going all in."""

    def __init__(self, tree: Tree, frequency: Floats, *, folded_cards: bool) -> None:
        self.tree = tree
        self.folded_cards = folded_cards
        taken = np.stack([1 - frequency, frequency], axis=1) + _TREMBLE
        held = taken.reshape(-1, 169) * _CHANCES
        self.held: Floats = normalised(held)
        """`[edge, hand]`: the chance of each hand, given that action alone."""
        self._tilts = np.log(self.held @ unblocked() * np.float32(1326 / 1225))
        # `[edge, rank]`: how much rarer a rank is in that range than in the cards it leaves.
        self._spared = 1 - np.float32(50 / 52) / (1 - self.held @ _RANK_COUNTS / 4)
        folds = np.arange(len(held))[:, None] % 2 == 0
        if folded_cards:
            earlier = np.repeat(tree.history @ (self._spared * folds), 2, axis=0)
            self._tilts += self._spared * earlier / (1 - earlier) @ _RANK_COUNTS.T
            self._counted = self._tilts
        else:
            self._counted = self._tilts * ~folds
            self._spared *= ~folds

        likely = np.exp(tree.history @ self._counted) * _CHANCES
        self.holding: Floats = normalised(likely)
        """`[decision, hand]`: the chance of each hand, given the action so far."""
        self._log_edges = np.log((taken @ self.holding[:, :, None]).ravel())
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
        fit, weights = self._onward
        total = np.empty((len(weights), 169), np.float32)
        for seat, edges in enumerate(self.tree.edges_of_seat):
            np.matmul(weights[edges], worth[seat] * fit, out=total[edges])
        means: Floats = total / (weights @ fit)
        return means

    def onward_chances(self, edge: int, hand: int) -> Floats:
        """The chance of each terminal, once a seat has taken the edge with the hand."""
        fit, weights = self._onward
        return normalised(weights[edge] * fit[:, hand])

    @cached_property
    def _onward(self) -> tuple[Floats, Floats]:
        """Bayes' rule: after an edge, a terminal's chance with a hand goes as `weights × fit`.

        `fit[terminal, hand]` is how well the hand suits the others' actions. The terminal's own
        chance has the average hand of the edge's range in it, which is divided out.
        """
        path = self.tree.path
        fit = np.exp(path @ self._tilts)
        log_taken = np.repeat(self._log_decisions, 2) + self._log_edges
        # The floor keeps clear of denormal numbers, which are slow.
        onward = np.exp((self._log_terminals - log_taken[:, None]).clip(-40, 0)) * path.T
        return fit, onward / (self.held * np.exp(-self._tilts) @ fit.T)

    def held_after(self, edges: Ints) -> Floats:
        """`held` for these edges, where -1 is a seat without a decision: any two cards."""
        return _of_edges(self.held, edges, _CHANCES)

    def ranges(self, pots: Pots, players: int) -> Floats:
        """`[terminal, player, hand]`: the ranges of the first `players`, given the other seats."""
        edges = pots.player_edges[:, :players]
        own = _of_edges(self._counted, edges).sum(axis=1)
        others = self.tree.path[pots.terminals] @ self._counted - own
        # A tilt is measured with one hand out of the deck, and grows as more come out.
        tilt = np.exp(others * np.float32(50 / (52 - 2 * players)))
        return normalised(self.held_after(edges) * tilt[:, None])

    def board_lean(self, pots: Pots, players: int) -> Floats:
        """`[terminal, rank]`: how much the other seats' cards favour each rank on the board."""
        own = _of_edges(self._spared, pots.player_edges[:, :players]).sum(axis=1)
        spared = self.tree.path[pots.terminals] @ self._spared - own
        lean: Floats = spared / (1 - spared) * np.float32(51 / (47 - 2 * players))
        return lean


def _of_edges(rows: Floats, edges: Ints, no_decision: Floats | float = 0) -> Floats:
    padded = np.empty((len(rows) + 1, rows.shape[1]), np.float32)
    padded[:-1], padded[-1] = rows, no_decision
    chosen: Floats = padded[edges]
    return chosen
