"""Asks eval7 about every kind of seven-card hand. Everything else is counted from its answers."""

from itertools import combinations, combinations_with_replacement

import eval7
import numba
import numpy as np

from trainer.arrays import Ints
from trainer.cards.combos import COMBO_BITS, COMBOS
from trainer.cards.deck import CARDS
from trainer.showdown.strength import CARD_KEYS, RANK_KEYS, SUIT_BITS

BLOCKED = -1


def ask_eval7() -> dict[str, Ints]:
    deck = [eval7.Card(card) for card in CARDS]
    plain = {
        # Going round the suits keeps equal ranks apart and makes no flush.
        sum(RANK_KEYS[rank] for rank in ranks): eval7.evaluate(
            [deck[4 * rank + place % 4] for place, rank in enumerate(ranks)]
        )
        for ranks in combinations_with_replacement(range(13), 7)
        if max(map(ranks.count, ranks)) <= 4
    }
    flushes = {
        sum(1 << rank for rank in ranks): eval7.evaluate([deck[4 * rank] for rank in ranks])
        for size in (5, 6, 7)
        for ranks in combinations(range(13), size)
    }
    # Renumbered from 1 in the same order, so that they fit 16 bits.
    order = np.unique([0, *plain.values(), *flushes.values()])
    by_flush = np.zeros(1 << 13, np.int16)
    by_flush[list(flushes)] = np.searchsorted(order, list(flushes.values()))
    return {
        "keys": np.array(list(plain), np.int32),
        "by_ranks": np.searchsorted(order, list(plain.values())).astype(np.int16),
        "by_flush": by_flush,
    }


def all_boards() -> Ints:
    return np.fromiter(combinations(range(52), 5), np.dtype((np.int8, 5)))


@numba.njit(nogil=True)
def combo_strengths(boards: Ints, by_ranks: Ints, by_flush: Ints) -> Ints:
    """`[combination, board]`, with `BLOCKED` where they share a card."""
    result = np.empty((len(boards), 1326), np.int16)
    for row, board in enumerate(boards):
        suit = np.bincount(board % 4).argmax()
        key, suited, dealt = 0, 0, 0
        for card in board:
            key += CARD_KEYS[card]
            suited |= SUIT_BITS[suit, card]
            dealt |= 1 << int(card)
        for combo in range(1326):
            first, second = COMBOS[combo, 0], COMBOS[combo, 1]
            result[row, combo] = BLOCKED
            if not dealt & COMBO_BITS[combo]:
                result[row, combo] = max(
                    by_ranks[key + CARD_KEYS[first] + CARD_KEYS[second]],
                    by_flush[suited | SUIT_BITS[suit, first] | SUIT_BITS[suit, second]],
                )
    return np.ascontiguousarray(result.T)
