"""PartyPoker's hands, in its classic layout and as exported. It writes no summaries."""

import re

from trainer.errors import InputError
from trainer.history.sites import common
from trainer.history.sites.headers import BUTTON, begin_hand, blinds_posted, facts_of
from trainer.history.sites.party_balances import read_balances
from trainer.history.sites.play import read_play
from trainer.history.sites.transcript import BuyIn, Finish, Transcript
from trainer.history.sites.wording import Wording

NAME = "partypoker"

START = re.compile(r"\*\*\* ?Hand History [Ff]or Game #?(?P<id>\w+)")
_HOLDEM = re.compile(r"Hold ?['\u2019]?em|TexasHT", re.I)
_NO_LIMIT = re.compile(r"\bNL\b|No Limit", re.I)
_OTHER_DECK = re.compile(r"Double Hold|Short ?Deck|6\+|Six Plus", re.I)
_TOURNAMENT = re.compile(r"(?:Trny: ?|Tournament #?)(\d+)")
_TABLE = re.compile(r"^ *Table (.{0,200}?)(?:\( ?(?:Real|Play) Money.*)?$", re.M)
_TABLE_NAME = re.compile(
    r"(?P<title>.*?) ?(?:\((?P<number>\d+)\))? ?(?:Table +#?(?P<table>\d+))? ?(?:\(No DP\))?"
)
_SIZE = re.compile(r"Total number of players ?: ?\d+ ?/ ?(?P<size>\d\d?)")
_WORDING = Wording(
    seat=r"Seat (\d\d?): (.+?) \(([^()]*\d[^()]*)\)(?: - .*)?",
    gap=" +",
    chat=r".*: .*",
)
_JACKPOT = re.compile(r"\((SNG JackPot|SPINS?)\b", re.I)
_LEVEL = re.compile(
    r"Blinds(?:-Antes)? ?\((?P<small>[^/()\n]+)/(?P<big>[^-()\n]+)(?:-(?P<ante>[^()\n]+))?\)"
)
_EXPORTED_LEVEL = re.compile(r"(?P<small>[^/\n]{1,20})/(?P<big>.{1,20}?) Tourney")
_BUY_IN = re.compile(
    rf"\(Buy-?in ([^)]*)\)|([^\s\d]?{common.FIGURE} ?\S{{0,3}}) Buy-in"
    r"(?: *\+(.{1,20}) Entry Fee)?"
)
_DATE = re.compile(r"\b([A-Z][a-z]{2})[a-z]* (\d\d?),? (\d\d?:\d\d:\d\d) (?:\S+ )?(\d{4})")
_FINISH = re.compile(r"^ *Player (.+) finished in (\d(?:[ ,\xa0]?\d){0,6})(.*)", re.M)
_RECEIVED = re.compile(rf"(?:received|won) ([^\s\d]?{common.FIGURE})")
_SUMMARY = re.compile(r"^ *\*\* Summary \*\*", re.M)
_RAISED_TO = re.compile(r"( raises \S{1,20}) to \S+")


def _read_hand(block: str) -> Transcript:
    # Some versions of the client end each hand with a zero byte.
    banner, _, body = block.replace("\0", "").partition("\n")
    header, _, body = body.lstrip().partition("\n")
    play, *summary = _SUMMARY.split(body, 1)
    number, table = START.match(banner), _TABLE.search(play)
    if not number or not table:
        raise InputError(common.CUT_OFF)
    before_cards = f"{header}\n{play.partition('** Dealing')[0]}"
    # When the level has just gone up, the header lags. With no level, only the posts will tell.
    *_, level = _EXPORTED_LEVEL.match(header), *_LEVEL.finditer(before_cards)
    named, size = _TABLE_NAME.fullmatch(table[1].strip()), _SIZE.search(before_cards)
    facts = facts_of(number, named, level, size, re.search(BUTTON, before_cards))
    title = facts.get("title", "")
    facts["tournament"] = _tournament(header, before_cards, facts.get("number", title))
    if not (_HOLDEM.search(header) and _NO_LIMIT.search(header)) or _OTHER_DECK.search(header):
        raise InputError(common.OTHER_VARIANT)
    hand = begin_hand(NAME, facts | {"time": _DATE.sub(r"\4-\1-\2 \3", header)})
    hand.title = title or "".join(_JACKPOT.findall(header)[:1])
    hand.buy_in = _buy_in(header, title)
    hand.finishes = [_finish(*found) for found in _FINISH.findall(body)]
    play = play[table.end() :]
    # In an export's `raises X to Y`, X is the chips added, as in every other line.
    read_play(hand, _RAISED_TO.sub(r"\1", play) if summary else play, _WORDING)
    hand.blinds = blinds_posted(hand)
    if summary and not hand.collected:
        read_balances(summary[0], hand)
    if not hand.collected:
        raise InputError(common.CUT_OFF)
    return hand


def _tournament(header: str, before_cards: str, table: str) -> str:
    if found := _TOURNAMENT.search(before_cards):
        return found[1]
    if "Tourney" not in header and "Buy-in" not in header:
        raise InputError(common.CASH_GAME)
    if found := re.search(r"\d{5,}", table):
        return found[0]
    raise InputError("the hand doesn't say which tournament it is from")


def _buy_in(header: str, title: str) -> BuyIn | None:
    if found := _BUY_IN.search(header[:300]):
        return common.buy_in(" + ".join(part for part in found.groups() if part))
    return BuyIn(0, currency=common.currency(title)) if "freeroll" in title.lower() else None


def _finish(name: str, place: str, rest: str) -> Finish:
    """The sentence ends at the place for a player who won nothing."""
    if "icket" in rest or not (received := _RECEIVED.search(rest)):
        prize = 0 if rest.strip(" .") in ("", "place") else common.prize(rest)
    else:
        prize = common.amount(received[1])
    return Finish(name, int(common.amount(place)), prize)


SITE = common.block_site(("Hand History ",), START, _read_hand)
