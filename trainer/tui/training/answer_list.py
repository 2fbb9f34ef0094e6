"""Past answers as lines, and those of an assessment or a pack as a list to look back on."""

from collections.abc import Sequence

from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from trainer.training.answer import Answer, LoggedAnswer
from trainer.training.assessment import report as words
from trainer.training.explaining.situation import in_brief
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.text import MUTED, column
from trainer.tui.training.past import PastAnswerScreen
from trainer.tui.widgets.lists import Lines


class AnswerList(Lines):
    """Numbered answers, each under a label of one word. Enter reopens one."""

    BINDINGS = bindings(Binding("enter", "select", "Explain"))

    def __init__(self, answers: Sequence[LoggedAnswer], labels: Sequence[str]) -> None:
        rows = enumerate(zip(answers, labels, strict=True), 1)
        super().__init__(
            *(answer_line(f"{n:>2} {label:11}", each.answer) for n, (each, label) in rows)
        )
        self._answers = answers
        self.border_title = f"Your answers {glyphs.UP_DOWN}"

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.screen.is_active:
            self.app.push_screen(PastAnswerScreen(self._answers[event.option_index]))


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
