"""What the home screen offers. The keys g, m, n, q, u, v and y mean other things."""

from trainer.plan.playing import start_plan
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.recipes import Recipe
from trainer.training.drill.custom import start_recipe
from trainer.tui.lazy import Opener, imported, lazy_screen
from trainer.tui.plan.today import PlanScreen
from trainer.tui.screens.menu import MenuEntry, MenuScreen, menu_keys
from trainer.tui.training.drill import DrillScreen


def _drill(kind: str | None, *, raises: bool = False) -> Opener:
    recipe = Recipe(Filters(kind, raises=raises))
    return lambda database: DrillScreen(start_recipe(database, recipe))


def _with_database(name: str) -> Opener:
    return lambda database: imported(name)(database)


_PLAY = _with_database("play.new_game:resumed_or_new")
_SETTINGS = _with_database("home.settings:SettingsScreen")
_WITH_RAISES = _drill(None, raises=True)
_CUSTOM = lazy_screen("training.custom:CustomScreen")
_OTHER_WAYS = lazy_screen("training.custom:CustomScreen", ask="paint")
_ASSESSMENT = lazy_screen("training.assessment:AssessmentScreen")
_PACKS = lazy_screen("packs.library:LibraryScreen")
_DESK = lazy_screen("packs.desk:DeskScreen")
_REVIEW = lazy_screen("history.tournaments:TournamentsScreen")
_STUDY = lazy_screen("study.room:StudyScreen")
_PROGRESS = lazy_screen("training.progress:ProgressScreen")
_CALCULATORS = lazy_screen("calculators.menu:CalculatorsScreen")

PLAN_ENTRY = MenuEntry(
    "enter",
    "Today's plan",
    "Reviews, weak areas and something new",
    lambda database: PlanScreen(start_plan(database)),
)
MENU = (
    MenuEntry("p", "Play a table", "A bubble or a final table, to its end", _PLAY),
    MenuEntry("d", "Drill", "All in or fold, in the games that you play", _drill(None)),
    MenuEntry("r", "Review", "Your own tournaments and winnings", _REVIEW),
    MenuEntry("s", "Study room", "Change a spot, and lock ranges", _STUDY),
    MenuEntry("+", "More", "Other drills, packs, progress, coach's desk", lambda _: MoreScreen()),
)
MORE = (
    MenuEntry("w", "With raises", "Drill opens, reshoves and blind against blind", _WITH_RAISES),
    MenuEntry("b", "Bubble", "Drill one place from the money", _drill("bubble")),
    MenuEntry(
        "l", "Final table", "Drill three to nine left, on real ladders", _drill("final-table")
    ),
    MenuEntry("t", "Knockout", "Drill bounties, flat and progressive", _drill("knockout")),
    MenuEntry("c", "Custom drill", "Your own payouts, seats and stacks", _CUSTOM),
    MenuEntry("i", "Other ways", "Paint a range, estimate, spot the change", _OTHER_WAYS),
    MenuEntry("k", "Packs", "The course, and packs from a coach", _PACKS),
    MenuEntry("h", "Progress", "How you are doing: rating, leaks, past answers", _PROGRESS),
    MenuEntry("a", "Assessment", "Measure your ICM intuition", _ASSESSMENT),
    MenuEntry("x", "Calculators", "ICM, deals, equity, ranges and EV", _CALCULATORS),
    MenuEntry("e", "Coach's desk", "Write and check a pack, and grade a class", _DESK),
    MenuEntry("o", "Settings", "Your games, the plan, profiles and backups", _SETTINGS),
)


class MoreScreen(MenuScreen):
    TITLE = "More"
    HELP = "Each of these letters also works on the home screen."
    ENTRIES = MORE
    BINDINGS = menu_keys(ENTRIES)
