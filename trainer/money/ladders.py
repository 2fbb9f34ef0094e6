"""Payout ladders as a lobby shows them, and a usual one for a number of entrants."""

import math
import re
from collections.abc import Iterator
from itertools import takewhile

from trainer.errors import InputError
from trainer.money.checks import checked_payouts
from trainer.text.amounts import MAX_ITEMS, MONEY, values_of
from trainer.text.cleaning import quoted

MAX_ENTRANTS = 100_000
_PAID = 0.15
_LEAST_BUY_INS = 1.75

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


def usual_ladder(entrants: int, pool: float) -> tuple[float, ...]:
    """The prizes are whole cents, and add up to the pool.

    >>> usual_ladder(9, 100)
    (51.1, 29.46, 19.44)
    """
    if not 2 <= entrants <= MAX_ENTRANTS:
        raise InputError(f"give 2 to {MAX_ENTRANTS:,} entrants, not {entrants:,}", "entrants")
    cents = round(pool * 100)
    if cents < entrants or cents / 100 != pool:
        raise InputError(
            f"a pool of {pool:.12g} must be whole cents, and at least one for each entrant",
            "prize_pool",
        )
    shares = usual_shares(entrants, usual_paid(entrants))
    prizes, prize, unpaid = list[float](), 1, 1.0
    # From the bottom up, so that what rounding leaves is spread over the places above.
    for band in reversed(list(_bands(len(shares)))):
        share = math.fsum(shares[place - 1] for place in band)
        prize = cents if 1 in band else max(prize, int(cents * share / unpaid / len(band)))
        cents, unpaid = cents - prize * len(band), unpaid - share
        prizes += [prize / 100] * len(band)
    return checked_payouts(prizes[::-1])


def usual_paid(entrants: int) -> int:
    return round(max(_PAID * entrants, min(entrants / 3, math.sqrt(entrants))))


def usual_shares(entrants: int, paid: int, slope: float = 2) -> list[float]:
    """Of the pool, by place: the least prize for all, and the rest by an inverse power."""
    if paid == 1:
        return [1]
    least = _LEAST_BUY_INS / max(entrants, 2.5 * paid)
    weights = [(place + 2) ** -slope - (paid + 2) ** -slope for place in range(1, paid + 1)]
    scale = (1 - least * paid) / math.fsum(weights)
    return [least + scale * weight for weight in weights]


def _bands(paid: int) -> Iterator[range]:
    """Places that pay alike: each of the final table, then threes, then whole tables."""
    first = 1
    while first <= paid:
        width = 1 if first <= 9 else 3 if first <= 18 else 9 * math.ceil(first / 54)
        yield range(first, min(first + width, paid + 1))
        first += width
