"""Card removal: what each action says about the cards that are left for everybody else.

An action says something about the cards of the player who took it, and so makes every hand
elsewhere more or less likely: its tilt. The tilts of a line's actions multiply, which is exact for
two players. With more, folds also strengthen the tilts that come after them: the fewer places an
ace can be in, the more it tells that it isn't in another.
"""

from functools import cached_property

import numpy as np

from trainer.arrays import Floats, Ints, normalised
from trainer.cards.combos import HAND_CHANCES, RANK_COUNTS, unblocked
from trainer.solver.tree import Pots, Tree

ANY_TWO = HAND_CHANCES.astype(np.float32)
_RANK_COUNTS = RANK_COUNTS.astype(np.float32)


def of_edges(rows: Floats, edges: Ints, no_decision: Floats | float = 0) -> Floats:
    """The row of each edge, where -1 is a seat without a decision."""
    chosen: Floats = rows[edges] if len(rows) else np.empty((*edges.shape, rows.shape[1]), "f")
    chosen[edges < 0] = no_decision
    return chosen


class Removal:
    """For `held[edge, hand]`: the chance of each hand, given that action alone."""

    def __init__(self, tree: Tree, held: Floats, *, folded_cards: bool) -> None:
        self.tree = tree
        self.folded_cards = folded_cards
        self._held = held
        self._tilts = np.log(held @ unblocked() * np.float32(1326 / 1225))
        # `[edge, rank]`: how much rarer a rank is in that range than in the cards it leaves.
        self._spared = 1 - np.float32(50 / 52) / (1 - held @ _RANK_COUNTS / 4)
        folds = np.arange(len(held))[:, None] % 2 == 0
        if folded_cards:
            earlier = np.repeat(tree.history @ (self._spared * folds), 2, axis=0)
            self._tilts += self._spared * earlier / (1 - earlier) @ _RANK_COUNTS.T
            self._counted = self._tilts
        else:
            self._counted = self._tilts * ~folds
            self._spared *= ~folds
        self.holding = normalised(np.exp(tree.history @ self._counted) * ANY_TWO)
        """`[decision, hand]`: the chance of each hand, given the action so far."""
        self._range_tilts: dict[Pots, Floats] = {}

    @cached_property
    def fit(self) -> Floats:
        """`[terminal, hand]`: how well the hand suits the actions that lead there."""
        fit: Floats = np.exp(self.tree.path @ self._tilts)
        return fit

    @cached_property
    def per_usual_fit(self) -> Floats:
        """`[edge, terminal]`: 1 over the fit of the edge's own range; 0 off the terminal's path."""
        factors: Floats = self.tree.path.T / (self._held * np.exp(-self._tilts) @ self.fit.T)
        return factors

    def range_tilt(self, pots: Pots) -> Floats:
        """`[terminal, hand]`: what the other seats' actions do to the ranges at the showdown."""
        if pots not in self._range_tilts:
            # A tilt is measured with one hand out of the deck, and grows as more come out.
            growth = np.float32(50 / (52 - 2 * pots.tabled))
            self._range_tilts[pots] = np.exp(self._of_others(self._counted, pots) * growth)
        return self._range_tilts[pots]

    def board_lean(self, pots: Pots) -> Floats:
        """`[terminal, rank]`: how much the other seats' cards favour each rank on the board."""
        spared = self._of_others(self._spared, pots)
        lean: Floats = spared / (1 - spared) * np.float32(51 / (47 - 2 * pots.tabled))
        return lean

    def _of_others(self, rows: Floats, pots: Pots) -> Floats:
        own = of_edges(rows, pots.player_edges[:, : pots.tabled]).sum(axis=1)
        others: Floats = self.tree.path[pots.terminals] @ rows - own
        return others
