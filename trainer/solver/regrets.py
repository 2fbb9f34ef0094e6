"""Learning ranges from gains, by regret matching."""

import numpy as np

from trainer.arrays import Floats


class Regrets:
    """Discounted CFR (Brown and Sandholm, 2019), expecting each round to repeat the last.

    Each seat acts once, so every hand at every decision is a choice of two, and all are updated
    together. The weights are those that settled gains soonest on a spread of tables.
    """

    def __init__(self, decisions: int) -> None:
        self.rounds = 0
        self._regret: Floats = np.zeros((2, decisions, 169), np.float32)
        self.current: Floats = np.full((decisions, 169), 0.25, np.float32)
        self.average: Floats = self.current.copy()

    def learn(self, gain: Floats) -> None:
        self.rounds += 1
        expected = self.current * gain
        latest = np.stack([-expected, gain - expected])
        regret = self._regret + latest
        kept = self.rounds**1.2 / (self.rounds**1.2 + 1)
        self._regret = 0.65 * regret + (kept - 0.65) * np.maximum(regret, 0)
        fold, all_in = np.maximum(self._regret + latest, 1e-20)
        self.current = all_in / (fold + all_in)
        self.average += (self.current - self.average) * (6 / (self.rounds + 5))
