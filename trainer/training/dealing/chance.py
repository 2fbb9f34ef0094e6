"""Random choices that come out the same on every machine.

Only `Random.random` is used: it is the one stream that Python promises never to change.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import TypeVar

from trainer.cards.hands import HANDS

T = TypeVar("T")


def pick(rng: Random, options: Sequence[T]) -> T:
    return options[int(rng.random() * len(options))]


def pick_weighted(rng: Random, weights: Iterable[float]) -> int | None:
    """An index, with chances in proportion to the weights, or None if they are all 0.

    Every option runs its own exponential clock and the first to ring wins. Weights come from
    the solver, whose last digits vary by machine; this way a change in one weight matters only
    if that option is at the front.
    """
    speeds = [weight / -math.log(rng.random() or 0.5) for weight in weights]
    return speeds.index(max(speeds)) if any(speeds) else None


def pick_hand(rng: Random, weights: Iterable[float]) -> str:
    """One of the 169, by their weights; empty if they are all 0."""
    index = pick_weighted(rng, weights)
    return "" if index is None else HANDS[index]


class Quota:
    """Weights that keep several sorts of thing near their shares of a stream.

    They lean with the cube of the excess, so counting what has come up gains next to nothing, as
    it would with a shuffled bag or with turns.
    """

    def __init__(self, shares: Mapping[str, float], slack: float) -> None:
        self._shares, self._slack = shares, slack
        self._excess: dict[str, float] = {}

    def weight(self, sort: str) -> float:
        return self._shares[sort] * math.exp(-((self._excess.get(sort, 0) / self._slack) ** 3))

    @property
    def overdue(self) -> set[str]:
        return {sort for sort, excess in self._excess.items() if excess < -self._slack}

    def record(self, chosen: str, offered: Iterable[str]) -> None:
        """A sort that has never been offered is owed nothing: the filters may rule it out."""
        sorts = sorted({*self._excess, *offered})
        total, most = sum(self._shares[sort] for sort in sorts), 3 * self._slack
        for sort in sorts:
            excess = self._excess.get(sort, 0) + (sort == chosen) - self._shares[sort] / total
            self._excess[sort] = max(-most, min(most, excess))
