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
from trainer.game.margins import MARGIN
from trainer.solver.crowding import MOST_CROWDED_OUT
from trainer.solver.game import Evaluation
from trainer.solver.pots import Pots
from trainer.solver.unused import LEAST_USE

_LEAST = {False: MARGIN, True: 0.08}
"""By whether there are raises. With them, a range can be made up in many ways that do as well."""

# The error in a pot's value, as a part of what it is worth to win it.
_SHOWDOWN_AFTER_RAISES = 0.002
"""The range that is met there is one of those many."""
_FOUR_WAY = 0.005
_FLOP, _FLOP_WITH_ANY_HAND = 0.011, 0.022
"""The big blind, or a limper, brings the weak hands, whose value the tables know least well."""
_MULTIWAY_FLOP = 0.025

_GUESSED_RANGE = 0.25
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
        guessed: Bools = (play.topped_up > LEAST_USE / 2) & ~play.tree.paths.folds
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
        """By decision."""
        paths = self.evaluation.play.tree.paths
        guesses = paths.along(np.append(self.is_guessed, False).astype(float))
        follows: Bools = guesses[paths.to_decision] > 0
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
            by_seat[pots.players, rows] = self._rates(pots) * self.evaluation.payoffs.stakes(pots)
        own = play.values(by_row.repeat(169, axis=1))
        errors = _LEAST[self._raises] + np.maximum(own, self._of_the_best(own))

        full = set(tree.full_after)
        fills = [
            (*line, Move(seat, action)) in full
            for (seat, line), actions in zip(tree.decisions, tree.actions, strict=True)
            for action in actions
        ]
        least = _FILLS_THE_POT * np.array(fills, np.float32)[:, None].repeat(169, axis=1)
        least[self._follows_a_guess[tree.paths.decision_of] & (least[:, 0] == 0)] = _GUESSED_RANGE
        widest: Floats = np.max([errors, least, self._of_the_best(least)], axis=0)
        return widest

    def _rates(self, pots: Pots) -> Floats:
        """`[terminal, player]`."""
        showdown = _FOUR_WAY if pots.size > 3 else _SHOWDOWN_AFTER_RAISES * self._raises
        rates = np.full(pots.players.shape, showdown)
        for row, end, seats in zip(rates, pots.ends, pots.players.tolist(), strict=True):
            if not end.has_betting_to_come:
                continue
            raisers = {seat for seat, action in end.line if action.kind == "raise"}
            for player, seat in enumerate(seats):
                is_wide = not raisers or (seat == len(end.bets) - 1 and seat not in raisers)
                if not end.is_all_in(seat):
                    two_way = _FLOP_WITH_ANY_HAND if is_wide else _FLOP
                    row[player] = two_way if pots.size == 2 else _MULTIWAY_FLOP
        return rates
