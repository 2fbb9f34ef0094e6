"""Sites that are described, not programmed: patterns for a header, and a wording for the play."""

import re
from dataclasses import dataclass

from trainer.errors import InputError
from trainer.history.sites import headers, play
from trainer.history.sites.common import CASH_GAME, CUT_OFF, OTHER_VARIANT, block_site
from trainer.history.sites.headers import BLINDS, BUTTON, SIZE
from trainer.history.sites.transcript import Transcript
from trainer.history.sites.wording import CARDS, ENGLISH, LineKind, Wording


@dataclass(frozen=True)
class Dialect:
    name: str
    facts: tuple[str, ...]
    """Searched for in a hand. Their groups are `game`, and those that `begin_hand` reads."""
    holdem: str
    """What `game` is in no-limit hold'em."""
    wording: Wording = ENGLISH
    clutter: str = ""
    """Taken out before the play is read."""
    has_summary: bool = True
    """Whether the play is followed by the pot and a list of the seats."""
    header_lags: bool = False
    """Whether the header's blinds may be those of an earlier level."""

    def hand(self, block: str) -> Transcript:
        # An editor may have curled the quotation marks.
        patterns = (pattern.replace("'", "['‘’]") for pattern in self.facts)
        facts = headers.facts_of(*(re.search(pattern, block, re.M) for pattern in patterns))
        if "Seat " in block and "tournament" not in facts:
            raise InputError(CASH_GAME)
        if "Seat " not in block or not {"id", "game", "big"} <= facts.keys():
            raise InputError(CUT_OFF)
        if not re.fullmatch(self.holdem, facts["game"].replace("’", "'"), re.I):
            raise InputError(f"hand {facts['id']}: {OTHER_VARIANT}")
        date_first = re.sub(r"^(\d+:\S+) (\S+)", r"\2 \1", facts.get("time", ""))
        hand = headers.begin_hand(self.name, facts | {"time": date_first})
        body = block.partition("\n")[2]
        if self.clutter:
            body = re.sub(self.clutter, "", body, flags=re.M)
        read = play.read_body if self.has_summary else play.read_play
        read(hand, body, self.wording)
        if self.header_lags:
            hand.blinds = headers.blinds_inferred(hand)
        return hand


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
