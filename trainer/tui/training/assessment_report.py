"""An assessment's report, and its questions to look back on."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from trainer.training.assessment import report as words
from trainer.training.assessment.scoring import SkillScore
from trainer.training.assessment.skills import skill_of
from trainer.training.assessment.taking import Report, start_practice
from trainer.tui import glyphs
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import KEY, plain
from trainer.tui.training.answer_list import AnswerList
from trainer.tui.training.drill import DrillScreen
from trainer.tui.widgets.bars import TitleBar


class ReportScreen(BaseScreen):
    TITLE = "Assessment report"
    HELP = f"{words.METHOD} Enter reopens the highlighted question with its explanation."
    DEFAULT_CSS = """
    ReportScreen {
        #body { align-horizontal: center; padding: 0 1; }
        #body > * { max-width: 96; }
        #headline { padding: 0 1; }
        #skills { padding: 0 1; margin-bottom: 1; }
        .finding { height: auto; padding: 0 1; }
        .finding .heading { width: 10; }
        .finding .text { width: 1fr; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("d,D", "practise", "Drill weakest", tooltip="Drill the skill to practise"),
        Binding(
            "ctrl+s", "export", "Export HTML", tooltip="Save this report in the current folder"
        ),
    ]

    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report = report

    def compose_body(self) -> ComposeResult:
        report = self._report
        yield Static(Content.styled(words.headline(report), KEY), id="headline")
        lines = list(map(_skill_line, report.result.skills))
        rows = (Content("").join(lines[at : at + 2]) for at in range(0, len(lines), 2))
        yield Static(Content("\n").join(rows), id="skills")
        for heading, text in words.findings(report).items():
            with Horizontal(classes="finding"):
                yield Static(Content.styled(heading, KEY), classes="heading")
                yield Static(plain(text), classes="text")
        answers = [logged.answer for logged in report.answers]
        skills = [skill_of(each.question, each.asking.way).key.capitalize() for each in answers]
        yield AnswerList(report.answers, skills)

    def on_mount(self) -> None:
        about = self._report.date, f"seed {self._report.seed}"
        self.query_one(TitleBar).status = glyphs.SEPARATOR.join(about)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        possible = action != "practise" or self._report.result.weakest is not None
        return super().check_action(action, parameters) and possible

    def on_screen_suspend(self) -> None:
        self.app.clear_notifications()

    def action_practise(self) -> None:
        if self.is_active and (weakest := self._report.result.weakest):
            self.app.push_screen(DrillScreen(start_practice(self.pushfold.database, weakest.skill)))

    def action_export(self) -> None:
        self.export(lambda: [words.export_report(self.pushfold.database, self._report)])


def _skill_line(each: SkillScore) -> Content:
    right = words.right_of(each)
    return Content.assemble((f"{right:>8} ", "bold"), f"{each.skill.title:29}")
