"""The level as the posts show it, for files whose header is missing, rounded or out of date."""

from trainer.history.sites.transcript import POSTS, ActKind, Transcript


def blinds_posted(hand: Transcript) -> tuple[float, float]:
    """A blind posted in full overrules the header."""
    small, big = _in_full(hand)
    return hand.blinds[0] if small is None else small, hand.blinds[1] if big is None else big


def blinds_inferred(hand: Transcript) -> tuple[float, float]:
    """Where the hand's own blinds may be an earlier level's. An all-in post may fall short."""
    (small, big), before = _in_full(hand), hand.blinds
    if not big:
        big = before[1] if small in (None, before[0]) else 2 * (small or 0)
        big = max([big, *(line.amount for line in hand.lines if line.move in POSTS)])
    return small or (before[0] if big == before[1] else big / 2), big


def _in_full(hand: Transcript) -> tuple[float | None, float | None]:
    """The small and the big blind, each only if its poster has chips left."""
    behind = {seat.name: seat.stack for seat in hand.seats}
    full: dict[ActKind, float] = {}
    for _, name, move, amount in hand.lines:
        if move in POSTS:
            behind[name] = behind.get(name, 0) - amount
            if behind[name] > 0:
                full.setdefault(move, amount)
    return full.get(ActKind.SMALL_BLIND), full.get(ActKind.BIG_BLIND)
