"""CSV files for spreadsheets, in which text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from trainer.store.files import write_text
from trainer.text.cleaning import harmless

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def _cell(value: object) -> object:
    """A leading apostrophe stops a spreadsheet from running text as a formula."""
    if not isinstance(value, str):
        return value
    text = harmless(value)
    if text.lstrip().startswith(_FORMULA_STARTS) or value.startswith(("\t", "\r", "\n")):
        return f"'{text}"
    return text


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Pass numbers as numbers: a negative one given as text is taken for a formula."""
    text = io.StringIO()
    # Quoting all text keeps it in one cell where the separator is a semicolon.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_cell, header))
    writer.writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    # Excel takes a file for UTF-8 only if it starts with the byte order mark.
    write_text(path, csv_text(header, rows), "utf-8-sig")
