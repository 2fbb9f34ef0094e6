"""The keys that take the question on screen further: to study it, practise it or keep it."""

from textual.binding import Binding

from trainer.study.setup import Setup
from trainer.training.answer import Way
from trainer.training.dealing.one_table import OneTable
from trainer.training.dealing.recipes import Recipe
from trainer.training.drill.custom import start_recipe
from trainer.training.question import Question
from trainer.tui.screens.base import BaseScreen

STUDY = Binding("s", "study", "Study", tooltip="Open the decision in the study room")
PRACTISE = Binding(
    "ctrl+t", "practise", "Practise", tooltip="Practise this table: 20 hands at this decision"
)
KEEP = Binding("k", "keep", "Pack", tooltip="Add the decision and hand to a pack")
ROUND = 20


class QuestionActions(BaseScreen):
    """Bind those keys, and allow them only while a question is `asked`."""

    @property
    def asked(self) -> Question:
        raise NotImplementedError

    def action_study(self) -> None:
        asked = self.asked
        self.open(
            "study.room:StudyScreen", Setup(asked.spot, asked.menu, asked.decision, asked.hand)
        )

    def action_practise(self) -> None:
        practise(self, OneTable.of(self.asked))

    def action_keep(self, way: Way = "decide") -> None:
        asked, add = self.asked, "packs.add_to_pack:AddToPackScreen"
        self.open(add, asked.spot, asked.decision, asked.hand, way, asked.menu)


def practise(screen: BaseScreen, table: OneTable) -> None:
    if screen.is_active:
        with screen.errors_shown():
            drill = start_recipe(screen.pushfold.database, Recipe(table=table), length=ROUND)
            screen.open("training.drill:DrillScreen", drill)
