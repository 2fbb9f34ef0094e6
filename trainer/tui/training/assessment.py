"""The way into an assessment, and its report."""

from contextlib import suppress
from pathlib import Path
from textwrap import fill

from textual.binding import Binding
from textual.content import Content

from trainer.errors import StoreError
from trainer.reports.html import write_new_page
from trainer.store.settings import read_settings
from trainer.training.assessment import report as words
from trainer.training.assessment.blueprint import LENGTH, skill_of
from trainer.training.assessment.paper import start_assessment, start_practice
from trainer.training.assessment.taking import Report, Run, next_run, read_reports
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.text import TextScreen
from trainer.tui.text import KEY, MUTED, plain
from trainer.tui.training.answer_list import START_KEYS, AnswersScreen
from trainer.tui.training.drill import DrillScreen

ABOUT = (
    f"{LENGTH} questions measure your ICM intuition, in about ten minutes. There is no clock, and "
    "no feedback until the end. You can leave at any point and carry on later."
)


class AssessmentScreen(TextScreen):
    HELP = f"{ABOUT} The questions are new each time but follow one blueprint, so results compare."
    ERRORS_IN = "step"
    heading = Content.styled("How good is your ICM intuition?", KEY)
    BINDINGS = START_KEYS

    def __init__(self, seed: int | None = None) -> None:
        super().__init__("Assessment", Content(f"\n{ABOUT}\n"))
        self._seed = seed
        self._run: Run | None = None
        self._report: Report | None = None

    def on_screen_resume(self) -> None:
        self._run = None
        with self.errors_shown():
            report = self._report = next(reversed(read_reports(self.pushfold.database)), None)
            self._run = next_run(self.pushfold.database, self._seed)
            last = f"{report.date}: {words.headline(report)}\n\n" if report else ""
            seed = "" if self._seed is None else f" with seed {self._seed}"
            done = len(self._run.answers)
            step = f"carry on: {done} of {LENGTH} are answered" if done else f"start{seed}"
            self.write(
                "step", Content.styled(last, MUTED) + plain(f"Press space to {step}.", "bold")
            )
        self.refresh_bindings()

    def allowed(self) -> dict[str, object]:
        return super().allowed() | {
            "start": self._run,
            "afresh": self._run and self._run.answers,
            "result": self._report,
        }

    def action_start(self) -> None:
        if self._run:
            self._sit(self._run)

    def action_afresh(self) -> None:
        self._sit(Run(self._seed))

    def action_result(self) -> None:
        if self._report:
            self.push(ReportScreen(self._report))

    def _sit(self, run: Run) -> None:
        # A repeated key can arrive after the first has opened its screen.
        if self.is_active:
            drill = start_assessment(self.pushfold.database, run)
            self.app.push_screen(DrillScreen(drill, then=lambda _: self._after(run)))

    def _after(self, run: Run) -> BaseScreen:
        """Answers that could not be saved leave the run unfinished, to be carried on."""
        with suppress(StoreError):
            for report in read_reports(self.pushfold.database):
                if report.run.name == run.name:
                    return ReportScreen(report)
        return AssessmentScreen(self._seed)


def _score(report: Report) -> Content:
    skills = [
        plain(f"{words.right_of(each):>8} ", "bold") + f"{each.skill.title:29}"
        for each in report.result.skills
    ]
    pairs = (Content("").join(skills[at : at + 2]) for at in range(0, len(skills), 2))
    findings = (
        Content.assemble((f"{heading:10}", KEY), fill(text, 66).replace("\n", f"\n{'':10}"))
        for heading, text in words.findings(report).items()
    )
    return Content("\n").join([plain(words.headline(report), KEY), *pairs, "", *findings])


class ReportScreen(AnswersScreen):
    TITLE = "Assessment report"
    HELP = f"{words.METHOD} Enter reopens the highlighted question with its explanation."
    BINDINGS = bindings(
        Binding("d", "practise", "Drill weakest", tooltip="Drill the skill to practise"),
        Binding(
            "ctrl+s", "export", "Export HTML", tooltip="Save this report in the current folder"
        ),
    )

    def __init__(self, report: Report) -> None:
        logged = [each for _, each in sorted(report.run.answers.items())]
        skills = (skill_of(each.question, each.asking.way).key for each in report.answers)
        super().__init__(_score(report), logged, map(str.capitalize, skills))
        self._report = report
        self.sub_title = f"{report.date}{glyphs.SEPARATOR}seed {report.run.seed}"

    def allowed(self) -> dict[str, object]:
        return {"practise": self._report.result.weakest}

    def on_screen_suspend(self) -> None:
        self.app.clear_notifications()

    def action_practise(self) -> None:
        if self.is_active and (weakest := self._report.result.weakest):
            self.app.push_screen(DrillScreen(start_practice(self.pushfold.database, weakest.skill)))

    def action_export(self) -> None:
        def write() -> list[Path]:
            page = words.report_page(self._report, read_settings(self.pushfold.database).name)
            return [write_new_page(Path(f"pushfold-assessment-{self._report.date}.html"), page)]

        self.export(write)
