"""Prizes inside something larger: a lobby's table of players, or a HoldemResources file."""

import csv
import re
from collections.abc import Iterator, Sequence

import msgspec

from trainer.errors import InputError
from trainer.text.amounts import MAX_LENGTH, MONEY
from trainer.text.cleaning import quoted

_PLACE = r"#?\d+(?:,\d{3}(?= ))?(?:st|nd|rd|th)?"
_ROW = re.compile(rf"(?P<places>{_PLACE}(?: ?[-–] ?{_PLACE})?)[.:)]?[ ,;|]+(?P<rest>.*)", re.I)
_PRIZE = re.compile(
    rf"(?:^|[ ;|]|(?<!\d),|,(?=[{MONEY}]))(?P<prize>(?P<sign>[{MONEY}] ?)?\d[\d,.]*[km]?"
    rf"(?P<unit> ?[{MONEY}%]| (?:usd|eur|gbp))?)(?: \([\d.]+%\))?[ ,;|]*$",
    re.I,
)
_AMOUNT = re.compile(rf"(?<!\S)(?:[{MONEY}] ?\d|\d[\d,.]* ?[{MONEY}%](?!\S))|\bticket\b", re.I)
_CENTS = re.compile(r",\d\d?(?!\d)")
_NOT_NAMES = re.compile(r"\d ?(?:st|nd|rd|th|[kmxe])(?![a-z])|\b(?:places?|to|each|usd|eur|gbp)\b")
_PRIZE_COLUMN = re.compile(r"(?!.*(?:bount|%)).*\b(?:prize|payout|winnings|won|award|amount)", re.I)
_PLACE_COLUMN = re.compile(r"place|pos|rank|finish|#", re.I)


class _Structure(msgspec.Struct):
    """A structure, or a folder of them."""

    name: str | None = None
    prizes: dict[int, float] = {}
    structures: list["_Structure"] = []
    folders: list["_Structure"] = []

    def walk(self) -> Iterator["_Structure"]:
        if self.prizes:
            yield self
        for each in (*self.structures, *self.folders):
            yield from each.walk()


def only_prizes(text: str) -> str:
    """As a ladder of places and prizes. Text that holds nothing else comes back as it is.

    >>> only_prizes("1st Ann99 $500; 2nd 4 Aces $300; 3rd Bob")
    '1st: $500; 2nd: $300'
    """
    bare = text.strip().lstrip("\ufeff")
    if (unfenced := bare.strip("`").removeprefix("json").strip()).startswith("{"):
        return _from_structure_file(unfenced)
    if len(text) > MAX_LENGTH:
        raise InputError(f"{quoted(text)} is over {MAX_LENGTH:,} characters long", "payouts")
    # A paste into a one-line box has its lines joined like this.
    lines = bare.splitlines() if len(bare.splitlines()) > 1 else bare.split("; ")
    rows = list(_by_heading(lines)) or list(_by_shape(lines))
    return "; ".join(f"{places}: {prize}" for places, prize in rows) or text


def _from_structure_file(text: str) -> str:
    try:
        found = list(msgspec.json.decode(text, type=_Structure, strict=False).walk())
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise InputError(f"not a HoldemResources structure file: {error}", "payouts") from None
    if not found:
        raise InputError("the structure file has no prizes in it", "payouts")
    prizes = found[0].prizes
    if other := next((each for each in found if each.prizes != prizes), None):
        raise InputError(
            f"the file has {len(found):,} structures, such as {quoted(found[0].name or '')} and "
            f"{quoted(other.name or '')}; export just the one that you want",
            "payouts",
        )
    # A place that is left out pays what the one above it does.
    firsts = sorted(prizes)
    lasts = [*(place - 1 for place in firsts[1:]), firsts[-1]]
    rows = zip(firsts, lasts, strict=True)
    return "; ".join(f"{first}-{last}: {prizes[first]:.6f}" for first, last in rows)


def _by_heading(lines: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The places and prizes of a table whose heading names three columns or more."""
    for at, line in enumerate(lines[:20]):
        delimiter = max("\t;|,", key=line.count)
        headings = [cell.strip(' "') for cell in line.split(delimiter)]
        prize = next((n for n, name in enumerate(headings) if _PRIZE_COLUMN.match(name)), None)
        place = next((n for n, name in enumerate(headings) if _PLACE_COLUMN.match(name)), None)
        if prize is None or place is None or sum(map(bool, headings)) < 3:
            continue
        # Only spreadsheets quote their cells. In a lobby, a quote is part of a name.
        quote = '"' if delimiter in ",;" else None
        for row in lines[at + 1 :]:
            (cells,) = csv.reader(
                [row], delimiter=delimiter, quotechar=quote, skipinitialspace=True
            )
            if not re.search(r"\d", row) or re.match(r"\W*total", row, re.I):
                continue
            if any(cells[len(headings) :]) or (
                len(cells) < len(headings) and _shifted(cells, prize)
            ):
                raise InputError(f"{quoted(row)} doesn't have the heading's columns", "payouts")
            cells += [""] * len(headings)
            places, amount = cells[place].strip(" .").removesuffix(".0"), cells[prize].strip()
            if not amount.strip("-–—"):
                continue
            if not _ROW.match(f"{places} ") or not _PRIZE.match(amount) or _CENTS.search(amount):
                raise InputError(
                    f"{quoted(row)} doesn't have a place and an amount, such as 1 and 1,250.50",
                    "payouts",
                )
            yield places, amount
        return


def _shifted(cells: Sequence[str], prize: int) -> bool:
    """Whether a short row has its prize in another column, and not simply none."""
    return any(_AMOUNT.search(cell) for cell in cells[:prize])


def _by_shape(lines: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Of rows that have a place, a name and perhaps a prize, in that order."""
    tidy = (
        " ".join(re.sub("[\"*]|(?<=\\d)[\u2009\u202f'’](?=\\d)", "", line).split())
        for line in lines
    )
    rows = [row for line in tidy if (row := _ROW.fullmatch(line.strip("| ")))]
    named = (re.search(r"[^\W\d]", _NOT_NAMES.sub("", row["rest"].lower())) for row in rows)
    if len(rows) < 2 or not any(named):
        return
    prizes = [_PRIZE.search(row["rest"]) for row in rows]
    signed = any(prize and (prize["sign"] or prize["unit"]) for prize in prizes)
    for row, prize in zip(rows, prizes, strict=True):
        name = row["rest"][: prize.start()] if prize else row["rest"]
        # With no sign before it, a number could belong to the name, or be part of the prize.
        loose = prize and not prize["sign"] and re.search(r"(?<![^ ,;|])[\d,.]+[ ;|]*$", name)
        unsigned = prize and signed and not (prize["sign"] or prize["unit"])
        if _AMOUNT.search(name) or loose or unsigned:
            raise InputError(
                f"can't tell the prize in {quoted(row[0])}; leave only places and prizes, "
                "as in 1st $500",
                "payouts",
            )
        if prize:
            yield row["places"], prize["prize"]
