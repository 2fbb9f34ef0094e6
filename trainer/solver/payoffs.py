"""What every outcome of a tree pays."""

from collections.abc import Sequence

import numpy as np

from trainer.arrays import Floats, normalised
from trainer.game.valuation import Valuation
from trainer.solver.pots import Pots, outcome_chances, outcome_ranks
from trainer.solver.showdowns import Odds
from trainer.solver.tree import Tree


class Payoffs:
    def __init__(
        self, tree: Tree, valuation: Valuation, unit: float, start: Valuation | None = None
    ) -> None:
        """Changes are measured from `start`, if that is cheaper than the valuation's own."""
        self.before = (start or valuation).before()
        self.worth = valuation.after(tree.results)
        """`[outcome, seat]`."""
        self.unit = unit
        # Single precision would lose small changes to large sums, so it gets the changes.
        changes = ((self.worth - self.before) / unit).astype(np.float32)
        self.changes: dict[Pots, Floats] = {}
        """`[terminal, outcome, seat]`, in units."""
        for pots in tree.pots:
            mine, changes = np.split(changes, [len(pots.results.ranks)])
            self.changes[pots] = mine.reshape(len(pots.players), -1, tree.spot.seats)

    def mean_change(self, odds: Odds) -> Floats:
        """`[seat, terminal, hand]`, in units."""
        return odds.mean(self.changes[odds.pots])

    def stakes(self, pots: Pots) -> Floats:
        """`[terminal, player]`: what winning the pot is worth beyond losing it, as it stands."""
        own = self._own_changes(pots)
        if pots.flops:
            # The endings in which nobody pays come first.
            own = own[:, : (pots.flops.size + 1) * 3 ** (pots.size - pots.flops.size)]
        stakes: Floats = np.ptp(own, axis=1)
        return stakes

    def swings(self, pots: Pots) -> Floats:
        """`[terminal, player, rival]`: what he gains if his hand is the better, with even hands."""
        own = self._own_changes(pots)
        if pots.flops:
            endings = own.reshape(len(own), pots.flops.usual.shape[-1], -1)
            own = (pots.flops.usual @ endings).reshape(len(own), -1, pots.size)
        ranks = outcome_ranks(pots.size)
        beats = np.sign(ranks[:, :, None] - ranks[:, None])
        swings: Floats = 2 * np.einsum("top,o,opr->tpr", own, outcome_chances(pots.size), beats)
        return swings

    def after(self, odds: Sequence[Odds], terminal_chances: Floats) -> Floats:
        """Each seat's mean worth after the hand."""
        chances = np.concatenate(
            [(each.overall * terminal_chances[each.pots.terminals, None]).ravel() for each in odds]
        )
        means: Floats = normalised(chances) @ self.worth
        return means

    def _own_changes(self, pots: Pots) -> Floats:
        """`[terminal, outcome, player]`."""
        return np.take_along_axis(self.changes[pots], pots.players[:, None], axis=2)
