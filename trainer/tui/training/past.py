"""An answer from the log, with its explanation."""

from typing import ClassVar

from textual.binding import BindingType

from trainer.errors import PushfoldError
from trainer.training.answer import Answer, LoggedAnswer
from trainer.training.drill.supply import Supply
from trainer.training.drill.verdict import reopen
from trainer.training.explaining.situation import tournament_titles
from trainer.tui import glyphs
from trainer.tui.text import plain
from trainer.tui.training.prompt import prompt_for
from trainer.tui.training.question import QuestionScreen
from trainer.tui.widgets.bars import TitleBar


class ReopenedScreen(QuestionScreen):
    """A choice that is already made. Its table is solved again to explain it."""

    def __init__(self, answer: Answer) -> None:
        super().__init__()
        self._supply = Supply(lambda watch: [reopen(answer, watch)], ahead=1)

    def on_mount(self) -> None:
        self._poll = self.set_interval(1 / 30, self._look)

    def on_unmount(self) -> None:
        self._supply.close()

    def _look(self) -> None:
        try:
            verdict = self._supply.take()
        except PushfoldError as error:
            self._poll.stop()
            self._wait(plain(f"This answer can't be shown: {error}", "$text-error"))
            return
        if verdict is None:
            self._wait_for_solver("the table again", self._supply.progress)
            return
        self._poll.stop()
        prompt = prompt_for(verdict.task)
        self._seat(verdict.question, face_down=prompt is not None and not prompt.needs_cards)
        self._judge(verdict)


class PastAnswerScreen(ReopenedScreen):
    TITLE = "Past answer"
    HELP = "An answer that you gave earlier. Its table is solved again to explain it."
    BINDINGS: ClassVar[list[BindingType]] = [*QuestionScreen.VERDICT_KEYS]

    def __init__(self, logged: LoggedAnswer) -> None:
        super().__init__(logged.answer)
        self._logged = logged

    def on_mount(self) -> None:
        bar = self.query_one(TitleBar)
        titles = tournament_titles(self._logged.answer.question)
        bar.heading = glyphs.SEPARATOR.join(["Past answer", *titles])
        bar.status = self._logged.local_date
