"""What the calculators share: a form above a result that follows it, and inputs kept by name."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import ScrollableContainer
from textual.timer import Timer
from textual.visual import VisualType
from textual.widgets import Static

from trainer.errors import InputError, PushfoldError
from trainer.store.inputs import input_names, remove_inputs, save_inputs, saved_inputs
from trainer.tui import glyphs
from trainer.tui.study.solving import SolvingScreen
from trainer.tui.text import MUTED, plain
from trainer.tui.widgets.form import Choice, Field, Form, Row
from trainer.watch import Watch

_PAUSE = 0.4
"""Seconds without typing before the result follows."""
_ASIDE = ("saved", "save")


class CalculatorScreen(SolvingScreen["VisualType | PushfoldError"]):
    """Set `TITLE`, `HELP` and `KIND`, and fill in `rows` and `calculate`."""

    KIND: ClassVar[str]
    """Inputs are saved under it, so it never changes."""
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
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "calculate", "Calculate", tooltip="Work it out now", priority=True),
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
        Binding("ctrl+s", "save", "Save", tooltip="Keep the inputs under the name given"),
        Binding("ctrl+r", "remove", "Remove", tooltip="Forget the saved inputs chosen", show=False),
    ]

    _timer: Timer | None = None
    _asked: Mapping[str, str] | None = None

    def rows(self) -> ComposeResult:
        """The form's rows. An `InputError` stands beside the one that its field names."""
        raise NotImplementedError

    def calculate(self, typed: Mapping[str, str], watch: Watch) -> VisualType:
        """Runs in a thread, so it touches no widget. `watch` raises once it is cancelled."""
        raise NotImplementedError

    @property
    def form(self) -> Form:
        return self.query_one(Form)

    @property
    def typed(self) -> dict[str, str]:
        return {name: text for name, text in self.form.values.items() if name not in _ASIDE}

    def fill(self, typed: Mapping[str, str]) -> None:
        for name in self.typed.keys() & typed.keys():
            self.form.row(name).value = typed[name]
        self.action_calculate()

    def compose_body(self) -> ComposeResult:
        with Form():
            yield from self.rows()
            yield Choice("saved", "Saved", {"": "None"}, hint="Fills the form; ^r removes it")
            yield Field("save", "Name", hint="^s saves the inputs")
        with ScrollableContainer(id="panel", can_focus=False):
            yield Static(id="result", markup=False)

    def on_mount(self) -> None:
        with self._errors_shown():
            self._list_saved()
        self.action_solve()

    def on_row_changed(self, event: Row.Changed) -> None:
        row = event.row
        if row.name == "saved" and row.value:
            with self._errors_shown():
                saved = saved_inputs(self.pushfold.database, self.KIND, row.value)
                # Rows that are newer than what was saved must not keep their text.
                self.fill({str(field.name): "" for field in self.query(Field)} | saved)
                self.form.row("save").value = row.value
        elif row.name not in _ASIDE and self.typed != self._asked:
            self.query_one("#result").add_class("stale")
            if self._timer:
                self._timer.stop()
            self._timer = self.set_timer(_PAUSE, self.action_solve)

    def action_calculate(self) -> None:
        # Letters typed just before Enter may still be on their way to their field.
        self.call_after_refresh(self.action_solve)

    def steps(self) -> "Callable[[Watch], Iterator[VisualType | PushfoldError]]":
        if self._timer:
            self._timer.stop()
        typed = self._asked = self.typed

        def outcome(watch: Watch) -> "Iterator[VisualType | PushfoldError]":
            try:
                yield self.calculate(typed, watch)
            except PushfoldError as error:
                yield error

        return outcome

    def show(self) -> None:
        panel, result = self.query_one("#result", Static), self.result
        panel.set_class(self.state == "solving", "stale")
        if self.state == "solving":
            return
        field = result.field if isinstance(result, InputError) else None
        # The focus stays where it is: the player may be typing.
        for row in self.query(Row):
            if row.name not in _ASIDE:
                row.show_error(str(result) if row.name == field else "")
        if result is None:
            panel.update(plain("Stopped. Enter starts again.", MUTED))
        elif isinstance(result, PushfoldError):
            message = "Put right the marked line." if field in self.typed else str(result)
            panel.update(plain(f"{glyphs.WRONG} {message}", "$text-error"))
        else:
            panel.update(result)

    def action_page(self, step: int) -> None:
        panel = self.query_one("#panel")
        panel.scroll_relative(y=step * max(1, panel.size.height - 1), animate=False)

    def action_save(self) -> None:
        with self._errors_shown():
            name = " ".join(self.form.row("save").value.split())
            if not name:
                raise InputError("give it a name first", "save")
            save_inputs(self.pushfold.database, self.KIND, name, self.typed)
            self._list_saved(name)
            self.notify(f"Saved {name}.", markup=False)

    def action_remove(self) -> None:
        """Only from the row that names it, so that a slip elsewhere removes nothing."""
        row = self.form.row("saved")
        with self._errors_shown():
            if not (row.has_focus_within and row.value):
                raise InputError("choose here the one to remove", "saved")
            remove_inputs(self.pushfold.database, self.KIND, row.value)
            self.notify(f"Removed {row.value}.", markup=False)
            self._list_saved()

    def _list_saved(self, chosen: str = "") -> None:
        names = input_names(self.pushfold.database, self.KIND)
        row = next(row for row in self.query(Choice) if row.name == "saved")
        row.set_options({"": "None"} | {name: name for name in names}, chosen)

    @contextmanager
    def _errors_shown(self) -> Iterator[None]:
        try:
            yield
        except PushfoldError as error:
            if not (isinstance(error, InputError) and self.form.show_error(error)):
                self.notify(str(error), severity="error", markup=False)
