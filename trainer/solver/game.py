"""What each hand gains by going all in, given everybody's ranges.

Exact odds are slow, and the gap between them and rough odds barely moves as the ranges do. So an
estimate is rough odds plus that gap, which is measured again at each exact check.
"""

from dataclasses import dataclass

import numpy as np

from trainer.arrays import Bools, Floats
from trainer.solver.payoffs import Payoffs
from trainer.solver.play import Play
from trainer.solver.removal import Removal
from trainer.solver.showdowns import Odds, odds_of
from trainer.solver.tree import Pots, Tree

RARE = 0.003
"""A decision that comes up less often than this doesn't hold up a solution."""


@dataclass(frozen=True, eq=False)
class Check:
    """Ranges, judged on exact odds. Gains are in big blinds' worth, by `[decision, hand]`."""

    frequency: Floats
    gain: Floats
    play: Play
    odds: list[Odds]
    payoffs: Payoffs
    locked: Bools

    @property
    def regret(self) -> Floats:
        regret: Floats = np.maximum(self.gain, 0) - self.frequency * self.gain
        regret[self.locked] = 0
        return regret

    @property
    def exploitability(self) -> float:
        lost = (self.regret * self.play.removal.holding).sum(axis=1) * self.play.decision_chances
        seats = np.array([seat for seat, _ in self.play.tree.decisions], int)
        return float(np.bincount(seats, lost, minlength=1).max())

    @property
    def worst_hand(self) -> float:
        """The most that one hand gives up at a decision that isn't rare."""
        return float(self.regret[self.play.decision_chances > RARE].max(initial=0))


class Game:
    def __init__(
        self, tree: Tree, payoffs: Payoffs, locks: dict[int, Floats], *, folded_cards: bool
    ) -> None:
        self.tree = tree
        self.payoffs = payoffs
        self._folded_cards = folded_cards
        self._locked = np.isin(np.arange(len(tree.decisions)), list(locks))
        self._locks = np.array([locks[index] for index in sorted(locks)]).reshape(-1, 169)
        self._change = np.zeros((tree.spot.seats, len(tree.path), 169), np.float32)
        """`[seat, terminal, hand]`: the latest figure for what the terminal is worth."""
        self._gap = np.zeros_like(self._change)
        self._checked: Play | None = None

    def play(self, frequency: Floats, removal: Removal | None = None) -> Play:
        return Play(
            self.tree, self._obeying(frequency), folded_cards=self._folded_cards, removal=removal
        )

    def _obeying(self, frequency: Floats) -> Floats:
        frequency = frequency.copy()
        frequency[self._locked] = self._locks
        return frequency

    def update(self, play: Play, some_pots: list[Pots]) -> None:
        """Value these pots for these ranges. The others keep the values that they had."""
        if self._checked:
            for pots in self.tree.pots:
                part = pots.terminals
                self._gap[:, part] = self._change[:, part] - self._roughly(pots, self._checked)
            self._checked = None
        for pots in some_pots:
            part = pots.terminals
            np.add(self._roughly(pots, play), self._gap[:, part], out=self._change[:, part])

    def gains(self, play: Play) -> Floats:
        """Given the decision rather than weighted by its chance, so rare ones are sound too."""
        means = play.expect(self._change)
        return means[1::2] - means[::2]

    def check(self, frequency: Floats) -> Check:
        self._checked = play = self.play(frequency)
        odds = [odds_of(pots, play) for pots in self.tree.pots]
        for each in odds:
            self._change[:, each.pots.terminals] = self.payoffs.mean_change(each)
        frequency = self._obeying(frequency.astype(float))
        return Check(frequency, self.gains(play), play, odds, self.payoffs, self._locked)

    def _roughly(self, pots: Pots, play: Play) -> Floats:
        return self.payoffs.mean_change(odds_of(pots, play, rough=True))
