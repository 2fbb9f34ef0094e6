"""The terms that a rule may use, and how hard each is to remember."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from trainer.arrays import Floats
from trainer.cards.hands import GRID_RANKS, HAND_INDEX
from trainer.cards.notation import LADDERS
from trainer.cards.terms import RANK_WORDS, term_hands

_WORDS, _FROM_THE_TOP, _A_RUN = 0.85, 1.0, 1.3
"""The effort of `any ace`, of `A9s+` and of `A9s-A6s`."""


class Vocabulary(NamedTuple):
    texts: list[str]
    hands: Floats
    """`[term, hand]`: 1 where the term holds the hand."""
    effort: Floats


@cache
def vocabulary() -> Vocabulary:
    """In the order in which players list them. Of terms for the same hands, the first is kept."""
    terms: dict[frozenset[int], tuple[str, float]] = {}
    for text in _in_words():
        terms.setdefault(frozenset(np.flatnonzero(term_hands(text)).tolist()), (text, _WORDS))
    for text, names, effort in _in_notation():
        terms.setdefault(frozenset(HAND_INDEX[name] for name in names), (text, effort))
    in_order = sorted(terms, key=_place_in_a_list)
    hands = np.zeros((len(terms), 169), np.float32)
    for row, held in zip(hands, in_order, strict=True):
        row[list(held)] = 1
    texts, efforts = zip(*(terms[held] for held in in_order), strict=True)
    return Vocabulary(list(texts), hands, np.array(efforts, np.float32))


def _place_in_a_list(hands: frozenset[int]) -> tuple[int, int]:
    """Pairs, then by the lowest high card, with suited hands first."""
    highs = [min(row, column) for row, column in (divmod(at, 13) for at in hands) if row != column]
    return max(highs, default=-1), min(hands)


def _in_words() -> Iterator[str]:
    yield from ("any pair", "any suited hand", "suited connectors", "suited one-gappers")
    for suits in ("", "suited ", "offsuit "):
        yield from (f"any {suits}{rank}" for rank in RANK_WORDS[:-6:-1])
        yield f"{suits}broadways"
        yield from (f"two {suits}cards {rank} or higher" for rank in "987654")
    yield from (f"offsuit {rank}-high or lower" for rank in "JT98765")


def _in_notation() -> Iterator[tuple[str, list[str], float]]:
    ladders = [list(ladder) for ladder in LADDERS]
    # Only down to jack-high do players lump suited and offsuit hands together, as in K9+.
    ladders += [[hand[:2] for hand in ladder] for ladder in LADDERS[1:9:2]]
    for gap, suits in ((1, "s"), (1, "o"), (2, "s")):
        linked = [high + low for high, low in zip(GRID_RANKS, GRID_RANKS[gap:], strict=False)]
        ladders.append([hand + suits for hand in linked[3:]])
    for ladder in ladders:
        for best, worst in combinations_with_replacement(range(len(ladder)), 2):
            run = ladder[best : worst + 1]
            names = [name for hand in run for name in _either_suit(hand)]
            is_top = best == 0 and (ladder[0] == "AA" or run[0][0] == run[-1][0])
            if best == worst:
                yield run[0], names, _FROM_THE_TOP
            elif is_top:
                yield f"{run[-1]}+", names, _FROM_THE_TOP
            else:
                yield f"{run[0]}-{run[-1]}", names, _A_RUN


def _either_suit(hand: str) -> list[str]:
    return [hand] if hand in HAND_INDEX else [f"{hand}s", f"{hand}o"]
