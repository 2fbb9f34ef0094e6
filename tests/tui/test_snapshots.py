"""The main screens at 80x24, compared with the text files in `snapshots/`.

After changing a screen on purpose, run `python -m tests.tui.test_snapshots` to rewrite the files,
and read their diff.
"""

import os
import re
import runpy
import sys
from datetime import date, datetime
from pathlib import Path

import pytest

from tests.solved_once import solved_once  # noqa: F401
from tests.training.lessons import BUBBLE, dealt
from tests.training.players import decided
from tests.tui.history.test_review_screens import HANDS
from tests.tui.playing import play
from tests.tui.test_app import drill_of
from trainer.history.hands.importing import import_text
from trainer.history.tournaments.correcting import correct
from trainer.history.tournaments.listing import read_tournaments
from trainer.study.setup import Setup
from trainer.training.progress.log import record_answer
from trainer.tui import glyphs
from trainer.tui.calculators.screens import IcmScreen
from trainer.tui.history.review import DecisionsScreen
from trainer.tui.home.screen import HomeScreen
from trainer.tui.packs.library import LibraryScreen
from trainer.tui.study.room import StudyScreen
from trainer.tui.training.progress import ProgressScreen

SNAPSHOTS = Path(__file__).with_name("snapshots")
REWRITE = "PUSHFOLD_REWRITE_SNAPSHOTS"


class FixedDate(date):
    @classmethod
    def today(cls):
        return date(2025, 3, 12)


@pytest.fixture(autouse=True)
def same_day_and_terminal(monkeypatch):
    for name, module in list(sys.modules.items()):
        if name.startswith("trainer.") and vars(module).get("date") is date:
            monkeypatch.setattr(module, "date", FixedDate)
    # Piped output on Windows has no Unicode, and some glyphs were chosen on import to suit it.
    monkeypatch.setattr(sys, "__stdout__", None)
    monkeypatch.delenv("PUSHFOLD_ASCII", raising=False)
    for name, glyph in runpy.run_path(glyphs.__file__).items():
        if name.isupper():
            monkeypatch.setattr(glyphs, name, glyph)


def after_three_days(screen, times=1):
    def first(database):
        for day, hand in ((10, "AA"), (11, "72o"), (12, "KK")) * times:
            noon = datetime(2025, 3, day, 12).astimezone()
            record_answer(database, decided(dealt(hand).question, "all-in"), noon)
        return screen()

    return first


def review(database):
    import_text(database, HANDS)
    (found,) = read_tournaments(database)
    return DecisionsScreen([correct(database, found, {"payouts": "€30/€12", "final_table": "yes"})])


# How each opens, the words that show that it is ready, and the keys to press then.
SCREENS = {
    "home": (after_three_days(HomeScreen), "streak", ""),
    "question": (drill_of(), "You hold", ""),
    "verdict": (drill_of(), "You hold", "a"),
    "study": (lambda database: StudyScreen(Setup(BUBBLE)), "Study", ""),
    "progress": (after_three_days(ProgressScreen, 10), "by decision", ""),
    "library": (lambda database: LibraryScreen(), "course", ""),
    "calculator": (lambda database: IcmScreen(), "By chips", ""),
    "review": (review, "4 decisions", ""),
}
DECIMAL = re.compile(r"\d+\.\d+")
ROUNDED = {"study", "progress"}
"""The last digit of a solved figure may move with the machine's rounding."""


def figures(text):
    """The text without its decimals, and those in units of their last digit."""
    return DECIMAL.sub("#", text), [int(each.replace(".", "")) for each in DECIMAL.findall(text)]


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_looks_as_it_did(name):
    first, ready, keys = SCREENS[name]

    async def script(user):
        await user.sees(ready)
        await user.press(*keys)
        await user.waits()
        return "".join(f"{line.rstrip()}\n" for line in user.text.splitlines())

    shown, file = play(first, script), SNAPSHOTS / f"{name}.txt"
    if name == "review":  # Its figures are estimates, which move with the flop tables.
        shown = re.sub(r"(?<=\d\.)\d+", lambda digits: "#" * len(digits[0]), shown)
    if os.environ.get(REWRITE):
        file.write_text(shown, encoding="utf-8", newline="\n")
    (words, numbers), (kept_words, kept) = figures(shown), figures(file.read_text(encoding="utf-8"))
    assert words == kept_words
    assert numbers == (pytest.approx(kept, abs=2, rel=0.005) if name in ROUNDED else kept)


if __name__ == "__main__":
    os.environ[REWRITE] = "1"
    sys.exit(pytest.main(["-q", __file__]))
