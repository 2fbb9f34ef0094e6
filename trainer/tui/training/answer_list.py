"""Past answers as lines, and those of an assessment or a pack as a list to look back on."""

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static

from trainer.training.answer import Answer, LoggedAnswer
from trainer.training.assessment import report as words
from trainer.training.explaining.situation import in_brief
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import MUTED, column
from trainer.tui.training.past import PastAnswerScreen
from trainer.tui.widgets.lists import Lines

START_KEYS = bindings(
    Binding("space,enter", "start", "Start", tooltip="Start, or carry on where you left off"),
    Binding("ctrl+n", "afresh", "Start over", tooltip="Leave the unfinished one, and begin again"),
    Binding("ctrl+o", "result", "Last result", tooltip="View the last one that you finished"),
)
"""For the way into a pack or an assessment."""


class AnswersScreen(BaseScreen):
    """A score, and then numbered answers, each under a label of one word. Enter reopens one."""

    DEFAULT_CSS = """
    AnswersScreen {
        #body { align-horizontal: center; padding: 0 1; }
        #body > * { max-width: 96; }
        #score { padding: 0 1; }
    }
    """

    def __init__(
        self, score: Content, answers: Sequence[LoggedAnswer], labels: Iterable[str]
    ) -> None:
        super().__init__()
        self._score, self._answers, self._labels = score, answers, labels

    def compose_body(self) -> ComposeResult:
        rows = enumerate(zip(self._answers, self._labels, strict=True), 1)
        lines = Lines(
            *(answer_line(f"{n:>2} {label:11}", each.answer) for n, (each, label) in rows)
        )
        lines.border_title = f"Your answers {glyphs.UP_DOWN}"
        yield Static(self._score, id="score")
        yield lines

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.push(PastAnswerScreen(self._answers[event.option_index]))


def answer_line(label: str, answer: Answer) -> Content:
    if answer.credit == 1:
        mark, style = glyphs.RIGHT, "$text-success"
    else:
        mark, style = ("~", "$text-warning") if answer.credit else (glyphs.WRONG, "$text-error")
    return Content.assemble(
        (f"{label} ", MUTED),
        (f"{mark} ", style),
        column(in_brief(answer.question, answer.asking), 34),
        column(words.given(answer), 10),
        (words.outcome(answer), style),
    )
