"""Excel workbooks as rows of text and numbers, each cell as its author sees it."""

import io
import re
import warnings
import zipfile
from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from trainer.errors import InputError
from trainer.store.files import named, read_bytes, replacing
from trainer.text.amounts import MONEY, Amount
from trainer.text.cleaning import harmless
from trainer.text.names import first_few

ENDINGS = (".xlsx", ".xlsm")
MOST_UNPACKED = 20_000_000
MOST_ROWS = 20_000
MOST_CELLS = 500_000
_MOST_BEFORE_SLIMMING = 120_000_000
_AUTHOR = "pushfold"

Cell = str | Amount

_EMPTY_ROWS = re.compile(rb'(?:<row r="[^<>]*+(?:(?<=/)>|>(?:<c [^<>]*+(?<=/)>)*+</row>))++')
# A formula whose result is empty text is marked t="str".
_FORMULA = re.compile(
    rb'<c r="(\w+)"(?![^<>]*t="str")[^<>]*+><f[^<>]*+>(?:[^<>]*+</f>)?'
    rb"(?:<v ?/>|<v>([^<>]*+)</v>)?</c>"
)
_STALE = re.compile(rb'fullCalcOnLoad="(?:1|true)"')
# A "Strict Open XML" workbook differs from the usual kind by these names.
_NAMESPACES = {
    b"http://purl.oclc.org/ooxml/%s/%s" % names: b"http://schemas.openxmlformats.org/%s/2006/%s"
    % names
    for names in ((b"spreadsheetml", b"main"), (b"officeDocument", b"relationships"))
}


class Worksheet(msgspec.Struct, tag=1, tag_field="format"):
    """Rows and columns count from 0. The library of packs keeps it as JSON."""

    rows: list[list[Cell]]
    """Empty rows keep their places, and no row ends in an empty cell."""
    hidden_rows: set[int] = set()
    hidden_columns: set[int] = set()
    merged: set[tuple[int, int]] = set()
    """The row and column of each cell that only continues the one above it."""
    unused: list[str] = []
    """Warnings of what its author sees and a pack can't use, such as comments."""


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in ENDINGS


def read_sheets(path: Path, most_bytes: int) -> dict[str, Worksheet]:
    """By name, leaving out those that are hidden or empty."""
    from openpyxl import load_workbook

    with named(path, "read"):
        if path.stat().st_size > most_bytes:
            raise InputError(_too_large(most_bytes, str(path)))
    data = read_bytes(path, most_bytes)
    try:
        plain, is_stale = _slimmed(data)
        # openpyxl warns of every style and extension that it doesn't know.
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(plain, read_only=True, data_only=True, keep_links=False)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return {sheet.title: read for sheet in shown if (read := _read(sheet, is_stale)).rows}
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
                cell.font, cell.comment = Font(bold=True), Comment(tip, _AUTHOR, 120, 320)
        whole = sheet.column_dimensions[column[0].column_letter]
        whole.number_format = "@"
        whole.width = min(28, 3 + max(len(str(cell.value or "")) for cell in column))
    with replacing(path) as scratch:
        book.save(scratch)


def _slimmed(data: bytes) -> tuple[io.BytesIO, bool]:
    """The workbook without its empty rows, and whether its formulas await a result.

    Formatting a whole sheet leaves a million of those, which openpyxl takes a minute to read.
    """
    plain, is_stale = io.BytesIO(), False
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(plain, "w") as slim:
        if sum(part.file_size for part in archive.infolist()) > _MOST_BEFORE_SLIMMING:
            raise InputError(_too_large(MOST_UNPACKED, "unpacked, it"))
        for name in archive.namelist():
            xml = archive.read(name)
            if "worksheets/" in name:
                xml = _EMPTY_ROWS.sub(b"", xml)
            is_stale = is_stale or bool(name.endswith("workbook.xml") and _STALE.search(xml))
            for strict, usual in _NAMESPACES.items():
                xml = xml.replace(strict, usual)
            if plain.tell() + len(xml) > MOST_UNPACKED:
                raise InputError(_too_large(MOST_UNPACKED, "unpacked, it"))
            slim.writestr(name, xml)
    return plain, is_stale


def _too_large(limit: int, what: str) -> str:
    return (
        f"{what} is larger than the limit of {limit:,} bytes. If it holds little, empty rows are "
        "formatted far down the sheet: delete those below your last row, or save it as CSV"
    )


