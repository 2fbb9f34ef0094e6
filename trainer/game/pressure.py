"""How much more a player stands to lose than to win by playing for stacks against another."""

import math
from typing import NamedTuple

import numpy as np

from trainer.game.spot import Spot
from trainer.game.valuation import Icm


class Clash(NamedTuple):
    """The hero's prize money around an all-in for the smaller stack, with no blinds or antes."""

    now: float
    win: float
    lose: float

    @property
    def bubble_factor(self) -> float:
        """What losing costs over what winning gains. It is 1 in chips."""
        gained = self.win - self.now
        return (self.now - self.lose) / gained if gained > 0 else math.inf

    @property
    def needed(self) -> float:
        """The equity that breaks even."""
        return 1 - 1 / (1 + self.bubble_factor)

    @property
    def risk_premium(self) -> float:
        """The equity needed beyond the half that chips ask for."""
        return self.needed - 0.5


def clash(spot: Spot, hero: int, villain: int) -> Clash:
    """
    >>> round(clash(Spot((5000, 3000, 2000), (0, 1), (500, 300, 200)), 0, 1).needed, 3)
    0.539
    """
    stacks = np.tile(np.array(spot.stacks, float), (3, 1))
    swing = min(spot.stacks[hero], spot.stacks[villain]) * np.array([0, 1, -1])
    stacks[:, hero] += swing
    stacks[:, villain] -= swing
    shares = np.zeros((3, spot.seats, spot.seats))
    shares[:, villain, hero], shares[:, hero, villain] = stacks[:, [villain, hero]].T <= 0
    return Clash(*Icm(spot).of(stacks, shares)[:, hero].tolist())


def bubble_factor(spot: Spot, hero: int, villain: int) -> float:
    return clash(spot, hero, villain).bubble_factor
