"""Choosing what a seat is locked to: a painted, typed or top range, or a named opponent."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from trainer.cards.ranges import Range
from trainer.game.locks import Opponent
from trainer.spots.opponents import named_opponents
from trainer.spots.wording import action_text
from trainer.study.locking import lockables
from trainer.study.room import Study
from trainer.text.form_field import FormField
from trainer.tui.keys import bindings
from trainer.tui.screens.base import BaseScreen
from trainer.tui.widgets.form import Form, Row
from trainer.tui.widgets.painter import RangePainter


class LockScreen(BaseScreen):
    HELP = (
        "Arrows move, space paints or erases, + and - take the top hands, / types notation and "
        "0 clears. Tab goes to the choices above: an opponent type, and where the lock holds. "
        "With raises, also choose the action, which may be an earlier one in the line. A type sets "
        "how many hands he plays, and leaves him to choose how."
    )
    DEFAULT_CSS = """
    LockScreen {
        #body { align: center middle; }
        #lock { width: 56; height: auto; }
        Form { margin-bottom: 1; }
        Row > Chooser.control { width: 38; }
    }
    """
    AUTO_FOCUS = ""
    BINDINGS = bindings(
        Binding("enter", "lock", "Lock", tooltip="Lock the seat to this, and solve again"),
        Binding("tab", "app.focus_next", "More", tooltip="Go to the notation, and the choices"),
    )

    def __init__(self, study: Study, then: Callable[[], None]) -> None:
        super().__init__()
        self._study, self._then = study, then
        self._opponents = named_opponents()
        self._lockables = lockables(study)
        self._chosen = self._lockables[0]

    def compose_body(self) -> ComposeResult:
        study, lock = self._study, self._study.lock_here
        plays = {"": "The range below"} | {name: name for name in self._opponents}
        where = {"here": "At that decision only", "all": "At his first turn, whatever he faces"}
        if not study.menu.raises:
            here = f"Here: {action_text(study.spot, study.decision.all_in)}"
            where = {"here": here, "all": "Every decision"}
        scope = "all" if lock and (lock.all_in, lock.line) == (None, None) else "here"
        rows = [
            FormField("plays", "Plays", options=plays),
            FormField("where", "Where", options=where, default=scope),
        ]
        if study.menu.raises:
            titles = {str(index): each.title for index, each in enumerate(self._lockables)}
            rows.insert(0, FormField("action", "Range for", options=titles))
        with Vertical(id="lock"):
            yield Form(*rows)
            yield RangePainter()

    def on_mount(self) -> None:
        self._choose(0)
        more = "other actions" if self._study.menu.raises else "opponent types"
        self.sub_title = f"Enter locks; Tab reaches {more}"
        self.query_one(RangePainter).focus()

    def _choose(self, index: int) -> None:
        self._chosen = self._lockables[index]
        self.title = f"Lock {self._study.spot.positions[self._chosen.decision.seat]}"
        if not self.query_one(Form).values["plays"]:
            self.query_one(RangePainter).range = Range.of_hands(self._chosen.hands.round(2))

    def on_row_changed(self, event: Row.Changed) -> None:
        painter = self.query_one(RangePainter)
        if event.row.name == "action":
            self._choose(int(event.row.value))
        if event.row.name == "plays":
            opponent = self._opponents.get(event.row.value)
            painter.visible = not opponent or bool(opponent.hands)
            if opponent and opponent.hands:
                painter.range = Range.parse(opponent.hands, allow_empty=True)

    def on_range_painter_changed(self) -> None:
        self.query_one(Form).row("plays").value = ""

    def action_lock(self) -> None:
        values, painter = self.query_one(Form).values, self.query_one(RangePainter)
        opponent = self._opponents.get(values["plays"])
        if not self.is_active or not (opponent or painter.readable):
            return
        opponent = opponent or Opponent(f"{painter.range.percent:.3g}%", painter.range.text)
        chosen, everywhere = self._chosen, values["where"] == "all"
        with self.errors_shown():
            self._study.lock(opponent, chosen.decision, chosen.kind, everywhere=everywhere)
            self.action_leave()
            self._then()
