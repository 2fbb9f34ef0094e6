"""How far behind the best an action may be and still be right: the error of that comparison.

Amounts are in big blinds' worth. There are two kinds of error, and the larger counts. The model's
comes from the pots that the two actions lead to, since a flop's value is an estimate. The solver's
is how far the comparison has lately moved.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from trainer.arrays import Bools, Floats, Ints
from trainer.game.action import Decision, Move
from trainer.game.betting import Betting
from trainer.game.margins import MARGIN
from trainer.solver.crowding import MOST_CROWDED_OUT
from trainer.solver.game import Evaluation
from trainer.solver.pots import Pots
from trainer.solver.unused import LEAST_USE

_LEAST = {False: MARGIN, True: 0.09}
"""By whether there are raises. With them, a range can be made up in many ways that do as well."""

# The error in a pot's value, as a part of what it is worth to win it.
_SHOWDOWN_AFTER_RAISES = 0.0015
"""The range that is met there is one of those many."""
_FOUR_WAY = 0.005
_FLOP, _FLOP_WITH_ANY_HAND = 0.008, 0.019
"""The big blind, or a limper, brings the weak hands, whose value the tables know least well."""
_THREE_WAY_UNDER_ICM = 0.015
"""This is added, in full at a bubble factor of 2."""
_UNTABLED_FLOP = 0.035
"""Beside a player who is all in, or with four or more."""
_SHORT_BEHIND = 1.2
"""With under so many pots behind, any caller's flop is known only as well as the big blind's."""
_OVERPRESSURE = 0.3
"""In big blinds' worth, at most: what bubble factors beyond the tables' add to a flop's error."""

_GUESSED_RANGE, _GUESSED_FOLD = 0.25, 0.15
"""After an action that is never taken. A fold tells only which cards are out of the deck."""
_FILLS_THE_POT = 0.3
"""Those behind are then made to fold, which they wouldn't always do."""

_BY_DRIFT = {False: 2.5, True: 1.5}
"""Without raises, gains creep one way; with them, they swing to and fro."""
_UNSTEADY = {False: (0.01, 0.35), True: (0.25, 1.5)}
"""A decision is not graded if this share of its hands could flip, by an error of this size."""
_COMMON = 0.01
"""The share of hands in which a decision must come up, to hold up a solve or be warned of."""


