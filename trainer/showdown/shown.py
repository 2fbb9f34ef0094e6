"""Every board for known hands before the flop, in a few milliseconds.

Without a flush only the board's ranks matter, so 6,188 sets of ranks stand for all boards. Boards
with enough of one suit for somebody's flush are then taken out of those and counted apart, by the
ranks in that suit and the ranks of the rest.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np

from trainer.arrays import Ints
from trainer.showdown.finishes import Tally
from trainer.showdown.strength import CARD_KEYS, RANK_KEYS, SUIT_BITS, lookups

_CHOOSE = np.array([[comb(left, taken) for taken in range(6)] for left in range(5)])
_DIGITS = 6 ** np.arange(13, dtype=np.int64)


@cache
def _rank_sets(size: int) -> Ints:
    """`[set, rank]`: how many cards of the rank, in the order of the sets' codes."""
    sets = combinations_with_replacement(range(13), size)
    counts = np.array([[ranks.count(rank) for rank in range(13)] for ranks in sets])
    ordered: Ints = counts[np.argsort(counts @ _DIGITS)]
    return ordered


@cache
def _suited_sets(size: int) -> tuple[Ints, Ints]:
    """The rank bits of so many cards of one suit, and `[those, the rest]` as a board's ranks."""
    ranks = np.array(list(combinations(range(13), size)))
    codes = _DIGITS[ranks].sum(axis=1)[:, None] + _rank_sets(5 - size) @ _DIGITS
    return (1 << ranks).sum(axis=1), np.searchsorted(_rank_sets(5) @ _DIGITS, codes)


def _ways(size: int, left: Ints) -> Ints:
    """To draw each set of so many ranks, with so many cards of each rank left."""
    ways: Ints = _CHOOSE[left, _rank_sets(size)].prod(axis=1)
    return ways


def count_boards(holdings: Ints, dead: Sequence[int]) -> Tally:
    """The number of boards that give each order of finish. `holdings` is `[player, 2]`."""
    by_ranks, by_flush = lookups()
    live = np.ones(52, np.int64)
    live[[*holdings.flat, *dead]] = 0
    left = live.reshape(13, 4).sum(axis=1)
    plain = by_ranks[CARD_KEYS[holdings].sum(axis=1)[:, None] + _rank_sets(5) @ np.array(RANK_KEYS)]
    plain_ways = _ways(5, left).astype(float)
    strengths, weights = [plain], [plain_ways]
    for suit in range(4):
        held = SUIT_BITS[suit, holdings].sum(axis=1)
        for size in range(5 - int(np.bitwise_count(held).max()), 6):
            bits, boards = _suited_sets(size)
            possible = bits & ~(SUIT_BITS[suit] @ live) == 0
            bits, boards = bits[possible], boards[possible]
            flushes = by_flush[held[:, None] | bits]
            best = np.maximum(plain.take(boards, axis=1), flushes[:, :, None])
            ways = np.tile(_ways(5 - size, left - live[suit::4]).astype(float), len(bits))
            plain_ways -= np.bincount(boards.ravel(), ways, len(plain_ways))
            strengths.append(best.reshape(len(holdings), -1))
            weights.append(ways)
    return Tally.of(np.concatenate(strengths, axis=1), np.concatenate(weights))
