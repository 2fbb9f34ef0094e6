"""The 24 ways to rename the suits, under which every showdown stays the same."""

from itertools import permutations

import numpy as np

from trainer.arrays import Ints
from trainer.cards.combos import COMBO_OF_CARDS, COMBOS

RENAMED_CARDS: Ints = np.array(
    [[card - card % 4 + suits[card % 4] for card in range(52)] for suits in permutations(range(4))]
)
"""`[renaming, card]`. The first changes nothing."""
RENAMED_COMBOS: Ints = COMBO_OF_CARDS[
    RENAMED_CARDS[:, COMBOS[:, 0]], RENAMED_CARDS[:, COMBOS[:, 1]]
]
