"""The 13 × 13 grid of starting hands."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from textual.content import Content
from textual.widget import Widget

from trainer.cards.hands import GRID_RANKS, HAND_INDEX, HANDS
from trainer.spots.action_grid import ActionGrid, GridHand
from trainer.text.figures import percent
from trainer.tui import glyphs
from trainer.tui.text import KEY, MUTED
from trainer.tui.widgets.canvas import Canvas

PLAYED = "bold $felt-text on $range-in"
MIXED = "underline $felt-text on $range-mixed"
FOLDED = "$foreground 40% on $surface"
MARKED = "bold $suit-s on $chip"
ALMOST_NEVER = 0.05
ACTION_STYLES = {
    "fold": FOLDED,
    "check": "$foreground 70% on $surface",
    "call": "bold $felt-text on $range-call",
    "raise": "bold $felt-text on $range-raise",
    "all-in": PLAYED,
}


class Cell(NamedTuple):
    """What stands for one hand. By default it is the dot of a hand that is not played."""

    text: str = f" {glyphs.DOT}"
    style: str = FOLDED
    sign: str = " "
    """One character, before the text."""
    below: str = ""
    """The second line, in a cell that has two."""


def weight_cell(hand: str, weight: float) -> Cell:
    """Hands in the range are named and the rest are dots, so it reads without colour."""
    if weight < ALMOST_NEVER:
        return Cell()
    return Cell(hand, PLAYED if weight > 1 - ALMOST_NEVER else MIXED)


def action_cell(hand: GridHand) -> Cell:
    """A letter for what the hand does, or a blank if it never gets to the decision."""
    if hand.kind is None:
        return Cell("", "")
    return Cell(hand.letters.replace(".", glyphs.DOT), ACTION_STYLES[hand.kind])


def action_legend(grid: ActionGrid) -> Content:
    """The actions that put chips in, each with its letter and its share of the hands."""
    return Content(" ").join(
        Content.assemble(
            (action.letter, ACTION_STYLES[action.kind]),
            (f" {action.word} {percent(action.share)}", MUTED),
        )
        for action in grid.actions
        if action.kind != "fold"
    )


class GridLayout(NamedTuple):
    """The size of a cell, and the room left for the ranks down the side and along the top."""

    width: int
    height: int = 1
    left: int = 0
    top: int = 0

    def corner(self, hand: str) -> tuple[int, int]:
        row, column = divmod(HAND_INDEX[hand], 13)
        return self.left + column * self.width, self.top + row * self.height

    def hand_at(self, x: int, y: int) -> str | None:
        row, column = (y - self.top) // self.height, (x - self.left) // self.width
        return HANDS[13 * row + column] if 0 <= row < 13 and 0 <= column < 13 else None

    def draw(
        self, cells: Sequence[Cell], marked: str | None = None, mark: str | None = None
    ) -> Canvas:
        """The cells are in the order of `HANDS`. The marked hand has its name, or else `mark`,
        in brackets."""
        canvas = Canvas(self.left + 13 * self.width + 1, self.top + 13 * self.height)
        room = self.width - 1
        for hand, cell in zip(HANDS, cells, strict=True):
            x, y = self.corner(hand)
            # One column too wide: the next cell covers it, and the last fills the margin.
            lines = f"{cell.sign}{cell.text[:room]}", f" {cell.below[:room]}"
            for row, text in enumerate(lines[: self.height]):
                canvas.write(x, y + row, text.ljust(self.width + 1), cell.style)
        # A column's rank stands over the middle of a hand's name, or over an action's letter.
        indent = 2 if room > 2 and any(len(cell.text) > 2 for cell in cells) else 1
        for rank in GRID_RANKS:
            self._write_ranks(canvas, rank + rank, MUTED, indent)
        if marked:
            x, y = self.corner(marked)
            canvas.write(x, y, f"[{(mark or marked)[:room]}]".ljust(self.width), MARKED)
            self._write_ranks(canvas, marked, KEY, indent)
            # The closing bracket must not hide the next hand's sign.
            after = self.hand_at(x + self.width, y)
            if after and (sign := cells[HAND_INDEX[after]].sign.strip()):
                canvas.write(x + self.width, y, sign, "bold")
        return canvas

    def _write_ranks(self, canvas: Canvas, hand: str, style: str, indent: int) -> None:
        (x, y), (row, column) = self.corner(hand), divmod(HAND_INDEX[hand], 13)
        if self.top:
            canvas.write(x + indent, 0, GRID_RANKS[column], style)
        if self.left:
            canvas.write(0, y, GRID_RANKS[row], style)


class RangeGrid(Widget):
    """It needs 40 columns. With 53 or more, hands are written with their `s` or `o`."""

    DEFAULT_CSS = """
    RangeGrid { width: 40; height: 13; text-wrap: nowrap; }
    RangeGrid.lettered { height: 14; }
    """

    _cells: Sequence[Cell] = (Cell(),) * len(HANDS)
    _marked: str | None = None

    @property
    def grid_layout(self) -> GridLayout:
        if self.has_class("lettered"):
            return GridLayout(max(3, (self.size.width - 2) // 13), left=1, top=1)
        return GridLayout(max(3, (self.size.width - 1) // 13))

    def show(
        self,
        weights: Iterable[float],
        marked: str | None = None,
        flagged: Mapping[str, Cell] | None = None,
    ) -> None:
        """`weights` are in the order of `HANDS`. A flagged hand gets the cell given for it."""
        cells = dict(zip(HANDS, map(weight_cell, HANDS, weights), strict=True))
        self._show([*{**cells, **(flagged or {})}.values()], marked, lettered=False)

    def show_actions(self, grid: ActionGrid, marked: str | None = None) -> None:
        """Letters name no hands, so this has the ranks round it, and needs 41 × 14."""
        self._show([*map(action_cell, grid.hands)], marked, lettered=True)

    def _show(self, cells: Sequence[Cell], marked: str | None, lettered: bool) -> None:
        self._cells, self._marked = cells, marked
        self.set_class(lettered, "lettered").refresh()

    def render(self) -> Content:
        cells, marked = self._cells, self._marked
        mark = cells[HAND_INDEX[marked]].text if marked and self.has_class("lettered") else None
        return self.grid_layout.draw(cells, marked, mark).content()
