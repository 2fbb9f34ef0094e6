"""The 13 × 13 grid of starting hands."""

from collections.abc import Iterable, Mapping

from textual.content import Content
from textual.widget import Widget

from trainer.cards.hands import HANDS
from trainer.tui import glyphs
from trainer.tui.widgets.canvas import Canvas

PLAYED = "bold $felt-text on $range-in"
MIXED = "underline $felt-text on $range-mixed"
FOLDED = "$foreground 40% on $surface"
MARKED = "bold $suit-s on $chip"
ALMOST_NEVER = 0.05


class RangeGrid(Widget):
    """Hands in the range are named and the rest are dots, so it reads without colour.

    It needs 40 columns. With 53 or more, hands are written with their `s` or `o`.
    """

    DEFAULT_CSS = "RangeGrid { width: 40; height: 13; text-wrap: nowrap; }"

    _weights: tuple[float, ...] = (0.0,) * len(HANDS)
    _marked: str | None = None

    _flags: Mapping[str, tuple[str, str]] = {}

    def show(
        self,
        weights: Iterable[float],
        marked: str | None = None,
        flags: Mapping[str, tuple[str, str]] | None = None,
    ) -> None:
        """`weights` are by hand, in the order of `HANDS`. The marked hand gets brackets.

        A hand in `flags` is named after the sign given, and in the style given.
        """
        self._weights, self._marked, self._flags = tuple(weights), marked, flags or {}
        self.refresh()

    @staticmethod
    def drawn(weights: Iterable[float], step: int) -> Canvas:
        """The bare grid, at so many columns a hand."""
        canvas = Canvas(13 * step + 1, 13)
        for index, weight in enumerate(weights):
            row, column = divmod(index, 13)
            style = FOLDED if weight < ALMOST_NEVER else PLAYED
            style = MIXED if ALMOST_NEVER <= weight <= 1 - ALMOST_NEVER else style
            name = f" {glyphs.DOT}" if style == FOLDED else HANDS[index][: step - 1]
            # The last column also fills the margin that a closing bracket may need.
            canvas.write(column * step, row, f" {name}".ljust(step + (column == 12)), style)
        return canvas

    def render(self) -> Content:
        step = max(3, (self.size.width - 1) // 13)
        letters = min(3, step - 1)
        canvas = self.drawn(self._weights, step)
        for hand, (sign, style) in self._flags.items():
            row, column = divmod(HANDS.index(hand), 13)
            canvas.write(column * step, row, f"{sign}{hand[:letters]}".ljust(step), style)
        if self._marked:
            row, column = divmod(HANDS.index(self._marked), 13)
            canvas.write(column * step, row, f"[{self._marked[:letters]}]", MARKED)
        return canvas.content()
