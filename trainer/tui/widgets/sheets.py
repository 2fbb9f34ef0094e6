"""Sheets of figures, styled for a screen."""

from collections.abc import Iterable

from textual.content import Content

from trainer.reports.sheets import Sheet
from trainer.tui.text import KEY, plain

_MOST_LINES = 200


def sheets_content(sheets: Iterable[Sheet]) -> Content:
    blocks = []
    for sheet in sheets:
        table = sheet.table
        if len(table) > _MOST_LINES:
            hidden = f"... and {len(table) - _MOST_LINES:,} more, which the command lists"
            table = [*table[: _MOST_LINES - 1], hidden, table[-1]]
        lines = [
            *([plain(sheet.title, KEY)] if sheet.title else []),
            *(plain(line, "" if number else "bold") for number, line in enumerate(table)),
            *map(plain, sheet.notes),
        ]
        blocks.append(Content("\n").join(lines))
    return Content("\n\n").join(blocks)
