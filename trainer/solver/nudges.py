"""A quick way to follow the ranges between valuations of the whole tree.

What a pot of two is worth to a hand moves with its equity against the other range, and little
else. So the last full valuation is only nudged by the change in that equity.
"""

import numpy as np

from trainer.arrays import Floats
from trainer.showdown.two_way import equities
from trainer.solver.payoffs import Payoffs
from trainer.solver.play import Play
from trainer.solver.tree import Tree


class Nudges:
    """For the players of one side in every pot of two. Rows are those of `Stops.rows`."""

    def __init__(self, tree: Tree, payoffs: Payoffs, side: int) -> None:
        self._pots = [pots for pots in tree.pots if pots.size == 2]
        self._terminals, rows, rivals, swings = [], [np.zeros(0, int)], [np.zeros(0, int)], []
        for pots in self._pots:
            terminals, players = np.nonzero(pots.players % 2 == side)
            seats = pots.players[terminals, players]
            changes = payoffs.changes[pots]
            if pots.flops:
                changes = pots.flops.usual @ changes
            # The first outcome is a win for the first player, and the last for the second.
            swing = changes[terminals, 0, seats] - changes[terminals, -1, seats]
            swings.append(swing * np.where(players, -1, 1))
            rows.append(seats * len(tree.paths.to_terminal) + pots.terminals.start + terminals)
            rivals.append(pots.player_edges[terminals, 1 - players])
            self._terminals.append(terminals)
        self._rows, self._rivals = np.concatenate(rows), np.concatenate(rivals)
        self._swing = np.concatenate([[], *swings]).astype(np.float32)[:, None]
        self._tilt = self._base = np.zeros((len(self._rows), 169), np.float32)

    def start_from(self, play: Play, worth: Floats) -> None:
        """`worth` is a full valuation of that play."""
        by_pots = zip(self._pots, self._terminals, strict=True)
        tilts = [play.removal.range_tilt(pots, 2)[terminals] for pots, terminals in by_pots]
        self._tilt = np.concatenate([self._tilt[:0], *tilts])
        self._base = worth[self._rows] - self._by_equity(play)

    def follow(self, play: Play, worth: Floats) -> None:
        worth[self._rows] = self._base + self._by_equity(play)

    def _by_equity(self, play: Play) -> Floats:
        return self._swing * equities(play.held[self._rivals] * self._tilt)
