"""The equity calculator."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.content import Content

from trainer.calculators.equities import match_up
from trainer.showdown.calculator import MOST_RANGES
from trainer.tui.calculators.base import CalculatorScreen
from trainer.tui.text import plain
from trainer.tui.widgets.form import Field
from trainer.watch import Watch

_RANGES = [f"range_{number}" for number in range(1, MOST_RANGES + 1)]


class EquityScreen(CalculatorScreen):
    TITLE = "Equity"
    KIND = "equity"
    HELP = (
        "Equity is the share of the pot that a hand or range takes on average. Win is how often "
        "it takes all of it, and tie how often it splits. Two ranges are always counted exactly; "
        "more may be sampled, and the result says so. Empty lines are left out."
    )

    def rows(self) -> ComposeResult:
        yield Field("range_1", "Range 1", "AhKh", hint="A hand, a range or a range's name")
        yield Field("range_2", "Range 2", "15%", hint="As in 22+, A2s+, AKo:0.5")
        yield Field("board", "Board", hint="None, or 3 to 5 cards: Tc Ac 6h")
        yield Field("dead", "Dead cards", hint="Out of the deck")
        for number, name in enumerate(_RANGES[2:], 3):
            yield Field(name, f"Range {number}")

    def calculate(self, typed: Mapping[str, str], watch: Watch) -> Content:
        texts = {name: typed[name] for name in _RANGES if typed[name].strip()}
        heading, *lines = match_up(texts, typed["board"], typed["dead"], watch).lines()
        return Content("\n").join([plain(heading, "bold"), *map(plain, lines)])
