"""Random choices that come out the same on every machine.

Only `Random.random` is used: it is the one stream that Python promises never to change.
"""

import math
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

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


class SteeredCoin:
    """A coin that is all but fair, and whose heads never stray over `SLACK` from half.

    It leans with the cube of the excess, so counting past tosses gains next to nothing, as it
    would with a shuffled bag or with turns.
    """

    SLACK = 12

    def __init__(self) -> None:
        self._excess = 0.0

    def toss(self, rng: Random) -> bool:
        return rng.random() < 0.5 - 0.5 * (self._excess / self.SLACK) ** 3

    def record(self, heads: bool) -> None:
        """Count what came about, which need not be what was tossed."""
        self._excess += 0.5 if heads else -0.5
