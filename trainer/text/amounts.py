"""Amounts and lists of them as people type them: `5,000 3,000`, `5k,3k`, `50/30/20`, `$500`."""

import math
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from trainer.errors import InputError, blaming
from trainer.text.cleaning import quoted

MIN_AMOUNT = 1e-9
MAX_AMOUNT = 1e15
MAX_LENGTH = 100_000
MAX_ITEMS = 50_000

MONEY = "$€£¥₹"
CODES = {"usd": "$", "eur": "€", "gbp": "£"}
AMOUNT = rf"[{MONEY}]?(?:\d+(?:[,.'’]\d+)*|\.\d+)(?:e[+-]?\d+)?(?:[km]| [km]\b)?[{MONEY}]?"
"""Loosely, for finding one among words."""

_SCALES = {"": 1, "k": 1_000, "m": 1_000_000}
_AMOUNT = re.compile(
    rf"(?P<before>[{MONEY}]?)"
    r"(?P<number>(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+)(?P<power>e[+-]?\d{1,4})?"
    rf"(?P<scale>[km]?)(?P<after>[{MONEY}%]?|bb)",
    re.ASCII | re.IGNORECASE,
)
_COUNT = r"[1-9][0-9]?,[0-9]{3}|[1-9][0-9]{0,17}"
# What parts a list, other than a bare comma. A comma before `$` can't be inside an amount.
_SEPARATOR = re.compile(rf" ?[/;|] ?| ?, | ,|,(?=[{MONEY}])| ")
# Once a list has such a separator, a comma still parts it where it can't be inside an amount.
_PARTING_COMMA = re.compile(r"(?<!\d),|,(?!\d)|,(?=\d{4})")
_SPACED_THOUSANDS = re.compile(r"(?<![\d.])(?<!\d,)[1-9]\d?( \d{3})+(?![\d.]|,\d)")
_DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")


class Amount(NamedTuple):
    value: float
    unit: str = ""
    """A currency sign, `%`, `bb`, or nothing."""
    typed: str = ""
    """Empty if it never was text, like a number in a workbook."""

    def __str__(self) -> str:
        form = "{1}{0:.15g}" if self.unit in MONEY else "{0:.15g}{1}"
        return self.typed or form.format(self.value, self.unit)

    @property
    def is_scaled(self) -> bool:
        return bool(re.search(r"\d[kKmM]", self.typed))


def checked_amount(value: object, field: str | None, what: str, *, zero: bool = False) -> float:
    """The value, if it can be an amount of chips or money. Whole amounts come back as ints."""
    try:
        if isinstance(value, str | bool):
            raise TypeError
        amount = float(value)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"{what} is {value!r:.40}, which is not a number", field) from None
    if not math.isfinite(amount) or amount > MAX_AMOUNT:
        raise InputError(f"{what} is {amount:g}; it must be a number up to {MAX_AMOUNT:g}", field)
    if amount < MIN_AMOUNT and not (zero and amount == 0):
        least = "0 or more" if zero else "more than 0"
        least = f"at least {MIN_AMOUNT:g}" if amount > 0 else least
        raise InputError(f"{what} is {amount:.12g}; it must be {least}", field)
    return int(amount) if amount.is_integer() else amount


def read_amount(text: str, field: str) -> float:
    """One amount, in which any commas mark thousands.

    >>> read_amount("1,000", "ante"), read_amount("1.5m", "ante")
    (1000, 1500000)
    """
    with blaming(field):
        return values_of([_tidy(text)], text)[0]


def read_count(text: str, field: str, least: int = 0, most: float = math.inf) -> int:
    with suppress(InputError):
        count = read_amount(re.sub(r"^0+(?=\d+$)", "", text), field)
        if isinstance(count, int) and least <= count <= most:
            return count
    limits = f" from {least} to {most:,}" if most < math.inf else ""
    raise InputError(f"{quoted(text)} is not a whole number{limits}", field)


def read_amounts(text: str, field: str, *, runs: bool = False) -> tuple[float, ...]:
    """Where a list has no other separator, every comma is one. With `runs`, `3x25k` is three alike.

    >>> read_amounts("500,300,200", "stacks"), read_amounts("1,000/2,000", "blinds")
    ((500, 300, 200), (1000, 2000))
    """
    with blaming(field):
        return values_of(items_in(text, runs=runs), text)


def items_in(text: str, *, runs: bool, commas_part: bool = True) -> list[str]:
    """The text of each amount. Unless `commas_part` a list, `5,000` alone is one amount."""
    tidy = _tidy(text)
    if tidy[0] + tidy[-1] in ("[]", "()"):
        tidy = tidy[1:-1].strip()
    if runs:
        tidy = re.sub(rf"(?i)(?<=[\dkmb%{MONEY}]) ?[x×*] ?", "x", tidy)
    if (spaced := _SPACED_THOUSANDS.search(tidy)) and re.search(r"[/;|]|, ", tidy):
        cause = f"{quoted(spaced[0])} could be one amount or several"
        raise InputError(f"{cause}; write amounts without spaces inside them")
    items = _SEPARATOR.split(tidy)
    if len(items) > 1:
        items = [item for part in items for item in _PARTING_COMMA.split(part)]
    elif commas_part:
        items = tidy.split(",")
    if "" in items:
        raise InputError(f"item {items.index('') + 1} of {quoted(text)} is empty")
    return _repeated(items) if runs else items


def undashed(text: str, least: int = 2) -> str:
    """With slashes, if it is nothing but at least that many amounts with dashes between them."""
    parts = re.split(r" ?[-‐‑–—−] ?", text.strip())
    is_list = all(
        re.fullmatch(rf"{AMOUNT}(?: ?(?:%|bbs?|big blinds))?", each, re.IGNORECASE)
        for each in parts
    )
    return "/".join(parts) if is_list and len(parts) >= least else text


