"""The countdown of a decision."""

import math

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from trainer.tui import glyphs

_HURRY = 5
_LONGEST_BAR = 30


class ShotClock(Widget):
    """A bar that shrinks by the second, with the figure in its middle."""

    DEFAULT_CSS = """
    ShotClock { height: 1; dock: bottom; text-align: center; display: none; }
    """

    left: reactive[float | None] = reactive(None)
    """Seconds, or None for no clock."""

    def validate_left(self, left: float | None) -> float | None:
        return left and math.ceil(left)

    def watch_left(self, left: float | None) -> None:
        self.display = left is not None

    def render(self) -> Content:
        left = int(self.left or 0)
        bar = glyphs.BAR * min(left, _LONGEST_BAR)
        colour = "$text-error" if left <= _HURRY else "$text-primary"
        return Content.styled(f"{bar} {left} s to act {bar}", f"bold {colour}")
