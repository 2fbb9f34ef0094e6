"""The header of a hand that PokerStars writes, and that GGPoker and many other rooms borrow."""

import re

from trainer.errors import InputError
from trainer.history.sites.common import CASH_GAME, CUT_OFF, amount, timestamp
from trainer.history.sites.play import LONGEST_LINE
from trainer.history.sites.transcript import Transcript

NOT_CHAT = r'(?![^\n]{0,400}"[ \t]*(?:\n|$))'
"""A header may start in mid-line, after a hand that was cut off, but not in a quotation."""

_CHIPS = r"[$€£]?(\d[\d,.]*)"
_HEADER = re.compile(
    r"#(?P<id>\w+):? +(?:\w+ )?(?:Tournament|Torneio)(?: Zoom)? (?:\((?P<title>.*?)\) ?)?"
    r"#(?P<tournament>\w+(?:-\w+)*),? *(?P<rest>.*)"
)
_LEVEL = re.compile(rf"\({_CHIPS}/{_CHIPS}(?: ?\({_CHIPS}\))?[^()]*\)")
_TABLE = re.compile(
    r"^\s*(?:Table|Mesa) '(.*)'(?:\(\d+\))?(?: (\d\d?)-max)?"
    r"(?:.*#(\d\d?) (?:is the button|é o botão))?.*",
    re.M,
)


def read_header(site: str, block: str) -> tuple[Transcript, str, str]:
    """An empty transcript, what lies between the tournament's id and the blinds, and the rest."""
    first, _, body = block.partition("\n")
    first = " ".join(first[:LONGEST_LINE].replace("\u2013", "-").split())
    header = _HEADER.search(first)
    if not header:
        raise InputError(CASH_GAME if _LEVEL.search(first) else CUT_OFF)
    levels = list(_LEVEL.finditer(header["rest"]))
    if not levels:
        raise InputError(f"hand {header['id']}: {CUT_OFF}")
    level = levels[-1]
    hand = Transcript(
        site=site,
        tournament=header["tournament"],
        id=header["id"],
        time=timestamp(header["rest"][level.end() :]),
        blinds=(amount(level[1]), amount(level[2])),
        button=None,
        seats=[],
        lines=[],
        ante=amount(level[3] or "0"),
        title=header["title"] or "",
    )
    if table := _TABLE.search(body, 0, LONGEST_LINE):
        hand.table, body = table[1], body[table.end() :]
        hand.table_size = int(table[2]) if table[2] else None
        hand.button = int(table[3]) if table[3] else None
    return hand, header["rest"][: level.start()], body
