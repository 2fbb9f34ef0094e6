"""The form for a custom drill, and for keeping drills and payouts by name."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from trainer.errors import InputError, PushfoldError
from trainer.money.structures import structures
from trainer.spots.own_structures import own_structures, remove_structure, save_structure
from trainer.training.dealing.filters import CHOICES, WORDS
from trainer.training.dealing.kinds import KINDS
from trainer.training.dealing.recipes import (
    depth_notice,
    read_recipe,
    remove_drill,
    save_drill,
    saved_drill,
    saved_drills,
)
from trainer.training.drill.custom import start_drill
from trainer.tui import glyphs
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import plain
from trainer.tui.training.drill import DrillScreen
from trainer.tui.widgets.form import Choice, Field, Form, Row

_WAYS = {
    "decide": "All in or fold",
    "paint": "Paint the range",
    "estimate": "Estimate",
    "change": "Spot the change",
    "mixed": "A mix of all four",
}
# These rows help to fill the form, and are no part of the drill.
_ASIDE = ("saved", "structure", "save")


class CustomScreen(BaseScreen):
    TITLE = "Custom drill"
    HELP = (
        "Narrow the questions to what you want to practise; whatever you leave open is mixed. "
        "You are covered when somebody all in, or still to act if you are first in, can take all "
        "your chips. Give a name to keep the drill, or the payouts, for another day."
    )
    DEFAULT_CSS = """
    CustomScreen {
        #body { padding: 1 1 0 1; overflow-y: auto; }
        .apart { margin-top: 1; }
        #message { margin: 1 1 0 1; }
    }
    """
    AUTO_FOCUS = "Form .control"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "Start", tooltip="Start the drill", priority=True),
        Binding("ctrl+s", "save", "Save", tooltip="Keep the drill under the name given"),
        Binding(
            "ctrl+t",
            "save_payouts",
            "Save payouts",
            tooltip="Keep the payouts by that name",
            show=False,
        ),
        Binding(
            "ctrl+r",
            "remove",
            "Remove",
            tooltip="Forget the saved drill or payouts chosen",
            show=False,
        ),
    ]

    def __init__(self, ask: str = "decide") -> None:
        super().__init__()
        self._ask = ask

    def compose_body(self) -> ComposeResult:
        def choice(name: str, label: str, hint: str = "") -> Choice:
            options = {value: WORDS.get(value, value).capitalize() for value in CHOICES[name]}
            return Choice(name, label, {"": "Any", **options}, hint=hint)

        kinds = {name: kind.title for name, kind in KINDS.items()}
        with Form():
            yield Choice("saved", "Saved drill", {"": "None"}, hint="Fills the form; ^r removes it")
            yield Choice("kind", "Stage", {"": "Bubble, final table", **kinds}).add_class("apart")
            yield Choice(
                "structure", "Structure", {"": "Any"}, hint="Fills the payouts; ^r removes yours"
            )
            yield Field("payouts", "Payouts", placeholder="Any", hint="A name, or 50/30/20")
            yield Field(
                "players", "Players left", placeholder="Any", hint="At your table: 4, or 4-6"
            )
            yield Field("position", "Position", placeholder="Any", hint="BB, or CO BTN SB")
            yield Field("depth", "Depth in bb", placeholder="2-15", hint="At risk: 10, or 8-12")
            yield choice("action", "Action")
            yield choice("cover", "Cover", "Covered: this hand can put you out")
            yield choice("stack", "Your stack")
            yield choice("difficulty", "Difficulty", "Any suits your rating")
            yield Field(
                "against",
                "Against",
                placeholder="Perfect players",
                hint="too-tight, ignores-icm, 20%",
            )
            yield Field("fgs", "Future hands", placeholder="None", hint="Look ahead: 1, 2 or 3")
            yield Choice("ask", "Ask", _WAYS, self._ask)
            yield Field("shot_clock", "Shot clock", placeholder="As in settings", hint="Seconds")
            yield Field("save", "Name", hint="^s saves the drill, ^t its payouts").add_class(
                "apart"
            )
        yield Static(id="message")

    def on_mount(self) -> None:
        with self._errors_shown():
            self._list_saved()
        if self._ask != "decide":
            self._form.row("ask").focus()

    def on_row_changed(self, event: Row.Changed) -> None:
        row = event.row
        if row.name == "saved":
            with self._errors_shown():
                self._fill(saved_drill(row.value, self.pushfold.database) if row.value else {})
        elif row.name == "structure":
            self._form.row("payouts").value = row.value
        elif row.name == "payouts" and row.value != self._form.row("structure").value:
            self._form.row("structure").value = ""
        elif row.name == "depth":
            self._say(plain(depth_notice(row.value), "$text-warning"))

    def action_start(self) -> None:
        # Letters typed just before Enter may still be on their way to their field.
        self.call_after_refresh(self._start)

    def _start(self) -> None:
        if not self.is_active:
            return
        database = self.pushfold.database
        with self._errors_shown():
            recipe = read_recipe(self._typed, database)
            drill = start_drill(
                database, recipe.filters, ways=recipe.ways, shot_clock=recipe.shot_clock
            )
            self.app.push_screen(DrillScreen(drill))

    def action_save(self) -> None:
        with self._errors_shown():
            name = self._name_given()
            save_drill(self.pushfold.database, name, self._typed)
            self._done(f"Saved the drill {name}.", name)

    def action_save_payouts(self) -> None:
        with self._errors_shown():
            payouts = self._form.row("payouts").value
            name = save_structure(self.pushfold.database, self._name_given(), payouts).name
            self._done(f"Saved the payouts {name}.")

    def action_remove(self) -> None:
        """Only from the row that names it, so that a slip elsewhere removes nothing."""
        removers = {"saved": remove_drill, "structure": remove_structure}
        with self._errors_shown():
            rows = (self._form.row(name) for name in removers)
            row = next((row for row in rows if row.has_focus_within and row.value), None)
            if row is None:
                raise InputError("Go to Saved drill or Structure, and choose the one to remove.")
            removers[row.name or ""](self.pushfold.database, row.value)
            self._done(f"Removed {row.value}.")

    @property
    def _form(self) -> Form:
        return self.query_one(Form)

    @property
    def _typed(self) -> dict[str, str]:
        return {name: text for name, text in self._form.values.items() if name not in _ASIDE}

    def _name_given(self) -> str:
        if name := " ".join(self._form.row("save").value.split()):
            return name
        raise InputError("give it a name first", "save")

    def _fill(self, typed: Mapping[str, str]) -> None:
        for name, text in {**dict.fromkeys(self._typed, ""), "ask": "decide", **typed}.items():
            self._form.row(name).value = text
        self._form.row("save").value = self._form.row("saved").value

    def _list_saved(self, drill: str = "") -> None:
        database = self.pushfold.database
        lists = {
            "saved": {"": "None"} | {name: name for name in saved_drills(database)},
            "structure": {"": "Any, or as typed"}
            | {each.name: each.name for each in own_structures(database)}
            | {each.name: each.title for each in structures().values()},
        }
        for row in self.query(Choice):
            if row.name in lists:
                chosen = drill if drill and row.name == "saved" else row.value
                row.set_options(lists[row.name], chosen)

    def _done(self, message: str, drill: str = "") -> None:
        self._list_saved(drill)
        self._say(plain(f"{glyphs.RIGHT} {message}", "$text-success"))

    def _say(self, message: Content) -> None:
        self.query_one("#message", Static).update(message)

    @contextmanager
    def _errors_shown(self) -> Iterator[None]:
        self._form.show_error(None)
        self._say(plain(depth_notice(self._form.row("depth").value), "$text-warning"))
        try:
            yield
        except PushfoldError as error:
            if not (isinstance(error, InputError) and self._form.show_error(error)):
                self._say(plain(f"{glyphs.WRONG} {error}", "$text-error"))
