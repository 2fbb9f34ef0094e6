"""What the home screen offers. A new screen needs only a line here; y, n and q are taken."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from trainer.services.custom import start_drill
from trainer.store.database import Database
from trainer.store.settings import read_settings
from trainer.training.filters import Filters
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.drill import DrillScreen


class Entry(NamedTuple):
    key: str
    title: str
    summary: str
    screen: Callable[[Database], BaseScreen]


def _drill(kind: str | None) -> Callable[[Database], BaseScreen]:
    return lambda database: DrillScreen(start_drill(database, Filters(kind)))


def _screen(module: str, name: str, **options: str) -> Callable[[Database], BaseScreen]:
    """Imported only when it is opened, so that the home screen doesn't wait for them all."""
    return lambda _: getattr(import_module(f"trainer.tui.screens.{module}"), name)(**options)


def _settings(database: Database) -> BaseScreen:
    from trainer.tui.screens.settings import SettingsScreen

    return SettingsScreen(read_settings(database))


MENU = (
    Entry("d", "Drill", "Bubbles and final tables, mixed", _drill(None)),
    Entry("b", "Bubble", "One place from the money", _drill("bubble")),
    Entry("l", "Final table", "Three to nine left, on real ladders", _drill("final-table")),
    Entry(
        "c", "Custom drill", "Your own payouts, seats and stacks", _screen("custom", "CustomScreen")
    ),
    Entry(
        "w",
        "Other ways",
        "Paint a range, estimate, spot the change",
        _screen("custom", "CustomScreen", ask="paint"),
    ),
    Entry(
        "a", "Assessment", "Measure your ICM intuition", _screen("assessment", "AssessmentScreen")
    ),
    Entry("k", "Packs", "The course, and packs from a coach", _screen("library", "LibraryScreen")),
    Entry(
        "r",
        "Review",
        "Your own tournaments and winnings",
        _screen("tournaments", "TournamentsScreen"),
    ),
    Entry("s", "Study room", "Change a spot, and lock ranges", _screen("study", "StudyScreen")),
    Entry(
        "p",
        "Progress",
        "Your rating, leaks and past answers",
        _screen("progress", "ProgressScreen"),
    ),
    Entry(
        "x",
        "Calculators",
        "ICM, deals, equity, ranges and EV",
        _screen("calculators", "CalculatorsScreen"),
    ),
    Entry("o", "Settings", "The plan's length, and profiles", _settings),
)
