"""Payout ladders as a lobby shows them, with its players or not, or from HoldemResources."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

import msgspec

from trainer.errors import InputError
from trainer.money.checks import checked_payouts
from trainer.text.amounts import MAX_ITEMS, MAX_LENGTH, MONEY, values_of
from trainer.text.cleaning import quoted

_PLACE = r"(?:[1-9]\d?,\d{3}|\d{1,9})(?!\d)"
_TH = r"(?:st|nd|rd|th)\b"
_ROW = re.compile(
    rf"(?:places? |#)?(?P<first>{_PLACE})(?P<th>{_TH})?"
    rf"(?:\.? ?(?:-|to) ?#?(?P<last>{_PLACE})(?:{_TH})?)?(?: places?)?"
    # After a bare number, a dash could be half a run of places.
    rf"(?P<mark> ?[:=|] ?|[.)]:? |(?(th) - | - (?=[{MONEY}]))| |(?=[{MONEY}]))"
    rf"(?P<prize>-?(?P<sign>[{MONEY}] ?)?-?\d+(?:,\d{{3}})*(?:\.\d+)?[km]?"
    rf"(?(sign)|(?: ?[{MONEY}%])?))"
    rf"(?: (?:usd|eur|gbp))?(?: each)?(?![\w.]| ?[-:])(?P<end>[ ,;/|\n]*)",
    re.IGNORECASE,
)
# In a table that has more than places and prizes.
_RANK = r"#?\d+(?:,\d{3}(?= ))?(?:st|nd|rd|th)?"
_NAMED_ROW = re.compile(
    rf"(?P<places>{_RANK}(?: ?[-–~～〜] ?{_RANK})?)[.:)]?[ ,;|]+(?P<rest>.*)", re.I
)
_PRIZE = re.compile(
    rf"(?:^|[ ;|]|(?<!\d),|,(?=[{MONEY}]))(?P<prize>(?P<sign>[{MONEY}] ?)?\d[\d,.]*[km]?"
    rf"(?P<unit> ?[{MONEY}%]| (?:usd|eur|gbp))?)(?: \([\d.]+%\))?[ ,;|]*$",
    re.I,
)
_AMOUNT = re.compile(rf"(?<!\S)(?:[{MONEY}] ?\d|\d[\d,.]* ?[{MONEY}%](?!\S))|\bticket\b", re.I)
_CENTS = re.compile(r",\d\d?(?!\d)")
_THOUSANDS = re.compile(r"(?<=\d)[.\s](?=\d{3}(?!\d))")
_NOT_NAMES = re.compile(r"\d ?(?:st|nd|rd|th|[kmxe])(?![a-z])|\b(?:places?|to|each|usd|eur|gbp)\b")
_PRIZE_COLUMN = re.compile(r"(?!.*(?:bount|%)).*\b(?:prize|payout|winnings|won|award|amount)", re.I)
_LAST_PLACE = re.compile(r"\bto\b", re.I)
_PLACE_COLUMN = re.compile(r"place|pos|rank|finish|#", re.I)


def is_ladder(text: str) -> bool:
    """Whether it starts with a place and its prize. `1 500` alone could be one amount."""
    rows = _tidy(text[:1000])
    row = _ROW.match(rows)
    if row is None:
        return False
    if row["th"] or row["last"] or row["sign"] or row["mark"].strip(" |"):
        return True
    second = _ROW.match(rows, row.end())
    return bool(second and row["end"].strip(" ") and row["first"] == "1" != second["first"])


def read_ladder(text: str) -> tuple[float, ...]:
    """
    >>> read_ladder("1st: 5,000; 2nd: 3,000; 3-4 $1,250")
    (5000, 3000, 1250, 1250)
    """
    prizes: list[str] = []
    above = ""
    for first, last, prize, row in sorted(_rows(_tidy(text))):
        if first <= len(prizes):
            raise InputError(f"{above} and {row} overlap: both pay place {first}")
        if first > (due := len(prizes) + 1):
            missing = f"places {due} to {first - 1}" if first > due + 1 else f"place {due}"
            raise InputError(f"there is a gap before {row}: no prize for {missing}")
        prizes += [prize] * (last - first + 1)
        above = row
    return checked_payouts(values_of(prizes, text, percent=True))


def _tidy(text: str) -> str:
    """A row to a line, with plain spaces and dashes, and no heading."""
    text = re.sub(r"(?<=\d)[\u2009\u202f'’](?=\d{3}(?!\d))", "", text)
    text = re.sub("[\ufeff\u200b\"']", "", re.sub("[‐‑–—−~～〜]", "-", text))
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    headings = list(takewhile(re.compile(r"[^\W\d]\D*").fullmatch, lines))
    if headings:
        # A heading tells how a spreadsheet parted its columns.
        column, lines = re.search("[,;]", headings[-1]), lines[len(headings) :]
        lines = [line.replace(column[0], ": ", 1) for line in lines] if column else lines
    text = re.sub(r"^[^\W\d][^\d;\n]*; ", "", "\n".join(lines)).replace("  ", " ")
    # Copied from a page, a prize may stand on the line below its place.
    return re.sub(rf"(?:\n|; )(?=[{MONEY}])|(?<=\d(?:st|nd|rd|th))(?:\n|; )", " ", text)


def _rows(text: str) -> Iterator[tuple[int, int, str, str]]:
    """The first and last place, the prize, and the row quoted."""
    at = 0
    while at < len(text):
        row = _ROW.match(text, at)
        if row is None:
            rest = quoted(re.split("[;\n]", text[at:])[0])
            raise InputError(f"{rest} is not places and a prize, as in 10-12 $1,250")
        typed = quoted(text[at : row.start("end")])
        first, last = (
            int(end.replace(",", "")) for end in (row["first"], row["last"] or row["first"])
        )
        if not 1 <= first <= last <= MAX_ITEMS:
            raise InputError(f"the places in {typed} must rise, from 1 to {MAX_ITEMS:,}")
        yield first, last, row["prize"].replace(" ", ""), typed
        at = row.end()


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
    bare = text.strip().lstrip("\ufeff").replace("US$", "$")
    if (unfenced := bare.strip("`").removeprefix("json").strip()).startswith("{"):
        return _from_structure_file(unfenced)
    if len(text) > MAX_LENGTH:
        raise InputError(f"{quoted(text)} is over {MAX_LENGTH:,} characters long")
    # A paste into a one-line box has its lines joined like this.
    lines = bare.splitlines() if len(bare.splitlines()) > 1 else bare.split("; ")
    columns = _named_columns(lines) or _unnamed_columns(lines)
    try:
        rows = list(_by_columns(lines, columns) if columns else _by_shape(lines))
    except InputError:
        # Two columns are a plain ladder, whose reader takes more ways of typing a row.
        if not (columns and columns.width == 2 and is_ladder(text)):
            raise
        return text
    return "; ".join(f"{places}: {prize}" for places, prize in rows) or text


def _from_structure_file(text: str) -> str:
    try:
        found = list(msgspec.json.decode(text, type=_Structure, strict=False).walk())
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise InputError(f"not a HoldemResources structure file: {error}") from None
    if not found:
        raise InputError("the structure file has no prizes in it")
    prizes = found[0].prizes
    if other := next((each for each in found if each.prizes != prizes), None):
        raise InputError(
            f"the file has {len(found):,} structures, such as {quoted(found[0].name or '')} and "
            f"{quoted(other.name or '')}; export just the one that you want"
        )
    # A place that is left out pays what the one above it does.
    firsts = sorted(prizes)
    lasts = [*(place - 1 for place in firsts[1:]), firsts[-1]]
    rows = zip(firsts, lasts, strict=True)
    return "; ".join(f"{first}-{last}: {prizes[first]:.6f}" for first, last in rows)


class _Columns(NamedTuple):
    first_row: int
    delimiter: str
    width: int
    place: int
    prize: int


def _named_columns(lines: Sequence[str]) -> _Columns | None:
    for at, line in enumerate(lines[:20]):
        delimiter = max("\t;|,", key=line.count)
        headings = [cell.strip(' "') for cell in line.split(delimiter)]
        prize = next((n for n, name in enumerate(headings) if _PRIZE_COLUMN.match(name)), None)
        place = next((n for n, name in enumerate(headings) if _PLACE_COLUMN.match(name)), None)
        # Where a run of places ends in a column of its own, the first column is not enough.
        if prize is None or place is None or place == prize or _LAST_PLACE.search(line):
            continue
        return _Columns(at + 1, delimiter, len(headings), place, prize)
    return None


def _unnamed_columns(lines: Sequence[str]) -> _Columns | None:
    """Rows copied without their heading. The prizes have a sign, or else come after the names."""
    rows = [[cell.strip() for cell in line.split("\t")] for line in lines if line.strip()]
    if len(rows) < 2 or len(rows[0]) < 2 or not re.fullmatch(r"#?1(?:st|\.)?", rows[0][0]):
        return None
    width = len(rows[0])
    signed = [at for at in range(1, width) if _AMOUNT.match(rows[0][at])]
    prize = signed[0] if signed else width - 1
    # A third column of figures could be the prizes, or where each run of places ends.
    others = " ".join(cell for row in rows for cell in row[1:prize] + row[prize + 1 :])
    if len(signed) > 1 or (not signed and width > 3) or (width > 2 and not _has_name(others)):
        return None
    return _Columns(0, "\t", width, 0, prize)


def _has_name(text: str) -> bool:
    return bool(re.search(r"[^\W\d]", _NOT_NAMES.sub("", text.lower())))


def _by_columns(lines: Sequence[str], columns: _Columns) -> Iterator[tuple[str, str]]:
    first_row, delimiter, width, place, prize = columns
    rows = [row for row in lines[first_row:] if re.match(r"(?!\W*total).*\d", row, re.I)]
    # Only spreadsheets quote their cells. In a lobby, a quote is part of a name.
    quote = '"' if delimiter in ",;" else None
    table = [
        next(csv.reader([row], delimiter=delimiter, quotechar=quote, skipinitialspace=True))
        for row in rows
    ]
    # One comma before the cents shows that every dot and space marks thousands.
    decimal_comma = any(_CENTS.search(cell) for cells in table for cell in cells[prize : prize + 1])
    for row, cells in zip(rows, table, strict=True):
        # A short row may have no prize, but must not have it in another column.
        is_shifted = len(cells) == 1 or any(map(_AMOUNT.search, cells[:prize]))
        if any(cells[width:]) or (len(cells) < width and is_shifted):
            raise InputError(f"{quoted(row)} doesn't have the first row's columns")
        cells.extend([""] * width)
        places, amount = cells[place].strip(' ."').removesuffix(".0"), cells[prize].strip(' "')
        if decimal_comma:
            amount = _CENTS.sub(lambda cents: f".{cents[0][1:]}", _THOUSANDS.sub("", amount))
        if not amount.strip("-–—"):
            continue
        if not _NAMED_ROW.match(f"{places} ") or not _PRIZE.match(amount):
            raise InputError(
                f"{quoted(row)} doesn't have a place and an amount, such as 1 and 1,250.50"
            )
        yield places, amount


def _by_shape(lines: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Of rows that have a place, a name and perhaps a prize, in that order."""
    tidy = (
        " ".join(re.sub("[\"*]|(?<=\\d)[\u2009\u202f'’](?=\\d)", "", line).split())
        for line in lines
    )
    rows = [row for line in tidy if (row := _NAMED_ROW.fullmatch(line.strip("| ")))]
    if len(rows) < 2 or not any(_has_name(row["rest"]) for row in rows):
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
                "as in 1st $500"
            )
        if prize:
            yield row["places"], prize["prize"]
