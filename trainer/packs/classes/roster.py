"""A class list as people keep one: a name a line, or a spreadsheet with a column of names."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from trainer.errors import InputError
from trainer.packs.classes.result import MOST_NAME
from trainer.store.files import read_text
from trainer.store.workbooks import is_workbook, sheet_rows
from trainer.text.cleaning import one_line
from trainer.text.names import near_misses

MOST_BYTES = 1_000_000
_WHOLE = ("fullname", "studentname", "playername", "name", "names", "displayname")
_PERSON = ("student", "students", "player", "players", "pupil", "participant", "roster")
_FIRST = ("firstname", "first", "givenname", "forename")
_LAST = ("lastname", "last", "surname", "familyname")
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)])\s+|\s*<[^<>@]*@[^<>]*>$")
_NO_NAME = re.compile(r"[\W\d]*|[^\s@]+@[^\s@]+")
_QUOTES = str.maketrans("’‘‐–", "''--")
_ACCENTS = re.compile(r"[\u0300-\u036f'.]")
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "-": " "}
)
"""Letters that Unicode doesn't split into a plain one and an accent."""


def _as_written(name: str) -> str:
    """The same whatever the letter case, the spacing, or the way that accents are encoded."""
    return "".join(_words(name))


def match_names(roster: Sequence[str], names: Collection[str]) -> dict[str, str]:
    """For each of `names` that is on the roster, its entry there.

    `Lima, Ana` is Ana Lima, and `jose garcia` is José García unless two entries read so.
    """
    found: dict[str, str] = {}
    for key in (_as_written, _in_any_order, _plain_key, _plain_in_any_order):
        entries = defaultdict(list)
        for entry in roster:
            entries[key(entry)].append(entry)
        for name in names:
            if name not in found and len(alike := entries[key(name)]) == 1:
                found[name] = alike[0]
    return found


def identities(roster: Sequence[str], names: Collection[str]) -> dict[str, str]:
    """A key for each name, which the spellings of one student's name share."""
    matched = match_names(roster, names)
    return {
        name: f"{_plain_key(matched.get(name, name))} {matched.get(name, '')}" for name in names
    }


def nearest_name(name: str, entries: Collection[str]) -> str | None:
    """The entry that was probably meant: a misspelling, or a part such as the first name."""
    words = set(_plain_words(name))
    holding = [entry for entry in entries if words <= set(_plain_words(entry))]
    if len(holding) == 1:
        return holding[0]
    spelled = {
        " ".join(order): entry
        for entry in entries
        for order in (_plain_words(entry), _plain_words(entry)[::-1])
    }
    near = near_misses(" ".join(_plain_words(name)), spelled)
    return spelled[near[0]] if near else None


def read_roster(path: Path) -> list[str]:
    try:
        if is_workbook(path):
            return _names(enumerate(sheet_rows(path, MOST_BYTES), 1))
        text = read_text(path, MOST_BYTES)
        if "\0" in text:
            raise InputError("it is not text: save it as CSV or .xlsx")
        return parse_roster(text)
    except InputError as error:
        raise InputError(f"the roster {path}: {error}") from None


def parse_roster(text: str) -> list[str]:
    """Each name once, in the file's order."""
    return _names(_rows(text))


def _names(lines: Iterable[tuple[int, list[str]]]) -> list[str]:
    rows = []
    for line, row in lines:
        cells = [_BULLET.sub("", one_line(cell[: 10 * MOST_NAME])) for cell in row]
        if any(cells) and not (cells[0].startswith("#") and not _columns(cells)):
            rows.append((line, cells))
    for top, (_, cells) in enumerate(rows[:20]):
        # A title may read like a heading, but then a wider heading follows it.
        title = sum(map(bool, cells)) == 1 and any(_columns(c) for _, c in rows[top + 1 : top + 4])
        if not title and (columns := _columns(cells)):
            # Under a lone heading, a comma is part of the name.
            named = [
                (line, ", ".join(_texts(row)) if len(cells) == 1 else _picked(row, columns))
                for line, row in rows[top + 1 :]
                if row != cells
            ]
            break
    else:
        named = _without_heading(rows)
    names: dict[str, str] = {}
    for line, name in named:
        if len(name) > MOST_NAME:
            raise InputError(f"line {line} is too long for a name ({MOST_NAME} characters)")
        if not _NO_NAME.fullmatch(name):
            names.setdefault(_as_written(name), name.strip())
    if not names:
        raise InputError("it has no names: put one on each line, or in a column headed Name")
    return list(names.values())


def _words(name: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
    return folded.translate(_QUOTES).replace(",", " ").split()


def _plain_words(name: str) -> list[str]:
    split = unicodedata.normalize("NFKD", " ".join(_words(name)))
    return _ACCENTS.sub("", split).translate(_PLAIN).split()


def _plain_key(name: str) -> str:
    return "".join(_plain_words(name))


def _in_any_order(name: str) -> str:
    return " ".join(sorted(_words(name)))


def _plain_in_any_order(name: str) -> str:
    return " ".join(sorted(_plain_words(name)))


def _rows(text: str) -> list[tuple[int, list[str]]]:
    text = re.sub(r"\Asep=.\n", "\n", text)
    bare = re.sub(r'"[^"]*"', "", text).split("\n")
    separator = max("\t;|,", key=lambda mark: sum(mark in line for line in bare))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=False)
    rows = []
    try:
        for row in reader:
            if any("\n" in cell.strip() for cell in row) and text.count('"') % 2:
                raise csv.Error("a quotation mark is never closed")
            rows.append((reader.line_num, row))
    except csv.Error as error:
        raise InputError(f"line {reader.line_num}: {error}") from None
    return rows


def _columns(cells: Sequence[str]) -> list[int]:
    """Where the names are, if this row is a heading."""
    headings = [re.sub(r"[\W_]", "", cell.casefold()) for cell in cells]

    def find(words: Sequence[str]) -> list[int]:
        return [headings.index(word) for word in words if word in headings][:1]

    first, last, whole = find(_FIRST), find(_LAST), find((*_WHOLE, *_PERSON))
    if first and last:
        return first + last
    if (first or last) and (name := find(("name",))):
        return first + name + last
    return whole or first or last


def _picked(cells: Sequence[str], columns: Sequence[int]) -> str:
    return " ".join(cells[column] for column in columns if column < len(cells))


def _texts(cells: Sequence[str]) -> list[str]:
    """Those that might be a name, or part of one."""
    return [cell for cell in cells if not _NO_NAME.fullmatch(cell) and not cell.endswith(":")]


def _without_heading(rows: Sequence[tuple[int, list[str]]]) -> list[tuple[int, str]]:
    texts = [(line, kept) for line, cells in rows if (kept := _texts(cells))]
    if texts and any(cell.casefold().replace("-", "") == "email" for cell in texts[0][1]):
        raise InputError(f"line {texts[0][0]} has no column headed Name")
    full_names = all(" " in cells[0] for _, cells in texts)
    if len(texts) == 1 and (full_names or len(texts[0][1]) > 2):
        return [(texts[0][0], cell) for cell in texts[0][1]]
    for line, cells in texts:
        if len(cells) > 2 and not full_names:
            raise InputError(f"line {line} has several columns: head the one with names Name")
    return [(line, cells[0] if full_names else ", ".join(cells)) for line, cells in texts]
