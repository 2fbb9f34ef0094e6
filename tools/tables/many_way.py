"""Fits the correction of `trainer.showdown.many_way` to dealt cards."""

import numpy as np

from tools.tables.compress import top_ranges
from tools.tables.dealt import dealt_leads
from trainer.arrays import Floats
from trainer.cards.combos import HAND_CHANCES
from trainer.showdown.many_way import FITTED_PLAYERS, clues, extrapolated

_POTS, _DEALS = 600, 40_000
_ANY_TWO = 0.2
"""How often a player has any two cards, as tiny stacks and those in for free do."""


def _fit(players: int) -> Floats:
    """One Newton step of a logistic regression for each hand, which starts close."""
    rng, tops = np.random.default_rng(players), top_ranges()
    slope, curvature = np.zeros((2, 169, 3, 1)), np.zeros((2, 169, 3, 3))
    for _ in range(_POTS):
        ranges = rng.choice(tops, players).astype(np.float32)
        ranges[rng.random(players) < _ANY_TWO] = HAND_CHANCES
        wins, deals = dealt_leads(ranges, _DEALS)
        chances = extrapolated(ranges[None])[:, :, -1]
        chance, clue = chances[0, 0], clues(chances, ranges[None])[0, 0].T[:, :, None]
        slope += (wins - deals * chance)[..., None, None] * clue
        curvature += (deals * chance * (1 - chance))[..., None, None] * clue @ clue.mT
    return np.linalg.solve(curvature, slope)[..., 0].mT


def fit_many_way() -> Floats:
    return np.array([_fit(players) for players in FITTED_PLAYERS], np.float32)
