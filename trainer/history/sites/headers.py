"""What a hand's header says, and the level as the posts show it where the header is wrong."""

import re
from collections.abc import Mapping

from trainer.errors import InputError
from trainer.history.sites import common
from trainer.history.sites.common import CASH_GAME, CUT_OFF, abbreviated
from trainer.history.sites.play import LONGEST_LINE
from trainer.history.sites.transcript import POSTS, ActKind, Transcript

BLINDS = r"[^\s\d]?(?P<small>\d[\d,.]*)/[^\s\d]?(?P<big>\d[\d,.]*)"
SIZE = r"\b(?P<size>\d\d?)-[Mm]ax\b"
BUTTON = r"Seat #?(?P<button>\d\d?) is the button"
NOT_CHAT = r'(?![^\n]{0,400}"[ \t]*(?:\n|$))'
"""A header may start in mid-line, after a hand that was cut off, but not in a quotation."""

_STARS_HEADER = re.compile(
    r"#(?P<id>\w+):? +(?:\w+ )?(?:Tournament|Torneio)(?: Zoom)? (?:\((?P<title>.*?)\) ?)?"
    r"#(?P<tournament>\w+(?:-\w+)*),? *(?P<rest>.*)"
)
_STARS_LEVEL = re.compile(
    r"(?P<event>.*)\([$€£]?(?P<small>\d[\d,.]*)/[$€£]?(?P<big>\d[\d,.]*)"
    r"(?: ?\([$€£]?(?P<ante>\d[\d,.]*)\))?[^()]*\)(?P<time>.*)"
)
_STARS_TABLE = re.compile(
    r"^\s*(?:Table|Mesa) '(?P<table>.*)'(?:\(\d+\))?(?: (?P<size>\d\d?)-max)?"
    r"(?:.*#(?P<button>\d\d?) (?:is the button|é o botão))?.*",
    re.M,
)


def facts_of(*matches: re.Match[str] | None) -> dict[str, str]:
    """The named groups that matched. Of two with one name, the earlier counts."""
    groups = (group for found in reversed(matches) if found for group in found.groupdict().items())
    return {name: fact.strip() for name, fact in groups if fact}


def begin_hand(site: str, facts: Mapping[str, str]) -> Transcript:
    """A transcript with what a header says, and no seats or play yet."""
    small, big, ante = (abbreviated(facts.get(name, "0"))[0] for name in ("small", "big", "ante"))
    return Transcript(
        site=site,
        tournament=facts["tournament"],
        id=facts["id"],
        time=common.timestamp(facts.get("time", "")),
        blinds=(small, big),
        button=int(facts["button"]) if "button" in facts else None,
        hero=facts.get("hero"),
        ante=ante,
        title=facts.get("title", ""),
        table=facts.get("table", ""),
        table_size=int(facts["size"]) if "size" in facts else None,
        buy_in=common.buy_in(facts.get("buy_in", "")),
        prize_pool=common.prize(facts["pool"]) if "pool" in facts else None,
        total_pot=common.amount(facts["pot"]) if "pot" in facts else None,
    )


def stars_header(site: str, block: str) -> tuple[Transcript, str, str]:
    """As PokerStars writes it, and GGPoker and many other rooms borrow it.

    Gives an empty transcript, what lies between the tournament's id and the blinds, and the rest.
    """
    first, _, body = block.partition("\n")
    first = " ".join(first[:LONGEST_LINE].replace("\u2013", "-").split())
    header = _STARS_HEADER.search(first)
    if not header:
        raise InputError(CASH_GAME if _STARS_LEVEL.match(first) else CUT_OFF)
    if not (level := _STARS_LEVEL.match(header["rest"])):
        raise InputError(f"hand {header['id']}: {CUT_OFF}")
    table = _STARS_TABLE.search(body, 0, LONGEST_LINE)
    hand = begin_hand(site, facts_of(header, level, table))
    return hand, level["event"], body[table.end() :] if table else body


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
