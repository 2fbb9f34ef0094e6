"""The Nash equilibrium of a spot, by discounted regret matching.

Each seat acts once, so every hand at every decision is a choice of two, and all of them are
updated together. Gains are counted given the decision rather than weighted by its chance, so rare
decisions get sound answers too.

Exact odds are slow, and the gap between them and rough odds barely moves as the ranges do. So the
rounds run on rough odds plus that gap, which is measured again at each check. The gains and the
exploitability that come back are those of the last check.
"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from trainer.arrays import Floats
from trainer.solver.payoffs import Payoffs
from trainer.solver.play import Play
from trainer.solver.showdowns import odds_of
from trainer.solver.solution import Node, Solution, Working
from trainer.solver.tree import POT_LIMIT, Tree
from trainer.tournament.spot import Spot
from trainer.tournament.valuation import Icm

Watch: TypeAlias = Callable[[float], object]
"""Told what fraction of some work is done. It may raise to cancel the work."""

TARGET = 0.0005
"""The exploitability at which to stop, in big blinds' worth."""
_CHECKS = (25, 70, 120, 200, 320, 500, 800, 1300, 2000)
_ROUNDS_ON_THREE_WAY_ODDS = 5


class _Regrets:
    """Discounted CFR, by Brown and Sandholm (2019), with their weights."""

    def __init__(self, decisions: int) -> None:
        self.rounds = 0
        self._regret = np.zeros((2, decisions, 169), np.float32)
        self.current: Floats = np.full((decisions, 169), 0.25, np.float32)
        self.average: Floats = self.current.copy()

    def learn(self, gain: Floats) -> None:
        self.rounds += 1
        regret = self._regret
        expected = self.current * gain
        regret[0] -= expected
        regret[1] += gain - expected
        kept = self.rounds**1.5 / (self.rounds**1.5 + 1)
        positive = np.maximum(regret, 0) + np.float32(1e-20)
        self._regret = regret * 0.5 + positive * (kept - 0.5)
        self.current = positive[1] / (positive[0] + positive[1])
        self.average += (self.current - self.average) * (4 / (self.rounds + 3))


def _gains(play: Play, worth: Floats) -> Floats:
    means = play.expect(worth)
    return means[1::2] - means[::2]


def _exploitability(play: Play, frequency: Floats, gain: Floats) -> float:
    regret = np.maximum(gain, 0) - frequency * gain
    by_decision = (regret * play.holding).sum(axis=1) * play.decision_chances
    seats = np.array([seat for seat, _ in play.tree.decisions], int)
    return float(np.bincount(seats, by_decision, minlength=1).max())


def solve(
    spot: Spot,
    *,
    ignore_folded_cards: bool = False,
    watch: Watch | None = None,
    pot_limit: int = POT_LIMIT,
) -> Solution:
    """Every seat's range at every decision, and each hand's gain."""
    tree = Tree(spot, pot_limit)
    payoffs = Payoffs(tree, Icm(spot), spot.blind_worth)
    regrets = _Regrets(len(tree.decisions))

    def playing(frequency: Floats) -> Play:
        return Play(tree, frequency, folded_cards=not ignore_folded_cards)

    def add_rough(play: Play, wanted) -> None:
        for pots in tree.pots:
            if wanted(pots.size):
                part = pots.terminals
                worth[:, part] = payoffs.mean_change(odds_of(pots, play, rough=True)) + gap[:, part]

    worth = np.zeros((spot.seats, len(tree.path), 169), np.float32)
    gap = np.zeros_like(worth)
    add_rough(playing(regrets.current), lambda size: True)
    for check in _CHECKS:
        while regrets.rounds < check:
            if watch:
                watch(regrets.rounds / (regrets.rounds + 40))
            play = playing(regrets.current)
            add_rough(play, lambda size: size == 2)
            if regrets.rounds % _ROUNDS_ON_THREE_WAY_ODDS == 0:
                add_rough(playing(regrets.average), lambda size: size > 2)
            gain = _gains(play, worth)
            regrets.learn(gain)
        frequency = regrets.average
        frequency = np.where(frequency < 0.01, 0, np.where(frequency > 0.99, 1, frequency))
        play = playing(frequency)
        odds = [odds_of(pots, play) for pots in tree.pots]
        worth = np.concatenate([payoffs.mean_change(o) for o in odds], axis=1)
        gain = _gains(play, worth)
        exploitability = _exploitability(play, frequency, gain)
        if exploitability <= TARGET and check > 70:
            break
        gap = worth - np.concatenate([payoffs.mean_change(odds_of(p, play, rough=True)) for p in tree.pots], axis=1)

    nodes = zip(
        tree.decisions,
        frequency.astype(float),
        gain.astype(float) * payoffs.unit,
        play.decision_chances.tolist(),
        strict=True,
    )
    return Solution(
        spot,
        tuple(Node(*decision, *figures) for decision, *figures in nodes),
        tuple(payoffs.before.tolist()),
        tuple(payoffs.after(odds, play.terminal_chances).tolist()),
        exploitability,
        ignore_folded_cards,
        Working(play, odds, payoffs),
    )
