"""The filters of a review."""

from collections.abc import Callable, Sequence

from textual.binding import Binding

from trainer.history.review.selection import Selection
from trainer.history.tournaments.tournament import Tournament
from trainer.tui.keys import bindings
from trainer.tui.screens.form import FormScreen
from trainer.tui.widgets.form import Form


class NarrowScreen(FormScreen):
    TITLE = "Filter decisions"
    HELP = "Dates are those in the hand histories. The depth is the most that you could lose."
    DEFAULT_CSS = "NarrowScreen Row > .control { width: 40; }"
    BINDINGS = bindings(
        Binding("enter", "submit", "Apply", priority=True, tooltip="Go back to the list"),
    )

    def __init__(
        self, tournaments: Sequence[Tournament], now: Selection, then: Callable[[Selection], None]
    ) -> None:
        super().__init__()
        self._tournaments, self._now, self._then = tournaments, now, then

    def make_form(self) -> Form:
        return Form(*self._now.fields(self._tournaments))

    def submit(self, typed: dict[str, str]) -> None:
        selection = Selection(typed)
        self.action_leave()
        self._then(selection)
