"""A pack's note, laid over the foot of the verdict."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from trainer.tui.text import paragraphs


class Note(VerticalScroll, can_focus=False):
    DEFAULT_CSS = """
    Note {
        display: none; layer: over; dock: bottom; height: auto; max-height: 10; padding: 0 1;
        border: round $accent; background: $surface; border-title-style: bold;
    }
    """

    def compose(self) -> ComposeResult:
        yield Static()

    def show(self, text: str) -> None:
        if text:
            self.border_title, self.border_subtitle = "Note", "Tab hides it"
            self.query_one(Static).update(paragraphs(text))
            self.scroll_home(animate=False)
