"""Where given ranges lead: how likely each terminal is, and who holds what there."""

from collections.abc import Callable

import numpy as np

from trainer.arrays import Floats, normalised
from trainer.cards.combos import HAND_CHANCES
from trainer.solver.locking import Locks
from trainer.solver.paths import Stops
from trainer.solver.pots import Pots
from trainer.solver.removal import Removal
from trainer.solver.tree import Tree
from trainer.solver.unused import LEAST_USE, likely_hands

_ANY_TWO = HAND_CHANCES.astype(np.float32)
TREMBLE = np.float32(1e-8)
"""Every action keeps a trace of every hand, so that no range is ever empty."""
_LEAST_LOG = -40
"""Smaller chances would become denormal numbers, which are slow."""


class Play:
    """The tree, with each hand taking each action as often as `frequency[edge, hand]` says."""

    def __init__(
        self, tree: Tree, frequency: Floats, locks: Locks | None = None, *, folded_cards: bool
    ) -> None:
        self.tree, self.frequency = tree, frequency
        paths = tree.paths
        taken = frequency.astype(np.float32) + TREMBLE
        self.believed = taken.copy()
        """`[edge, hand]`: the same, with unused actions topped up as in `unused.py`."""
        self.topped_up = np.zeros(paths.edges, np.float32)
        """By edge: the share of the seat's hands that were added."""
        self.held = np.tile(_ANY_TWO, (paths.edges + 1, 1))
        """`[edge, hand]`: the chance of each hand, given only its own seat's actions."""
        for turn in paths.turns:
            before, believed = self.held[paths.own_before[turn.edges]], self.believed[turn.edges]
            lacking = LEAST_USE - np.einsum("eh,eh->e", before, believed)
            unused = np.flatnonzero((lacking > 0) & (locks.free[turn.edges] if locks else True))
            likely = likely_hands(tree, frequency, unused + turn.edges.start)
            scale = lacking[unused] / np.einsum("eh,eh->e", before[unused], likely)
            believed[unused] += scale[:, None] * likely
            self.topped_up[turn.edges][unused] = lacking[unused]
            self.held[turn.edges] = _as_ranges(believed * before)
        self.removal = Removal(tree, self.held, folded_cards=folded_cards)
        self.holding = _as_ranges(self.removal.decision_tilt * self.held[paths.own_before_decision])
        """`[decision, hand]`: the chance of each hand, given all the action so far."""
        chances = np.einsum("eh,eh->e", taken, self.holding[paths.decision_of])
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

    def values(self, worth: Floats, choose: Callable[[Floats], Floats] | None = None) -> Floats:
        """`[edge, hand]`: what taking the edge is worth to its seat, on average.

        `worth` has the rows of `Stops.rows`, and those of the decisions are filled in here: by
        `choose`, from the values of all the edges, or else by how the seat plays them.
        """
        paths = self.tree.paths
        values = np.zeros((paths.edges, 169), np.float32)
        played = worth[len(worth) - len(paths.seat_of) :]
        for turn in reversed(paths.turns):
            for stops in (turn.after_folds, turn.after_plays):
                chances, fit = onward(stops, self._log_reach), self.removal.stop_fits(stops)
                fitted = worth[stops.rows]
                fitted *= fit
                values[stops.edges] = stops.sums(chances, fitted) / stops.sums(chances, fit)
            if turn.is_first:
                continue
            chosen = choose(values) if choose else None
            for block in turn.blocks:
                played[block.decisions] = (
                    np.einsum("dah,dah->dh", block.of(self.frequency), block.of(values))
                    if chosen is None
                    else chosen[block.decisions]
                )
        return values

    def terminals_after(self, edge: int, hand: int) -> Floats:
        """The chance of each terminal, once a seat has taken the edge with the hand."""
        paths = self.tree.paths
        terminals = len(paths.to_terminal)
        turn = next(each for each in paths.turns if edge < each.edges.stop)
        stops = turn.after_folds if paths.folds[edge] else turn.after_plays
        mine = stops.after == edge
        weights = onward(stops, self._log_reach) * self.removal.stop_fits(stops)[:, hand]
        chances = np.zeros(terminals)
        for row, chance in zip(stops.rows[mine], normalised(weights[mine]), strict=True):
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


def onward(stops: Stops, log_reach: Floats) -> Floats:
    """By stop. By Bayes' rule, this times a hand's fit is its chance with that hand."""
    logs = log_reach[stops.reached_by] - log_reach[stops.after]
    chances: Floats = np.exp(np.maximum(logs, _LEAST_LOG)) * stops.real
    return chances


_ONES = np.ones((169, 1), np.float32)


def _as_ranges(weights: Floats) -> Floats:
    """Scaled in place to sum to 1 over the hands. A matrix product is the quickest way to sum."""
    weights *= 1 / (weights @ _ONES)
    return weights
