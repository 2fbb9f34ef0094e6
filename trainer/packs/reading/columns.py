"""What each column of a coach's sheet is for, from its heading."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from trainer.packs.reading.draft import Draft, Entry
from trainer.packs.reading.keys import (
    FILTER_KEYS,
    PACK_KEYS,
    SPOT_KEYS,
    key_of,
    meant_key,
    misspelt_key,
)
from trainer.spots.amounts import NO_HEADING, Heading
from trainer.spots.reading import TABLE_KEYS
from trainer.spots.seats import SEAT, respelled
from trainer.text.amounts import CODES, MONEY
from trainer.text.cleaning import quoted

MOST_COLUMNS = 1_000

# What follows the name, as in `Stacks (bb)`, `Stacks in bb` or `Prizes $k`.
_REMARK = re.compile(
    rf"(?i)(.+?) *([(\[].*[)\]]|,? in .+|[%{MONEY}][km]?|(?<=s),? (?:bbs?|k|{'|'.join(CODES)}))"
)
_UNITS = {sign: sign for sign in f"%{MONEY}"} | CODES | {"bb": "bb", "bbs": "bb", "percent": "%"}
_UNITS |= {"dollars": "$", "euros": "€", "euro": "€", "pounds": "£"}
_SCALES = dict.fromkeys(("k", "000", "000s", "1000", "1000s", "thousands"), 1_000)
_SCALES |= dict.fromkeys(("m", "millions"), 1_000_000)
# Remarks that only repeat how the column is read anyway.
_AS_USUAL = re.compile(
    r"\b(?:(?:utg|first|ep|co) ?(?:to|-|–|→|\.\.+) ?(?:bb|last)|(?:utg|1st|first) first|blinds last"
    r"|sb ?/ ?bb(?: ?/ ?ante)?|small ?/ ?big|1st(?:\W+(?:2nd|3rd))+"
    r"|of(?: the)? (?:bb|(?:prize )?pool)"
    r"|(?:(?:utg(?:\+\d)?|lj|hj|co)\W+)*btn\W+sb\W+bb"
    r"|in order(?: of action)?|by seat|before posting|per player|each|chips|optional|y(?:es)?/no?"
    r"|in|of|x)\b"
)
_PART = rf"(?P<seat>{SEAT})|(?P<number>\d\d?)(?P<th>st|nd|rd|th)?"
# A loose heading gives a key that the sheet lacks, if its cells look like that key's.
_LOOSE = (
    ("stack|table", "stacks", r"\d\D+\d|\d{4}"),
    ("level|stakes", "blinds", r"\d/"),
    ("structure|paid", "payouts", r"\d\D+\d|max"),
    ("situation|scenario|spot|history|preflop", "action", r"fold|shov|jam|push|all.in|rais|limp"),
)
_NO_USE = "the column {} is ignored: pushfold has no use for it"
_ALIKE = (("hero", "position"), ("all_in", "action", "line"))
_LISTS = {"stack": "stacks", "place": "payouts"} | {
    key: key for key in ("stacks", "blinds", "payouts", "bounties")
}


@dataclass(frozen=True)
class Column:
    name: str
    key: str | None = None
    """None if it is ignored."""
    heading: Heading = NO_HEADING
    unknown: str = ""
    """The words of a remark beside its name that mean nothing to the reader."""
    part: str = ""
    """Its seat or its number, if it is one of several columns that make up a list."""


def keys_named(cells: Sequence[object]) -> int:
    """How much a row looks like the header."""
    named = {column_of(str(cell)[:100].strip()).key for cell in cells[:60]}
    return len(named.intersection(SPOT_KEYS))


def joined_header(top: Sequence[str], bottom: Sequence[str]) -> list[str] | None:
    """One header of two rows, if a heading such as `Stacks (bb)` stands over several columns."""
    names, group, spans = [], "", False
    for over, under in zip_longest(top, bottom, fillvalue=""):
        part = re.fullmatch(_PART, respelled(under[:100]), re.IGNORECASE)
        is_part = bool(part and (part["seat"] or part["th"]))
        group = over or (group if is_part else "")
        if is_part and _LISTS.get(column_of(group).key or ""):
            names.append(f"{under} {group}")
            spans = spans or not over
        else:
            names.append(under or over)
    return names if spans else None


def read_header(
    head: Entry, header: Sequence[str], rows: Sequence[Sequence[object]], draft: Draft
) -> list[Column]:
    """An unknown column is a warning, or a fault if it is nearly one that changes the question."""
    if len(header) > MOST_COLUMNS:
        raise draft.refusal(f"it has more than the limit of {MOST_COLUMNS:,} columns", head.line)
    below = [{str(row[at]) for row in rows if at < len(row)} - {""} for at in range(len(header))]
    columns = _with_lists([column_of(name) for name in header], below)
    keys = {column.key for column in columns}
    for at, column in enumerate(columns):
        key, name = column.key, quoted(column.name)
        if key in ("id", "title", "order", "lesson", "due") and len(below[at]) > 1:
            columns[at] = Column(column.name)
            cause = f"the column {name} is ignored: it differs by row, and a pack has one {key}"
            draft.warn(head, cause)
        elif key == "format" and re.search("(?i)[a-z]", "".join(below[at])):
            columns[at] = Column(column.name)  # The tournament's, such as `9-max turbo`.
            draft.warn(head, _NO_USE.format(name))
        elif key == "answer" and any(each.key == key for each in columns[:at]):
            columns[at] = Column(column.name)
            draft.warn(head, f"the column {name} is ignored: an earlier one gives the answer")
        elif key:
            for other in columns[:at]:
                is_apart = other.part and column.part and other.part != column.part
                if other.key == key != "note" and not is_apart:
                    draft.fault(head, key, f"{quoted(other.name)} and {name} both give it")
            if column.unknown:
                draft.warn(head, f"in {name}, {quoted(column.unknown)} is not understood")
        elif (near := _nearly(column.name, keys)) in ("answer", "note", "author", "due"):
            draft.warn(head, f"the column {name} is ignored; did you mean {near}?")
        elif near:
            head.unread.add(near)
            draft.fault(head, "", f"unknown key {name}; did you mean {near}?")
        elif column.name:
            draft.warn(head, _NO_USE.format(name))
    return columns


def column_of(name: str) -> Column:
    if (key := meant_key(name)) in (*SPOT_KEYS, *PACK_KEYS):
        return Column(name, key)
    bare, heading, unknown = _without_remark(name)
    if (key := meant_key(bare)) in (*TABLE_KEYS, "stack"):
        return Column(name, key, heading, unknown)
    is_key = key in (*SPOT_KEYS, *PACK_KEYS)
    return Column(name, key) if is_key else Column(name, None, heading, unknown)


def _without_remark(name: str) -> tuple[str, Heading, str]:
    """
    >>> _without_remark("Prizes (in $k, net)")
    ('Prizes', Heading(unit='$', scale=1000), 'in $k, net')
    """
    if not (found := _REMARK.fullmatch(unicodedata.normalize("NFKC", name[:200]))):
        return name, NO_HEADING, ""
    remark = re.sub(r"big blinds?", "bb", re.sub(r"(?<=[x\d]),?(?=\d)", "", found[2].casefold()))
    words = re.findall(rf"[%{MONEY}]|\w+", _AS_USUAL.sub(" ", remark.replace("x1", " 1")))
    unit = next((_UNITS[word] for word in words if word in _UNITS), "")
    scale = next((_SCALES[word] for word in words if word in _SCALES), 1)
    if any(_UNITS.get(word, "-") != unit and word not in _SCALES for word in words):
        # In `(BB first)`, BB is no unit.
        return found[1], Heading("" if unit == "bb" else unit, scale), found[2].strip(" ,()[]")
    return found[1], Heading(unit, scale), ""


def _part(column: Column) -> Column:
    """From `BTN`, `BTN stack`, `Bounty SB`, `1st` or `Prize 2`. A bare seat has no key yet."""
    name = respelled(_without_remark(column.name)[0][:100].replace("_", " "))
    first = re.fullmatch(rf"(?i)(?:{_PART})(?: (?P<of>.+))?", name)
    if found := first or re.fullmatch(rf"(?i)(?P<of>\D+?) ?(?:{_PART})", name):
        key = _LISTS.get(meant_key(found["of"])) if found["of"] else "payouts" * bool(found["th"])
        if key or (found["seat"] and not found["of"]):
            return replace(column, key=key or None, part=(found["seat"] or found["number"]).upper())
    return column


def _with_lists(columns: list[Column], below: Sequence[set[str]]) -> list[Column]:
    """With loose headings, and with the lists that are spread over a column each."""
    taken = _given({column.key for column in columns})
    parts = [column if column.key else _part(column) for column in columns]
    seats = [each.part if each.key in (None, "stacks") else "" for each in parts]
    named = {each.key for each in parts}
    by_seat = "stacks" not in taken and {"BTN", "SB", "BB"} <= set(seats)
    blinds = "blinds" not in named and ("SB", "BB") in pairwise(seats)

    def placed(column: Column, part: Column, cells: set[str]) -> Column:
        for names, key, looks in _LOOSE:
            is_wanted = key not in taken and re.fullmatch(names, column.key or key_of(column.name))
            if is_wanted and re.search(looks, "".join(cells).lower()):
                return replace(column, key=key)
        if part.key:
            return column if part.key in taken else part
        # Beside the stacks of SB and BB, `Small blind` and `Big blind` are the blinds.
        has_twin = seats.count(part.part) > 1
        is_blind = has_twin and ("blind" in column.name.lower() or "stacks" in named)
        if by_seat and part.part and not is_blind:
            return replace(part, key="stacks")
        return replace(part, key="blinds") if blinds and part.part in ("SB", "BB") else column

    return list(map(placed, columns, parts, below))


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
