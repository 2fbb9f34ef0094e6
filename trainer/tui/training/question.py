"""What the screens that show a question and its verdict share."""

from typing import Literal

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from trainer.training.answer import Way
from trainer.training.drill.verdict import Verdict
from trainer.training.explaining.situation import situation_for
from trainer.training.question import Question
from trainer.training.ways.task import Task
from trainer.tui import glyphs
from trainer.tui.keys import panel_key
from trainer.tui.text import meter, paragraphs
from trainer.tui.training.practise import KEEP, PRACTISE, STUDY, QuestionActions
from trainer.tui.training.stakes import StakesBar
from trainer.tui.training.verdict import VerdictView
from trainer.tui.widgets.table import PokerTable

Stage = Literal["waiting", "asking", "judged"]

TALL = 40
"""With this many rows the table stays up beside the verdict."""


class QuestionScreen(QuestionActions):
    DEFAULT_CSS = """
    QuestionScreen {
        #body { align-vertical: middle; layers: default over; }
        StakesBar { dock: top; }
        #notice { padding: 0 4; }
        #verdict { height: 1fr; align: center middle; }
        #verdict.under-table { height: auto; }
        #verdict.under-table #recap { display: none; }
        #verdict.under-table #reason { min-height: 3; }
        #note {
            layer: over; dock: bottom; height: auto; max-height: 10; padding: 0 1;
            border: round $accent; background: $surface; border-title-style: bold;
        }
    }
    """
    AUTO_FOCUS = ""
    VERDICT_KEYS = (
        panel_key("right", "flip(1)", "Flip the grid to each opponent's range", glyphs.ARROWS),
        panel_key("left", "flip(-1)"),
        panel_key("j", "mix", "Switch between the rule of thumb and the solver's exact mix"),
        STUDY,
        PRACTISE,
        Binding(
            "w",
            "with_raises",
            "Raises",
            tooltip="After an all-in-or-fold answer, see the same spot with raises",
        ),
        Binding("tab", "note", "Note", tooltip="Hide or show a pack's note; the arrows scroll it"),
        Binding("down", "scroll_note(1)", show=False),
        Binding("up", "scroll_note(-1)", show=False),
        KEEP,
        Binding("t", "table", "Table", tooltip="After an answer, see the table again"),
        Binding("u", "units", "bb/chips", tooltip="Show stacks in big blinds or in chips"),
        Binding("percent_sign", "pool", "Pool", show=False, tooltip="A cost as a part of the pool"),
    )

    def __init__(self) -> None:
        super().__init__()
        self.stage: Stage = "waiting"
        self.verdict: Verdict | None = None
        """The one on screen, while the stage is `judged`."""
        self._table_recalled = False
        self._note_open = True
        self._view = VerdictView()
        self._note = VerticalScroll(Static(id="note-text"), id="note", can_focus=False)
        self._note.border_title, self._note.border_subtitle = "Note", "Tab hides it"

    def compose_body(self) -> ComposeResult:
        yield Static(id="notice", classes="notice")
        yield StakesBar()
        yield PokerTable()
        yield Vertical(self._view, id="verdict")
        yield self._note

    def on_mount(self) -> None:
        self._enter("waiting")

    def on_units_changed(self) -> None:
        self._show_verdict()

    def on_resize(self) -> None:
        self._enter(self.stage)

    def allowed(self) -> dict[str, object]:
        judged, tall = self.stage == "judged", self.app.size.height >= TALL
        way = self.verdict.task.asking.way if self.verdict else None
        noted = bool(self.verdict and self.verdict.note)
        raises = bool(self.verdict and self.verdict.question.raises)
        return {
            "flip": judged and way != "estimate",
            "mix": judged and way in ("decide", "paint"),
            "pool": judged and way == "decide",
            "study": judged,
            "practise": judged,
            "with_raises": way == "decide" and not raises,
            "keep": judged,
            "note": noted,
            "scroll_note": noted,
            "table": judged and not tall,
            "units": self.stage == "asking" or (judged and (tall or self._table_recalled)),
        }

    def action_flip(self, step: int) -> None:
        self._table_recalled = self._note_open = False
        self._view.page += step
        self._show_verdict()
        self._enter(self.stage)

    def action_mix(self) -> None:
        self._view.is_exact = not self._view.is_exact
        # A painted range comes first, so the best range is on the second page.
        self._view.page = 1 if self._view.has_class("paint") else 0
        self.action_flip(0)

    def action_with_raises(self) -> None:
        self.open("training.past:WithRaisesScreen", self.verdict)

    def action_note(self) -> None:
        self._note_open = not self._note_open
        self._enter(self.stage)

    def action_scroll_note(self, rows: int) -> None:
        self._note.scroll_relative(y=rows, animate=False)

    @property
    def asked(self) -> Question:
        assert self.verdict
        return self.verdict.question

    def action_keep(self, way: Way = "decide") -> None:
        super().action_keep(self.verdict.task.asking.way if self.verdict else way)

    def action_table(self) -> None:
        self._note_open = False
        self._table_recalled = not self._table_recalled
        self._enter(self.stage)

    def action_pool(self) -> None:
        self._view.shows_pool = not self._view.shows_pool
        self._show_verdict()

    def _seat(self, task: Task) -> None:
        self.query_one(StakesBar).question = task.question
        self.query_one(PokerTable).situation = situation_for(task.question, task.asking)

    def _judge(self, verdict: Verdict) -> None:
        self.verdict, self._view.page = verdict, 0
        self._table_recalled, self._note_open = False, True
        if verdict.note:
            self.write("note-text", paragraphs(verdict.note))
            self._note.scroll_home(animate=False)
        self._show_verdict()
        self._enter("judged")

    def _show_verdict(self) -> None:
        if self.verdict:
            self._view.show(self.verdict, self.pushfold.in_chips)

    def _wait(self, notice: Content) -> None:
        # Repainting takes time from the solver, so it is done only for news.
        shown = self.query_one("#notice", Static)
        if self.stage != "waiting" or shown.content != notice:
            shown.update(notice, layout=False)
            self._enter("waiting")

    def _wait_for_solver(self, what: str, progress: float) -> None:
        self._wait(
            Content.assemble(f"Solving {what}{glyphs.ELLIPSIS}\n", meter(progress, "accent"))
        )

    def _enter(self, stage: Stage) -> None:
        """Show the parts that belong to a stage, as far as there is room."""
        self.stage = stage
        judged, tall = stage == "judged", self.app.size.height >= TALL
        table = stage == "asking" or (judged and (tall or self._table_recalled))
        self.verdict = self.verdict if judged else None
        self.query_one("#notice").display = stage == "waiting"
        self.query_one(StakesBar).display = table
        self.query_one(PokerTable).display = table
        self.query_one("#verdict").display = judged and (tall or not table)
        self.query_one("#verdict").set_class(tall, "under-table")
        self._note.display = bool(self._note_open and self.verdict and self.verdict.note)
        self.refresh_bindings()
