"""The strength of seven cards, in bulk, from eval7's verdicts stored as look-ups."""

from functools import cache

import numpy as np

from trainer.arrays import Ints
from trainer.bundled import DATA

# Kenneth Shackleton's rank keys: no two sets of seven ranks have the same sum.
RANK_KEYS = (0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181)
CARD_KEYS: Ints = np.repeat(np.array(RANK_KEYS, np.int32), 4)
SUIT_BITS: Ints = np.array(
    [[(card % 4 == suit) << card // 4 for card in range(52)] for suit in range(4)], np.int16
)
"""`[suit, card]`: the bit of the card's rank, if the card is of that suit."""

STRENGTHS = DATA / "equity" / "strengths.npz"


@cache
def lookups() -> tuple[Ints, Ints]:
    """Strength by the sum of seven rank keys, and by the rank bits of one suit (0: no flush)."""
    with np.load(STRENGTHS) as stored:
        keys = stored["keys"]
        by_ranks = np.zeros(8 * RANK_KEYS[-1], np.int16)
        by_ranks[keys] = stored["by_ranks"]
        return by_ranks, stored["by_flush"]


def strengths(boards: Ints, holdings: Ints) -> Ints:
    """`[board, player]`: the higher wins.

    `boards` is `[board, 5]`, and `holdings` is `[player, 2]` or `[board, player, 2]`. Where a
    holding shares a card with the board the result means nothing.
    """
    by_ranks, by_flush = lookups()
    first, second = holdings[..., 0], holdings[..., 1]
    keys = CARD_KEYS[boards].sum(axis=1, dtype=np.int32)[:, None]
    result: Ints = by_ranks[keys + (CARD_KEYS[first] + CARD_KEYS[second])]

    bits = SUIT_BITS[:, boards].sum(axis=2, dtype=np.int16)
    suits, rows = np.nonzero(np.bitwise_count(bits) >= 3)
    held = SUIT_BITS[:, first] | SUIT_BITS[:, second]
    suited = bits[suits, rows, None] | (held[suits] if holdings.ndim == 2 else held[suits, rows])
    result[rows] = np.maximum(result[rows], by_flush[suited])
    return result
