"""Counts the boards on which each combination beats each other one."""

import numba
import numpy as np

from tools.tables.two_way import distinct_boards
from tools.tables.verdicts import BLOCKED, combo_strengths
from trainer.arrays import Ints
from trainer.cards.combos import FIRST_COMBO, RENAMED_COMBOS, apart
from trainer.showdown.strength import lookups

# A board stands for at most 24, so the weight of this many fits 16 bits.
_BOARDS_AT_ONCE = 512


@numba.njit(nogil=True)
def _add_wins(wins: Ints, mine: Ints, theirs: Ints, weights: Ints) -> None:
    for combo in range(1326):
        for other in range(1326):
            won = np.int16(0)
            for board in range(len(weights)):
                won = np.int16(won + weights[board] * (theirs[other, board] < mine[combo, board]))
            wins[combo, other] += won


def build_suited(boards: Ints) -> Ints:
    """The table that `trainer.showdown.heads_up` reads."""
    boards, weights = distinct_boards(boards)
    wins = np.zeros((1326, 1326), np.int64)
    for start in range(0, len(boards), _BOARDS_AT_ONCE):
        part = slice(start, start + _BOARDS_AT_ONCE)
        mine = combo_strengths(boards[part], *lookups())
        unbeatable = np.int16(np.iinfo(np.int16).max)
        _add_wins(wins, mine, np.where(mine == BLOCKED, unbeatable, mine), weights[part])
    # One board stood for all its renamings, so a matchup's count is the mean over its own.
    renamed = np.sum([wins[np.ix_(each[FIRST_COMBO], each)] for each in RENAMED_COMBOS], axis=0)
    counts: Ints = (renamed // 24 * apart(FIRST_COMBO, np.arange(1326))).astype(np.int32)
    return counts
