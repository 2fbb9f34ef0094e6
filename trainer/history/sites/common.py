"""What the sites' readers share: amounts, cards, dates, and the reasons for skipping."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate, pairwise
from typing import NamedTuple, ParamSpec, TypeAlias, TypeVar

from trainer.errors import InputError
from trainer.history.sites.transcript import BuyIn, Summary, Transcript

_P = ParamSpec("_P")
_T = TypeVar("_T")
Entry: TypeAlias = tuple[int, Transcript | Summary | str]
"""A hand, a summary or a reason for skipping, with the number of its first line."""
BlockReader: TypeAlias = Callable[[str], Transcript | Summary]

CASH_GAME = "a cash game, not a tournament"
OTHER_VARIANT = "not no-limit hold'em"
CUT_OFF = "the hand is cut off"

FIGURE = r"\d(?:[\d.,]|[ \xa0\u202f'](?=\d{3}))*+"

_SIGNS = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "¥": "CNY", "₮": "USDT"}
_CODE = re.compile(r"(?<![A-Za-z])(USD|EUR|GBP|CAD|INR|CNY|RON|BRL|RUB|FPP|SC)(?![A-Za-z])")
_NUMBER = re.compile(FIGURE)
_DECIMALS = re.compile(r"[.,](?:\d\d?|\d{4,})$|(?:(?<=^0)[.,]|(?<=,\d{3})\.|(?<=\.\d{3}),)\d+$")
_ABBREVIATED = re.compile(r"(\d{1,9})(?:[.,](\d{1,3}))? ?([kKM])\b")
_CASH = re.compile(rf"(?:US)?[$€£₹₮]? ?{FIGURE} ?(?:€|EUR|USD|GBP)?\.?")
_PRICE = re.compile(
    rf"(?:(\d{{1,3}}) ?x )?(?:[$€£₹₮] ?({FIGURE})|(?<![\d.,])({FIGURE}) ?(?:€|EUR|USD))"
    r"(?! ?(?:[km]\b|mil+ion\b(?! ticket)|gtd|guarant|garanti|added))",
    re.I,
)
"""Money in a name, unless it is a guarantee."""
_TICKET = re.compile(r"ticket|entry|seat|token|\bpass\b|bilhete|\bT\$", re.I)
_CARD = re.compile(r"(10|[2-9TJQKA])([cdhsCDHS♣♦♥♠])")
_SUITS = str.maketrans("CDHS♣♦♥♠", "cdhscdhs")
_TIME = re.compile(r"(\d{4})[/-](\d\d?|[A-Za-z]{3})[/-](\d\d?)[ T-]+(\d\d?):(\d\d?)(?::(\d\d?))?")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MOST_DIGITS = 15


class Site(NamedTuple):
    marks: tuple[str, ...]
    """Its text has one of these. They are far quicker to look for than a pattern."""
    start: re.Pattern[str]
    """Where its text can begin."""
    read: Callable[[str, str], Iterator[Entry]]
    """From the text and the name of its file."""
    own: re.Pattern[str] | None = None
    """What tells its text from another site's, if `start` doesn't."""

    def is_marked(self, text: str) -> bool:
        return any(mark in text for mark in self.marks)

    def recognises(self, text: str) -> bool:
        return self.is_marked(text) and bool((self.own or self.start).search(text))


def block_site(marks: tuple[str, ...], start: re.Pattern[str], read: BlockReader) -> Site:
    """One whose hands and summaries can each be read alone."""
    return Site(marks, start, lambda text, _: _with_pools(read_blocks(text, start, read)))


def _with_pools(entries: Iterator[Entry]) -> Iterator[Entry]:
    """Adds a summary for each game whose pool was drawn by lot, which only its hands give."""
    seen = set()
    for line, hand in entries:
        yield line, hand
        if isinstance(hand, Transcript) and hand.prize_pool and hand.tournament not in seen:
            seen.add(hand.tournament)
            summary = Summary(hand.site, hand.tournament, title=hand.title, hero=hand.hero)
            summary.buy_in, summary.prize_pool = hand.buy_in, hand.prize_pool
            summary.entrants = hand.table_size
            yield line, summary


@lru_cache(maxsize=4096)
def amount(text: str) -> float:
    """The first number in the text. A last mark that can't part thousands is the decimal point.

    >>> amount("1.500"), amount("1,50"), amount("$0.125"), amount("1,234.567")
    (1500.0, 1.5, 0.125, 1234.567)
    """
    if text.isdecimal() and len(text) <= _MOST_DIGITS:
        return float(text)
    found = _NUMBER.search(text)
    if not found:
        raise InputError(f"{text[:40]!r} is not an amount")
    number = found[0].rstrip(".,")
    decimals = _DECIMALS.search(number)
    whole = re.sub(r"\D", "", number[: decimals.start()] if decimals else number)
    if len(whole) > _MOST_DIGITS:
        raise InputError(f"{text[:40]!r} is too large an amount")
    return float(f"{whole}.{decimals[0][1:] if decimals else 0}")


def in_english(text: str) -> str:
    """For sites whose point never parts thousands: so that `amount` reads `1.125` as they mean."""
    return re.sub(r"(?<![\d.,])\d{1,3}\.\d{3}(?![\d.,]*\d)", r"\g<0>0", text)


@lru_cache(maxsize=256)
def abbreviated(text: str) -> tuple[float, float]:
    """An amount that may be written as `6.02k`, and the worth of its last digit if it is."""
    found = _ABBREVIATED.search(text)
    if not found:
        return amount(text), 0
    decimals = found[2] or ""
    step = (1e6 if found[3] == "M" else 1e3) / 10 ** len(decimals)
    return int(found[1] + decimals) * step, step


@lru_cache(maxsize=256)
def buy_in(text: str, usual_currency: str = "") -> BuyIn | None:
    """`prize`, `prize + fee` or `prize + bounty + fee`."""
    # One part with cents shows what the point means in the others.
    figures = in_english(text) if re.search(r"\.\d\d?(?!\d)|(?<!\d)0\.\d", text) else text
    parts = [amount(part) for part in _NUMBER.findall(figures)]
    if not 1 <= len(parts) <= 3:
        return None
    fee = parts[-1] if len(parts) > 1 else 0
    return BuyIn(parts[0], fee, sum(parts[1:-1]), currency(text) or usual_currency)


def prize(text: str) -> float | None:
    """Cash, tickets at a stated price, or both. The worth of anything else is unknown.

    >>> prize("$2 + 2 x $11 Storm $200K Gtd ticket"), prize("$1M Sunday ticket")
    (24.0, None)
    """
    if _CASH.fullmatch(text):
        return amount(text)
    if not _TICKET.search(text):
        return None
    total = 0.0
    for part in re.split(r" \+ | and (?=an? |\W?\d)", text):
        if len(found := set(prices(part))) != 1:
            return None
        total += found.pop()
    return round(total, 6)


def prices(text: str) -> list[float]:
    """The sums of money that a ticket's or a tournament's name states."""
    return [int(times or 1) * amount(a or b) for times, a, b in _PRICE.findall(text)]


def payouts(prizes: Sequence[float | None], pool: float | None) -> tuple[float, ...]:
    """Nothing unless every prize is known, and together they make the pool."""
    paid = [prize for prize in prizes if prize]
    if None in prizes or pool is None or abs(sum(paid) - pool) > 0.01 * len(paid) + 0.005:
        return ()
    return tuple(sorted(paid, reverse=True))


def currency(text: str) -> str:
    """The code that the text gives or its sign stands for, or nothing."""
    if code := _CODE.search(text):
        return code[1]
    return next((code for sign, code in _SIGNS.items() if sign in text), "")


@lru_cache(maxsize=4096)
def cards(text: str) -> str:
    """`[Ah, 10d]` as `AhTd`."""
    return "".join(map("".join, _CARD.findall(text))).replace("10", "T").translate(_SUITS)


def board_after(board: str, dealt: str) -> str:
    """Some sites repeat the board so far, and some give only the new card."""
    return dealt if len(dealt) > 2 else board + dealt


def fingerprint(text: str, size: int = 5) -> str:
    """An id of so many bytes for what has none."""
    return blake2b(text.encode(errors="replace"), digest_size=size).hexdigest()


def timestamp(text: str) -> str:
    """The first year-month-day and time in the text, in ISO form. The month may be as in `Jan`."""
    found = _TIME.search(text)
    if not found:
        return ""
    year, month, day, hour, minute, second = found.groups("0")
    try:
        date = int(year), int(month) if month.isdecimal() else _MONTHS.index(month.lower()) + 1
        return datetime(*date, int(day), int(hour), int(minute), int(second)).isoformat()
    except ValueError:
        return ""


def first(pattern: str, text: str) -> str:
    """The pattern's group where it first matches, or nothing."""
    found = re.search(pattern, text, re.M)
    return found[1].strip() if found else ""


