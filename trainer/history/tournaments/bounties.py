"""The bounties in a real hand, in the unit of its tournament's payouts.

PokerStars and Winamax, the sites whose seat lines show bounties, print the whole head: a
progressive knockout pays half of it.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from trainer.history.hands.hand import Hand
from trainer.history.sites.transcript import BuyIn, Flag

KINDS = ("flat", "progressive", "off")
_GROW_UNSEEN = ("ggpoker", "winamax")
"""Their knockouts are progressive as a rule, even where the hands show nothing of it."""


class Knockouts(NamedTuple):
    """What the files show of a tournament's bounties."""

    kind: str = ""
    """`flat`, `progressive`, or empty where they are neither."""
    sure: bool = True


def knockouts_shown(hands: Sequence[Hand], kinds: frozenset[Flag]) -> Knockouts:
    if not hands or Flag.MYSTERY in kinds:
        return Knockouts()
    heads = {seat.bounty for hand in hands for seat in hand.seats if seat.bounty}
    if len(heads) > 1 or any(hand.progressive for hand in hands) or Flag.PROGRESSIVE in kinds:
        return Knockouts("progressive")
    if hands[0].site in _GROW_UNSEEN:
        return Knockouts("progressive", sure=False)
    # They are flat if the file says so, or if a knockout raised nobody's bounty.
    if Flag.BOUNTY in hands[0].flags or any(f.bounties for hand in hands for f in hand.finishes):
        return Knockouts("flat")
    return Knockouts("progressive" if heads else "flat", sure=False)


def heads(hand: Hand, kind: str, buy_in: BuyIn | None, others: int) -> tuple[float, ...]:
    """In money, for each seat and then for `others` at the table's average. Nothing if unknown."""
    shown = [seat.bounty or 0 for seat in hand.seats]
    if not any(shown):
        if kind != "flat" or not buy_in or not buy_in.bounty:
            return ()
        shown = [buy_in.bounty] * len(shown)
    return (*shown, *[round(fmean(shown), 6)] * others)
