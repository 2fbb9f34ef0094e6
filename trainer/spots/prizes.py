"""Prizes that are given with the prize pool, and those that mean nothing without it."""

import math
import re
import unicodedata
from contextlib import suppress

from trainer.errors import InputError
from trainer.money.ladders import usual_ladder
from trainer.money.structures import find_structure, is_name
from trainer.spots.own_structures import read_structure
from trainer.text.amounts import MONEY, read_amount, read_count, runs_text

POOL_NEEDED = (
    "the payouts are percentages and the bounties are money, so they can't be weighed against "
    "each other without the prize pool"
)


def is_money(text: str) -> bool:
    return bool(re.search(f"[{MONEY}]", unicodedata.normalize("NFKC", text)))


def is_percent(payouts: str) -> bool:
    """Whether they say so, or name a structure that does. Bare numbers may be anything.

    >>> is_percent("65% 35%"), is_percent("six-max"), is_percent("65 35")
    (True, True, False)
    """
    if is_name(payouts):
        with suppress(InputError):
            return find_structure(payouts).unit == "%"
    return "%" in unicodedata.normalize("NFKC", payouts)


def payouts_text(payouts: str, entrants: str, prize_pool: str) -> str:
    """The prizes as typed, or as shares of the pool, or a usual ladder for the entrants.

    >>> payouts_text("65% 35%", "", "$300")
    '195 105'
    """
    if payouts and entrants:
        raise InputError("give either this or --entrants and --prize-pool", "payouts")
    if payouts:
        return _shares_of(payouts, read_amount(prize_pool, "prize_pool")) if prize_pool else payouts
    if not (entrants or prize_pool):
        raise InputError("give the prizes, or --entrants and --prize-pool", "payouts")
    if not (entrants and prize_pool):
        raise InputError("--entrants and --prize-pool go together")
    return usual_ladder(read_count(entrants, "entrants"), read_amount(prize_pool, "prize_pool"))


def _shares_of(payouts: str, pool: float) -> str:
    if not pool:
        raise InputError("it must be more than 0", "prize_pool")
    prizes = read_structure(payouts).payouts
    total = math.fsum(prizes)
    # A lobby's percentages are rounded, so they needn't add up to just 100.
    if is_percent(payouts) or (abs(total - 100) <= 1 and not is_money(payouts)):
        return runs_text(prize * pool / 100 for prize in prizes)
    if math.isclose(total, pool, rel_tol=0.01) or (is_money(payouts) and total < pool):
        return payouts
    raise InputError(
        f"the payouts add up to {total:,.12g}, which is neither 100% nor this pool; "
        "write them as percentages, such as 65% 35%, or leave the pool out",
        "prize_pool",
    )
