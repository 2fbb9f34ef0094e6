"""Ranges as players write them: `22+, A2s+, A5o-A3o, K9s:0.5`."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from trainer.cards.hands import GRID_RANKS, HANDS

# Each ladder runs from its best hand down: the pairs, then each high card with its kickers.
LADDERS = (
    tuple(rank * 2 for rank in GRID_RANKS),
    *(
        tuple(high + low + suits for low in GRID_RANKS[row + 1 :])
        for row, high in enumerate(GRID_RANKS[:-1])
        for suits in "so"
    ),
)


def hands_text(weights: Iterable[float], digits: int = 2) -> str:
    """A range as compact text, from a weight for each of `HANDS`, rounded to so many digits.

    Every hand is `random`, and no hand is the empty text.

    >>> hands_text(hand in ("AA", "KK", "A5o", "A4o") or (hand == "K9s") / 2 for hand in HANDS)
    'KK+, A5o-A4o, K9s:0.5'
    """
    suffixes = {
        hand: weight_suffix(round(float(weight), digits), digits)
        for hand, weight in zip(HANDS, weights, strict=True)
    }
    if len(set(suffixes.values())) == 1 and suffixes["AA"] is not None:
        return "random" + suffixes["AA"]
    return ", ".join(run for ladder in LADDERS for run in _runs(ladder, suffixes))


def weight_suffix(weight: float, digits: int) -> str | None:
    if weight <= 0:
        return None
    return "" if weight >= 1 else f":{weight:.{digits}f}".rstrip("0")


def _runs(ladder: tuple[str, ...], suffixes: dict[str, str | None]) -> Iterator[str]:
    for suffix, hands in groupby(ladder, suffixes.get):
        if suffix is None:
            continue
        best, *rest = hands
        if not rest:
            yield best + suffix
        elif best == ladder[0]:
            yield f"{rest[-1]}+{suffix}"
        else:
            yield f"{best}-{rest[-1]}{suffix}"
