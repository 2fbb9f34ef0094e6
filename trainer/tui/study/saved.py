"""Saving the study room's spot by name, and opening one."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import OptionList

from trainer.errors import PushfoldError
from trainer.study.saved_spots import SPOTS, open_spot, save_spot
from trainer.study.setup import Setup
from trainer.text.form_field import FormField
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import plain
from trainer.tui.widgets.form import Form, Row


class SavedSpotsScreen(BaseScreen):
    TITLE = "Saved spots"
    HELP = "A spot is saved with its locks and its game. Saving under a name in use replaces it."
    DEFAULT_CSS = """
    SavedSpotsScreen {
        #body { padding: 1 2; }
        OptionList { height: 1fr; margin-top: 1; border-title-color: $foreground; }
    }
    """
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "app.focus_next", "Save or open", tooltip="Go between name and list"),
        Binding("ctrl+r,delete", "remove", "Remove", tooltip="Remove the chosen spot"),
    ]

    def __init__(self, setup: Setup, then: Callable[[Setup], None], *, saving: bool) -> None:
        super().__init__()
        self._setup, self._then, self._saving = setup, then, saving
        self._names: list[str] = []

    def compose_body(self) -> ComposeResult:
        yield Form(FormField("name", "Save as", "Enter saves the spot and its locks"))
        yield OptionList()

    def on_mount(self) -> None:
        self._list()
        if self._names and not self._saving:
            self.set_focus(self.query_one(OptionList))
        else:
            self.query_one(Row).focus()

    def _list(self) -> None:
        with self.errors_shown():
            self._names = SPOTS.names(self.pushfold.database)
        spots = self.query_one(OptionList).set_options(map(plain, self._names))
        spots.highlighted = 0 if self._names else None
        spots.border_title = "Enter opens" if self._names else "Nothing is saved yet"

    def show_error(self, error: PushfoldError) -> None:
        self.query_one(Row).show_error(str(error))

    def on_form_submitted(self) -> None:
        name = self.query_one(Row).value
        with self.errors_shown():
            save_spot(self.pushfold.database, name, self._setup)
            self.notify(name, title="Saved", markup=False, timeout=2)
            self.action_leave()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        with self.errors_shown():
            self._then(open_spot(self.pushfold.database, self._names[event.option_index]))
            self.action_leave()

    def action_remove(self) -> None:
        """Only from the list, so that a slip while typing a name removes nothing."""
        spots = self.query_one(OptionList)
        if spots.has_focus and (index := spots.highlighted) is not None:
            with self.errors_shown():
                SPOTS.remove(self.pushfold.database, self._names[index])
            self._list()
