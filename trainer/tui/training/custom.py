"""The form for a custom drill, and for keeping drills and payouts by name."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from textual.binding import Binding

from trainer.errors import InputError
from trainer.money.structures import structures
from trainer.spots.own_structures import own_structures, remove_structure, save_structure
from trainer.text.form_field import FormField
from trainer.training.dealing.recipes import (
    DRILL_OPTIONS,
    SAVED_DRILLS,
    depth_notice,
    read_recipe,
    save_drill,
    saved_drills,
)
from trainer.training.drill.custom import start_recipe
from trainer.tui import glyphs
from trainer.tui.keys import bindings, panel_key
from trainer.tui.screens.form import FormScreen
from trainer.tui.training.drill import DrillScreen
from trainer.tui.widgets.form import Form, Row

_GAME, _STAGE, *_ROWS = (option.row for option in DRILL_OPTIONS.values())
_FIELDS = (
    FormField(
        "saved", "Saved drill", "Fills the form; ^r removes it", options={"": "None"}, aside=True
    ),
    _GAME,
    _STAGE,
    FormField(
        "structure",
        "Structure",
        "Fills the payouts; ^r removes yours",
        options={"": "Any"},
        aside=True,
    ),
    *_ROWS,
    FormField("save", "Name", "^s saves the drill, ^t its payouts", apart=True, aside=True),
)


class CustomScreen(FormScreen):
    TITLE = "Custom drill"
    HELP = (
        "Narrow the questions to what you want to practise; whatever you leave open is mixed. "
        "You are covered when somebody in the pot, or still to act if you are first in, can take "
        "all your chips. Give a name to keep the drill, or the payouts, for another day."
    )
    BINDINGS = bindings(
        Binding("enter", "submit", "Start", tooltip="Start the drill", priority=True),
        Binding("ctrl+s", "save", "Save", tooltip="Keep the drill under the name given"),
        panel_key("ctrl+t", "save_payouts", "Keep the payouts by that name"),
        panel_key("ctrl+r", "remove", "Forget the saved drill or payouts chosen"),
    )

    def __init__(self, ask: str = "decide") -> None:
        super().__init__()
        self._ask = ask

    def make_form(self) -> Form:
        return Form(*_FIELDS, values={"ask": self._ask})

    def on_mount(self) -> None:
        with self.errors_shown():
            self._list_saved()
        if self._ask != "decide":
            self.form.row("ask").focus()

    def on_row_changed(self, event: Row.Changed) -> None:
        row = event.row
        if row.name == "saved":
            with self.errors_shown():
                self._fill(saved_drills(self.pushfold.database).get(row.value, {}))
        elif row.name == "structure":
            self.form.row("payouts").value = row.value
        elif row.name == "payouts" and row.value != self.form.row("structure").value:
            self.form.row("structure").value = ""
        elif row.name in ("depth", "raises", "action"):
            self.say(depth_notice(self.form.values), "$text-warning")

    def submit(self, typed: dict[str, str]) -> None:
        database = self.pushfold.database
        self.app.push_screen(DrillScreen(start_recipe(database, read_recipe(typed, database))))

    def action_save(self) -> None:
        with self.errors_shown():
            name = self._name_given()
            save_drill(self.pushfold.database, name, self.form.values)
            self._done(f"Saved the drill {name}.", name)

    def action_save_payouts(self) -> None:
        with self.errors_shown():
            payouts = self.form.row("payouts").value
            name = save_structure(self.pushfold.database, self._name_given(), payouts).name
            self._done(f"Saved the payouts {name}.")

    def action_remove(self) -> None:
        """Only from the row that names it, so that a slip elsewhere removes nothing."""
        removers = {"saved": SAVED_DRILLS.remove, "structure": remove_structure}
        with self.errors_shown():
            rows = (self.form.row(name) for name in removers)
            row = next((row for row in rows if row.has_focus_within and row.value), None)
            if row is None:
                raise InputError("Go to Saved drill or Structure, and choose the one to remove.")
            removers[row.name or ""](self.pushfold.database, row.value)
            self._done(f"Removed {row.value}.")

    def _name_given(self) -> str:
        if name := " ".join(self.form.row("save").value.split()):
            return name
        raise InputError("give it a name first", "save")

    def _fill(self, typed: Mapping[str, str]) -> None:
        blank = dict.fromkeys(self.form.values, "") | {"ask": "decide"}
        raises = "yes" if typed.get("raises") == "yes" else ""
        self.form.fill({**blank, **typed, "raises": raises, "save": self.form.row("saved").value})

    def _list_saved(self, drill: str = "") -> None:
        database, form = self.pushfold.database, self.form
        drills = {"": "None"} | {name: name for name in saved_drills(database)}
        payouts = {"": "Any, or as typed"}
        payouts |= {each.name: each.name for each in own_structures(database)}
        payouts |= {each.name: each.title for each in structures().values()}
        form.set_options("saved", drills, drill or form.row("saved").value)
        form.set_options("structure", payouts, form.row("structure").value)

    def _done(self, message: str, drill: str = "") -> None:
        self._list_saved(drill)
        self.say(f"{glyphs.RIGHT} {message}", "$text-success")

    @contextmanager
    def errors_shown(self) -> Iterator[None]:
        """What was said of the last attempt is cleared first."""
        self.form.show_error(None)
        self.say(depth_notice(self.form.values), "$text-warning")
        with super().errors_shown():
            yield
