"""A screen that is a text to read."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from trainer.tui import glyphs
from trainer.tui.keys import bindings, both_ways
from trainer.tui.screens.base import BaseScreen


class TextScreen(BaseScreen):
    """The text is in a frame, under its `heading`. `#step` stays in sight while it scrolls."""

    DEFAULT_CSS = """
    TextScreen {
        #body { align: center middle; }
        #frame {
            width: 78; height: auto; max-height: 100%; padding: 0 2;
            border: round $panel-lighten-2; background: $surface;
        }
        #step { dock: bottom; background: $surface; }
    }
    """
    BINDINGS = bindings(
        Binding("space,enter", "go_on", "Go on"),
        *both_ways("down", "up", "scroll", "Scroll", glyphs.UP_DOWN),
    )
    heading = Content("")

    def __init__(self, title: str, *parts: Content | Widget, help: str = "") -> None:
        super().__init__()
        self.title, self.help = title, help or self.help
        shown = (Static(part) if isinstance(part, Content) else part for part in parts)
        self._frame = VerticalScroll(*shown, Static(id="step"), id="frame")

    def compose_body(self) -> ComposeResult:
        self._frame.border_title = self.heading
        self.watch(self._frame, "show_vertical_scrollbar", self.refresh_bindings, init=False)
        yield self._frame

    def allowed(self) -> dict[str, object]:
        return {"scroll": self._frame.show_vertical_scrollbar}

    def action_scroll(self, lines: int) -> None:
        self._frame.scroll_relative(y=lines, animate=False)
