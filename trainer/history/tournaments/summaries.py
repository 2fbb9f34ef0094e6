"""The summary to believe: the fullest, with its amounts checked against each other."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from trainer.history.sites.common import prices
from trainer.history.sites.transcript import BuyIn, Summary

_MONEY = ("USD", "EUR", "GBP", "CNY", "INR", "USDT")
_FAR_OUT = 20
"""Amounts that differ this many times over can't both be right. Fees and lotteries explain less."""


def fullest(summaries: Sequence[Summary]) -> Summary | None:
    """A summary saved during play says less than one saved after it."""

    def facts(summary: Summary) -> tuple[int, ...]:
        placed = [each for each in summary.finishes if each.place]
        priced = sum(each.prize is not None for each in placed)
        return summary.entries, len(summary.payouts), priced, len(placed), summary.entrants or 0

    best = max(summaries, key=facts, default=None)
    hero = next((each.hero for each in summaries if each.hero), None)
    flags = tuple(sorted({flag for each in summaries for flag in each.flags}))
    return best and _checked(replace(best, hero=best.hero or hero, flags=flags))


def _checked(summary: Summary) -> Summary:
    """Puts right a `1.125` that was read as thousands. A buy-in that fits no reading goes."""
    paid, pool, entrants = summary.buy_in, summary.prize_pool, summary.entrants
    if not paid or paid.currency not in _MONEY or summary.prize_currency:
        return summary
    named = prices(summary.title)

    def is_named(buy_in: BuyIn) -> bool:
        return any(math.isclose(buy_in.total, price, abs_tol=0.006) for price in named)

    def fits(buy_in: BuyIn) -> bool:
        """A guarantee or re-entries can make the pool larger, but nothing makes it far smaller."""
        return not pool or not entrants or entrants * buy_in.total < _FAR_OUT * pool

    readings = [
        BuyIn(prize, fee, bounty, paid.currency)
        for prize, fee, bounty in product(*map(_readings, paid[:3]))
    ]
    buy_in = next(filter(is_named, readings), None) or next(filter(fits, readings), None)
    if buy_in == paid:
        return summary
    # The same reading may have made thousands of the pool and the prizes.
    most = _FAR_OUT * (entrants or math.inf) * (buy_in or paid).total

    def mended(figure: float | None) -> float | None:
        return _readings(figure)[-1] if figure and figure > most else figure

    finishes = [each._replace(prize=mended(each.prize)) for each in summary.finishes]
    return replace(summary, buy_in=buy_in, prize_pool=mended(pool), finishes=finishes)


def _readings(figure: float) -> list[float]:
    """Only a whole number that ends in no zero can have had three decimals."""
    return [figure, figure / 1000] if not figure % 1 and figure % 10 else [figure]
