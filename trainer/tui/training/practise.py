"""The key that drills the table and the decision on screen, for every screen that has one."""

from textual.binding import Binding

from trainer.training.dealing.one_table import OneTable
from trainer.training.dealing.recipes import Recipe
from trainer.training.drill.custom import start_recipe
from trainer.tui.lazy import lazy_screen
from trainer.tui.screens.base import BaseScreen

PRACTISE = Binding(
    "ctrl+t", "practise", "Practise", tooltip="Practise this table: 20 hands at this decision"
)
ROUND = 20


def practise(screen: BaseScreen, table: OneTable) -> None:
    if screen.is_active:
        with screen.errors_shown():
            drill = start_recipe(screen.pushfold.database, Recipe(table=table), length=ROUND)
            screen.pushfold.open(lazy_screen("training.drill:DrillScreen", drill))
