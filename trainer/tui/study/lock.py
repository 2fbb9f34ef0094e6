"""Choosing what a seat is locked to: a painted, typed or top range, or a named opponent."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from trainer.cards.ranges import Range
from trainer.game.locks import Opponent
from trainer.spots.navigation import action_text
from trainer.spots.opponents import named_opponents
from trainer.study.room import Study
from trainer.text.form_field import FormField
from trainer.tui.screens.base import BaseScreen
from trainer.tui.widgets.bars import TitleBar
from trainer.tui.widgets.form import Form, Row
from trainer.tui.widgets.painter import EMPTY, RangePainter


class LockScreen(BaseScreen):
    HELP = (
        "Arrows move, space paints or erases, + and - take the top hands, / types notation and "
        "x clears. Tab goes to the choices above: an opponent type, and where the lock holds."
    )
    DEFAULT_CSS = """
    LockScreen {
        #body { align: center middle; }
        #lock { width: 56; height: auto; }
        Form { margin-bottom: 1; }
        Choice > .control { width: 38; }
    }
    """
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "lock", "Lock", tooltip="Lock the seat to this, and solve again"),
        Binding("tab", "app.focus_next", "More", tooltip="Go to the notation, and the choices"),
    ]

    def __init__(self, study: Study, then: Callable[[], None]) -> None:
        super().__init__()
        self._study, self._then = study, then
        self._opponents = named_opponents()

    def compose_body(self) -> ComposeResult:
        study, lock = self._study, self._study.lock_here
        figures = study.analysis.figures("icm", study.decision, study.edge)
        start = Range.of_hands(figures.frequency.round(2)) if figures else EMPTY
        plays = {"": "The range below"} | {name: name for name in self._opponents}
        where = {
            "here": f"Here: {action_text(study.spot, study.decision.all_in)}",
            "all": "Every decision",
        }
        scope = "all" if lock and lock.all_in is None else "here"
        with Vertical(id="lock"):
            yield Form(
                FormField("plays", "Plays", options=plays),
                FormField("where", "Where", options=where, default=scope),
            )
            yield RangePainter(start)

    def on_mount(self) -> None:
        bar = self.query_one(TitleBar)
        bar.heading = f"Lock {self._study.spot.positions[self._study.decision.seat]}"
        bar.status = "Enter locks; Tab reaches opponent types"
        self.query_one(RangePainter).focus()

    def on_row_changed(self, event: Row.Changed) -> None:
        if event.row.name == "plays":
            opponent, painter = self._opponents.get(event.row.value), self.query_one(RangePainter)
            painter.visible = not opponent or bool(opponent.hands)
            if opponent and opponent.hands:
                painter.range = Range.parse(opponent.hands, allow_empty=True)

    def on_range_painter_changed(self) -> None:
        self.query_one(Form).row("plays").value = ""

    def on_form_submitted(self) -> None:
        self.action_lock()

    def action_lock(self) -> None:
        values, painter = self.query_one(Form).values, self.query_one(RangePainter)
        opponent = self._opponents.get(values["plays"])
        if not self.is_active or not (opponent or painter.readable):
            return
        opponent = opponent or Opponent(f"{painter.range.percent:.3g}%", painter.range.text)
        self._study.lock(opponent, everywhere=values["where"] == "all")
        self.action_leave()
        self._then()
