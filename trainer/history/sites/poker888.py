"""888poker's hands and tournament summaries, under any of its brands."""

import re
from functools import partial

from trainer.errors import InputError
from trainer.history.sites import common
from trainer.history.sites.headers import BUTTON, begin_hand, blinds_posted, facts_of
from trainer.history.sites.play import read_play
from trainer.history.sites.transcript import BuyIn, Finish, Summary, Transcript
from trainer.history.sites.wording import Wording

NAME = "888poker"

START = re.compile(r"\*\*\* [^*\n]{0,40}?(?:Hand History for Game (\w+)|Tournament Summary) \*")
# PartyPoker's banner is the same but for the brand, which 888 sometimes leaves out.
_OWN = re.compile(
    r"\*\*\* (?:888|Cassava|Pacific)[^*\n]{0,30}(?:Hand History|Tournament Summary)"
    r"|Hand History for Game \d+ \*+\s+.{0,60} Blinds .{0,40} - \*\*\*"
    r"|Tournament Summary \*+\s+Tournament ID:"
)
_HEADER = re.compile(r"\s*([^/\n]{1,30})/(.{1,30}?)\sBlinds (.{1,60}?) - \*+(.*)\s+(.*)")
_TOURNAMENT = re.compile(
    r"Tournament #(?P<tournament>\d+)(?P<price>.{0,80}?)(?: - Table #?(?P<table>\d+))?"
    r"(?: (?P<size>\d\d?) Max)? *+(?:\(.*)?"
)
_HOLDEM = re.compile(r"No Limit Hold'?em(?: Jackpot table)?", re.I)
_DATE = re.compile(r"(\d\d?) (\d\d?) (\d{4}) (\S+)")
_WORDING = Wording(seat=r"Seat (\d\d?): (.+) \(([^()]+)\)", gap=" +", chat=r".*: .*")
_RESULT = re.compile(r"^(.+) finished (\d{1,7})/(\d{1,7})(?: and won (.*))?", re.M)

_WORD = re.compile(r"[^\s,\[\]]+")
_CARD = re.compile(r"(10|Kn|\w)(Kreuz|Karo|Pik|Herz|[a-z])")
_HELD = re.compile(r"(?:\*|Dealt to .*|shows|mucks) \[([^\[\]\n]*)\]")
_ENGLISH = {"c": "c", "d": "d", "h": "h", "s": "s"}
_SPANISH = {"t": "c", "d": "d", "c": "h", "p": "s"}
_PORTUGUESE = {"p": "c", "o": "d", "c": "h", "e": "s"}
_GERMAN = {"Kreuz": "c", "Karo": "d", "Herz": "h", "Pik": "s"}
_RANKS = {rank: rank for rank in "23456789TJQKA"}
_RANKS |= {"10": "T", "B": "J", "Kn": "J", "V": "Q", "H": "K", "E": "A"}


def _read_block(block: str) -> Transcript | Summary:
    banner, _, body = block.partition("\n")
    start = START.match(banner)
    return _read_hand(start[1], body) if start and start[1] else _read_summary(body)


def _read_hand(number: str, body: str) -> Transcript:
    header = _HEADER.match(body)
    if not header or "Seat " not in body:
        raise InputError("the hand's header can't be read" if "Seat " in body else common.CUT_OFF)
    first, second, game, date, place = header.groups()
    tournament = _TOURNAMENT.fullmatch(place.strip())
    if not tournament:
        raise InputError(common.CASH_GAME)
    if not _HOLDEM.fullmatch(game.strip()):
        raise InputError(common.OTHER_VARIANT)
    if " collected " not in body:
        raise InputError(common.CUT_OFF)
    facts = facts_of(tournament, re.search(BUTTON, body))
    hand = begin_hand(NAME, facts | {"id": number, "time": _DATE.sub(r"\3-\2-\1 \4", date)})
    # The forced all-in that ends a BLAST has a figure for the small blind and 0 for the big.
    small, big = sorted(common.abbreviated(blind)[0] for blind in (first, second))
    hand.blinds, hand.buy_in = (small, big), _buy_in(tournament["price"])
    play = body[header.end() :]
    read_play(hand, play, _WORDING, partial(_cards, _translate_cards(play)))
    hand.blinds = blinds_posted(hand)
    return hand


def _cards(english: dict[str, str], text: str) -> str:
    return "".join(english.get(card, "") for card in _WORD.findall(text))


def _translate_cards(play: str) -> dict[str, str]:
    """Each card as printed, in the player's language, to its English name.

    Where the language is not known, no card is: the chips can still be followed.
    """
    found = [_CARD.fullmatch(card) for held in _HELD.findall(play) for card in _WORD.findall(held)]
    printed = {card[0]: (card[1], card[2]) for card in found if card}
    if not all(found):
        return {}
    used = {suit for _, suit in printed.values()}
    for suits in (_ENGLISH, _SPANISH, _PORTUGUESE, _GERMAN):
        ranks = _RANKS
        # D is a ten (diez, dez) or a queen (Dame, dam), and the suits c and d don't tell which.
        if not used <= {"c", "d"}:
            ranks = _RANKS | {"D": "T" if suits in (_SPANISH, _PORTUGUESE) else "Q"}
        if used <= suits.keys() and all(rank in ranks for rank, _ in printed.values()):
            return {card: ranks[rank] + suits[suit] for card, (rank, suit) in printed.items()}
    return {}


def _buy_in(text: str, currency: str = "") -> BuyIn | None:
    """A word in place of the figures is `Free`, in the player's language."""
    if text.strip() and not re.search(r"\d|ticket", text, re.I):
        return BuyIn(0, currency=currency)
    return common.buy_in(text, currency)


def _read_summary(body: str) -> Summary:
    field = partial(common.labelled, body)

    def paid(label: str) -> float:
        price = common.buy_in(field(label))
        times = re.search(rf" performed (\d{{1,4}}) {label}", body, re.I)
        return price.total * int(times[1]) if price and times else 0

    result = _RESULT.search(body)
    if not result or not field("Tournament ID").isdecimal():
        raise InputError("the summary is cut off")
    hero, won = result[1].strip(), result[4] or ""
    is_cash = re.match(rf"\W*{common.FIGURE}", won) and "icket" not in won
    prize = common.amount(won) if is_cash else common.prize(won or "0")
    return Summary(
        site=NAME,
        tournament=field("Tournament ID"),
        hero=hero,
        buy_in=_buy_in(field("Buy-In"), common.currency(won)),
        extras=round(paid("Rebuy") + paid("Add-On"), 2),
        entrants=int(result[3]),
        finishes=[Finish(hero, int(result[2]), prize)],
    )


_MARKS = ("Hand History for Game", "Tournament Summary")
SITE = common.block_site(_MARKS, START, _read_block)._replace(own=_OWN)
