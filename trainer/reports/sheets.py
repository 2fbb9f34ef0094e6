"""The one table of figures: commands, screens and web pages all draw a `Sheet`."""

import textwrap
import unicodedata
from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from trainer.text.cleaning import printable

_WIDTH = 78
"""An 80-column terminal, less a margin."""
_NARROWEST_PROSE = 12


class Sheet(NamedTuple):
    """A title, a table and notes, any of which may be empty. Drawing cleans all of its text."""

    title: str
    rows: Sequence[Sequence[str]] = ()
    """A table, with its headings first."""
    notes: Sequence[str] = ()
    prose: Collection[int] = ()
    """Columns of words, from 0, which are set to the left and wrapped to fit."""
    bars: Sequence[float] = ()
    """A share from 0 to 1 for each row under the headings, which a web page draws beside it."""
    bars_are_bad: bool = False
    """Whether a longer bar is worse, as with a rate of errors."""

    def is_figure(self, column: int) -> bool:
        """Figures are set to the right. The first column names the row."""
        return column > 0 and column not in self.prose

    @property
    def table(self) -> list[str]:
        """The rows as lines of text, in columns."""
        rows = [[printable(cell) for cell in row] for row in self.rows]
        widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
        while self.prose and widths and sum(widths) + 2 * len(widths) > _WIDTH:
            widest = max(self.prose, key=widths.__getitem__)
            if widths[widest] <= _NARROWEST_PROSE:
                break
            widths[widest] -= 1
        most = _WIDTH if self.prose else _WIDTH - 2
        gap = "  " if sum(widths) + 2 * len(widths) <= most else " "
        lines = []
        for row in rows:
            for cells in zip_longest(*map(_wrapped, row, widths), fillvalue=""):
                padded = map(self._padded, range(len(cells)), cells, widths)
                lines.append(gap.join(padded).rstrip())
        return lines

    def _padded(self, column: int, cell: str, width: int) -> str:
        padding = " " * (width - _width(cell))
        return padding + cell if self.is_figure(column) else cell + padding


class Report(NamedTuple):
    """What a command found: as JSON for a script, and as sheets for a reader."""

    json: dict[str, Any]
    sheets: Sequence[Sheet]


def _wrapped(cell: str, width: int) -> list[str]:
    return [cell] if _width(cell) <= width else textwrap.wrap(cell, width)


def _width(text: str) -> int:
    """In a terminal, where Chinese characters take two columns and combining accents none."""
    if text.isascii():
        return len(text)
    spacing = (each for each in text if unicodedata.category(each) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in spacing)
