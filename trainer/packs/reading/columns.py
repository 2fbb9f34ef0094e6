"""What each column of a coach's sheet is for, from its heading."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from trainer.game.positions import position_names
from trainer.game.spot import MAX_SEATS
from trainer.packs.reading.draft import Draft, Entry
from trainer.packs.reading.keys import (
    FILTER_KEYS,
    PACK_KEYS,
    SPOT_KEYS,
    TABLE_KEYS,
    key_of,
    meant_key,
    misspelt_key,
)
from trainer.spots.seats import respelled
from trainer.text.amounts import MONEY
from trainer.text.cleaning import quoted

MOST_COLUMNS = 1_000

# What follows the name, as in `Stacks (bb)`, `Stacks in bb` or `Bounty $`.
_REMARK = re.compile(rf"(.+?) *(?:[(\[](.*)[)\]]|,? in (.+)|([%{MONEY}])|(?<=s) (bbs?))", re.I)
_SEATS = (*position_names(MAX_SEATS), "MP")
_NUMBERED = re.compile(r"(stack|prize|payout|place)_?(\d\d?)|(\d\d?)(?:st|nd|rd|th)")
# A loose heading gives a key that the sheet lacks, if its cells look like that key's.
_LOOSE = (
    ("stack|table", "stacks", r"\d\D+\d|\d{4}"),
    ("level|stakes", "blinds", r"\d/"),
    ("structure|paid", "payouts", r"\d\D+\d|max"),
    ("situation|scenario|spot|history|preflop", "action", r"fold|shov|jam|push|all.in|rais|limp"),
)
_NO_USE = "the column {} is ignored: pushfold has no use for it"
_ALIKE = (("hero", "position"), ("all_in", "action", "line"))
_BARE_NUMBER = re.compile(r"\d[\d.,]*(?<=\d)(?![\w.%]|,\d)")


@dataclass(frozen=True)
class Column:
    name: str
    key: str | None = None
    """None if it is ignored."""
    unit: str = ""
    """`bb`, `%` or a currency sign, if the heading gives one for the numbers below it."""
    part: str = ""
    """Its seat or its number, if it is one of several columns that make up a list."""

    def added_to(self, earlier: str, cell: str) -> str:
        """The key's value, once this column's cell has joined those to its left."""
        if self.unit and not re.search(rf"(?i)bb|[%{MONEY}]", cell):
            cell = _BARE_NUMBER.sub(rf"\g<0>{self.unit}", cell)
        if self.key == "stacks" and self.part in _SEATS:
            cell = f"{self.part} {cell}"
        return ("\n" if self.key == "note" else " / ").join(filter(None, (earlier, cell)))


def keys_named(cells: Sequence[str]) -> int:
    """How much a row looks like the header."""
    return len({_column(cell[:100].strip()).key for cell in cells[:60]}.intersection(SPOT_KEYS))


def read_header(
    head: Entry, header: Sequence[str], rows: Sequence[Sequence[str]], draft: Draft
) -> list[Column]:
    """A column that is nearly a key is a fault, and any other unknown one is a warning."""
    if len(header) > MOST_COLUMNS:
        raise draft.refusal(f"it has more than the limit of {MOST_COLUMNS:,} columns", head.line)
    below = [{row[at] for row in rows if at < len(row) and row[at]} for at in range(len(header))]
    columns = _with_lists([_column(name) for name in header], below)
    keys = {column.key for column in columns}
    for at, column in enumerate(columns):
        key, name = column.key, quoted(column.name)
        if key in ("id", "title", "order", "lesson") and len(below[at]) > 1:
            columns[at] = Column(column.name)
            cause = f"the column {name} is ignored: it differs by row, and a pack has one {key}"
            draft.warnings.append(f"{head.where()}: {cause}")
        elif key == "format" and re.search("(?i)[a-z]", "".join(below[at])):
            columns[at] = Column(column.name)  # The tournament's, such as `9-max turbo`.
            draft.warnings.append(f"{head.where()}: {_NO_USE.format(name)}")
        elif key:
            others = [each for each in columns[:at] if each.key == key]
            if key != "note" and any("" in (each.part, column.part) for each in others):
                draft.fault(head, key, f"{quoted(others[0].name)} and {name} both give it")
        elif near := _nearly(column.name, keys):
            head.unread.add(near)
            draft.fault(head, None, f"unknown key {name}; did you mean {near}?")
        elif column.name:
            draft.warnings.append(f"{head.where()}: {_NO_USE.format(name)}")
    return columns


def _column(name: str) -> Column:
    remark = _REMARK.fullmatch(name[:200])
    for typed in (name, *([remark[1]] if remark else [])):
        if (key := meant_key(typed)) in (*SPOT_KEYS, *PACK_KEYS):
            unit = _unit(name[len(typed) :]) if key in (*TABLE_KEYS, "stack") else ""
            return Column(name, key, unit)
    return Column(name)


def _unit(remark: str) -> str:
    """Only a remark that is nothing but a unit: `(UTG to BB)` gives the order of the stacks."""
    unit = remark.strip(" ,()[]").casefold().removeprefix("in ")
    if unit in ("bb", "bbs", "big blinds"):
        return "bb"
    return unit if unit in tuple(f"%{MONEY}") else {"usd": "$", "eur": "€"}.get(unit, "")


def _with_lists(columns: list[Column], below: Sequence[set[str]]) -> list[Column]:
    """With loose headings, and the stacks, blinds or prizes spread over a column each."""
    taken = _given({column.key for column in columns})
    seats = [respelled(re.sub(r"(?i) stack$", "", column.name)).upper() for column in columns]
    by_seat = "stacks" not in taken and {"BTN", "SB", "BB"} <= set(seats)
    blinds = "blinds" not in taken and ("SB", "BB") in pairwise(seats)

    def placed(column: Column, seat: str, cells: set[str]) -> Column:
        for names, key, looks in _LOOSE:
            is_wanted = key not in taken and re.fullmatch(names, column.key or key_of(column.name))
            if is_wanted and re.search(looks, "".join(cells).lower()):
                return replace(column, key=key)
        # Beside the stacks of SB and BB, `Small blind` and `Big blind` are the blinds.
        is_blind = "blind" in column.name.lower() and seats.count(seat) > 1
        if column.key is None and by_seat and seat in _SEATS and not is_blind:
            return Column(column.name, "stacks", part=seat)
        if column.key is None and blinds and seat in ("SB", "BB"):
            return Column(column.name, "blinds", part=seat)
        if column.key is None and (numbered := _NUMBERED.fullmatch(key_of(column.name))):
            key = "stacks" if numbered[1] == "stack" else "payouts"
            if key not in taken:
                return Column(column.name, key, part=numbered[2] or numbered[3])
        return column

    return list(map(placed, columns, seats, below))


def _nearly(name: str, keys: set[str | None]) -> str | None:
    """The key that the heading misspells, or names among other words, as `Ante size` does."""
    usable = [key for key in SPOT_KEYS if "stacks" not in keys or key not in FILTER_KEYS]
    words = re.findall(r"[^\W_]+", name[:200].casefold())
    named = [meant_key(" ".join(words[at : at + n])) for n in (2, 1) for at in range(len(words))]
    slip = misspelt_key(name, (*usable, *PACK_KEYS))
    # Beside a column of hands, `Hand #` is no slip.
    if slip and not (slip in keys and slip in named):
        return slip
    if "villain" in words or "opponent" in words:
        named = ["lock" if "range" in words else "all_in"]
    # Ignoring one of these would change the question, unless another column gives it.
    missed = {*TABLE_KEYS, "hero", "position", "all_in", "action", "hand", "lock"}
    return next((key for key in named if key in missed - _given(keys)), None)


def _given(keys: set[str | None]) -> set[str | None]:
    """With the other keys that give the same thing."""
    return keys.union(*(alike for alike in _ALIKE if keys.intersection(alike)))
