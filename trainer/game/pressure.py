"""How much more a player stands to lose than to win by playing for stacks against another."""

import math
from functools import lru_cache
from itertools import permutations

import numpy as np

from trainer.arrays import Floats
from trainer.game.spot import Spot
from trainer.game.valuation import Icm


class Clash:
    """The hero's prize money around an all-in for the smaller stack, with no blinds or antes."""

    def __init__(self, now: float, win: float, lose: float) -> None:
        self.now, self.win, self.lose = now, win, lose
        # For one who is sure of a seat, the differences are only rounding.
        won, lost = (each if each > 1e-12 * now else 0 for each in (win - now, now - lose))
        self.bubble_factor = lost / won if won else math.inf if lost else 1.0
        """What losing costs over what winning gains. It is 1 in chips."""
        self.needed = 1 - 1 / (1 + self.bubble_factor)
        """The equity that breaks even."""
        self.risk_premium = self.needed - 0.5
        """The equity needed beyond the half that chips ask for."""


def clash(spot: Spot, hero: int, villain: int) -> Clash:
    """
    >>> round(clash(Spot((5000, 3000, 2000), (0, 1), (500, 300, 200)), 0, 1).needed, 3)
    0.539
    """
    return clashes(spot, [(hero, villain)])[0]


def clashes(spot: Spot, pairs: list[tuple[int, int]]) -> list[Clash]:
    heroes, villains = np.repeat(pairs, 3, axis=0).T
    rows = np.arange(len(heroes))
    stacks = np.tile(np.array(spot.stacks, float), (len(rows), 1))
    swing = np.minimum(stacks[0, heroes], stacks[0, villains]) * np.tile([0, 1, -1], len(pairs))
    stacks[rows, heroes] += swing
    stacks[rows, villains] -= swing
    shares = np.zeros((len(rows), spot.seats, spot.seats))
    shares[rows, villains, heroes] = stacks[rows, villains] <= 0
    shares[rows, heroes, villains] = stacks[rows, heroes] <= 0
    worth = Icm(spot).of(stacks, shares)[rows, heroes]
    return [Clash(*each) for each in worth.reshape(-1, 3).tolist()]


@lru_cache(maxsize=1)
def bubble_factors(spot: Spot) -> Floats:
    """`[hero, villain]`, with 1 for a seat against itself."""
    pairs = list(permutations(range(spot.seats), 2))
    factors = np.ones((spot.seats, spot.seats))
    factors[tuple(np.transpose(pairs))] = [each.bubble_factor for each in clashes(spot, pairs)]
    return factors
