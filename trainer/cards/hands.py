"""The 169 starting hands, numbered as the 13 × 13 grid reads: AA, AKs, AQs … 32o, 22."""

from trainer.cards.deck import RANKS, SUITS

GRID_RANKS = RANKS[::-1]


def _name(row: int, column: int) -> str:
    high, low = GRID_RANKS[min(row, column)], GRID_RANKS[max(row, column)]
    return high + low + ("" if row == column else "s" if row < column else "o")


HANDS = tuple(_name(row, column) for row in range(13) for column in range(13))
HAND_INDEX = {hand: index for index, hand in enumerate(HANDS)}


def hand_of(first: int, second: int) -> int:
    """The number of the hand that two cards make.

    >>> HANDS[hand_of(51, 47)], HANDS[hand_of(0, 5)]
    ('AKs', '32o')
    """
    high, low = 12 - max(first, second) // 4, 12 - min(first, second) // 4
    return 13 * high + low if first % 4 == second % 4 else 13 * low + high


def combos_of(hand: str) -> list[str]:
    """Every way to hold a hand.

    >>> combos_of("AKs")
    ['AcKc', 'AdKd', 'AhKh', 'AsKs']
    """
    return [
        hand[0] + first + hand[1] + second
        for first in SUITS
        for second in SUITS
        if {"": first > second, "s": first == second, "o": first != second}[hand[2:]]
    ]
