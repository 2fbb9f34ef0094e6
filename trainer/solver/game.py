"""What each action is worth to each hand, given everybody's ranges.

Exact odds are slow, and the gap between them and rough odds barely moves as the ranges do. So an
estimate is rough odds plus that gap, which is measured again at each exact evaluation.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from trainer.arrays import Floats
from trainer.game.action import Line
from trainer.solver.locking import Locks
from trainer.solver.paths import NO_EDGE
from trainer.solver.payoffs import Payoffs
from trainer.solver.play import Play
from trainer.solver.showdowns import Odds, odds_of
from trainer.solver.tree import Tree


@dataclass(frozen=True, eq=False)
class Evaluation:
    """Of some ranges. Values are in big blinds' worth, by `[edge, hand]`."""

    play: Play
    values: Floats
    worth: Floats
    """What the values are means of: see `Play.values`."""
    odds: Sequence[Odds]
    """Empty unless they were exact: rough ones would only take up memory."""
    payoffs: Payoffs
    locks: Locks

    @property
    def gains(self) -> Floats:
        """Over the decision's first action."""
        paths = self.play.tree.paths
        gains: Floats = self.values - self.values[paths.first_edge[paths.decision_of]]
        return gains

    @cached_property
    def costs(self) -> Floats:
        """Against the decision's best action."""
        paths = self.play.tree.paths
        costs: Floats = paths.by_decision(self.values, np.maximum)[paths.decision_of] - self.values
        return costs

    @cached_property
    def loss(self) -> float:
        """What all the seats give up a hand, decision by decision. It is quick to work out."""
        play = self.play
        lost = play.tree.paths.by_decision(play.frequency * self.costs) * play.holding
        return float(lost.sum(axis=1) @ play.decision_chances)

    @cached_property
    def exploitability(self) -> float:
        """The most that one seat gains a hand by a best response, where it is not locked."""
        play, paths, best = self.play, self.play.tree.paths, self.values
        if not all(turn.is_first for turn in paths.turns):
            best = play.values(self.worth.copy(), self.locks.best)
        regret = self.locks.best(best) - paths.by_decision(play.frequency * self.values)
        lost = (regret.clip(0) * play.holding).sum(axis=1) * play.decision_chances
        first = paths.own_before_decision == NO_EDGE
        return float(np.bincount(paths.seat_of, lost * first, minlength=1).max())

    @property
    def multiway(self) -> float:
        """The chance that three players or more contest the pot."""
        chances, some = self.play.terminal_chances, self.play.tree.pots
        return float(sum(chances[pots.terminals].sum() for pots in some if pots.size > 2))

    @cached_property
    def crowding(self) -> dict[Line, float]:
        """For each line that fills the pot, the chance that a seat is then made to fold."""
        crowding: dict[Line, float] = defaultdict(float)
        chances = self.play.terminal_chances.tolist()
        for line, chance in zip(self.play.tree.full_after, chances, strict=True):
            if line is not None:
                crowding[line] += chance
        return dict(crowding)

    @property
    def crowded_out(self) -> float:
        return math.fsum(self.crowding.values())


class Game:
    def __init__(self, tree: Tree, payoffs: Payoffs, locks: Locks, *, folded_cards: bool) -> None:
        self.tree, self.payoffs, self.locks = tree, payoffs, locks
        self._folded_cards = folded_cards
        self._gap: Floats | float = 0
        """What rough odds missed of each terminal's worth, at the last exact evaluation."""
        self._exact: tuple[Play, Floats] | None = None
        """That play and worth, until the gap has been measured. Often it never needs to be."""

    def evaluate(self, frequency: Floats, *, exact: bool = True) -> Evaluation:
        play = Play(self.tree, frequency, self.locks, folded_cards=self._folded_cards)
        if exact:
            odds = [odds_of(pots, play) for pots in self.tree.pots]
            worth = self._worth(odds)
            self._exact = play, worth
        else:
            if self._exact:
                self._gap, self._exact = self._exact[1] - self._roughly(self._exact[0]), None
            odds, worth = [], self._roughly(play)
            worth += self._gap
        return Evaluation(play, play.values(worth), worth, odds, self.payoffs, self.locks)

    def _roughly(self, play: Play) -> Floats:
        return self._worth(odds_of(pots, play, rough=True) for pots in self.tree.pots)

    def _worth(self, odds: Iterable[Odds]) -> Floats:
        seats, terminals = self.tree.spot.seats, len(self.tree.paths.to_terminal)
        worth = np.zeros((seats * terminals + len(self.tree.decisions), 169), np.float32)
        by_seat = worth[: seats * terminals].reshape(seats, terminals, 169)
        for each in odds:
            by_seat[:, each.pots.terminals] = self.payoffs.mean_change(each)
        return worth
