"""The way into an assessment: what it is, and whether one is under way."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from trainer.errors import StoreError
from trainer.training.assessment.blueprint import LENGTH
from trainer.training.assessment.report import headline
from trainer.training.assessment.taking import (
    Report,
    Run,
    new_run,
    next_run,
    read_report,
    report_of,
    start_assessment,
)
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import KEY, MUTED, plain
from trainer.tui.training.assessment_report import ReportScreen
from trainer.tui.training.drill import DrillScreen

ABOUT = (
    f"{LENGTH} questions measure your ICM intuition, in about ten minutes. There is no clock, and "
    "no feedback until the end. You can leave at any point and carry on later."
)


class AssessmentScreen(BaseScreen):
    TITLE = "Assessment"
    HELP = f"{ABOUT} The questions are new each time but follow one blueprint, so results compare."
    DEFAULT_CSS = """
    AssessmentScreen {
        #body { align: center middle; }
        #about { width: 72; padding: 1 3; border: round $panel-lighten-2; background: $surface; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,enter", "start", "Start", tooltip="Start, or carry on where you left off"),
        Binding(
            "ctrl+n", "afresh", "New one", tooltip="Leave the unfinished one and start another"
        ),
        Binding("ctrl+o", "report", "Last report", tooltip="View your last report"),
    ]

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self._seed = seed
        self._run: Run | None = None
        self._report: Report | None = None

    def compose_body(self) -> ComposeResult:
        yield Static(id="about")

    def on_screen_resume(self) -> None:
        lines = [Content.styled("How good is your ICM intuition?\n", KEY), Content(f"{ABOUT}\n")]
        try:
            self._report = read_report(self.pushfold.database)
            self._run = next_run(self.pushfold.database, self._seed)
        except StoreError as error:
            self._run = None
            lines.append(plain(str(error), "$text-error"))
        else:
            if self._report:
                last = f"{self._report.date}: {headline(self._report)}"
                lines += [plain(last, MUTED), Content("")]
            seed = "" if self._seed is None else f" with seed {self._seed}"
            done = len(self._run.answers)
            step = f"carry on: {done} of {LENGTH} are answered" if done else f"start{seed}"
            lines.append(Content.styled(f"Press space to {step}.", "bold"))
        self.write("about", Content("\n").join(lines))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        allowed = {
            "start": self._run is not None,
            "afresh": bool(self._run and self._run.answers),
            "report": self._report is not None,
        }
        return super().check_action(action, parameters) and allowed.get(action, True)

    def action_start(self) -> None:
        if self._run:
            self._sit(self._run)

    def action_afresh(self) -> None:
        self._sit(new_run(self._seed))

    def action_report(self) -> None:
        if self._report:
            self.push(ReportScreen(self._report))

    def _sit(self, run: Run) -> None:
        # A repeated key can arrive after the first has opened its screen.
        if self.is_active:
            drill = start_assessment(self.pushfold.database, run)
            self.app.push_screen(DrillScreen(drill, then=lambda _: self._after(run)))

    def _after(self, run: Run) -> BaseScreen:
        """Answers that could not be saved leave the run unfinished, to be carried on."""
        try:
            report = report_of(self.pushfold.database, run)
        except StoreError:
            report = None
        return ReportScreen(report) if report else AssessmentScreen(self._seed)
