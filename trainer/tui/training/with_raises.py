"""An all-in-or-fold verdict, shown again in the game with raises."""

from typing import ClassVar

from textual.binding import BindingType

from trainer.training.drill.verdict import Verdict, with_raises
from trainer.tui.training.past import ReopenedScreen
from trainer.tui.training.question import QuestionScreen
from trainer.tui.widgets.bars import TitleBar
from trainer.watch import Watch


class WithRaisesScreen(ReopenedScreen):
    TITLE = "With raises"
    HELP = (
        "The same spot and the same choice, where everybody may also limp, call and raise. "
        "Nothing here is scored: your answer keeps the grade that it had as all in or fold."
    )
    BINDINGS: ClassVar[list[BindingType]] = [*QuestionScreen.VERDICT_KEYS]

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict.to_answer(seconds=0))

    def on_mount(self) -> None:
        bar = self.query_one(TitleBar)
        bar.heading, bar.status = "The same spot with raises", "not scored"

    def _reopen(self, watch: Watch) -> Verdict:
        return with_raises(self._answer, watch)
