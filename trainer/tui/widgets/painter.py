"""A range to edit: on the grid by keys or mouse, by a top-percent slider, or in notation."""

from collections.abc import Callable
from contextlib import suppress

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Input

from trainer.cards.hands import HAND_INDEX, HANDS
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.text.form_field import FormField
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.text import KEY, MUTED
from trainer.tui.widgets.form import Row
from trainer.tui.widgets.range_grid import MARKED, MIXED, PLAYED, Cell, GridLayout

EMPTY = Range.of_hands([0] * len(HANDS))
_LAYOUT = GridLayout(4)
_BLANK = f"{MUTED} on $surface"
_SLIDER_ROW, _SLIDER_LEFT, _SLIDER_LENGTH = 14, 7, 33
_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def _cell(hand: str, weight: float) -> Cell:
    if weight == 0:
        return Cell(hand, _BLANK)
    return Cell(hand, PLAYED if weight == 1 else MIXED, glyphs.PAINTED)


def _slider(painted: Range) -> Content:
    filled = round(painted.percent / 100 * _SLIDER_LENGTH)
    return Content.assemble(
        (f"{painted.percent:5.1f}% ", "bold"),
        (glyphs.BAR * filled + glyphs.CHIP, KEY),
        (glyphs.RULE * (_SLIDER_LENGTH - filled), "$foreground 25%"),
        (f"{painted.combos:5.0f} combos", MUTED),
    )


class _Grid(Widget, can_focus=True):
    """Hands in the range have a dot, so it reads without colour. Below them is the slider."""

    DEFAULT_CSS = "_Grid { width: 53; height: 15; text-wrap: nowrap; }"
    BINDINGS = bindings(
        *(Binding(key, f"move({x}, {y})", show=False) for key, (x, y) in _STEPS.items()),
        *(Binding(f"shift+{key}", f"drag({x}, {y})", show=False) for key, (x, y) in _STEPS.items()),
        Binding("space", "toggle_hand", "Paint"),
        Binding("plus,equals_sign", "widen(1)", "Top", key_display="+-"),
        Binding("minus,underscore", "widen(-1)", show=False),
        Binding("pageup", "widen(10)", show=False),
        Binding("pagedown", "widen(-10)", show=False),
        Binding("slash", "screen.focus('RangePainter Input')", "Type", key_display="/"),
        Binding("0", "clear", "Clear"),
    )

    range = reactive(EMPTY)
    cursor = reactive(0)
    _brush: float | None = None
    """The weight that a drag of the mouse paints."""

    def __init__(self, edit: Callable[[Range], None]) -> None:
        super().__init__()
        self._edit = edit

    def render(self) -> Content:
        canvas = _LAYOUT.draw([*map(_cell, HANDS, self.range.by_hand)])
        if self.has_focus:
            x, y = _LAYOUT.corner(HANDS[self.cursor])
            cursor = "reverse" if self.app.no_color else f"underline {MARKED}"
            canvas.write(x + 1, y, f"{HANDS[self.cursor]:3}", cursor)
        return canvas.content() + "\n\n" + _slider(self.range)

    def action_move(self, across: int, down: int) -> None:
        row, column = divmod(self.cursor, 13)
        self.cursor = 13 * min(12, max(0, row + down)) + min(12, max(0, column + across))

    def action_drag(self, across: int, down: int) -> None:
        weight = self.range.by_hand[self.cursor]
        self.action_move(across, down)
        self._paint(weight)

    def action_toggle_hand(self) -> None:
        self._paint(float(self.range.by_hand[self.cursor] < 1))

    def action_widen(self, points: int) -> None:
        """Hands come whole, so the step grows until it makes a difference."""
        now, sign = self.range.percent, 1 if points > 0 else -1
        for step in range(abs(points), 101):
            top = Range.top(min(100, max(0, round(now) + sign * step)))
            if sign * (top.percent - now) > 0:
                self._edit(top)
                return

    def action_clear(self) -> None:
        self._edit(EMPTY)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        hand = _LAYOUT.hand_at(event.x, event.y)
        self._brush = float(self.range.by_hand[HAND_INDEX[hand]] < 1) if hand else None
        self.on_mouse_move(event)

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        if not event.button:
            self._brush = None
        elif event.y == _SLIDER_ROW:
            share = min(1, max(0, (event.x - _SLIDER_LEFT) / _SLIDER_LENGTH))
            self._edit(Range.top(100 * share))
        elif self._brush is not None and (hand := _LAYOUT.hand_at(event.x, event.y)):
            self.cursor = HAND_INDEX[hand]
            self._paint(self._brush)

    def _paint(self, weight: float) -> None:
        weights = self.range.by_hand.tolist()
        if weights[self.cursor] != weight:
            weights[self.cursor] = weight
            self._edit(Range.of_hands(weights))


class RangePainter(Vertical):
    """Needs 53 × 18. `range` is what it shows; `Changed` is posted when the player edits it."""

    DEFAULT_CSS = """
    RangePainter {
        width: 53; height: 18;
        Row { layout: vertical; height: 3; }
        Row > .label { display: none; }
        Row > Input.control { width: 100%; }
        Row > .note { width: 100%; height: 2; padding-left: 1; }
    }
    """

    class Changed(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._grid = _Grid(self._edit)
        hint = "Arrows move, Shift and arrows paint on. Or drag."
        example = "or type it: 22+, A2s+, KTo+"
        self._field = Row(FormField("range", "Range", hint, placeholder=example))

    @property
    def range(self) -> Range:
        return self._grid.range

    @range.setter
    def range(self, painted: Range) -> None:
        self._grid.range = painted
        with self._field.prevent(Input.Changed):
            self._field.value = painted.text if painted.combos else ""
        self.show_error("")

    @property
    def readable(self) -> bool:
        """False, with the reason shown, while the notation is not that of the grid."""
        try:
            self._read()
        except InputError as error:
            self.show_error(str(error))
            self._field.focus()
            return False
        return True

    def compose(self) -> ComposeResult:
        yield self._grid
        yield self._field

    def focus(self, scroll_visible: bool = True) -> "RangePainter":
        self.screen.set_focus(self._grid, scroll_visible)
        return self

    def show_error(self, message: str) -> None:
        self._field.show_error(message.partition("\n")[0])

    def _edit(self, painted: Range) -> None:
        self.range = painted
        self.post_message(self.Changed())

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.input.has_focus:
            self.show_error("")
            with suppress(InputError):  # It is half typed. Enter says what is wrong with it.
                self._grid.range = self._read()
                self.post_message(self.Changed())

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        if self.readable:
            self.range = self._read()
            self.focus()

    def _read(self) -> Range:
        return Range.parse(self._field.value.strip() or EMPTY.text, allow_empty=True)
