"""Ranks the 169 hands, for ranges given as a percentage."""

from itertools import product

import numpy as np

from tools.tables.dealt import count_outcomes
from trainer.cards.combos import HAND_CHANCES
from trainer.cards.hands import HANDS

DEALS = 4_000_000


def hand_order() -> str:
    """Best first, by equity against three random hands, which is how PokerStove ranks them."""
    counts = count_outcomes(np.tile(HAND_CHANCES, (4, 1)), 0, DEALS)
    shares = [(2 not in rivals) / (1 + rivals.count(1)) for rivals in product(range(3), repeat=3)]
    equity = shares @ counts / counts.sum(axis=0)
    return "".join(f"{HANDS[hand]}\n" for hand in (-equity).argsort(kind="stable"))
