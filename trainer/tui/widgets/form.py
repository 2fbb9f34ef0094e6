"""The lines of a form: a label, something to type or choose, and a hint or an error beside it."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.events import Paste
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Input, Static

from trainer.errors import InputError, PushfoldError
from trainer.text.form_field import FormField
from trainer.tui import glyphs
from trainer.tui.keys import bindings, both_ways
from trainer.tui.text import MUTED, error_text, plain


class Row(Horizontal):
    """A `FormField` on screen, to type on or to choose from. `name` is its key."""

    DEFAULT_CSS = """
    Row {
        height: auto;
        &.apart { margin-top: 1; }
        & > .label { width: 15; padding-left: 1; }
        & > .control { width: 24; height: 1; padding: 0 1 !important; background: $surface; }
        & > .control:focus { background: $panel-lighten-1; }
        & > .note { width: 1fr; padding-left: 2; }
        &.current > .label { padding-left: 0; border-left: outer $accent; text-style: bold; }
    }
    """

    class Changed(Message):
        def __init__(self, row: "Row") -> None:
            super().__init__()
            self.row = row

    def __init__(self, field: FormField, value: str = "") -> None:
        super().__init__(name=field.key, classes="apart" if field.apart else None)
        self.field = field
        box = _ListInput if field.is_list else Input
        self.control: Input | Chooser = (
            Chooser(field.options, value)
            if field.options
            else box(value, field.placeholder, compact=True)
        ).add_class("control")
        self._note = Static(plain(field.hint, MUTED), classes="note")
        self.error = ""
        self._refused = ""

    @property
    def value(self) -> str:
        return self.control.value

    @value.setter
    def value(self, value: str) -> None:
        self.control.value = value

    def compose(self) -> ComposeResult:
        yield Static(plain(self.field.label), classes="label")
        yield self.control
        yield self._note

    # Textual's `:focus-within` doesn't restyle a row's label when the focus moves.
    def on_descendant_focus(self) -> None:
        self.add_class("current")

    def on_descendant_blur(self) -> None:
        self.remove_class("current")

    def on_input_changed(self) -> None:
        self.post_message(self.Changed(self))

    def on_row_changed(self) -> None:
        # News of a change can arrive after the error about it.
        if self.error and self.value != self._refused:
            self.show_error("")

    def show_error(self, message: str) -> None:
        """An empty message brings the hint back."""
        self.error, self._refused = message, self.value
        self._note.update(error_text(message) if message else plain(self.field.hint, MUTED))

    def focus(self, scroll_visible: bool = True) -> "Row":
        # Textual's own `focus` waits behind the keys already typed, which would then be lost.
        self.screen.set_focus(self.control, scroll_visible)
        return self


class _ListInput(Input):
    """Takes every line of a paste, where a plain one keeps only the first."""

    def _on_paste(self, event: Paste) -> None:
        lines = (" ".join(line.split()) for line in event.text.splitlines())
        # The plain input's handler runs next, with this text.
        event.text = "; ".join(line for line in lines if line)


class Chooser(Widget, can_focus=True):
    """One of a few options. The arrows and space go through them."""

    BINDINGS = bindings(*both_ways("right,space", "left", "step", "Change", glyphs.ARROWS))
    value = reactive("")

    def __init__(self, options: Mapping[str, str], value: str) -> None:
        super().__init__()
        self.set_options(options, value)

    def set_options(self, options: Mapping[str, str], value: str) -> None:
        self.options = options
        self.set_reactive(Chooser.value, value if value in options else next(iter(options)))
        self.refresh()

    def render(self) -> Content:
        label = plain(self.options.get(self.value, self.value))
        room = max(1, self.size.width - len(glyphs.ARROWS))
        return Content.assemble(
            label.truncate(room, ellipsis=True, pad=True), (glyphs.ARROWS, MUTED)
        )

    def action_step(self, step: int) -> None:
        values = list(self.options)
        now = values.index(self.value) if self.value in values else 0
        self.value = values[(now + step) % len(values)]
        if isinstance(self.parent, Row):
            self.post_message(Row.Changed(self.parent))

    def on_click(self) -> None:
        self.action_step(1)


class Form(Vertical):
    """Rows that the arrows move between."""

    DEFAULT_CSS = "Form { height: auto; }"
    # With priority the focus moves before the next key is read, so fast typing loses nothing.
    BINDINGS = bindings(
        Binding("down,tab", "app.focus_next", "Move", key_display=glyphs.UP_DOWN, priority=True),
        Binding("up,shift+tab", "app.focus_previous", show=False, priority=True),
    )

    def __init__(self, *fields: FormField, values: Mapping[str, str] | None = None) -> None:
        """A field that `values` leaves out starts with its default."""
        given = values or {}
        super().__init__(*(Row(each, given.get(each.key, each.default)) for each in fields))

    @property
    def values(self) -> dict[str, str]:
        return {row.field.key: row.value for row in self.query(Row) if not row.field.aside}

    def fill(self, values: Mapping[str, str]) -> None:
        """Keys that no row has are ignored, and rows that aren't named keep their text."""
        for row in self.query(Row):
            row.value = values.get(row.field.key, row.value)

    def row(self, key: str) -> Row:
        return next(row for row in self.query(Row) if row.name == key)

    def set_options(self, key: str, options: Mapping[str, str], value: str = "") -> None:
        self.row(key).query_one(Chooser).set_options(options, value)

    def show_error(self, error: PushfoldError | None, *, focus: bool = True) -> Row | None:
        """Put an error beside its row and go there, and give that row if there is one. None clears.

        Pass `focus=False` while the player may be typing in another row.
        """
        key = error.field if isinstance(error, InputError) else None
        for row in self.query(Row):
            row.show_error(str(error) if row.name == key else "")
            if row.error and focus:
                row.focus()
        return next((row for row in self.query(Row) if row.error), None)
