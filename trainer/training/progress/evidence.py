"""Whether errors gather in some decisions more than in others that were as hard."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Band(NamedTuple):
    """Decisions of about one difficulty, and those of them that are under suspicion."""

    decisions: int
    errors: int
    suspects: int
    suspect_errors: int


def surprise(bands: Sequence[Band]) -> float:
    """A quick G statistic for the suspects having too many errors; 0 if they have no excess."""
    decisions, errors, suspects, seen = map(sum, zip(*bands, strict=True))
    due = sum(band.errors * band.suspects / band.decisions for band in bands)
    if seen <= due + 1e-9:
        return 0.0
    others = decisions - suspects
    cells = (
        (seen, due),
        (suspects - seen, suspects - due),
        (errors - seen, errors - due),
        (others - errors + seen, others - errors + due),
    )
    return float(2 * sum(count * math.log(count / expected) for count, expected in cells if count))


def by_chance(bands: Sequence[Band]) -> float:
    """The exact chance of so many errors among the suspects, were each band's spread at random.

    With one band it is Fisher's one-sided test, as in his tasting of eight cups of tea:

    >>> round(1 / by_chance([Band(8, 4, 4, 4)]))
    70
    """
    totals = [1.0]
    for decisions, errors, suspects, _ in bands:
        ways = math.comb(decisions, suspects)
        most = min(errors, suspects)
        longer = [0.0] * (len(totals) + most)
        for count in range(most + 1):
            here = math.comb(errors, count) * math.comb(decisions - errors, suspects - count) / ways
            for before, chance in enumerate(totals):
                longer[before + count] += chance * here
        totals = longer
    return sum(totals[sum(band.suspect_errors for band in bands) :])
