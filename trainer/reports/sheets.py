"""Results as titled blocks of plain text, which a command and a screen show alike."""

from collections.abc import Sequence
from typing import NamedTuple


class Sheet(NamedTuple):
    title: str
    rows: Sequence[Sequence[str]] = ()
    """A table, with its headings first."""
    notes: Sequence[str] = ()

    @property
    def table(self) -> list[str]:
        """The rows in columns, the first to the left and the figures to the right."""
        widths = [max(map(len, column)) for column in zip(*self.rows, strict=True)]
        gap = "  " if sum(widths) + 2 * len(widths) <= 76 else " "
        return [
            gap.join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
            for row in self.rows
        ]
