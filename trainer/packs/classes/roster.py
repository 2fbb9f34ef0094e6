"""A class list as people keep one: a name a line, or a spreadsheet with a column of names."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from trainer.errors import InputError, blaming
from trainer.packs.classes.names import Roster, words
from trainer.packs.classes.result import MOST_NAME
from trainer.store.files import read_bytes
from trainer.store.workbooks import Worksheet, is_workbook, read_sheets
from trainer.text.cleaning import one_line
from trainer.text.decoding import decode, encoding_of

MOST_BYTES = 1_000_000
_WHOLE = ("fullname", "studentname", "playername", "name", "names", "displayname")
_PERSON = ("student", "students", "player", "players", "pupil", "participant", "roster")
_FIRST = ("firstname", "first", "givenname", "forename")
_LAST = ("lastname", "last", "surname", "familyname")
_OTHER_NAMES = re.compile(
    "nick|alias|^aka|knownas|goesby|screenname|username|handle|spelling|othername|altname|"
    "alternat.*name|preferred.*name|displayname|discord|telegram|whatsapp|poker|online|login"
)
_IDENTITY = re.compile("mail|^(student)?id$")
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)])\s+|\s*<[^<>@]*@[^<>]*>$")
_BRACKETS = re.compile(r"\s*\(([^()\n]{0,500})\)")
_NICKNAME = re.compile(r"""(?i) ["“]([^"“”]+)["”](?= )| (?:a\.?k\.?a\.?|=|/) ([^()]+)$""")
"""As in `Jon "Jonny" Velk` and `Jon Velk aka jv88`."""
_NO_NAME = re.compile(r"[\W\d]*|[^\s@]+@[^\s@]+")

_Rows = Sequence[tuple[int, list[str]]]


def read_roster(path: Path) -> Roster:
    with blaming(place=f"the roster {path}"):
        if is_workbook(path):
            first = next(iter(read_sheets(path, MOST_BYTES).values()), Worksheet([]))
            return _roster(enumerate((list(map(str, row)) for row in first.rows), 1))
        data = read_bytes(path, MOST_BYTES)
        if "\0" in (text := decode(data)):
            raise InputError("it is not text: save it as CSV or .xlsx")
        roster = parse_roster(text)
    accented = [name for name in roster.students if not name.isascii()]
    if not accented or encoding_of(data).startswith("utf"):
        return roster
    caution = (
        f"the roster is in an older encoding than UTF-8, so its accents had to be guessed: "
        f"{', '.join(accented[:5])}. If any is wrong, save it as a workbook or as CSV UTF-8"
    )
    return replace(roster, caution=caution)


def parse_roster(text: str) -> Roster:
    """Each name once, in the file's order."""
    # A comma between two nicknames starts no new column.
    return _roster(_rows(_BRACKETS.sub(lambda found: re.sub("[,;|]", "/", found[0]), text)))


def _roster(lines: Iterable[tuple[int, list[str]]]) -> Roster:
    rows = []
    for line, row in lines:
        cells = [_BULLET.sub("", one_line(cell[: 10 * MOST_NAME])) for cell in row]
        if any(cells) and not (cells[0].startswith("#") and not _columns(cells)):
            rows.append((line, cells))
    headings, named = _named(rows)
    by_line = dict(rows)
    entries: dict[str, tuple[int, str, list[str], set[str]]] = {}
    for line, typed in named:
        name = _NICKNAME.sub(r" (\1\2)", typed)
        if len(_BRACKETS.sub("", name)) > MOST_NAME:
            raise InputError(f"line {line} is too long for a name ({MOST_NAME} characters)")
        if _NO_NAME.fullmatch(name):
            continue
        record = list(zip(headings, by_line[line], strict=False))
        identity = {cell.casefold() for head, cell in record if cell and _IDENTITY.search(head)}
        entry = entries.setdefault(" ".join(words(name)), (line, name.strip(), [], identity))
        if identity and entry[3] and identity != entry[3]:
            raise InputError(
                f"lines {entry[0]} and {line} are two students called {name}; tell them apart, "
                "as with a middle initial"
            )
        entry[2].extend(cell for head, cell in record if _OTHER_NAMES.search(head))
    if not entries:
        raise InputError("it has no names: put one on each line, or in a column headed Name")
    return _with_nicknames({name: others for _, name, others, _ in entries.values()})


def _with_nicknames(entries: dict[str, list[str]]) -> Roster:
    """Brackets hold nicknames, unless they are all that tells two students apart."""
    bare = {name: _BRACKETS.sub("", name).strip() or name for name in entries}
    uses = Counter(" ".join(words(name)) for name in bare.values())
    students = {}
    for name, cells in entries.items():
        cells = [*cells, *_BRACKETS.findall(name)]
        parts = (part.strip() for cell in cells for part in re.split(r"[,;/|]", cell))
        is_alone = uses[" ".join(words(bare[name]))] == 1
        students[bare[name] if is_alone else name] = [name, *filter(None, (*cells, *parts))]
    return Roster(students)


def _named(rows: _Rows) -> tuple[list[str], list[tuple[int, str]]]:
    """The headings, if there are any, and each name with its line."""
    for top, (_, cells) in enumerate(rows[:20]):
        # A title may read like a heading, but then a wider heading follows it.
        title = sum(map(bool, cells)) == 1 and any(_columns(c) for _, c in rows[top + 1 : top + 4])
        if not title and (columns := _columns(cells)):
            # Under a lone heading, a comma is part of the name.
            return _headings(cells), [
                (line, ", ".join(_texts(row)))
                if len(cells) == 1
                else (line, " ".join(row[at] for at in columns if at < len(row)))
                for line, row in rows[top + 1 :]
                if row != cells
            ]
    return [], _without_heading(rows)


def _headings(cells: Sequence[str]) -> list[str]:
    return [re.sub(r"[\W_]", "", cell.casefold()) for cell in cells]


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
    headings = _headings(cells)

    def find(wanted: Sequence[str]) -> list[int]:
        return [headings.index(word) for word in wanted if word in headings][:1]

    first, last, whole = find(_FIRST), find(_LAST), find((*_WHOLE, *_PERSON))
    if first and last:
        return first + last
    if (first or last) and (name := find(("name",))):
        return first + name + last
    return whole or first or last


def _texts(cells: Sequence[str]) -> list[str]:
    """Those that might be a name, or part of one."""
    return [cell for cell in cells if not _NO_NAME.fullmatch(cell) and not cell.endswith(":")]


def _without_heading(rows: _Rows) -> list[tuple[int, str]]:
    texts = [(line, kept) for line, cells in rows if (kept := _texts(cells))]
    if texts and any(cell.casefold().replace("-", "") == "email" for cell in texts[0][1]):
        raise InputError(f"line {texts[0][0]} has no column headed Name")
    full_names = all(" " in _BRACKETS.sub("", cells[0]) for _, cells in texts)
    if len(texts) == 1 and (full_names or len(texts[0][1]) > 2):
        return [(texts[0][0], cell) for cell in texts[0][1]]
    for line, cells in texts:
        if len(cells) > 2 and not full_names:
            raise InputError(f"line {line} has several columns: head the one with names Name")
    return [(line, cells[0] if full_names else ", ".join(cells)) for line, cells in texts]
