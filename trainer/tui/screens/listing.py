"""A screen that is a list to choose from, with headings above it and words below."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from trainer.tui import glyphs
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import MUTED, plain
from trainer.tui.widgets.lists import Lines


class ListScreen(BaseScreen):
    """Call `show_list`, and write to `#about`. An empty list gives way to `#nothing`."""

    DEFAULT_CSS = """
    ListScreen {
        #body { align-horizontal: center; padding: 1 1 0 1; }
        #body > * { max-width: 110; }
        #body > Static { padding: 0 1; }
        #columns { text-wrap: nowrap; text-overflow: ellipsis; }
        Lines { display: none; }
    }
    """
    AUTO_FOCUS = ""

    def compose_body(self) -> ComposeResult:
        yield Static(id="columns")
        yield Lines()
        yield Static(plain(f"Reading{glyphs.ELLIPSIS}", MUTED), id="nothing", classes="notice")
        yield Static(id="about")

    @property
    def place(self) -> int:
        """That of the marked line."""
        return self.query_one(Lines).highlighted or 0

    def show_list(self, headings: str, rows: Sequence[Content], place: int) -> None:
        lines = self.query_one(Lines).set_options(rows)
        lines.highlighted, lines.display = place, bool(rows)
        lines.border_title = f"Choose {glyphs.UP_DOWN}"
        self.write("columns", Content.styled(headings if rows else "", MUTED))
        self.query_one("#nothing").display = not rows
        self.set_focus(lines if rows else None)
        self.refresh_bindings()
