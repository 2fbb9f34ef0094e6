"""What the calculators share: a form above a result that follows it, and inputs kept by name."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import ScrollableContainer
from textual.content import Content
from textual.timer import Timer
from textual.widgets import Static

from trainer.calculators.saved import Calculation, calculations
from trainer.errors import InputError, PushfoldError
from trainer.text.form_field import FormField
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.screens.form import FormScreen
from trainer.tui.screens.saved import SavedScreen
from trainer.tui.screens.solving import SolvingScreen, Steps
from trainer.tui.text import MUTED, plain
from trainer.tui.widgets.form import Form
from trainer.watch import Watch

_PAUSE = 0.4
"""Seconds without typing before the result follows."""


class CalculatorScreen(FormScreen, SolvingScreen[Content]):
    """Set `TITLE`, `HELP`, `KIND` and `FORM`, and fill in `calculate`."""

    KIND: ClassVar[str]
    """Inputs are saved under it, so it never changes."""
    FORM: ClassVar[Sequence[FormField]]
    DRAWS_ERRORS = True
    DEFAULT_CSS = """
    CalculatorScreen {
        #body { padding: 0 1; }
        Form { max-height: 55%; overflow-y: auto; scrollbar-size-vertical: 1; }
        Row > .control { width: 36%; }
        #panel { height: 1fr; padding: 0 1; border-top: solid $panel-lighten-2; }
        #panel { scrollbar-size: 1 1; }
        #result { width: auto; min-width: 100%; max-width: 100%; }
        #result.stale { text-opacity: 50%; }
    }
    """
    AUTO_FOCUS = "Form .control"
    BINDINGS = bindings(
        Binding("enter", "submit", "Run", tooltip="Work it out now", priority=True),
        Binding("ctrl+x", "stop", "Stop", tooltip="Stop a long calculation", priority=True),
        Binding(
            "pagedown",
            "page(1)",
            "More",
            key_display="PgDn",
            tooltip="Scroll the result (PgUp goes back)",
            priority=True,
        ),
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("ctrl+s", "saved(True)", "Save", tooltip="Keep the inputs under a name"),
        Binding("ctrl+o", "saved(False)", "Open", tooltip="Fill the form with saved inputs"),
    )

    def __init__(self, typed: Mapping[str, str] | None = None) -> None:
        super().__init__()
        self._asked = typed
        self._timer: Timer | None = None

    def calculate(self, typed: Mapping[str, str], watch: Watch) -> Content:
        """Runs in a thread, so it touches no widget. `watch` raises once it is cancelled."""
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield Form(*self.FORM, values=self._asked)
        with ScrollableContainer(id="panel", can_focus=False):
            yield Static(id="result", markup=False)

    def on_mount(self) -> None:
        self.action_solve()

    def on_row_changed(self) -> None:
        if self.form.values != self._asked:
            self.query_one("#result").add_class("stale")
            if self._timer:
                self._timer.stop()
            self._timer = self.set_timer(_PAUSE, self.action_solve)

    def submit(self, typed: dict[str, str]) -> None:
        self.action_solve()

    def steps(self) -> Steps[Content]:
        if self._timer:
            self._timer.stop()
        typed = self._asked = self.form.values
        return lambda watch: [self.calculate(typed, watch)]

    def show(self) -> None:
        panel = self.query_one("#result", Static)
        panel.set_class(self.state == "solving", "stale")
        if self.state == "solving":
            return
        # The focus stays where it is: the player may be typing.
        self.form.show_error(self.error, focus=False)
        if self.error:
            panel.update(plain(f"{glyphs.WRONG} {self._labelled(self.error)}", "$text-error"))
        else:
            panel.update(self.result or plain("Stopped. Enter starts again.", MUTED))

    def _labelled(self, error: PushfoldError) -> str:
        """A long form scrolls, so the line that is marked may be out of sight."""
        key = error.field if isinstance(error, InputError) else None
        return next((f"{each.label}: {error}" for each in self.FORM if each.key == key), str(error))

    def action_page(self, step: int) -> None:
        panel = self.query_one("#panel")
        panel.scroll_relative(y=step * max(1, panel.size.height - 1), animate=False)

    def action_saved(self, saving: bool) -> None:
        inputs = Calculation(self.form.values)
        self.push(SavedScreen(calculations(self.KIND), inputs, self._open, saving=saving))

    def _open(self, saved: Calculation) -> None:
        # Rows that are newer than what was saved must not keep their text.
        self.form.fill({each.key: "" for each in self.FORM if not each.options} | saved.typed)
        self.action_solve()
