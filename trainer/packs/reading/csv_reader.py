"""A pack as a spreadsheet saves it: a header, a spot on each row, and perhaps a title above."""

import csv
import io
import re
from collections.abc import Iterator

from trainer.packs.pack import MOST_QUESTIONS
from trainer.packs.reading.cells import NUMBERS, check_not_converted, has_decimal_comma, with_points
from trainer.packs.reading.draft import PACK_KEYS, SPOT_KEYS, TOO_MANY, Draft, Entry, key_of
from trainer.text.cleaning import quoted

MOST_COLUMNS = 1_000
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 200
_WORDS = ("note", "title", "author", "lesson")
_LABELLED = re.compile(rf"({'|'.join(PACK_KEYS)}) *[:=] *(.*)", re.IGNORECASE | re.DOTALL)

_Row = tuple[int, list[str]]


def read_csv(text: str, draft: Draft) -> None:
    lines = text.split("\n", _HEADER_WITHIN)
    start, separator = _find_header(lines[:_HEADER_WITHIN], draft)
    _read_heading("\n".join(lines[:start]), separator, draft)
    (_, header), *rows = _rows("\n".join(lines[start:]), separator, start, draft)
    if len(header) > MOST_COLUMNS:
        raise draft.refusal(f"it has more than the limit of {MOST_COLUMNS:,} columns", start + 1)
    head, keys = Entry(line=start + 1), list[str | None]()
    for typed in header:
        key = draft.known_key(head, typed, (*SPOT_KEYS, *PACK_KEYS)) if typed else None
        if key and key in keys:
            draft.fault(head, key, "two columns have this name")
        keys.append(key)
    for line, cells in rows:
        if cells != header:
            entry = Entry(line=line, unread=set(head.unread))
            _read_row(entry, cells, header, keys, draft)
            if entry.values:
                draft.spots.append(entry)
    if len(draft.spots) > MOST_QUESTIONS:
        raise draft.refusal(TOO_MANY)
    _read_numbers(draft)


def _find_header(lines: list[str], draft: Draft) -> tuple[int, str]:
    """The line that names the most keys, and the separator between them."""

    def named(place: tuple[int, str]) -> int:
        cells = lines[place[0]][:2_000].split(place[1])[:60]
        return len(set(map(key_of, cells)).intersection(SPOT_KEYS))

    best = max(((at, mark) for at in range(len(lines)) for mark in _SEPARATORS), key=named)
    if not named(best):
        raise draft.refusal(
            "no row names the columns; start with a header such as "
            "stacks,blinds,ante,payouts,hero,all_in,hand,note"
        )
    return best


def _split(text: str, separator: str, *, strict: bool) -> Iterator[_Row]:
    """The rows that hold anything, each with the line it starts on."""
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                while not cells[-1].strip():
                    cells.pop()
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise csv.Error(line, "limit" in str(error)) from None


def _rows(text: str, separator: str, above: int, draft: Draft) -> list[_Row]:
    # Columns that were lined up by hand leave spaces after a closing quote.
    padded = re.compile(rf'(?<!")" ++(?=[{separator}\n]|\Z)')
    rows: list[_Row] = []
    try:
        for line, cells in _split(padded.sub('"', text), separator, strict=True):
            rows.append((line + above, [cell.strip() for cell in cells]))
            if len(rows) > MOST_QUESTIONS + 1:
                raise draft.refusal(TOO_MANY)
    except csv.Error as error:
        line, too_long = error.args
        cause = 'a quotation mark is not closed; inside quotes, write one as ""'
        if too_long:
            cause = "a cell is longer than the limit, or its quotation mark is not closed"
        raise draft.refusal(cause, line + above) from None
    return rows


def _read_heading(text: str, separator: str, draft: Draft) -> None:
    """Rows such as `Author: Ann` give that key. Of the rest, the first is the title."""
    try:
        rows = list(_split(text, separator, strict=False))
    except csv.Error as error:
        raise draft.refusal("a cell is longer than the limit", error.args[0]) from None
    joint = " " if separator == "\t" else f"{separator} "
    others = []
    for line, cells in rows:
        first, *rest = (cell.strip() for cell in cells if cell.strip())
        whole = joint.join([first, *rest])
        if rest and key_of(first) in PACK_KEYS:
            _set_for_pack(key_of(first), joint.join(rest), line, draft)
        elif labelled := _LABELLED.fullmatch(whole):
            _set_for_pack(labelled[1].lower(), labelled[2], line, draft)
        elif not re.fullmatch(r"sep=.?", whole, re.IGNORECASE):
            others.append(whole.lstrip("# "))
    if others and "title" not in draft.top.values:
        draft.top.values["title"] = others.pop(0)
    if others:
        lesson = str(draft.top.values.get("lesson", ""))
        draft.top.values["lesson"] = "\n".join([lesson, *others])


def _set_for_pack(key: str, value: str, line: int, draft: Draft) -> None:
    draft.top.lines.setdefault(key, line)
    if (earlier := draft.top.values.setdefault(key, value)) != value:
        cause = f"the pack has one {key}, and it is already {quoted(str(earlier))}"
        draft.fault(Entry(line=line), key, cause)


def _read_row(
    entry: Entry, cells: list[str], header: list[str], keys: list[str | None], draft: Draft
) -> None:
    for column, cell in enumerate(cells):
        if not cell:
            continue
        if column >= len(header) or not header[column]:
            draft.fault(
                entry,
                None,
                f"column {column + 1} holds {quoted(cell)} but has no name in the header; "
                'put "quotes" round a cell that has a comma or another separator in it',
            )
            entry.values.clear()
            return
        if (key := keys[column]) is None:
            continue
        if key not in _WORDS:
            # The two ways of making a spreadsheet keep a cell as text.
            cell = cell.removeprefix('="').strip("'\"“”‘’ ")
        if key in PACK_KEYS:
            _set_for_pack(key, cell, entry.line or 0, draft)
        else:
            entry.values[key] = cell


def _read_numbers(draft: Draft) -> None:
    cells = [
        (entry, key, str(value))
        for entry in draft.spots
        for key, value in entry.values.items()
        if key in NUMBERS
    ]
    decimal_commas = any(has_decimal_comma(key, cell) for _, key, cell in cells)
    for entry, key, cell in cells:
        del entry.values[key]
        entry.unread.add(key)
        with draft.reading(entry, key):
            check_not_converted(key, cell)
            entry.values[key] = with_points(key, cell, decimal_commas=decimal_commas)
