"""Rounds of regret minimisation, with an evaluation of the whole tree now and then."""

from collections.abc import Sequence

import numpy as np

from trainer.arrays import Floats
from trainer.solver.crowding import MOST_CROWDED_OUT
from trainer.solver.game import Evaluation, Game
from trainer.solver.linear import LinearModel, Rivals
from trainer.solver.margins import Errors
from trainer.solver.regrets import Regrets
from trainer.solver.schedule import Schedule
from trainer.watch import Watch

_SMOOTHING = 0.015
"""With raises many ranges do equally well, and rounding would choose between them. Mixing actions
that are within this many big blinds' worth of each other leaves only one."""
_OFTEN_MULTIWAY = 0.15
"""Where this share of pots has three players or more, as with tiny stacks or large bounties, the
linear model is crude. It is then evaluated more often, exactly too, and damped more."""
_DAMPING = 0.06, 0.35
_RUNAWAY, _DAMPING_AFTER_A_RUNAWAY = 0.3, 0.6
"""Now and then the linear model lets several seats gain from each other's loose play, without end.
Rounds that double the loss, to more than the first figure, are played again with the second."""
_ROUGHLY = 0.9
"""Rough odds flatter the ranges that were learnt from them, so they must beat the target."""
_RECENT = 0.6
"""Values are kept from this part of the rounds on, to see how far they still move."""
_TRACE_BY_COST = {False: (10, 0.1), True: (0.1,)}
"""A hand drops an action that it takes less often than this times its cost, by whether there are
raises. The gentler figure is for where a rare bluff or trap holds the equilibrium together."""
_LARGEST_TRACE = 0.2


class Learner:
    """One run. `latest` is the evaluation of its average ranges."""

    def __init__(self, game: Game, schedule: Schedule, start: float | None = None) -> None:
        self._game, self._schedule = game, schedule
        self._rivals = Rivals.of(game.tree, game.payoffs)
        smoothing = _SMOOTHING * game.tree.menu.raises
        self._regrets = Regrets(game.tree.paths, game.locks, smoothing, start)
        self._history: dict[int, Floats] = {}
        self.latest = game.evaluate(self._regrets.average, exact=False)

    @property
    def rounds(self) -> int:
        return self._regrets.rounds

    def errors(self, others: Sequence[Floats] = ()) -> Errors:
        """`others` are the values at which other runs ended."""
        # Before the first exact evaluation, values also differ by what rough odds miss.
        since = self._schedule.exact_after
        recent = [values for done, values in self._history.items() if done >= since]
        return Errors(self.latest, recent, others)

    @property
    def is_done(self) -> bool:
        """All stopping is decided here."""
        schedule, latest = self._schedule, self.latest
        if not schedule.least_rounds <= self.rounds < schedule.most_rounds:
            return self.rounds >= schedule.most_rounds
        if latest.crowded_out > MOST_CROWDED_OUT[self._game.tree.menu.raises]:
            return True  # Nothing will be graded, however long it goes on.
        target = schedule.exploitability * (1 if latest.odds else _ROUGHLY)
        return latest.exploitability <= target and not self.errors().common_and_unsteady

    def advance(self, watch: Watch | None = None) -> None:
        """To the next evaluation."""
        start, is_crude = self.latest, self.latest.multiway > _OFTEN_MULTIWAY
        saved = None if is_crude else self._regrets.copy()
        self._play(is_crude, _DAMPING[is_crude], watch)
        if saved and self.latest.loss > max(2 * start.loss, _RUNAWAY):
            self._regrets, self.latest = saved, start
            self._play(is_crude, _DAMPING_AFTER_A_RUNAWAY, watch)
        self._history[self.rounds] = self.latest.values
        if (oldest := min(self._history)) < _RECENT * self.rounds:
            del self._history[oldest]

    def _play(self, is_crude: bool, damping: float, watch: Watch | None) -> None:
        """A stretch of rounds. The two sides learn in turn, which settles far sooner."""
        regrets, model = self._regrets, LinearModel(self.latest, self._rivals, damping)
        before, every = self.rounds, self._schedule.exact_after
        model.follow(0, regrets.current)
        for _ in range(self._schedule.between[is_crude]):
            for side in (0, 1):
                model.follow(1 - side, regrets.current)
                model.revalue(side, regrets.current)
                regrets.learn(side, model.values, model.counterfactual_reach)
            if watch:
                watch(self.rounds / (self.rounds + self._schedule.least_rounds / 4))
        exact = before // every < self.rounds // every and (is_crude or before < every)
        self.latest = self._game.evaluate(regrets.average, exact=exact)

    def polish(self) -> None:
        """Evaluate exactly, without the traces that early rounds leave of worse actions."""
        rough = self.latest
        for trace_by_cost in _TRACE_BY_COST[self._game.tree.menu.raises]:
            self.latest = self._game.evaluate(_tidied(rough, trace_by_cost))
            if self.latest.exploitability <= self._schedule.exploitability:
                break


def _tidied(evaluation: Evaluation, trace_by_cost: float) -> Floats:
    paths, locks, costs = evaluation.play.tree.paths, evaluation.locks, evaluation.costs
    frequency = evaluation.play.frequency.astype(float)
    dropped = frequency < np.minimum(trace_by_cost * costs, _LARGEST_TRACE)
    kept = np.where(dropped, 0, frequency)
    # A hand that doesn't get to a decision has learnt little there, and simply does its best.
    for turn in (each for each in paths.turns if not each.is_first):
        absent = dropped[paths.own_before[turn.edges]]
        kept[turn.edges] = np.where(absent, costs[turn.edges] == 0, kept[turn.edges])
        dropped[turn.edges] |= absent
    return locks.obeyed(locks.shares(kept)).round(12)
