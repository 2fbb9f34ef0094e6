"""What each action is worth to each hand, given everybody's ranges.

Exact odds are slow, and the gap between them and rough odds barely moves as the ranges do. So an
estimate is rough odds plus that gap, which is measured again at each exact appraisal.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from trainer.arrays import Bools, Floats
from trainer.game.action import Line
from trainer.solver.locking import Locks
from trainer.solver.paths import NO_EDGE
from trainer.solver.payoffs import Payoffs
from trainer.solver.play import Play
from trainer.solver.pots import Pots
from trainer.solver.removal import Removal
from trainer.solver.showdowns import Odds, odds_of
from trainer.solver.tree import Tree

RARE = 0.003
"""A decision that comes up less often than this doesn't hold up a solution."""
_CLOSE = 1
"""In big blinds' worth."""


@dataclass(frozen=True, eq=False)
class Appraisal:
    """Ranges, judged. Values are in big blinds' worth, by `[edge, hand]`."""

    play: Play
    values: Floats
    worth: Floats
    """What the values are means of: see `Play.values`."""
    odds: Sequence[Odds]
    payoffs: Payoffs
    locks: Locks
    rounds: int = 0
    """Of learning, so far."""
    drift: Floats | float = 0
    """How far each gain has moved in the later rounds."""

    @cached_property
    def gains(self) -> Floats:
        """Over the decision's first action."""
        paths = self.play.tree.paths
        gains: Floats = self.values - self.values[paths.first_edge[paths.decision_of]]
        return gains

    @cached_property
    def regret(self) -> Floats:
        """`[decision, hand]`: what the hand gives up from there on."""
        paths, best = self.play.tree.paths, self.values
        if len(paths.turns) > 1:
            best = self.play.values(self.worth, self.locks.best)
        played = paths.by_decision(self.play.frequency * self.values)
        regret: Floats = np.maximum(self.locks.best(best) - played, 0)
        return regret

    @property
    def hand_drift(self) -> Floats:
        """`[decision, hand]`: the most that any of the hand's gains has moved."""
        return self.play.tree.paths.by_decision(
            np.broadcast_to(self.drift, self.values.shape), np.maximum
        )

    @cached_property
    def lead(self) -> Floats:
        """`[decision, hand]`: what the best action gains over the next best."""
        paths = self.play.tree.paths
        costs = paths.by_decision(self.values, np.maximum)[paths.decision_of] - self.values
        return paths.by_decision(np.where(costs > 0, costs, np.inf), np.minimum)

    @property
    def is_close(self) -> Bools:
        return self.lead < _CLOSE

    @cached_property
    def exploitability(self) -> float:
        paths = self.play.tree.paths
        lost = (self.regret * self.play.holding).sum(axis=1) * self.play.decision_chances
        first = paths.own_before_decision == NO_EDGE
        return float(np.bincount(paths.seat_of, lost * first, minlength=1).max())

    @property
    def importance(self) -> Floats:
        """The chance of each decision."""
        chances, tree = self.play.decision_chances, self.play.tree
        if line := tree.menu.line:
            # However rare the line is, it has happened.
            after = np.array([each.line[: len(line)] == line for each in tree.decisions])
            chances[after] /= chances[after].max(initial=1e-300)
        return chances

    @property
    def worst_hand(self) -> float:
        """The most that one hand gives up at a decision that isn't rare."""
        play, tree, regret = self.play, self.play.tree, self.regret.copy()
        for edges in tree.paths.turns[1:]:
            regret[tree.paths.decision_of[edges]] *= play.frequency[tree.paths.own_before[edges]]
        return float(regret[self.importance > RARE].max(initial=0))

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
        seats, terminals = tree.spot.seats, len(tree.paths.to_terminal)
        self.worth = np.zeros((seats * terminals + len(tree.decisions), 169), np.float32)
        """As `Play.values` takes it."""
        self._change = self.worth[: seats * terminals].reshape(seats, terminals, 169)
        """`[seat, terminal, hand]`: the latest figure for what the terminal is worth."""
        self._gap = np.zeros_like(self._change)
        self.appraised: Play | None = None
        """What was last appraised, until `update` has measured the gap there."""

    def play(self, frequency: Floats, removal: Removal | None = None) -> Play:
        return Play(self.tree, frequency, folded_cards=self._folded_cards, removal=removal)

    def update(self, play: Play, some_pots: list[Pots]) -> None:
        """Value these pots for these ranges. The others keep the values that they had."""
        if self.appraised:
            for pots in self.tree.pots:
                part = pots.terminals
                self._gap[:, part] = self._change[:, part] - self._roughly(pots, self.appraised)
            self.appraised = None
        for pots in some_pots:
            part = pots.terminals
            np.add(self._roughly(pots, play), self._gap[:, part], out=self._change[:, part])

    def values(self, play: Play) -> Floats:
        """Given the decision rather than weighted by its chance, so rare ones are sound too."""
        return play.values(self.worth)

    def appraise(self, frequency: Floats) -> Appraisal:
        self.appraised = play = self.play(frequency)
        odds = [odds_of(pots, play) for pots in self.tree.pots]
        for each in odds:
            self._change[:, each.pots.terminals] = self.payoffs.mean_change(each)
        return self.judge(play, self.values(play), odds)

    def judge(self, play: Play, values: Floats, odds: Sequence[Odds] = ()) -> Appraisal:
        """By the latest figures, which are rough unless they come from those `odds`."""
        worth = self.worth.copy() if odds else self.worth
        return Appraisal(play, values, worth, odds, self.payoffs, self.locks)

    def _roughly(self, pots: Pots, play: Play) -> Floats:
        return self.payoffs.mean_change(odds_of(pots, play, rough=True))
