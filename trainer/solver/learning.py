"""Rounds of regret minimisation, with an evaluation of the whole tree now and then."""

from collections.abc import Sequence

import numpy as np

from trainer.arrays import Floats
from trainer.solver.game import Game
from trainer.solver.linear import LinearModel, Rivals
from trainer.solver.margins import Errors
from trainer.solver.regrets import FIRST_FOLDS, Regrets
from trainer.solver.schedule import Schedule
from trainer.watch import Watch

_SMOOTHING = 0.015
"""With raises many ranges do equally well, and rounding would choose between them. Mixing actions
that are within this many big blinds' worth of each other leaves only one."""
_ROUGHLY = 0.9
"""Rough odds flatter the ranges that were learnt from them, so they must beat the target."""
_RECENT = 0.6
"""Values are kept from this part of the rounds on, to see how far they still move."""
_TRACE_BY_COST = {False: 10, True: 0.1}
"""A hand drops an action that it takes less often than this times its cost, by whether there are
raises. With them a rare bluff or trap holds the equilibrium together, so only the faintest go."""
_LARGEST_TRACE = 0.2


class Learner:
    """One run. `latest` is the evaluation of its average ranges."""

    def __init__(self, game: Game, schedule: Schedule, first_folds: float = FIRST_FOLDS) -> None:
        self._game, self._schedule = game, schedule
        self._rivals = Rivals.of(game.tree, game.payoffs)
        smoothing = _SMOOTHING * game.tree.menu.raises
        self._regrets = Regrets(game.tree.paths, game.locks, first_folds, smoothing)
        self._history: dict[int, Floats] = {}
        self.latest = game.evaluate(self._regrets.average, exact=False)

    @property
    def rounds(self) -> int:
        return self._regrets.rounds

    def errors(self, others: Sequence[Floats] = ()) -> Errors:
        """`others` are the values at which other runs ended."""
        # Before the first exact evaluation, values also differ by what rough odds miss.
        since = max(_RECENT * self.rounds, self._schedule.first_exact or 0)
        recent = [values for done, values in self._history.items() if done >= since]
        return Errors(self.latest, recent, others)

    @property
    def is_done(self) -> bool:
        """All stopping is decided here."""
        schedule, latest = self._schedule, self.latest
        if not schedule.least_rounds <= self.rounds < schedule.most_rounds:
            return self.rounds >= schedule.most_rounds
        target = schedule.exploitability * (1 if latest.is_exact else _ROUGHLY)
        return latest.exploitability <= target and not self.errors().common_and_unsteady

    def advance(self, watch: Watch | None = None) -> None:
        """To the next evaluation. The two sides learn in turn, which settles far sooner."""
        regrets, schedule = self._regrets, self._schedule
        model = LinearModel(self.latest, self._rivals)
        model.follow(0, regrets.current)
        for _ in range(schedule.between):
            for side in (0, 1):
                model.follow(1 - side, regrets.current)
                model.revalue(side, regrets.current)
                regrets.learn(side, model.values, model.counterfactual_reach)
            if watch:
                watch(self.rounds / (self.rounds + schedule.least_rounds / 4))
        exact = self.rounds == schedule.first_exact
        self.latest = self._game.evaluate(regrets.average, exact=exact)
        self._history[self.rounds] = self.latest.values

    def polish(self) -> None:
        """Drop the traces that early rounds leave of worse actions, and evaluate exactly."""
        tree, locks, costs = self._game.tree, self._game.locks, self.latest.costs
        frequency = self.latest.play.frequency.astype(float)
        trace = np.minimum(_TRACE_BY_COST[tree.menu.raises] * costs, _LARGEST_TRACE)
        dropped = frequency < trace
        kept = np.where(dropped, 0, frequency)
        # A hand that doesn't get to a decision has learnt little there, and simply does its best.
        for turn in (each for each in tree.paths.turns if not each.is_first):
            absent = dropped[tree.paths.own_before[turn.edges]]
            kept[turn.edges] = np.where(absent, costs[turn.edges] == 0, kept[turn.edges])
            dropped[turn.edges] |= absent
        self.latest = self._game.evaluate(locks.obeyed(locks.shares(kept)).round(12))
