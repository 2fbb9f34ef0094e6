"""The equity calculator."""

from collections.abc import Mapping

from textual.content import Content

from trainer.calculators.equities import match_up
from trainer.showdown.calculator import MOST_RANGES
from trainer.text.form_field import FormField
from trainer.tui.calculators.base import CalculatorScreen
from trainer.tui.text import plain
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
    FORM = (
        FormField("range_1", "Range 1", "A hand, a range or a range's name", default="AhKh"),
        FormField("range_2", "Range 2", "As in 22+, A2s+, AKo:0.5", default="15%"),
        FormField("board", "Board", "None, or 3 to 5 cards: Tc Ac 6h"),
        FormField("dead", "Dead cards", "Out of the deck"),
        *(FormField(key, f"Range {number}") for number, key in enumerate(_RANGES[2:], 3)),
    )

    def calculate(self, typed: Mapping[str, str], watch: Watch) -> Content:
        texts = {name: typed[name] for name in _RANGES if typed[name].strip()}
        heading, *lines = match_up(texts, typed["board"], typed["dead"], watch).lines()
        return Content("\n").join([plain(heading, "bold"), *map(plain, lines)])
