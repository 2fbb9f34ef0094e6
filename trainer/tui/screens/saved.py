"""Saving what is on view by name, such as a spot, and opening what was saved."""

from collections.abc import Callable
from typing import Generic

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList

from trainer.errors import PushfoldError
from trainer.store.records import Record
from trainer.store.shelf import Shelf
from trainer.text.form_field import FormField
from trainer.tui.keys import bindings
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import plain
from trainer.tui.widgets.form import Form, Row
from trainer.tui.widgets.lists import Lines


class SavedScreen(BaseScreen, Generic[Record]):
    HELP = "It is saved whole, a spot with its locks too. Saving under a name in use replaces it."
    DEFAULT_CSS = "SavedScreen { #body { padding: 1 2; } Form { margin-bottom: 1; } }"
    AUTO_FOCUS = ""
    BINDINGS = bindings(
        Binding("tab", "app.focus_next", "Save or open", tooltip="Go between name and list"),
        Binding("ctrl+r,delete", "remove", "Remove", tooltip="Remove the chosen one"),
    )

    def __init__(
        self, shelf: Shelf[Record], record: Record, then: Callable[[Record], None], *, saving: bool
    ) -> None:
        """`record` is what may be saved, and `then` is given the one that is opened."""
        super().__init__()
        self._shelf, self._record, self._then, self._saving = shelf, record, then, saving
        self._names: list[str] = []
        self.title = f"Saved {shelf.noun}s"

    def compose_body(self) -> ComposeResult:
        yield Form(FormField("name", "Save as", f"Enter saves the {self._shelf.noun}"))
        yield Lines()

    def on_mount(self) -> None:
        self._list()
        if self._names and not self._saving:
            self.set_focus(self.query_one(OptionList))
        else:
            self.query_one(Row).focus()

    def _list(self) -> None:
        with self.errors_shown():
            self._names = self._shelf.names(self.pushfold.database)
        listed = self.query_one(OptionList).set_options(map(plain, self._names))
        listed.highlighted = 0 if self._names else None
        listed.border_title = "Enter opens" if self._names else "Nothing is saved yet"

    def show_error(self, error: PushfoldError) -> None:
        self.query_one(Row).show_error(str(error))

    def on_input_submitted(self) -> None:
        name = self.query_one(Row).value
        with self.errors_shown():
            self._shelf.save(self.pushfold.database, name, self._record)
            self.notify(name, title="Saved", markup=False, timeout=2)
            self.action_leave()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        with self.errors_shown():
            self._then(self._shelf.load(self.pushfold.database, self._names[event.option_index]))
            self.action_leave()

    def action_remove(self) -> None:
        """Only from the list, so that a slip while typing a name removes nothing."""
        listed = self.query_one(OptionList)
        if listed.has_focus and (index := listed.highlighted) is not None:
            with self.errors_shown():
                self._shelf.remove(self.pushfold.database, self._names[index])
            self._list()
