"""A tournament's files, and the kind of game that they and its name show it to be."""

import re
from collections.abc import Sequence
from typing import NamedTuple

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
_GROW_UNSEEN = ("ggpoker", "clubgg", "winamax")
"""Their knockouts are progressive as a rule, even where the hands show nothing of it."""


class Knockouts(NamedTuple):
    """What the files show of a tournament's bounties."""

    kind: str
    """`flat`, `progressive` or `mystery`."""
    sure: bool
    least: float
    """The smallest that any hand shows, or 0."""


class Files:
    """Its hands, oldest first, and its summary. Either may be missing."""

    def __init__(self, hands: Sequence[Hand], summary: Summary | None) -> None:
        self.hands, self.summary = hands, summary
        self.records: list[Hand | Summary] = [*hands, *([summary] if summary else [])]
        self.site = self.records[0].site
        self.title = next((each.title for each in self.records if each.title), "")
        self.kinds = self._kinds()

    def _kinds(self) -> frozenset[Flag]:
        flags = {flag for each in self.records for flag in each.flags}
        names = f"{self.title} {self.summary.title if self.summary else ''}"
        named = {flag for flag, words in _NAMES.items() if re.search(words, names, re.I)}
        has_bounties = (
            bool(flags & _KNOCKOUTS)
            or any(each.buy_in and each.buy_in.bounty for each in self.records)
            or any(finish.bounties for each in self.records for finish in each.finishes)
            or any(hand.progressive or any(s.bounty for s in hand.seats) for hand in self.hands)
        )
        # A satellite is named after its target.
        if has_bounties or (Flag.BOUNTY in named and Flag.SATELLITE not in flags | named):
            return frozenset({*flags, *named, Flag.BOUNTY})
        return frozenset(flags | named) - _KNOCKOUTS


def knockouts_shown(files: Files) -> Knockouts:
    hands, kinds = files.hands, files.kinds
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
