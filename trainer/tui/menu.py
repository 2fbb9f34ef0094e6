"""What the home screen offers. A new screen needs only a line here; g, n, q and y are taken."""

from typing import NamedTuple

from textual.screen import Screen

from trainer.plan.playing import start_plan
from trainer.store.database import Database
from trainer.store.settings import read_settings
from trainer.training.dealing.filters import Filters
from trainer.training.drill.custom import start_drill
from trainer.tui.lazy import Opener, lazy_screen
from trainer.tui.plan.today import PlanScreen
from trainer.tui.training.drill import DrillScreen


class Entry(NamedTuple):
    key: str
    title: str
    summary: str
    screen: Opener


def _drill(kind: str | None) -> Opener:
    return lambda database: DrillScreen(start_drill(database, Filters(kind)))


def _settings(database: Database) -> Screen[None]:
    """Read first, so that a damaged file gets a message and not a broken screen."""
    return lazy_screen("screens.settings:SettingsScreen", settings=read_settings(database))(
        database
    )


PLAN_ENTRY = Entry(
    "enter",
    "Today's plan",
    "Reviews, weak areas and something new",
    lambda database: PlanScreen(start_plan(database)),
)
MENU = (
    Entry("d", "Drill", "Bubbles and final tables, mixed", _drill(None)),
    Entry("b", "Bubble", "One place from the money", _drill("bubble")),
    Entry("l", "Final table", "Three to nine left, on real ladders", _drill("final-table")),
    Entry(
        "c",
        "Custom drill",
        "Your own payouts, seats and stacks",
        lazy_screen("training.custom:CustomScreen"),
    ),
    Entry(
        "w",
        "Other ways",
        "Paint a range, estimate, spot the change",
        lazy_screen("training.custom:CustomScreen", ask="paint"),
    ),
    Entry(
        "a",
        "Assessment",
        "Measure your ICM intuition",
        lazy_screen("training.assessment:AssessmentScreen"),
    ),
    Entry(
        "k",
        "Packs",
        "The course, and packs from a coach",
        lazy_screen("packs.library:LibraryScreen"),
    ),
    Entry(
        "r",
        "Review",
        "Your own tournaments and winnings",
        lazy_screen("history.tournaments:TournamentsScreen"),
    ),
    Entry(
        "s",
        "Study room",
        "Change a spot, and lock ranges",
        lazy_screen("study.room:StudyScreen"),
    ),
    Entry(
        "p",
        "Progress",
        "Your rating, leaks and past answers",
        lazy_screen("training.progress:ProgressScreen"),
    ),
    Entry(
        "x",
        "Calculators",
        "ICM, deals, equity, ranges and EV",
        lazy_screen("calculators.menu:CalculatorsScreen"),
    ),
    Entry("o", "Settings", "The plan's length, and profiles", _settings),
)
