"""Choices that are already made, explained again: from the log, or in the game with raises."""

from trainer.errors import PushfoldError
from trainer.training.answer import Answer, LoggedAnswer
from trainer.training.drill.verdict import Verdict, reopen, with_raises
from trainer.training.explaining.situation import tournament_titles
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.text import plain
from trainer.tui.training.question import QuestionScreen
from trainer.watch import Watch


class ReopenedScreen(QuestionScreen):
    """A choice that is already made. Its table is solved again to explain it."""

    BINDINGS = bindings(*QuestionScreen.VERDICT_KEYS)

    def __init__(self, answer: Answer) -> None:
        super().__init__()
        self._answer = answer

    def on_mount(self) -> None:
        self.call_next(self._show_progress, 0)
        self.job.stream(
            lambda watch: [self._reopen(watch)], self._show, progress=self._show_progress
        )

    def _reopen(self, watch: Watch) -> Verdict:
        return reopen(self._answer, watch)

    def show_error(self, error: PushfoldError) -> None:
        if self.verdict:
            super().show_error(error)
        else:
            self._wait(plain(f"This answer can't be shown: {error}", "$text-error"))

    def _show_progress(self, percent: int) -> None:
        self._wait_for_solver("the table again", percent / 100)

    def _show(self, verdict: Verdict) -> None:
        self._seat(verdict.task)
        self._judge(verdict)


class PastAnswerScreen(ReopenedScreen):
    TITLE = "Past answer"
    HELP = "An answer that you gave earlier. Its table is solved again to explain it."

    def __init__(self, logged: LoggedAnswer) -> None:
        super().__init__(logged.answer)
        self.title = glyphs.SEPARATOR.join(
            ["Past answer", *tournament_titles(self._answer.question)]
        )
        self.sub_title = logged.local_date


class WithRaisesScreen(ReopenedScreen):
    TITLE = "With raises"
    HELP = (
        "The same spot and the same choice, where everybody may also limp, call and raise. "
        "Nothing here is scored: your answer keeps the grade that it had as all in or fold."
    )

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict.to_answer(seconds=0))
        self.title, self.sub_title = "The same spot with raises", "not scored"

    def _reopen(self, watch: Watch) -> Verdict:
        return with_raises(self._answer, watch)