def labelled(text: str, label: str) -> str:
    """What follows `label:` at the start of a line, or nothing."""
    return first(rf"(?i)^[ \t]*{label} ?: ?(.*)", text)


def players(summary: str) -> int | None:
    """From a line such as `1,204 players`."""
    return int(amount(first(r"^[ \t]*(\d[\d,]*) [Pp]layers", summary) or "0")) or None


def started(summary: str) -> str:
    return timestamp(summary.partition("Tournament started")[2])


def blocks(text: str, header: re.Pattern[str]) -> Iterator[tuple[int, str]]:
    """The text from each match of the header to the next, with the number of its first line."""
    starts = [found.start() for found in header.finditer(text)]
    before, *parts = (text[start:end] for start, end in pairwise([0, *starts, len(text)]))
    lines = accumulate((part.count("\n") for part in parts), initial=1 + before.count("\n"))
    return zip(lines, parts, strict=False)


def read_blocks(text: str, header: re.Pattern[str], read: BlockReader) -> Iterator[Entry]:
    return ((line, or_reason(read, block)) for line, block in blocks(text, header))


def or_reason(read: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T | str:
    """An InputError is the reason for skipping that one hand or summary, and stops no other."""
    try:
        return read(*args, **kwargs)
    except InputError as error:
        return str(error)
