"""What kind of game a tournament is, by what its files state and by its name."""

import re
from collections.abc import Sequence

from trainer.history.hands.hand import Hand
from trainer.history.sites.transcript import Flag, Summary

_NAMES = {
    Flag.BOUNTY: r"bount|knock.?out|\bP?S?KO\b|battle royale",
    Flag.PROGRESSIVE: r"progressive|\bPS?KO\b|bounty (?:hunter|builder)",
    Flag.MYSTERY: r"mystery|battle royale|space ko",
    Flag.SATELLITE: (
        r"sat+el+it|(?:\b|super|mega|hyper)sats?\b(?!\.? (?:night|special))|qualif|\bsteps?\b"
        r"|tickets?\b|\bseats?\b|feeder|\broad to\b"
    ),
    Flag.LOTTERY: r"\bspin|expresso|twister|\bblast\b|jackpot",
    Flag.ALL_IN_OR_FOLD: r"\bAoF\b|(?:all.?in|push|shove) ?(?:or|/) ?fold",
    Flag.DOUBLE: r"double(?! ?(?:stack|chance|deuce|shootout))|\bdon\b(?!')",
    Flag.TRIPLE: r"triple.?up",
    Flag.FIFTY: r"fifty|\b50/50",
    Flag.SHOOTOUT: r"shootout|\bround\b",
}
_KNOCKOUTS = {Flag.BOUNTY, Flag.PROGRESSIVE, Flag.MYSTERY}


def kinds_of(title: str, hands: Sequence[Hand], summary: Summary | None) -> frozenset[Flag]:
    records: list[Hand | Summary] = [*hands, *([summary] if summary else [])]
    flags = {flag for each in records for flag in each.flags}
    names = f"{title} {summary.title if summary else ''}"
    named = {flag for flag, words in _NAMES.items() if re.search(words, names, re.I)}
    has_bounties = (
        bool(flags & _KNOCKOUTS)
        or any(each.buy_in and each.buy_in.bounty for each in records)
        or any(finish.bounties for each in records for finish in each.finishes)
        or any(hand.progressive or any(seat.bounty for seat in hand.seats) for hand in hands)
    )
    # A satellite is named after its target.
    if Flag.SATELLITE in flags | named and not has_bounties:
        named -= _KNOCKOUTS
    if has_bounties or Flag.BOUNTY in named:
        return frozenset({*flags, *named, Flag.BOUNTY})
    return frozenset(flags | named) - _KNOCKOUTS
