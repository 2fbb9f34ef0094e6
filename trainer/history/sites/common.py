"""What the sites' readers share: amounts, cards, dates, and the reasons for skipping."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import lru_cache
from typing import TypeVar

from trainer.errors import InputError

Item = TypeVar("Item")

CASH_GAME = "a cash game, not a tournament"
OTHER_VARIANT = "not no-limit hold'em"
CUT_OFF = "the hand is cut off"

_SIGNS = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "¥": "CNY", "₮": "USDT"}
_CODE = re.compile(r"(?<![A-Za-z])(USD|EUR|GBP|CAD|INR|CNY|RON|BRL|RUB|FPP|SC)(?![A-Za-z])")
_NUMBER = re.compile(r"\d(?:[\d.,]|[ \xa0\u202f'](?=\d{3}))*")
_DECIMALS = re.compile(r"[.,](\d{1,2})$")
_CARD = re.compile(r"(10|[2-9TJQKA])([cdhs])")
_TIME = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)[ T-]+(\d\d?):(\d\d?)(?::(\d\d?))?")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MOST_DIGITS = 15


@lru_cache(maxsize=4096)
def amount(text: str) -> float:
    """The first number in the text. A last mark before one or two digits is the decimal point."""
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
    return float(f"{whole}.{decimals[1] if decimals else 0}")


def currency(text: str) -> str:
    """The code that the text gives or its sign stands for, or nothing."""
    if code := _CODE.search(text):
        return code[1]
    return next((code for sign, code in _SIGNS.items() if sign in text), "")


@lru_cache(maxsize=4096)
def cards(text: str) -> str:
    """`[Ah, 10d]` as `AhTd`."""
    return "".join(rank + suit for rank, suit in _CARD.findall(text)).replace("10", "T")


def timestamp(text: str) -> str:
    """The first year-month-day and time in the text, in ISO form, or nothing."""
    found = _TIME.search(text)
    if not found:
        return ""
    year, month, day, hour, minute, second = (int(part or 0) for part in found.groups())
    try:
        return datetime(year, month, day, hour, minute, second).isoformat()
    except ValueError:
        return ""


def month_number(name: str) -> int | None:
    """Of `Jan` to `Dec`, in any case."""
    return _MONTHS.index(name.lower()) + 1 if name.lower() in _MONTHS else None


def labelled(text: str, label: str) -> str:
    """What follows `label:` at the start of a line, or nothing."""
    found = re.search(rf"^ *{label} ?: ?(.*)", text, re.M | re.I)
    return found[1].strip() if found else ""


def blocks(text: str, header: re.Pattern[str]) -> Iterator[tuple[int, str]]:
    """The text from each match of the header to the next, with the number of its first line."""
    line, start = 1, None
    for found in header.finditer(text):
        if start is not None:
            yield line, text[start : found.start()]
        line += text.count("\n", start or 0, found.start())
        start = found.start()
    if start is not None:
        yield line, text[start:]


def read_blocks(
    text: str, header: re.Pattern[str], read: Callable[[str], Item]
) -> Iterator[tuple[int, Item | str]]:
    """Reads each block. An InputError is the reason for skipping that block alone."""
    for line, block in blocks(text, header):
        try:
            yield line, read(block)
        except InputError as error:
            yield line, str(error)
