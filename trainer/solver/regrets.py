"""Learning ranges from the values of actions, by regret matching.

An action's regret is how much better a hand would have done by always taking it. Each round, a
hand takes its actions in proportion to their regrets, and the average of all the rounds tends to
an equilibrium. This is discounted CFR (Brown and Sandholm, 2019), with a prediction that each round
will repeat the last (Farina, Kroer and Sandholm, 2021). The constants are those that brought the
gains nearest to a long solve's, on a spread of tables.
"""

from copy import deepcopy

import numpy as np

from trainer.arrays import Floats
from trainer.solver.locking import Locks
from trainer.solver.paths import Block, Paths

_FIRST_FOLDS = 0.85
"""How often every hand folds in the first round. The other actions share the rest."""
_INERTIA = 10
"""Regrets that hold another start in place for a while. Without, it is forgotten in one round."""
_ALPHA, _WARM_UP = 1.5, 40
"""Round t's regrets weigh t^alpha, up to that round: early play is far from sound."""
_BETA = 0.89
"""The part of a negative regret that is kept each round, so that an action can soon come back."""
_GAMMA = 4
"""Round t weighs t^gamma in the average."""
_REACH_POWER = 0.5
"""A decision learns by the chance that it comes up, to this power. Plain CFR has 1, with which the
replies to an action that has gone out of favour stand still."""
_PREDICTION = 0.5
"""The part of the last round's regret that the next is expected to bring."""

_NO_REGRET = 1e-20
"""Stands in for 0, so that a hand with no regrets at all takes each action equally."""
_UNPLAYED = 1e-6
"""The weight in the average of a hand that doesn't get to a decision. It still needs an answer."""


class Regrets:
    """Arrays are `[edge, hand]`."""

    def __init__(self, paths: Paths, locks: Locks, smoothing: float, start: float | None) -> None:
        """A hand mixes actions that are within `smoothing` of each other.

        `start` is how often every hand folds at first, where it is not the usual.
        """
        self.rounds = 0
        self._paths, self._locks, self._smoothing = paths, locks, smoothing
        first_folds = start or _FIRST_FOLDS
        others = np.bincount(paths.decision_of)[paths.decision_of] - 1
        first = np.tile(((1 - first_folds) / others).astype(np.float32)[:, None], 169)
        first[paths.first_edge] = first_folds
        self._regret: Floats = first * (_INERTIA if start else 0)
        self._chosen = locks.shares(first)
        """How the actions that aren't locked share the hands that are left."""
        self.current = locks.obeyed(self._chosen)
        self._reached = np.ones((paths.edges + 1, 169), np.float32)
        self._total = self.current * np.float32(_UNPLAYED)

    def copy(self) -> "Regrets":
        return deepcopy(self, {id(shared): shared for shared in (self._paths, self._locks)})

    @property
    def average(self) -> Floats:
        return self._paths.as_shares(self._total)

    def learn(self, side: int, values: Floats, reach: Floats) -> None:
        """That side's half of a round. `reach` is the counterfactual reach of each decision."""
        self.rounds += side == 0
        weights = reach[:, None, None] ** _REACH_POWER * min(self.rounds, _WARM_UP) ** _ALPHA
        for turn in (each for each in self._paths.turns if each.side == side):
            for block in turn.blocks:
                self._match(block, block.of(values), weights[block.decisions])
            # A later decision counts for a hand only as often as the hand gets there.
            reached = self.current[turn.edges]
            if not turn.is_first:
                reached = reached * self._reached[self._paths.own_before[turn.edges]]
            np.add(reached, _UNPLAYED, out=self._reached[turn.edges])
            self._total[turn.edges] += reached * float(self.rounds) ** _GAMMA

    def _match(self, block: Block, values: Floats, weights: Floats) -> None:
        chosen, regret = block.of(self._chosen), block.of(self._regret)
        latest = chosen * -self._smoothing
        latest += values
        latest -= np.einsum("dah,dah->dh", chosen, latest)[:, None]
        latest *= weights
        regret += latest
        np.maximum(regret, regret * _BETA, out=regret)
        latest *= _PREDICTION
        latest += regret
        expected = np.maximum(latest, _NO_REGRET, out=latest)
        self._locks.share_out(block, expected, chosen, block.of(self.current))
