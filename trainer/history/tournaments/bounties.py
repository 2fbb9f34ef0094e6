"""The bounties in a real hand: those that it shows, or else those that the buy-in implies.

PokerStars and Winamax, the sites whose seat lines show bounties, print the whole head: a
progressive knockout pays half of it.
"""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from trainer.history.hands.hand import Hand
from trainer.history.sites.transcript import BuyIn, Flag

KINDS = ("flat", "progressive", "off")
_GROW_UNSEEN = ("ggpoker", "clubgg", "winamax")
"""Their knockouts are progressive as a rule, even where the hands show nothing of it."""
_AFTER_THE_FEE = 0.9


class Knockouts(NamedTuple):
    """What the files show of a tournament's bounties."""

    kind: str
    """`flat`, `progressive` or `mystery`."""
    sure: bool
    least: float
    """The smallest that any hand shows, or 0."""


class Entry(NamedTuple):
    """What one entry adds to the prizes and to the bounties."""

    prize: float
    bounty: float


def knockouts_shown(hands: Sequence[Hand], kinds: frozenset[Flag]) -> Knockouts:
    heads = {seat.bounty for hand in hands for seat in hand.seats if seat.bounty}
    least = min(heads, default=0)
    if Flag.MYSTERY in kinds and len(heads) < 2:
        return Knockouts("mystery", True, least)
    if len(heads) > 1 or any(hand.progressive for hand in hands) or Flag.PROGRESSIVE in kinds:
        return Knockouts("progressive", True, least)
    if hands and hands[0].site in _GROW_UNSEEN:
        return Knockouts("progressive", False, least)
    # They are flat if the file says so, or if a knockout raised nobody's bounty.
    if any(Flag.BOUNTY in hand.flags or any(f.bounties for f in hand.finishes) for hand in hands):
        return Knockouts("flat", True, least)
    return Knockouts("progressive" if heads else "flat", False, least)


def entry_of(buy_in: BuyIn | None, pool: float | None, entrants: int | None) -> Entry | None:
    """In money. A bounty that is not stated is what the pool lacks, or else the usual half."""
    each = pool / entrants if pool and entrants else 0
    if buy_in and buy_in.bounty and buy_in.prize:
        return Entry(buy_in.prize, buy_in.bounty)
    if not buy_in or not buy_in.total:
        return Entry(each, each) if each else None
    # Winamax once counted the bounty in the fee.
    net = max(buy_in.prize, _AFTER_THE_FEE * buy_in.total)
    return Entry(each, net - each) if 0.45 * net < each < 0.85 * net else Entry(net / 2, net / 2)


def shown_heads(hand: Hand, others: int) -> tuple[float, ...]:
    """For each seat, and then for `others` at the table's average. Nothing if none is shown."""
    shown = [seat.bounty or 0 for seat in hand.seats]
    return (*shown, *[fmean(shown)] * others) if any(shown) else ()


def grown_heads(stacks: Sequence[float], start: float | None) -> tuple[float, ...]:
    """Progressive bounties, as multiples of the first.

    Each knockout pays out half a head, so the average head grows with the square root of the
    average stack. Those who have won the chips are taken to have won the heads.
    """
    average = fmean(stacks)
    growth = math.sqrt(max(1, average / start)) - 1 if start else 0
    return tuple(1 + growth * stack / average for stack in stacks)
