"""A pack's CSV text, split into the header, the rows below it and the rows above it."""

import csv
import io
import re
from collections.abc import Iterator

import msgspec

from trainer.packs.pack import MOST_QUESTIONS
from trainer.packs.reading.cells import Row
from trainer.packs.reading.columns import keys_named
from trainer.packs.reading.draft import TOO_MANY, Draft
from trainer.packs.reading.keys import SPOT_KEYS, key_of
from trainer.packs.reading.sheet import read_sheet
from trainer.store.workbooks import Cell, Worksheet
from trainer.text.cleaning import quoted

HEADER_WITHIN = 200
_SEPARATORS = ",;\t|"
_NO_HEADER = (
    "no row names the columns; start with a header such as "
    "stacks,blinds,ante,payouts,hero,all_in,hand,note"
)


def read_csv(text: str, draft: Draft) -> None:
    lines = text.split("\n", HEADER_WITHIN)
    start, separator = _find_header(lines[:HEADER_WITHIN], draft)
    heading = _rows("\n".join(lines[:start]), separator, 0, draft, strict=False)
    # Columns that were lined up by hand leave spaces after a closing quote.
    below = re.sub(rf'(?<!")" ++(?=[{separator}\n]|\Z)', '"', "\n".join(lines[start:]))
    rows = _rows(below, separator, start, draft, strict=True)
    read_sheet(heading, rows, " " if separator == "\t" else f"{separator} ", draft)


def read_workbook_text(text: str, draft: Draft) -> None:
    """A workbook's sheet, as `files.pack_text` writes it. Places are rows, not lines."""
    draft.top.unit = draft.defaults.unit = "row"
    try:
        if text.startswith('{"'):
            sheet = msgspec.json.decode(text, type=Worksheet)
        else:  # The library used to keep a workbook as CSV.
            sheet = Worksheet([list(row) for row in csv.reader(io.StringIO(text))])
    except (csv.Error, msgspec.MsgspecError) as error:
        raise draft.refusal(f"its copy can't be read: {error}") from None
    rows = list(_shown_columns(sheet, draft))
    named = [keys_named(row.cells) for row in rows[:HEADER_WITHIN]]
    if not any(named):
        raise draft.refusal(_NO_HEADER)
    start = named.index(max(named))
    read_sheet(rows[:start], rows[start:], " ", draft)


def _shown_columns(sheet: Worksheet, draft: Draft) -> Iterator[Row]:
    """The rows that hold anything, without the cells of hidden columns."""
    hidden: dict[int, Cell] = {}
    for number, row in enumerate(sheet.rows):
        cells = [cell.strip() if isinstance(cell, str) else cell for cell in row]
        for column in sheet.hidden_columns.intersection(range(len(cells))):
            if cells[column]:
                hidden.setdefault(column, cells[column])
            cells[column] = ""
        merged = frozenset(at for at in range(len(cells)) if (number, at) in sheet.merged)
        if any(cells):
            yield Row(number + 1, cells, number in sheet.hidden_rows, merged)
    for column, first in sorted(hidden.items()):
        draft.warnings.append(f"column {column + 1} ({quoted(str(first))}) is hidden, and left out")


def _find_header(lines: list[str], draft: Draft) -> tuple[int, str]:
    """The line that names the most keys, and the separator between them."""

    def named(place: tuple[int, str]) -> tuple[int, int]:
        cells = lines[place[0]][:2_000].replace('"', "").split(place[1])[:60]
        # Of two lines that name as many, the header is the one with the manual's own words.
        return keys_named(cells), len(set(map(key_of, cells)).intersection(SPOT_KEYS))

    best = max(((at, mark) for at in range(len(lines)) for mark in _SEPARATORS), key=named)
    if not any(named(best)):
        raise draft.refusal(_NO_HEADER)
    return best


def _rows(text: str, separator: str, above: int, draft: Draft, *, strict: bool) -> list[Row]:
    """The rows that hold anything, each with the line it starts on."""
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    rows, line = list[Row](), above + 1
    try:
        for cells in reader:
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                rows.append(Row(line, [cell.strip() for cell in cells]))
            if len(rows) > MOST_QUESTIONS + 1:
                raise draft.refusal(TOO_MANY)
            line = above + reader.line_num + 1
    except csv.Error:
        cause = "a quotation mark is not closed, or a cell is longer than the limit"
        raise draft.refusal(f'{cause}; inside quotes, write a quotation mark as ""', line) from None
    return rows
