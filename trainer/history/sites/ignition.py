"""Ignition, Bovada and Bodog, where players have no names and go by their positions."""

import re
from collections.abc import Iterator
from functools import partial

from trainer.errors import InputError
from trainer.history.sites import common
from trainer.history.sites.dialects import Dialect
from trainer.history.sites.headers import BLINDS
from trainer.history.sites.transcript import POSTS, ActKind, ActLine, Street, Transcript

_START = re.compile(
    r"(?:Ignition|Bovada|Bodog)(?:\.\w{2,3}| UK| Canada|88)? Hand #\w|^\w[\w. ]{0,30} Hand #.*TBL#",
    re.M,
)
_DIALECT = Dialect(
    "ignition",
    facts=(
        r"\A[^#\n]*#(?P<id>\w+):? +(?P<game>\S+) Tournament #(?P<tournament>[\w-]+) "
        rf"TBL#(?P<table>\w+).*\({BLINDS}\)(?P<time>.*)",
        r"^ *Table Info:.*Buyin: (?P<buy_in>[^\s]+\d)",
        r"^ *Seat \d+: (?P<hero>Hero) ",
    ),
    holdem="HOLDEM",
)
_POSITION = re.compile(
    r"^ *(?:Seat (\d{1,7}): )?(Dealer|Small Blind|Big Blind|UTG(?:\+\d)?)( *\[ME\])? *(?=[:(])",
    re.M,
)
_LIMITED = re.compile(r"\A.*(?<!No )Limit ?-")
_IN_FILE_NAME = re.compile(
    r"(?:- (?:MTT|STT|MSG) - (.+) )?- T{0,2}(\$\d[\d,.]*)-T{0,2}(\$\d[\d,.]*) -"
)
"""`TT` marks a buy-in that can be paid with a ticket."""


def _read(text: str, file_name: str) -> Iterator[common.Entry]:
    return common.read_blocks(text, _START, partial(_read_hand, file_name))


def _read_hand(file_name: str, block: str) -> Transcript:
    # A seat's number stays with its player for the whole tournament, so it makes a name.
    names = {
        position: "Hero" if me else f"Player {number}"
        for number, position, me in _POSITION.findall(block)
        if number
    }

    def rename(found: re.Match[str]) -> str:
        name = names.get(found[2], found[2])
        return f"Seat {found[1]}: {name} " if found[1] else name

    text = _POSITION.sub(rename, block)
    hand = _DIALECT.hand(text)
    if _LIMITED.match(block) or re.search(r"- (?:FL|PL) -", file_name):
        raise InputError(f"hand {hand.id}: {common.OTHER_VARIANT}")
    # The seats are listed round the table, whatever their numbers.
    hand.seats = [seat._replace(number=at) for at, seat in enumerate(hand.seats)]
    _name_posts(hand, names, text.partition("HOLE CARDS")[0].count(": All-in"))
    if hand.total_pot == 0 and not any(chips for _, chips in hand.collected):
        # A walk may be written with no pot and no result.
        hand.total_pot, hand.collected, hand.contenders = None, [], list(names.values())
    if named := _IN_FILE_NAME.search(file_name):
        hand.title = named[1] or ""
        hand.buy_in = hand.buy_in or common.buy_in(f"{named[2]} + {named[3]}")
    return hand


def _name_posts(hand: Transcript, names: dict[str, str], all_ins: int) -> None:
    """A post that takes a player's last chip says only `All-in`, and not which post it is."""
    small = names.get("Small Blind") or (names.get("Dealer") if len(names) == 2 else None)
    blinds = {small: ActKind.SMALL_BLIND, names.get("Big Blind"): ActKind.BIG_BLIND}
    anted = {line.name for line in hand.lines if line.move is ActKind.ANTE}
    for at in [at for at, line in enumerate(hand.lines) if line.move not in POSTS][:all_ins]:
        line = hand.lines[at]
        is_ante = anted and line.name not in anted
        move = ActKind.ANTE if is_ante else blinds.get(line.name, ActKind.ANTE)
        hand.lines[at] = line._replace(move=move)
    if not any(line.move in blinds.values() for line in hand.lines):
        # The antes left nobody to bet against, and no blind was posted.
        hand.lines += [ActLine(Street.PREFLOP, name, move) for name, move in blinds.items() if name]


SITE = common.Site(("TBL#", "[ME]"), _START, _read)
