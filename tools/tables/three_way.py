"""Deals every three of the 169 hands against each other, and counts how they finish."""

from itertools import combinations_with_replacement, permutations

import numba
import numpy as np

from tools.tables.verdicts import combo_strengths
from trainer.arrays import Floats, Ints
from trainer.cards.combos import COMBO_BITS, COMBO_COUNTS, HAND_OF_COMBO
from trainer.showdown.strength import lookups
from trainer.showdown.three_way import FINISHES, SHAPES

BOARDS_AT_ONCE = 1024
TURNS = 24
"""Each batch of boards is shown to one trio in this many."""

_COMBOS_BY_HAND = np.argsort(HAND_OF_COMBO, kind="stable")
_HAND_STARTS = COMBO_COUNTS.cumsum() - COMBO_COUNTS

_CODES = tuple(
    int(9 * np.sign(a - b) + 3 * np.sign(a - c) + np.sign(b - c) + 13) for a, b, c in FINISHES
)


@numba.njit(nogil=True)
def _ways_to_hold(trios: Ints) -> Ints:
    """For each trio, how many ways there are to deal it."""
    ways = np.zeros(len(trios), np.int64)
    for index, (a, b, c) in enumerate(trios):
        for first in _combos(a):
            for second in _combos(b):
                held = COMBO_BITS[first] | COMBO_BITS[second]
                if not COMBO_BITS[first] & COMBO_BITS[second]:
                    for third in _combos(c):
                        ways[index] += not held & COMBO_BITS[third]
    return ways


@numba.njit(inline="always")
def _combos(hand: int) -> Ints:
    return _COMBOS_BY_HAND[_HAND_STARTS[hand] : _HAND_STARTS[hand] + COMBO_COUNTS[hand]]


@numba.njit(nogil=True)
def _count(trios: Ints, strength: Ints, counts: Ints, rng: np.random.Generator) -> None:
    codes = np.empty(BOARDS_AT_ONCE, np.int8)
    for index in range(len(trios)):
        firsts, seconds = _combos(trios[index, 0]), _combos(trios[index, 1])
        thirds = _combos(trios[index, 2])
        while True:
            draw = int(rng.random() * 12**3)  # 12 is a multiple of every hand's combinations
            x, y = firsts[draw % len(firsts)], seconds[draw // 12 % len(seconds)]
            z = thirds[draw // 144 % len(thirds)]
            if not COMBO_BITS[x] & COMBO_BITS[y] | (COMBO_BITS[x] | COMBO_BITS[y]) & COMBO_BITS[z]:
                break
        for board in range(BOARDS_AT_ONCE):
            a, b, c = strength[x, board], strength[y, board], strength[z, board]
            code = 9 * ((a > b) + (a >= b)) + 3 * ((a > c) + (a >= c)) + (b > c) + (b >= c)
            codes[board] = code if (a | b | c) >= 0 else -1
        for finish, wanted in enumerate(_CODES):
            found = np.int16(0)
            for board in range(BOARDS_AT_ONCE):
                found = np.int16(found + (codes[board] == np.int8(wanted)))
            counts[index, finish] += found


def deal_trios(boards: Ints) -> tuple[Ints, Floats]:
    """The trios, and `[trio, finish, 14]`: each finish's chance, then its lean by board rank.

    Both are scaled by the fraction of the trio's combinations that can be dealt together.
    """
    rng = np.random.default_rng(169)
    trios = rng.permutation(np.array(list(combinations_with_replacement(range(169), 3))))
    ways = _ways_to_hold(trios)
    trios, ways = trios[ways > 0], ways[ways > 0]
    counts = np.zeros((13, len(trios), len(FINISHES)), np.int32)
    for rank in range(13):
        # A board comes once for each card of the rank, so that these counts give the lean too.
        showing = rng.permutation(np.repeat(boards, (boards // 4 == rank).sum(axis=1), axis=0))
        for batch in range(len(showing) // BOARDS_AT_ONCE // TURNS * TURNS):
            chosen = showing[batch * BOARDS_AT_ONCE :][:BOARDS_AT_ONCE]
            turn = slice(*(len(trios) * (batch % TURNS + end) // TURNS for end in (0, 1)))
            _count(trios[turn], combo_strengths(chosen, *lookups()), counts[rank, turn], rng)

    by_rank = counts.transpose(1, 2, 0).astype(np.float32)
    by_rank /= by_rank.sum(axis=(1, 2), keepdims=True)
    chances = by_rank.sum(axis=2, keepdims=True)
    leans = 5 * (by_rank - chances * by_rank.sum(axis=1, keepdims=True))
    possible = (ways / COMBO_COUNTS[trios].prod(axis=1)).astype(np.float32)
    return trios, np.concatenate([chances, leans], axis=2) * possible[:, None, None]


def spread(trios: Ints, figures: Floats) -> Floats:
    """One figure of each trio and finish, as `[shape, hand, hand, hand]`."""
    tables = np.zeros((len(SHAPES), 169, 169, 169), np.float32)
    for table, shape in zip(tables, SHAPES, strict=True):
        for order in permutations(range(3)):
            finish = tuple(shape[order.index(player)] for player in range(3))
            table[tuple(trios[:, order].T)] = figures[:, FINISHES.index(finish)]
    # Players with the same hand were dealt apart, and their estimates must agree.
    for table, shape in zip(tables, SHAPES, strict=True):
        alike = [o for o in permutations(range(3)) if tuple(shape[p] for p in o) == shape]
        table[:] = np.mean([table.transpose(order) for order in alike], axis=0)
    return tables
