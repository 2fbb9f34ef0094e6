"""What the calculators share: a result that follows the form, and inputs kept by name."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding

from trainer.calculators.saved import Calculation, calculations
from trainer.text.form_field import FormField
from trainer.tui.keys import bindings
from trainer.tui.screens.outcome import OutcomeScreen
from trainer.tui.screens.saved import SavedScreen
from trainer.tui.widgets.form import Form


class CalculatorScreen(OutcomeScreen):
    """Set `TITLE`, `HELP`, `KIND` and `FORM`, and fill in `work`."""

    KIND: ClassVar[str]
    """Inputs are saved under it, so it never changes."""
    FORM: ClassVar[Sequence[FormField]]
    DEFAULT_CSS = "CalculatorScreen Row > .control { width: 36%; }"
    BINDINGS = bindings(
        Binding("enter", "submit", "Run", tooltip="Work it out now", priority=True),
        Binding("ctrl+s", "saved(True)", "Save", tooltip="Keep the inputs under a name"),
        Binding("ctrl+o", "saved(False)", "Open", tooltip="Fill the form with saved inputs"),
    )

    def make_form(self) -> Form:
        return Form(*self.FORM, values=self.typed)

    def on_row_changed(self) -> None:
        if self.form.values != self.typed:
            self.query_one("#news").add_class("stale")
            self.after_typing(self.action_solve)

    def action_saved(self, saving: bool) -> None:
        inputs = Calculation(self.form.values)
        self.push(SavedScreen(calculations(self.KIND), inputs, self._open, saving=saving))

    def _open(self, saved: Calculation) -> None:
        # Rows that are newer than what was saved must not keep their text.
        self.form.fill({each.key: "" for each in self.FORM if not each.options} | saved.typed)
        self.action_solve()