def runs_text(amounts: Iterable[float]) -> str:
    """As `read_amounts` takes them.

    >>> runs_text([9000, 2500, 2500, 2500])
    '9000 3x2500'
    """
    runs = ((amount, len(list(run))) for amount, run in groupby(amounts))
    return " ".join(f"{count}x{each:.12g}" if count > 1 else f"{each:.12g}" for each, count in runs)


def _repeated(items: list[str]) -> list[str]:
    listed: list[str] = []
    for item in items:
        # The count comes first, unless only the second can be one, as in `$215x3`.
        run = re.fullmatch(f"(?P<count>{_COUNT})x(?P<each>.+)", item) or re.fullmatch(
            f"(?P<each>.+)x(?P<count>{_COUNT})", item
        )
        count = int(run["count"].replace(",", "")) if run else 1
        if len(listed) + count > MAX_ITEMS:
            raise InputError(f"{quoted(item)} makes the list longer than {MAX_ITEMS:,}")
        listed += [run["each"] if run else item] * count
    return listed


def _tidy(text: str) -> str:
    """The text with plain characters, single spaces, and signs against their numbers."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"{quoted(text)} is over {MAX_LENGTH:,} characters long")
    # Thin spaces and apostrophes mark thousands, and never part a list.
    text = re.sub(r"(?<=\d)[\u2009\u202f'’](?=\d{3}(?!\d))", "", text)
    # Full-width forms become plain ones, but `5²` must not become 52.
    text = re.sub(r"[\uff01-\uff5e]", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    text = " ".join(re.sub(r"[\ufeff\u200b]", "", text).split()).strip("\"' ")
    if not text:
        raise InputError("no amount was given")
    text = re.sub(r"(?i)(?<=\d) ?(?:bbs?|big blinds?)(?![a-wyz])", "bb", text)
    text = re.sub(rf"(?i)\b(?:{'|'.join(CODES)})\b", lambda code: CODES[code[0].lower()], text)
    text = re.sub(r"(?<=\d) (?=[kKmM%])", "", text)
    signs_lead = re.match(rf"\D*[{MONEY}]", text)
    return re.sub(rf"(?<=[{MONEY}]) " if signs_lead else rf" (?=[{MONEY}](?!\d))", "", text)


def common_unit(amounts: list[Amount], whole: str) -> str:
    units = {amount.unit for amount in amounts} - {""}
    # In `50/30/20%` the last sign stands for all.
    signs = sum(amount.unit == "%" for amount in amounts)
    all_or_last = signs in (0, len(amounts)) or (signs == 1 and amounts[-1].unit == "%")
    if len(units) > 1 or not all_or_last:
        raise InputError(f"{quoted(whole)} mixes units; give every amount in the same one")
    # A lobby's rounded percentages can add up to a little more than the whole.
    if "%" in units and (total := sum(amount.value for amount in amounts)) > 101:
        raise InputError(f"{quoted(whole)} adds up to {total:g}%, over 100%")
    return "".join(units)


def values_of(items: list[str], whole: str, *, percent: bool = False) -> tuple[float, ...]:
    """Of amounts that are already parted, from the text `whole`."""
    amounts = amounts_of(items, whole)
    for amount in amounts:
        if amount.unit == "bb" or (amount.unit == "%" and not percent):
            kind = "a percentage" if amount.unit == "%" else "in big blinds"
            raise InputError(f"{quoted(amount.typed)} is {kind}, where an amount is needed")
    common_unit(amounts, whole)
    return tuple(amount.value for amount in amounts)


def amounts_of(items: list[str], whole: str) -> list[Amount]:
    """Each with its own unit."""
    within = f" in {quoted(whole)}" if len(items) > 1 else ""
    known = {item: _read(item, quoted(item) + within) for item in dict.fromkeys(items)}
    _check_dots(known)
    return [known[item] for item in items]


def _read(item: str, name: str) -> Amount:
    match = _AMOUNT.fullmatch(item)
    if match is None or (match["before"] and match["after"]):
        raise InputError(f"{name} {_fault(item)}")
    if re.match(r"0\d", match["number"]):
        raise InputError(
            f"{name} starts with a zero, like a piece of a larger amount; "
            "write 5000,3000 or '5,000 3,000', and put $ signs in single quotes"
        )
    number = Decimal(match["number"].replace(",", "") + (match["power"] or ""))
    value = checked_amount(number * _SCALES[match["scale"].lower()], None, name, zero=not number)
    return Amount(value, match["before"] or match["after"].lower(), item)


def _fault(item: str) -> str:
    if re.match(rf"[{MONEY}]?[-−–][{MONEY}]?\.?\d", item):
        return "is negative"
    if re.search(r"\d,\d", item):
        return (
            "has a comma that could be a decimal point or a separator; "
            "write 1.5 for a fraction, and part every amount in the same way"
        )
    return "is not an amount, such as 1500, 1.5k or 12.5"


def _check_dots(items: Iterable[str]) -> None:
    """Refuse `5.000 3.500`: in much of the world those are thousands."""
    dotted = [item.strip(MONEY) for item in items if "." in item]
    doubtful = next((item for item in dotted if item.endswith("00")), None)
    if doubtful and all(map(_DOTTED_THOUSANDS.fullmatch, dotted)):
        readings = f"{doubtful.replace('.', '')} or {float(doubtful):g}"
        raise InputError(f"{quoted(doubtful)} could be {readings}; write it as one of those")