def _read(sheet: Any, is_stale: bool) -> Worksheet:
    # Only openpyxl's parser tells what is hidden or merged, short of loading every style.
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.worksheet._reader import WorkSheetParser

    with sheet._get_source() as source:
        xml = source.read()
    for name, result in _FORMULA.findall(xml):
        # A program that can't calculate writes 0 for each result, and asks for them to be redone.
        if not result or (is_stale and result == b"0"):
            raise InputError(
                f"the formula in {name.decode()} of the sheet {sheet.title!r} was never "
                "calculated; open the workbook in a spreadsheet and save it"
            )
    book, read, count, struck = sheet.parent, Worksheet([]), 0, list[str]()
    formats = book.epoch, book._date_formats, book._timedelta_formats
    parser = WorkSheetParser(io.BytesIO(xml), sheet._shared_strings, True, *formats)
    for number, found in parser.parse():
        row = [ReadOnlyCell(sheet, **each) for each in found]
        cells = {cell.column: _cell(cell) for cell in row}
        struck += [cell.coordinate for cell in row if cell.value is not None and cell.font.strike]
        if width := max((column for column in cells if str(cells[column]).strip()), default=0):
            if (count := count + width) > MOST_CELLS or number > MOST_ROWS:
                raise InputError(
                    f"the sheet {sheet.title!r} is past the limit of {MOST_ROWS:,} rows "
                    f"or {MOST_CELLS:,} cells"
                )
            read.rows += [[] for _ in range(len(read.rows), number)]
            read.rows[number - 1] = [cells.get(column + 1, "") for column in range(width)]
    read.hidden_rows = {int(row) - 1 for row, look in parser.row_dimensions.items() if _hides(look)}
    for look in filter(_hides, parser.column_dimensions.values()):
        read.hidden_columns.update(range(int(look["min"]) - 1, min(int(look["max"]), 2**14)))
    for area in parser.merged_cells.mergeCell[:MOST_ROWS] if parser.merged_cells else ():
        _fill_merged(read, area.min_col - 1, area.min_row - 1, area.max_row)
    if struck:
        cause = "what is struck through still counts; hide or delete it to leave it out"
        read.unused.append(f"in {first_few(struck)}, {cause}")
    if commented := _commented(sheet):
        read.unused.append(f"in {first_few(commented)}, comments are not read; use a Notes column")
    return read


def _commented(sheet: Any) -> list[str]:
    """The cells with a comment, other than the tips that `write_workbook` leaves."""
    from openpyxl.comments.comment_sheet import CommentSheet
    from openpyxl.packaging.relationship import get_dependents, get_rels_path
    from openpyxl.xml.constants import COMMENTS_NS
    from openpyxl.xml.functions import fromstring

    archive, links = sheet.parent._archive, get_rels_path(sheet._worksheet_path)
    parts = get_dependents(archive, links).find(COMMENTS_NS) if links in archive.namelist() else ()
    notes = (CommentSheet.from_tree(fromstring(archive.read(part.target))) for part in parts)
    return [cell for each in notes for cell, note in each.comments if note.author != _AUTHOR]


def _hides(look: Mapping[str, str]) -> bool:
    size = float(look.get("ht") or look.get("width") or 1)
    return look.get("hidden") in ("1", "true") or size < 0.1


def _fill_merged(sheet: Worksheet, column: int, top: int, end: int) -> None:
    """A cell that is merged down several rows belongs to each of them that isn't empty."""
    if top < len(sheet.rows) and column < len(sheet.rows[top]):
        for number, row in enumerate(sheet.rows[top + 1 : end], top + 1):
            if row:
                row += [""] * (column + 1 - len(row))
                row[column] = sheet.rows[top][column]
                sheet.merged.add((number, column))


def _cell(cell: Any) -> Cell:
    """A number keeps the unit that its format shows."""
    from openpyxl.utils.escape import unescape

    value = cell.value
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    if type(value) not in (int, float):
        return "" if value is None else harmless(unescape(str(value)))
    # In `[$€-407]` the dollar sign only opens a code, and in `_$` it only leaves a gap.
    shown = re.sub(r"\[\$|_.|\\", "", cell.number_format).lower()
    unit = next((sign for sign in ("%", "bb", *MONEY) if sign in shown), "")
    if unit == "%" and not re.search(r'["\\] ?%', cell.number_format):
        value = float(f"{value * 100:.12g}")
    elif re.search(r'[0#]"? ?"?k\b', shown):
        value *= 1000
    # A spreadsheet shows 15 digits, and keeps what is left of its sums beyond them.
    return Amount(float(f"{value:.15g}"), unit)
