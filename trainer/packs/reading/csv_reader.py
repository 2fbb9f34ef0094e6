"""A pack's CSV text, split into the header, the rows below it and the rows above it."""

import csv
import io
import re
from collections.abc import Iterator

from trainer.packs.pack import MOST_QUESTIONS
from trainer.packs.reading.columns import keys_named
from trainer.packs.reading.draft import TOO_MANY, Draft
from trainer.packs.reading.keys import SPOT_KEYS, key_of
from trainer.packs.reading.sheet import Row, read_sheet

HEADER_WITHIN = 200
_SEPARATORS = ",;\t|"
_NO_HEADER = (
    "no row names the columns; start with a header such as "
    "stacks,blinds,ante,payouts,hero,all_in,hand,note"
)


def read_csv(text: str, draft: Draft) -> None:
    lines = text.split("\n", HEADER_WITHIN)
    start, separator = _find_header(lines[:HEADER_WITHIN], draft)
    try:
        heading = list(_split("\n".join(lines[:start]), separator, strict=False))
    except csv.Error as error:
        raise draft.refusal("a cell is longer than the limit", error.args[0]) from None
    rows = _rows("\n".join(lines[start:]), separator, start, draft)
    read_sheet(heading, rows, " " if separator == "\t" else f"{separator} ", draft)


def read_workbook_text(text: str, draft: Draft) -> None:
    """A workbook's sheet, as `files.pack_text` writes it. Places are rows, not lines."""
    draft.top.unit = draft.defaults.unit = "row"
    try:
        every = [[cell.strip() for cell in row] for row in csv.reader(io.StringIO(text))]
    except csv.Error:
        raise draft.refusal("a cell is longer than the limit") from None
    rows = [(number, cells) for number, cells in enumerate(every, 1) if any(cells)]
    named = [keys_named(cells) for _, cells in rows[:HEADER_WITHIN]]
    if not any(named):
        raise draft.refusal(_NO_HEADER)
    start = named.index(max(named))
    read_sheet(rows[:start], rows[start:], " ", draft)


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


def _split(text: str, separator: str, *, strict: bool) -> Iterator[Row]:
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


def _rows(text: str, separator: str, above: int, draft: Draft) -> list[Row]:
    # Columns that were lined up by hand leave spaces after a closing quote.
    padded = re.compile(rf'(?<!")" ++(?=[{separator}\n]|\Z)')
    rows: list[Row] = []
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
