"""Numbers as spreadsheets leave them: with decimal commas, or turned into something else."""

import re
from functools import partial
from typing import NamedTuple, TypeGuard

from trainer.errors import InputError
from trainer.packs.reading.draft import Draft, Entry
from trainer.spots.fields import FIELDS
from trainer.store.workbooks import Cell
from trainer.text.cleaning import quoted

LISTS = [key for key, field in FIELDS.items() if field.notation.is_list]
NUMBERS = [key for key, field in FIELDS.items() if not field.notation.is_switch]
NUMBERS += ["depth", "players", "count", "prize_pool", "average_stack", "open"]

_NUMBER = re.compile(r"\d[\d.,]*\d")
_DECIMAL = re.compile(r"0,\d+|(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+),\d{1,2}|\d{1,3},\d{4,}")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_MONTH = r"(?!bb|to\b)[^\W\d_]{3,9}\.?"
_DATE = re.compile(
    rf"\d\d?\.?[-/ ]?{_MONTH}(?:[-/ ,]+\d{{2,4}})?|{_MONTH}[-/ ]\d\d?(?:[-/ ,]*\d{{2,4}})?"
    r"|(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2})(?:[ T][\d:. APM]+)?"
    r"|0\d[-/.]\d\d?\.?|\d\d?[-/]0\d|[34]\d{4}|\d\d?月\d\d?日"
)
_AS_TEXT = "format the column as text and type it again"


class Row(NamedTuple):
    line: int
    cells: list[Cell]
    is_hidden: bool = False
    merged: frozenset[int] = frozenset()
    """The columns whose cells are merged with those of the row above."""

    @property
    def texts(self) -> list[str]:
        return list(map(str, self.cells))


def read_numbers(draft: Draft) -> None:
    """Decimal commas in text become points, and a list's columns become its value."""
    given = [
        (entry, key, value)
        for entry in (draft.defaults, *draft.spots)
        for key, value in entry.values.items()
        if key in NUMBERS
    ]
    decimal_commas = any(_has_decimal_comma(key, value) for _, key, value in given)
    read = partial(with_points, decimal_commas=decimal_commas)
    for entry, key, value in given:
        del entry.values[key]
        entry.unread.add(key)
        with draft.reading(entry, key):
            if isinstance(value, dict):
                entry.values[key] = _listed(key, {part: read("", value[part]) for part in value})
                continue
            _check_not_converted(key, str(value))
            is_one = decimal_commas and key == "bounties" and _is_one_bounty(entry, str(value))
            entry.values[key] = read("" if is_one else key, value)


def _listed(key: str, parts: dict[str, object]) -> object:
    """Stacks and bounties stay by seat."""
    if key == "blinds":
        return [parts[seat] for seat in ("SB", "BB") if seat in parts]
    if not all(map(str.isdigit, parts)):
        return parts
    numbers = sorted(parts, key=int)
    if key == "payouts" and int(numbers[-1]) > len(numbers):
        raise InputError(f"place {numbers[-1]} has a prize, but a place above it has none")
    return [parts[number] for number in numbers]


def _is_one_bounty(entry: Entry, cell: str) -> bool:
    """`12,5` is a list of two only where two are left."""
    stacks = re.findall(r"\d[\d.,]*", str(entry.values.get("stacks", "")))
    return len(stacks) > 2 and bool(re.fullmatch(r"\D*\d+,\d\d?\D*", cell))


def _has_decimal_comma(key: str, cell: object) -> bool:
    """Whether it has a comma that can only be a decimal mark."""
    if isinstance(cell, dict):
        return any(_has_decimal_comma("", part) for part in cell.values())
    return _may_hold_decimals(cell, key) and any(map(_DECIMAL.fullmatch, _NUMBER.findall(cell)))


def with_points(key: str, cell: object, *, decimal_commas: bool) -> object:
    """`1,250` is a fraction only in a file that has decimal commas elsewhere.

    >>> with_points("stacks", "12,5 8 1,125", decimal_commas=True)
    '12.5 8 1.125'
    """

    def point(found: re.Match[str]) -> str:
        number = found[0]
        if decimal_commas and _THOUSANDS.fullmatch(number):
            if "." in number or number.endswith("0"):
                whole, fraction = re.sub(r"\D", "", number), float(number.replace(",", "."))
                raise InputError(
                    f"{quoted(number)} is ambiguous in a file with decimal commas: it could be "
                    f"{whole} or {fraction:g}; write amounts with no mark for thousands"
                )
        elif not _DECIMAL.fullmatch(number):
            return number
        return number.replace(".", "").replace(",", ".")

    return _NUMBER.sub(point, cell) if _may_hold_decimals(cell, key) else cell


def _may_hold_decimals(cell: object, key: str) -> TypeGuard[str]:
    """Only in text, and not in a list whose commas are what separates its amounts."""
    if not isinstance(cell, str):
        return False
    return key not in LISTS or bool(re.search(r"[\s/;|]", cell) and ", " not in cell)


def _check_not_converted(key: str, text: str) -> None:
    """Name what a spreadsheet did to a value, where it can't be undone."""
    if len(text) > 60:
        return
    example = {"blinds": "5/10", "depth": "8-12", "players": "4-6"}.get(key)
    if example and _DATE.fullmatch(text):
        raise InputError(
            f"{quoted(text)} looks like a date, which a spreadsheet makes of {example}; "
            f"{_AS_TEXT}, or write {example.replace('/', ' ').replace('-', ' to ')}"
        )
    rounded = re.fullmatch(r"\d(?:[.,]\d+)?e\+\d+", text, re.IGNORECASE)
    whole = re.fullmatch(r"\d+(?:\.\d+)?", text)
    if (key in LISTS and rounded) or (whole and key in ("stacks", "blinds")):
        raise InputError(
            f"{quoted(text)} is one number, where a list is needed; if a spreadsheet ran the "
            f"list together, {_AS_TEXT}, with spaces between the amounts"
        )
    if key == "bounties" and re.fullmatch(r"\d{6,}", text):
        raise InputError(
            f"{quoted(text)} looks like several bounties run together into one number by a "
            f"spreadsheet; {_AS_TEXT}, or write one for all as in 100k"
        )
    is_long = key == "payouts" and re.fullmatch("[0-9]{4,}", text)
    if is_long and (prizes := _prizes_in(text, 100, 99) or _prizes_in(text, 1000, 999)):
        raise InputError(
            f"{quoted(text)} looks like {' '.join(prizes)} run together into one number "
            f"by a spreadsheet; {_AS_TEXT}, or write 100% for one prize"
        )


def _prizes_in(digits: str, total: int, most: int) -> list[str] | None:
    """The digits cut into falling prizes that add up to the total."""
    if not digits:
        return None if total else []
    for head in dict.fromkeys(digits[:length] for length in (3, 2, 1)):
        if head[0] != "0" and int(head) <= min(total, most):
            rest = _prizes_in(digits[len(head) :], total - int(head), int(head))
            if rest is not None:
                return [head, *rest]
    return None
