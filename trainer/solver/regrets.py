"""Learning ranges from the values of actions, by regret matching.

An action's regret is how much better a hand would have done by always taking it. Each round, a
hand takes its actions in proportion to their regrets, and the average of all the rounds tends to
an equilibrium. This is discounted CFR (Brown and Sandholm, 2019), which also expects each round to
repeat the last. The constants are those that settled gains soonest on a spread of tables.
"""

from typing import NamedTuple

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.solver.locking import Locks
from trainer.solver.tree import Tree


class Pace(NamedTuple):
    kept_power: float
    """After round t, t^p / (t^p + 1) of a positive regret is kept: early rounds soon fade."""
    negative_kept: float
    """The part of a negative regret that is kept, so that an action can soon come back."""
    repeat: float
    """How many times the last round's regret the next is expected to bring."""
    first_folds: float
    """How often every hand folds in the first round. The other actions share the rest."""
    average_power: float
    """Round t weighs about t^p in the average."""
    wild_rounds: int = 0
    """Play is far from sound in these first rounds, so their regrets fade sooner still."""
    reach_power: float = 0
    """A decision learns by the chance that it comes up, to this power. Plain CFR has 1, with which
    the replies to an action that has gone out of favour stand still."""
    of_the_average: float = 0
    """Mixed into each round's play: it damps the swings, and a dropped action keeps a range."""


_RELEASED = Pace(kept_power=1.2, negative_kept=0.65, repeat=1, first_folds=0.75, average_power=5)
_ALL_IN_OR_FOLD = Pace(
    kept_power=2,
    negative_kept=0.76,
    repeat=1.8,
    first_folds=0.7,
    average_power=6,
    wild_rounds=30,
    reach_power=0.6,
    of_the_average=0.09,
)
# Bluffs and traps make play swing to and fro, so with raises it must be damped more.
_RAISES = Pace(
    kept_power=2,
    negative_kept=0.88,
    repeat=1.15,
    first_folds=0.9,
    average_power=4,
    wild_rounds=30,
    reach_power=0.7,
    of_the_average=0.23,
)

_NO_REGRET = 1e-20
"""Stands in for 0, so that a hand with no regrets at all takes each action equally."""
_UNPLAYED = 1e-6
"""The weight in the average of a hand that doesn't get to a decision. It still needs an answer."""


class Regrets:
    """Arrays are `[edge, hand]`."""

    def __init__(self, tree: Tree, locks: Locks, first_folds: float | None = None) -> None:
        self.rounds = 0
        self._paths = paths = tree.paths
        self._locks = locks
        in_turn = _RAISES if tree.menu.raises else _ALL_IN_OR_FOLD
        self.pace = _RELEASED if tree.menu.is_released else in_turn
        first_folds = first_folds or self.pace.first_folds
        self._regret: Floats = np.zeros((paths.edges, 169), np.float32)
        others = np.bincount(paths.decision_of)[paths.decision_of] - 1
        first = self._regret + ((1 - first_folds) / others).astype(np.float32)[:, None]
        first[paths.first_edge] = first_folds
        self._expected = first
        """The regrets, with what the next round is expected to add."""
        self._chosen = locks.shares(first)
        self.current = locks.obeyed(self._chosen)
        self._played = self.current.copy()

    @property
    def average(self) -> Floats:
        return self._paths.as_shares(self._played)

    def learn(
        self, values: Floats, edges: Ints | slice = slice(None), reach: Floats | None = None
    ) -> None:
        """At those edges alone, which are whole decisions. `reach` is by decision."""
        paths, pace, rounds = self._paths, self.pace, self.rounds + 1
        decisions = paths.decision_of[edges]
        latest = values[edges] - paths.by_decision(self._chosen * values)[decisions]
        if reach is not None:
            latest *= reach[decisions, None] ** pace.reach_power
        regret = self._regret[edges] + latest
        kept = rounds**pace.kept_power / (rounds**pace.kept_power + 1)
        if rounds < pace.wild_rounds:
            kept *= (rounds / (rounds + 1)) ** 2
        regret = pace.negative_kept * regret + (kept - pace.negative_kept) * np.maximum(regret, 0)
        self._regret[edges] = regret
        self._expected[edges] = np.maximum(regret + pace.repeat * latest, _NO_REGRET)
        self._chosen = self._locks.shares(self._expected)
        self.current = self._locks.obeyed(self._chosen)

    def end_round(self) -> None:
        self.rounds += 1
        # A later decision counts for a hand only as often as the hand gets there.
        played = self.current.copy()
        for edges in self._paths.turns[1:]:
            played[edges] *= played[self._paths.own_before[edges]] + _UNPLAYED
        weight = (self.pace.average_power + 1) / (self.rounds + self.pace.average_power)
        self._played += (played - self._played) * weight
