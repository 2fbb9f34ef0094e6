"""The filters of a review, and the hands that it left out."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from trainer.errors import InputError
from trainer.history.hands.transcript import Skipped
from trainer.history.review.narrowing import Narrowing, key_of, name_of
from trainer.history.tournaments.tournament import Tournament
from trainer.training.dealing.filters import POSITIONS
from trainer.tui import glyphs
from trainer.tui.history.skipped import skipped_text
from trainer.tui.screens.base import BaseScreen
from trainer.tui.widgets.form import Choice, Field, Form


class NarrowScreen(BaseScreen):
    TITLE = "Filter decisions"
    HELP = "Dates are those in the hand histories. The depth is the most that you could lose."
    DEFAULT_CSS = "NarrowScreen { #body { padding: 1; } Row > .control { width: 40; } }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "apply", "Apply", priority=True, tooltip="Go back to the list"),
    ]

    def __init__(
        self, tournaments: Sequence[Tournament], now: Narrowing, then: Callable[[Narrowing], None]
    ) -> None:
        super().__init__()
        self._tournaments, self._now, self._then = tournaments, now, then

    def compose_body(self) -> ComposeResult:
        now = self._now.selection
        names = {key_of(t): f"{t.date} {name_of(t)}" for t in self._tournaments if t.hands}
        seats = {name: name for name in POSITIONS}
        yield Form(
            Choice("tournament", "Tournament", {"": "Any", **names}, "".join(now.tournaments)),
            Choice("position", "Position", {"": "Any", **seats}, "".join(now.positions)),
            Field("since", "From", now.since, placeholder="YYYY-MM-DD"),
            Field("until", "To", now.until, placeholder="YYYY-MM-DD"),
            Field("depth", "Up to", f"{self._now.depth:g}", hint="big blinds deep"),
        )

    def action_apply(self) -> None:
        # Letters typed just before Enter may still be on their way to their field.
        self.call_after_refresh(self._apply)

    def _apply(self) -> None:
        form = self.query_one(Form)
        try:
            narrowing = Narrowing.read(form.values)
        except InputError as error:
            form.show_error(error)
        else:
            self.action_leave()
            self._then(narrowing)


class LeftOutScreen(BaseScreen):
    TITLE = "Not graded"
    HELP = (
        "The model knows only all in or fold, at a table that holds everyone left. Other hands "
        "are counted here and never guessed at."
    )
    DEFAULT_CSS = "LeftOutScreen VerticalScroll { margin: 1 1 0 2; scrollbar-size-vertical: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll(1)", "Scroll", key_display=glyphs.UP_DOWN, priority=True),
    ]

    def __init__(self, skipped: Sequence[Skipped]) -> None:
        super().__init__()
        self._skipped = skipped

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(Static(skipped_text(self._skipped)))

    def action_scroll(self, lines: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=lines, animate=False)
