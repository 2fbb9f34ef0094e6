"""The header of a hand that PokerStars writes, and that GGPoker and many other rooms borrow."""

import re

from trainer.errors import InputError
from trainer.history.sites.common import CASH_GAME, CUT_OFF
from trainer.history.sites.dialect import begin_hand, facts_of
from trainer.history.sites.play import LONGEST_LINE
from trainer.history.sites.transcript import Transcript

NOT_CHAT = r'(?![^\n]{0,400}"[ \t]*(?:\n|$))'
"""A header may start in mid-line, after a hand that was cut off, but not in a quotation."""

_HEADER = re.compile(
    r"#(?P<id>\w+):? +(?:\w+ )?(?:Tournament|Torneio)(?: Zoom)? (?:\((?P<title>.*?)\) ?)?"
    r"#(?P<tournament>\w+(?:-\w+)*),? *(?P<rest>.*)"
)
_LEVEL = re.compile(
    r"(?P<event>.*)\([$€£]?(?P<small>\d[\d,.]*)/[$€£]?(?P<big>\d[\d,.]*)"
    r"(?: ?\([$€£]?(?P<ante>\d[\d,.]*)\))?[^()]*\)(?P<time>.*)"
)
_TABLE = re.compile(
    r"^\s*(?:Table|Mesa) '(?P<table>.*)'(?:\(\d+\))?(?: (?P<size>\d\d?)-max)?"
    r"(?:.*#(?P<button>\d\d?) (?:is the button|é o botão))?.*",
    re.M,
)


def read_header(site: str, block: str) -> tuple[Transcript, str, str]:
    """An empty transcript, what lies between the tournament's id and the blinds, and the rest."""
    first, _, body = block.partition("\n")
    first = " ".join(first[:LONGEST_LINE].replace("\u2013", "-").split())
    header = _HEADER.search(first)
    if not header:
        raise InputError(CASH_GAME if _LEVEL.match(first) else CUT_OFF)
    if not (level := _LEVEL.match(header["rest"])):
        raise InputError(f"hand {header['id']}: {CUT_OFF}")
    table = _TABLE.search(body, 0, LONGEST_LINE)
    hand = begin_hand(site, facts_of(header, level, table))
    return hand, level["event"], body[table.end() :] if table else body
