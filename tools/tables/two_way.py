"""Counts every two-way showdown exactly."""

import numba
import numpy as np

from tools.tables.verdicts import BLOCKED, combo_strengths
from trainer.arrays import Bools, Floats, Ints
from trainer.cards.combos import COMBO_COUNTS, HAND_OF_COMBO, RANK_COUNTS, apart, unblocked
from trainer.showdown.strength import SUIT_BITS, lookups

BOARDS_PER_MATCHUP = 1_712_304


def distinct_boards(boards: Ints) -> tuple[Ints, Ints]:
    """One of each set of boards that differ only in the suits' names, and the size of the set."""
    suits = np.sort(SUIT_BITS[:, boards].sum(axis=2, dtype=np.int64), axis=0)
    codes = (suits << 13 * np.arange(4)[:, None]).sum(axis=0)
    _, first, counts = np.unique(codes, return_index=True, return_counts=True)
    return boards[first], counts.astype(np.int16)


@numba.njit(nogil=True)
def _count_wins(strength: Ints, weights: Ints, possible: Bools) -> Ints:
    """`[hand, opponent]`: the weight of the boards and combinations in which the hand wins."""
    by_hand = np.zeros((169, 1326), np.int32)
    wins = np.empty(1326, np.int16)
    for combo in range(1326):
        wins[:] = 0
        for board, weight in enumerate(weights):
            mine, theirs = strength[board, combo], strength[board]
            for other in range(1326):
                wins[other] += weight * ((theirs[other] < mine) & (theirs[other] != BLOCKED))
        total = by_hand[HAND_OF_COMBO[combo]]
        for other in range(1326):
            total[other] += wins[other] * possible[combo, other]
    result = np.zeros((169, 169), np.int64)
    for hand in range(169):
        for other in range(1326):
            result[hand, HAND_OF_COMBO[other]] += by_hand[hand, other]
    return result


def build_two_way(boards: Ints) -> Floats:
    """The table that `trainer.showdown.two_way` reads."""
    boards, weights = distinct_boards(boards)
    rank_counts = np.eye(13, dtype=np.int8)[boards // 4].sum(axis=1)
    groups, group_of_board = np.unique(rank_counts, axis=0, return_inverse=True)
    possible = apart(np.arange(1326), np.arange(1326))
    wins = np.zeros((169, 169), np.int64)
    wins_by_rank = np.zeros((13, 169, 169), np.int64)
    for group, counts in enumerate(groups):
        chosen = group_of_board == group
        strength = np.ascontiguousarray(combo_strengths(boards[chosen], *lookups()).T)
        won = _count_wins(strength, weights[chosen], possible)
        wins += won
        wins_by_rank += counts[:, None, None] * won

    deals = np.outer(COMBO_COUNTS, COMBO_COUNTS) * BOARDS_PER_MATCHUP
    on_board = 5 / 48 * (4 - RANK_COUNTS.T[:, :, None] - RANK_COUNTS.T[:, None, :])
    win = np.concatenate([wins[None], wins_by_rank - on_board * wins]) / deals
    tie = -win - win.transpose(0, 2, 1)
    tie[0] += unblocked()
    return np.stack([win, tie], axis=1).astype(np.float32)
