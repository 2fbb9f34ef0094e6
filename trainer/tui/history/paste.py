"""Hands pasted into the app, which are reviewed at once."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.events import Paste
from textual.widgets import Static, TextArea

from trainer.errors import PushfoldError
from trainer.history.tournaments.listing import pasted_tournaments
from trainer.history.tournaments.tournament import Tournament
from trainer.store.typed_paths import dropped_paths
from trainer.tui import glyphs
from trainer.tui.history.import_hands import ImportScreen
from trainer.tui.history.review import DecisionsScreen
from trainer.tui.keys import bindings
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import MUTED, error_text, paragraphs, plain

_ADVICE = "Paste a whole hand as the site wrote it, then press Ctrl-S."
_LONGEST_SHOWN = 50_000


def screen_for_paste(text: str) -> BaseScreen:
    """A file dropped on the terminal arrives as its path, pasted."""
    return ImportScreen(text) if dropped_paths(text) else PasteScreen(text)


class _Box(TextArea):
    def on_paste(self, event: Paste) -> None:
        event.prevent_default().stop()
        if isinstance(self.screen, PasteScreen):
            self.screen.read(event.text)


class PasteScreen(BaseScreen):
    TITLE = "Paste a hand"
    HELP = (
        f"{_ADVICE} It is kept with your other hands. In most terminals you can also paste "
        "straight onto the home screen or the list of tournaments."
    )
    DEFAULT_CSS = """
    PasteScreen {
        #body { padding: 1 1 0 1; }
        #news { padding: 0 1; max-height: 4; }
        TextArea, TextArea:focus { border: round $panel-lighten-2; }
    }
    """
    BINDINGS = bindings(
        Binding("ctrl+s", "submit", "Save and review", priority=True, tooltip="Review the hand"),
    )

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self._text = text

    def compose_body(self) -> ComposeResult:
        yield Static(plain(_ADVICE, MUTED), id="news")
        yield _Box(highlight_cursor_line=False)

    def on_mount(self) -> None:
        if self._text:
            self.read(self._text)

    def action_submit(self) -> None:
        # Letters typed just before the key may still be waiting in the box's own queue.
        box = self.query_one(_Box)
        box.call_later(self.call_after_refresh, lambda: self.read(box.text))

    def read(self, text: str) -> None:
        self.write("news", plain(f"Reading{glyphs.ELLIPSIS}", MUTED))
        database, self._text = self.pushfold.database, text
        self.job.start(lambda: pasted_tournaments(database, text), self._review)

    def show_error(self, error: PushfoldError) -> None:
        self.write("news", error_text(error))
        # Terminals paste a line break as a carriage return.
        text = self._text[:_LONGEST_SHOWN].replace("\r\n", "\n").replace("\r", "\n")
        self.query_one(_Box).text = paragraphs(text).plain

    def _review(self, tournaments: list[Tournament]) -> None:
        if not tournaments:
            self.notify("It gives the tournament's result.", title="Summary saved")
            self.action_leave()
        elif self.is_active:
            self.pushfold.replace(self, DecisionsScreen(tournaments, pasted=True))
