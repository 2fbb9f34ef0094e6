"""What the home screen offers. A new screen needs only a line here."""

from collections.abc import Callable
from typing import NamedTuple

from trainer.services.drill import start_drill
from trainer.store.database import Database
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.drill import DrillScreen


class Entry(NamedTuple):
    key: str
    title: str
    summary: str
    screen: Callable[[Database], BaseScreen]


def _drill(kind: str | None) -> Callable[[Database], BaseScreen]:
    return lambda database: DrillScreen(start_drill(database, kind))


MENU = (
    Entry("d", "Drill", "Bubbles and final tables, mixed", _drill(None)),
    Entry("b", "Bubble", "One place from the money", _drill("bubble")),
    Entry("l", "Final table", "Three to nine left, on real ladders", _drill("final-table")),
)
