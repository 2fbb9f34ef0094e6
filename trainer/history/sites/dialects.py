"""CoinPoker, BetOnline and Betclic, which differ from PokerStars only in their words."""

import re

from trainer.history.sites.common import block_site
from trainer.history.sites.dialect import BLINDS, BUTTON, SIZE, Dialect
from trainer.history.sites.transcript import Transcript
from trainer.history.sites.wording import CARDS, LineKind, Wording

_COINPOKER = Dialect(
    "coinpoker",
    facts=(
        r"\ACoinPoker Hand #(?P<id>\d+): (?:Tournament #(?P<tournament>\d+),(?P<title>.*?) )?"
        rf"(?P<game>\w+|(?:6\+ )?\S+ (?:\w+ )?Limit) \({BLINDS}"
        r"(?:(?:/|\W*[Aa]nte )(?P<ante>\d[\d,.]*))?[^)\n]*\)(?P<time>.*)",
        r"^ *Tournament '(?P<title>.*)' '(?P<tournament>\d+)'",
        # A title may begin with a guarantee, which is no buy-in.
        r"Tournament (?:'|#\d+, *)(?P<buy_in>₮\d[\d,.]*+)"
        r"(?![KkMm]| ?(?i:GTD|Freeroll|Guarant))",
        rf"^ *(?:Tournament|Table) '.*' {SIZE}",
        BUTTON,
    ),
    holdem="NLH|Hold'em No Limit",
)
COINPOKER = block_site(("CoinPoker Hand #",), re.compile(r"CoinPoker Hand #\d"), _COINPOKER.hand)

_BETONLINE = Dialect(
    "betonline",
    facts=(
        r"\A[^#\n]*#(?P<id>\d+): (?:Tournament #(?P<tournament>\d+): )?"
        rf"(?P<buy_in>\$\S+ )?(?P<game>[^$(\d\n]+)\(?{BLINDS}\)?(?P<time>.*)",
        rf"^ *Table '(?P<table>.*)' {SIZE}",
        BUTTON,
    ),
    holdem="Hold'em(?: No Limit)?",
    wording=Wording(wins_in_summary=True),
    header_lags=True,
)
_BETONLINE_START = re.compile(
    r"(?:BetOnline Poker|SportsBetting.ag Poker|Tiger Gaming|PayNoRake|ActionPoker.com|Gear Poker)"
    r" Game #\d|^(?!PokerStars)\w[\w. ]{0,30} Game #\d+: Tournament #\d+: ",
    re.M,
)
BETONLINE = block_site((" Game #",), _BETONLINE_START, _BETONLINE.hand)

_BETCLIC = Dialect(
    "betclic",
    facts=(
        r"^ *Game Mode: (?!Cash)(?s:.*?)^ *Game ID: (?P<tournament>\w+)",
        r"^ *Game Type: (?P<game>.+)",
        r"^ *Game Name: (?P<title>.+)",
        r"^ *Prize pool: (?P<pool>.+)\s+Multiplier",
        r"^ *Buy In: (?P<buy_in>.+)",
        r"^ *Hand ID: (?P<id>\w+)",
        r"^ *Date & Time: (?P<time>.+)",
        r"^ *Table ID: (?P<table>\w+)",
        rf"^ *Blinds: {BLINDS}",
        r"^ *Total Pot: (?P<pot>\d.*)",
        r"^ *Seat (?P<button>\d\d?): .*\) \[BTN",
        r"^ *Seat \d\d?: (?P<hero>.+) \(.*\) \[[\w ]*Hero\]",
    ),
    holdem="NL (?:Texas )?Hold'em",
    wording=Wording(verbs={LineKind.SHOWS: (CARDS,)}),
    clutter=r"\A(?s:.*?)PLAYERS|^ *\d\d:\d\d:\d\d [-–] ",
    has_summary=False,
)
_BETCLIC_START = re.compile(r"(?:\*\*\* )?HEADER[* ]*\n\s*Site: ")


def _betclic_hand(block: str) -> Transcript:
    hand = _BETCLIC.hand(block)
    # Only a Spin & Rush has a multiplier, and it seats three.
    hand.table_size = 3 if hand.prize_pool else None
    return hand


BETCLIC = block_site(("Game Mode: ",), _BETCLIC_START, _betclic_hand)
