"""The filters of a review, and the hands that it left out."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from trainer.history.review.selection import Selection
from trainer.history.sites.transcript import Skipped, skipped_lines
from trainer.history.tournaments.tournament import Tournament
from trainer.tui.keys import bindings
from trainer.tui.screens.form import FormScreen
from trainer.tui.screens.help import ReadingScreen
from trainer.tui.text import MUTED, plain
from trainer.tui.widgets.form import Form


class NarrowScreen(FormScreen):
    TITLE = "Filter decisions"
    HELP = "Dates are those in the hand histories. The depth is the most that you could lose."
    DEFAULT_CSS = "NarrowScreen { #body { padding: 1; } Row > .control { width: 40; } }"
    BINDINGS = bindings(
        Binding("enter", "submit", "Apply", priority=True, tooltip="Go back to the list"),
    )

    def __init__(
        self, tournaments: Sequence[Tournament], now: Selection, then: Callable[[Selection], None]
    ) -> None:
        super().__init__()
        self._tournaments, self._now, self._then = tournaments, now, then

    def compose_body(self) -> ComposeResult:
        yield Form(*self._now.fields(self._tournaments))
        yield Static(id="news")

    def submit(self, typed: dict[str, str]) -> None:
        selection = Selection(typed)
        self.action_leave()
        self._then(selection)


class LeftOutScreen(ReadingScreen):
    TITLE = "Not graded"
    HELP = (
        "Hands that the solver can't grade fairly are listed here with the reason, and never "
        "guessed at."
    )

    def __init__(self, skipped: Sequence[Skipped]) -> None:
        super().__init__()
        self._skipped = skipped

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(Static(skipped_text(self._skipped), classes="paragraph"))


def skipped_text(skipped: Sequence[Skipped]) -> Content:
    # Laying out more places would hold up the screen.
    lines = skipped_lines(skipped, most_places=100)
    styled = (plain(line, MUTED if line.startswith(" ") else "$text-warning") for line in lines)
    return Content("\n").join(styled)
