"""The 1,326 two-card combinations as arrays, and how holding one hand blocks another."""

from functools import cache
from itertools import permutations

import numpy as np

from trainer.arrays import Bools, Floats, Ints
from trainer.cards.hands import hand_of

COMBOS: Ints = np.column_stack(np.triu_indices(52, 1))
COMBO_OF_CARDS: Ints = np.zeros((52, 52), np.int64)
COMBO_OF_CARDS[COMBOS[:, 0], COMBOS[:, 1]] = np.arange(1326)
COMBO_OF_CARDS[COMBOS[:, 1], COMBOS[:, 0]] = np.arange(1326)
COMBO_BITS: Ints = (1 << COMBOS).sum(axis=1)

HAND_OF_COMBO: Ints = np.array([hand_of(*cards) for cards in COMBOS.tolist()])
COMBO_COUNTS: Ints = np.bincount(HAND_OF_COMBO)
HAND_CHANCES: Floats = COMBO_COUNTS / 1326
# The suits are alike, so one combination can stand for each hand.
FIRST_COMBO: Ints = np.argsort(HAND_OF_COMBO, kind="stable")[COMBO_COUNTS.cumsum() - COMBO_COUNTS]
RANK_COUNTS: Floats = np.eye(13)[COMBOS[FIRST_COMBO] // 4].sum(axis=1)

RENAMED_CARDS: Ints = np.array(
    [[card - card % 4 + suits[card % 4] for card in range(52)] for suits in permutations(range(4))]
)
"""`[renaming, card]`. Renaming the suits changes no showdown. The first of the 24 is none."""
RENAMED_COMBOS: Ints = COMBO_OF_CARDS[
    RENAMED_CARDS[:, COMBOS[:, 0]], RENAMED_CARDS[:, COMBOS[:, 1]]
]


def share_of_hands(weights: Floats) -> float:
    """The fraction of all deals that a range of the 169 hands holds."""
    return float(weights @ HAND_CHANCES)


def apart(first: Ints, second: Ints) -> Bools:
    """For each pair of a first and a second combination, whether they share no card."""
    result: Bools = COMBO_BITS[first, None] & COMBO_BITS[second] == 0
    return result


@cache
def unblocked() -> Floats:
    """`[h, g]`: the fraction of hand g's combinations left in the deck when h is held."""
    left = apart(FIRST_COMBO, np.arange(1326)) @ np.eye(169, dtype=np.float32)[HAND_OF_COMBO]
    fractions: Floats = (left / COMBO_COUNTS).astype(np.float32)
    return fractions
