"""Exact equity by listing every deal of the ranges, where there are few enough."""

from math import comb

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.cards.combos import COMBO_BITS, COMBOS, RENAMED_CARDS, RENAMED_COMBOS
from trainer.showdown.finishes import Tally
from trainer.showdown.showdown import Showdown
from trainer.showdown.shown import count_boards
from trainer.showdown.strength import strengths

# Each limit is about the work of sampling instead.
_MOST_PAIRINGS = 4_000_000
_MOST_PREFLOP_DEALS = 30_000
_MOST_PREFLOP_HANDS = 4_000
_MOST_STRENGTHS = 120_000_000
_SHOWDOWNS_AT_ONCE = 100_000


def _all_deals(weights: Floats) -> tuple[Ints, Floats] | None:
    """`[deal, player]` as combinations, and each deal's weight."""
    deals, used, chances = np.zeros((1, 0), np.int16), np.zeros(1, np.int64), np.ones(1)
    order = np.argsort(np.count_nonzero(weights, axis=1), kind="stable")
    for held in weights[order]:
        combos = np.flatnonzero(held).astype(np.int16)
        if len(deals) * len(combos) > _MOST_PAIRINGS:
            return None
        rows, columns = np.nonzero(used[:, None] & COMBO_BITS[combos] == 0)
        added = combos[columns]
        deals = np.column_stack([deals[rows], added])
        used, chances = used[rows] | COMBO_BITS[added], chances[rows] * held[added]
    return deals[:, np.argsort(order)], chances


def _distinct(deals: Ints, chances: Floats, dead: tuple[int, ...]) -> tuple[Ints, Floats]:
    """Deals that differ only in the suits' names, merged."""
    if len(deals) == 1:
        return deals, chances
    least, rows = deals.copy(), np.arange(len(deals))
    for cards, combos in zip(RENAMED_CARDS, RENAMED_COMBOS, strict=True):
        if set(cards[list(dead)]) == set(dead):
            renamed = combos[deals]
            lower = (renamed < least)[rows, (renamed != least).argmax(axis=1)]
            least[lower] = renamed[lower]
    distinct, index = np.unique(least, axis=0, return_inverse=True)
    return distinct, np.bincount(index.ravel(), chances).astype(float)


def _preflop(showdown: Showdown, deals: Ints, chances: Floats) -> Tally | None:
    if len(deals) > _MOST_PREFLOP_DEALS:
        return None
    deals, chances = _distinct(deals, chances, showdown.dead)
    if deals.size > _MOST_PREFLOP_HANDS:
        return None
    tallies = []
    for done, (deal, chance) in enumerate(zip(deals, chances, strict=True)):
        showdown.watch(done / len(deals))
        orders, boards = count_boards(COMBOS[deal], showdown.dead)
        tallies.append(Tally(orders, boards * chance))
    return Tally.total(tallies)


def _postflop(showdown: Showdown, deals: Ints, chances: Floats) -> Tally | None:
    if deals.size * comb(len(showdown.deck), showdown.to_come) > _MOST_STRENGTHS:
        return None
    boards = showdown.boards()
    board_bits = (1 << boards.astype(np.int64)).sum(axis=1)
    combos = np.unique(deals)
    strength = np.zeros((1326, len(boards)), np.int16)
    strength[combos] = strengths(boards, COMBOS[combos]).T
    tallies, step = [], _SHOWDOWNS_AT_ONCE // len(boards)
    for start in range(0, len(deals), step):
        showdown.watch(start / len(deals))
        some = deals[start : start + step]
        free = COMBO_BITS[some].sum(axis=1)[:, None] & board_bits == 0
        weights = free * chances[start : start + step, None]
        tallies.append(Tally.of(strength[some.T].reshape(showdown.players, -1), weights.ravel()))
    return Tally.total(tallies)


def count_deals(showdown: Showdown) -> Tally | None:
    """None when there are too many."""
    listed = _all_deals(showdown.weights)
    if listed is None:
        return None
    return (_postflop if showdown.board else _preflop)(showdown, *listed)
