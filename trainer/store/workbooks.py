"""Excel workbooks as rows of text, each cell as its author sees it."""

import io
import re
import warnings
import zipfile
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any

from trainer.errors import InputError
from trainer.store.files import read_bytes, replacing
from trainer.text.amounts import MONEY

ENDINGS = (".xlsx", ".xlsm")
MOST_UNPACKED = 20_000_000
MOST_ROWS = 20_000
MOST_CELLS = 500_000

Rows = list[list[str]]
"""Row 1 comes first. Empty rows keep their places, and no row ends in an empty cell."""

_MERGED = re.compile(r'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
# A formula with no result beside it. One whose result is empty text is marked t="str".
_UNCALCULATED = re.compile(
    r'<c r="(\w+)"(?![^<>]*t="str")[^<>]*+><f[^<>]*+>[^<>]*+</f>(?:<v ?/>|<v></v>)?</c>'
)


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in ENDINGS


def sheet_rows(path: Path, most_bytes: int) -> Rows:
    """Of the first sheet that holds anything."""
    return next(iter(read_sheets(path, most_bytes).values()), [])


def read_sheets(path: Path, most_bytes: int) -> dict[str, Rows]:
    """By name, leaving out those that are hidden or empty."""
    data = read_bytes(path, most_bytes)
    try:
        return _sheets(data)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except Exception as error:  # openpyxl lets a damaged file raise errors of every kind.
        raise InputError(
            f"{path}: it is damaged, has a password, or is not a workbook; "
            "save it again as .xlsx or as CSV"
        ) from error


def write_workbook(
    path: Path, name: str, rows: Sequence[Sequence[str]], tips: Mapping[str, str]
) -> None:
    """One sheet, formatted as text so that `5/10` won't become a date.

    A cell that is among the `tips` is a heading: it is bold, with its tip as a comment.
    """
    from openpyxl import Workbook
    from openpyxl.comments import Comment
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = name
    for row in rows:
        sheet.append(list(row))
    for column in sheet.iter_cols():
        for cell in column:
            cell.number_format, cell.data_type = "@", "s"
            if tip := tips.get(str(cell.value)):
                cell.font, cell.comment = Font(bold=True), Comment(tip, "pushfold", 120, 320)
        whole = sheet.column_dimensions[column[0].column_letter]
        whole.number_format = "@"
        whole.width = min(28, 3 + max(len(str(cell.value or "")) for cell in column))
    with replacing(path) as scratch:
        book.save(scratch)


def _sheets(data: bytes) -> dict[str, Rows]:
    from openpyxl import load_workbook

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            raise InputError(f"unpacked, it is larger than the limit of {MOST_UNPACKED:,} bytes")
    # openpyxl warns of every style and extension that it doesn't know.
    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        return {sheet.title: rows for sheet in shown if (rows := _rows(sheet))}


def _rows(sheet: Any) -> Rows:
    # Read-only openpyxl tells of neither merged cells nor formulas that were never worked out.
    with sheet._get_source() as source:
        xml = source.read().decode(errors="replace")
    if formula := _UNCALCULATED.search(xml):
        raise InputError(
            f"the formula in {formula[1]} of the sheet {sheet.title!r} has no result yet; "
            "open the workbook in a spreadsheet and save it"
        )
    sheet.reset_dimensions()  # Some programs state the sheet's size wrongly.
    rows: Rows = []
    cells = 0
    # A sheet has at most 2 ** 20 rows, and formatting alone can reach the last of them.
    for number, row in enumerate(islice(sheet.rows, 2**20), 1):
        cells += len(row)
        texts = [_text(cell) for cell in row]
        while texts and not texts[-1].strip():
            texts.pop()
        if cells > MOST_CELLS or (texts and number > MOST_ROWS):
            raise InputError(
                f"the sheet {sheet.title!r} is past the limit of {MOST_ROWS:,} rows "
                f"or {MOST_CELLS:,} cells"
            )
        if texts:
            rows += [[] for _ in range(len(rows) + 1, number)]
            rows.append(texts)
    _fill_merged(rows, xml)
    return rows


def _fill_merged(rows: Rows, xml: str) -> None:
    """A cell that is merged down several rows belongs to each of them that isn't empty."""
    from openpyxl.utils import column_index_from_string

    for letters, first, last in _MERGED.findall(xml)[:MOST_ROWS]:
        column, merged = column_index_from_string(letters) - 1, rows[int(first) - 1 : int(last)]
        if merged and column < len(merged[0]):
            for row in filter(None, merged[1:]):
                row += [""] * (column + 1 - len(row))
                row[column] = merged[0][column]


def _text(cell: Any) -> str:
    """A number keeps the percent or currency sign that its format shows."""
    value = cell.value
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    if type(value) not in (int, float):
        return "" if value is None else str(value)
    # In `[$€-407]` the dollar sign only opens a code, and in `_$` it only leaves a gap.
    shown = re.sub(r"\[\$|_.", "", cell.number_format)
    if "%" in shown:
        is_quoted = re.search(r'["\\] ?%', shown)
        return f"{value if is_quoted else value * 100:.12g}%"
    if re.search("bb", shown.replace("\\", ""), re.IGNORECASE):
        return f"{value:.15g}bb"
    return next((sign for sign in MONEY if sign in shown), "") + f"{value:.15g}"