@dataclass(frozen=True)
class Errors:
    """Of an evaluation. Arrays are `[edge, hand]` unless they say otherwise."""

    evaluation: Evaluation
    recent: Sequence[Floats]
    """The values in the later rounds."""
    others: Sequence[Floats]
    """The values at any other equilibria that were found."""

    @property
    def margins(self) -> Floats:
        """Infinite where nothing can be graded."""
        decision_of = self.evaluation.play.tree.paths.decision_of
        # Hundredths, which are what a player is told, and the same on nearly every machine.
        margins = np.maximum(self._of_the_model, self._of_the_solver).astype(float).round(2)
        margins[(self.is_unsteady | self.is_crowded)[decision_of]] = np.inf
        return margins

    @property
    def is_crowded(self) -> bool:
        return self.evaluation.crowded_out > MOST_CROWDED_OUT[self._raises]

    @cached_property
    def is_unsteady(self) -> Bools:
        """By decision: whether the answers of many hands would not stay put."""
        play, costs = self.evaluation.play, self.evaluation.costs
        most_hands, size = _UNSTEADY[self._raises]
        flips = play.tree.paths.by_decision(self._of_the_solver - costs.clip(size), np.maximum) > 0
        unsteady: Bools = (flips * play.holding).sum(axis=1) > most_hands
        return unsteady

    @property
    def common_and_unsteady(self) -> list[Decision]:
        play = self.evaluation.play
        found = np.flatnonzero(self.is_unsteady & (play.decision_chances > _COMMON))
        return [play.tree.decisions[index] for index in found]

    @cached_property
    def is_guessed(self) -> Bools:
        """By edge: whether the range that takes it is mostly assumed."""
        play = self.evaluation.play
        guessed: Bools = play.topped_up > LEAST_USE / 2
        guessed[play.tree.open_limps] = True
        return guessed

    @cached_property
    def is_estimate(self) -> Bools:
        """By decision: whether a flop may follow it, or it comes after a range that was assumed."""
        tree = self.evaluation.play.tree
        flops = [end.has_betting_to_come for pots in tree.pots for end in pots.ends]
        estimates: Bools = tree.paths.leads_to(np.array(flops)) | self._follows_a_guess
        return estimates

    @cached_property
    def _follows_a_guess(self) -> Bools:
        return self._follows(self.is_guessed & ~self.evaluation.play.tree.paths.folds)

    def _follows(self, edges: Bools) -> Bools:
        """By decision: whether it comes after any of those."""
        paths = self.evaluation.play.tree.paths
        follows: Bools = paths.along(np.append(edges, False).astype(float))[paths.to_decision] > 0
        return follows

    @property
    def _raises(self) -> bool:
        return self.evaluation.play.tree.menu.raises

    @cached_property
    def _best(self) -> Ints:
        """The edge of the hand's best action at that decision."""
        paths = self.evaluation.play.tree.paths
        edges = np.arange(paths.edges)[:, None] * (self.evaluation.costs == 0)
        return paths.by_decision(edges, np.maximum).astype(int)[paths.decision_of]

    def _of_the_best(self, by_edge: Floats) -> Floats:
        return np.take_along_axis(by_edge, self._best, axis=0)

    @cached_property
    def _of_the_solver(self) -> Floats:
        def moved(values: Floats) -> Floats:
            shift = values - self.evaluation.values
            distance: Floats = abs(shift - self._of_the_best(shift))
            return distance

        drifts = (_BY_DRIFT[self._raises] * moved(values) for values in self.recent)
        errors: Floats = np.max([*drifts, *map(moved, self.others)], axis=0)
        return errors

    @property
    def _of_the_model(self) -> Floats:
        play, tree = self.evaluation.play, self.evaluation.play.tree
        seats, terminals = tree.spot.seats, len(tree.paths.to_terminal)
        by_row = np.zeros((seats * terminals + len(tree.decisions), 1), np.float32)
        by_seat = by_row[: seats * terminals].reshape(seats, terminals)
        for pots in tree.pots:
            rows = np.arange(terminals)[pots.terminals, None]
            by_seat[pots.players, rows] = self._of_pots(pots)
        own = play.values(by_row.repeat(169, axis=1))

        full = set(tree.full_after)
        fills = [
            (*line, Move(seat, action)) in full
            for (seat, line), actions in zip(tree.decisions, tree.actions, strict=True)
            for action in actions
        ]
        guesses = np.maximum(
            _GUESSED_RANGE * self._follows_a_guess, _GUESSED_FOLD * self._follows(self.is_guessed)
        )
        least = np.maximum(_FILLS_THE_POT * np.array(fills), guesses[tree.paths.decision_of])
        errors = np.maximum(_LEAST[self._raises] + own, least.astype(np.float32)[:, None])
        widest: Floats = np.maximum(errors, self._of_the_best(errors))
        return widest

    def _of_pots(self, pots: Pots) -> Floats:
        """`[terminal, player]`."""
        showdown = _FOUR_WAY if pots.size > 3 else _SHOWDOWN_AFTER_RAISES * self._raises
        rates = np.full(pots.players.shape, showdown)
        for row, end, seats in zip(rates, pots.ends, pots.players.tolist(), strict=True):
            if self._raises and end.has_betting_to_come:
                row[:] = [showdown if end.is_all_in(s) else _flop_rate(end, s) for s in seats]
        if pots.flops and pots.flops.size == 3:
            rates[:, :3] += _THREE_WAY_UNDER_ICM * pots.flops.pressed.max(axis=1, keepdims=True)
        errors: Floats = rates * self.evaluation.payoffs.stakes(pots)
        if pots.flops:
            errors[:, : pots.flops.size] += _OVERPRESSURE * pots.flops.overpressure[:, None]
        return errors


def _flop_rate(end: Betting, seat: int) -> float:
    if len(end.live) > 3 or any(map(end.is_all_in, end.live)):
        return _UNTABLED_FLOP
    raisers = [each for each, action in end.line if action.kind == "raise"]
    is_short = end.effective(seat) - end.bets[seat] < _SHORT_BEHIND * end.pot
    is_weak = not raisers or (seat not in raisers and (is_short or seat == len(end.bets) - 1))
    return _FLOP_WITH_ANY_HAND if is_weak else _FLOP
