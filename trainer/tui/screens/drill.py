"""The drill: wait for a question, ask it, show the verdict, and again."""

from typing import ClassVar, Literal

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from trainer.errors import PushfoldError
from trainer.services.drill import Drill
from trainer.training.question import Action, Question
from trainer.training.situation import tournament_titles
from trainer.tui import glyphs
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.summary import SummaryScreen
from trainer.tui.text import plain
from trainer.tui.widgets.bars import TitleBar
from trainer.tui.widgets.prompt import AllInOrFold
from trainer.tui.widgets.stakes import Stakes
from trainer.tui.widgets.table import PokerTable
from trainer.tui.widgets.verdict import VerdictView

Stage = Literal["waiting", "asking", "judged"]

TALL = 40
"""With this many rows the table stays up beside the verdict."""
BAR_WIDTH = 20


class DrillScreen(BaseScreen):
    TITLE = "Drill"
    HELP = (
        "You are at the bottom of the table, and your only moves are all in and fold. Pick the one "
        "that wins more prize money against opponents who play perfectly. Stacks are shown as "
        "they were before the blinds and antes, and the pot is what you can win."
    )
    DEFAULT_CSS = """
    DrillScreen {
        #body { align-vertical: middle; }
        Stakes { dock: top; }
        #notice { height: 1fr; padding: 0 4; content-align: center middle; text-align: center; }
        #verdict { height: 1fr; align: center middle; }
        #verdict.under-table { height: auto; }
        #verdict.under-table #recap { display: none; }
        #verdict.under-table #reason { min-height: 3; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a,A", "answer('all-in')", "All in", tooltip="Go all in: shove, or call"),
        Binding("f,F", "answer('fold')", "Fold", tooltip="Fold"),
        Binding("space,enter", "go_on", "Next", tooltip="Go on to the next question"),
        Binding(
            "right,r,R",
            "flip(1)",
            "Ranges",
            key_display=glyphs.ARROWS,
            tooltip="After an answer, flip the grid to each opponent's range",
        ),
        Binding("left", "flip(-1)", show=False),
        Binding("t,T", "table", "Table", tooltip="After an answer, see the table again"),
        Binding("u,U", "units", "bb/chips", tooltip="Show stacks in big blinds or in chips"),
    ]

    def __init__(self, drill: Drill) -> None:
        super().__init__()
        self.drill = drill
        self.stage: Stage = "waiting"
        self._table_recalled = False

    def compose_body(self) -> ComposeResult:
        yield Static(id="notice")
        yield Stakes()
        yield PokerTable()
        yield AllInOrFold()
        with Vertical(id="verdict"):
            yield VerdictView()

    def on_mount(self) -> None:
        self.pushfold.drills.append(self.drill)
        self._poll = self.set_interval(1 / 30, self._ask)
        self._show_units()
        self._enter("waiting")
        self._ask()

    def on_resize(self) -> None:
        self._enter(self.stage)

    def on_screen_resume(self) -> None:
        self._enter(self.stage)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        judged = self.stage == "judged"
        allowed = {
            "answer": self.stage == "asking",
            "go_on": judged,
            "flip": judged,
            "table": judged and self.app.size.height < TALL,
        }
        return super().check_action(action, parameters) and allowed.get(action, True)

    def action_answer(self, choice: Action) -> None:
        verdict = self.drill.answer(choice)
        if verdict is None:
            return
        self.query_one(VerdictView).verdict = verdict
        self._enter("judged")
        if self.drill.save_error:
            message = f"{self.drill.save_error}\nIt will be tried again with your next answer."
            self.app.clear_notifications()
            self.notify(message, title="This answer is not saved", severity="error", markup=False)

    def action_go_on(self) -> None:
        self._table_recalled = False
        self._ask()

    def action_flip(self, step: int) -> None:
        self._table_recalled = False
        self.query_one(VerdictView).flip(step)
        self._enter(self.stage)

    def action_table(self) -> None:
        self._table_recalled = not self._table_recalled
        self._enter(self.stage)

    def action_units(self) -> None:
        self.pushfold.in_chips = not self.pushfold.in_chips
        self._show_units()

    def action_leave(self) -> None:
        self._poll.stop()
        self.drill.close()
        summary = self.drill.summary
        self.pushfold.leave(self, SummaryScreen(summary) if summary.score.answered else None)

    def _show_units(self) -> None:
        self.query_one(PokerTable).in_chips = self.pushfold.in_chips
        self.query_one(VerdictView).in_chips = self.pushfold.in_chips

    def _ask(self) -> None:
        self._poll.pause()
        try:
            question = self.drill.ask()
        except PushfoldError as error:
            self._wait(plain(str(error), "$text-error"))
            return
        if question:
            self._pose(question)
        elif self.drill.finished:
            self._wait(Content("That was the last question. Press q for your summary."))
        else:
            done = round(self.drill.progress * BAR_WIDTH)
            self._wait(
                Content.assemble(
                    f"Solving the next table{glyphs.ELLIPSIS}\n",
                    (glyphs.BAR * done, "$text-accent"),
                    (glyphs.RULE * (BAR_WIDTH - done), "$foreground 25%"),
                )
            )
            self._poll.resume()

    def _wait(self, notice: Content) -> None:
        # Repainting takes time from the solver, so it is done only for news.
        shown = self.query_one("#notice", Static)
        if self.stage != "waiting" or shown.content != notice:
            shown.update(notice, layout=False)
            self._enter("waiting")

    def _pose(self, question: Question) -> None:
        self.query_one(TitleBar).heading = glyphs.SEPARATOR.join(tournament_titles(question))
        self.query_one(Stakes).question = question
        self.query_one(PokerTable).question = question
        self.query_one(AllInOrFold).question = question
        self._enter("asking")

    def _enter(self, stage: Stage) -> None:
        """Show the parts that belong to a stage, as far as there is room."""
        changed, self.stage = stage != self.stage, stage
        judged, tall = stage == "judged", self.app.size.height >= TALL
        table = stage == "asking" or (judged and (tall or self._table_recalled))
        self.query_one("#notice").display = stage == "waiting"
        self.query_one(Stakes).display = table
        self.query_one(PokerTable).display = table
        self.query_one(AllInOrFold).display = stage == "asking"
        self.query_one("#verdict").display = judged and (tall or not table)
        self.query_one("#verdict").set_class(tall, "under-table")
        if changed:
            self.query_one(TitleBar).status = self._status()
            self.refresh_bindings()
        if stage == "asking":
            # Keys typed ahead arrive before the question is painted, and must not answer it.
            self.call_after_refresh(self._painted)

    def _painted(self) -> None:
        if self.stage == "asking" and self.is_active and not self.too_small:
            self.drill.shown()

    def _status(self) -> str:
        score = self.drill.score
        parts = [f"{score.correct}/{score.answered} correct", f"streak {score.streak}"]
        if self.drill.save_error:
            parts.insert(0, "NOT SAVED")
        return glyphs.SEPARATOR.join(parts) if score.answered else ""
