"""The range calculator."""

from collections.abc import Mapping

from textual.content import Content

from trainer.calculators.equities import range_size
from trainer.spots.opponents import read_range
from trainer.text.form_field import FormField
from trainer.tui.calculators.base import CalculatorScreen
from trainer.tui.text import plain
from trainer.tui.widgets.range_grid import RangeGrid
from trainer.watch import Watch


class RangeScreen(CalculatorScreen):
    TITLE = "Range"
    KIND = "range"
    HELP = (
        "Type or paste a range to see its size, its grid and its canonical text. It reads 22+, "
        "A2s+, T9s-65s, Kx+, AhKh, AKs:0.5, 15%, random and the names of ranges. Underlined "
        "hands are in the range only in part."
    )
    FORM = (
        FormField("range", "Range", "Or 15%, Kx+, AhKh, AKs:0.5", default="22+, A2s+, KTs+, ATo+"),
    )

    def calculate(self, typed: Mapping[str, str], watch: Watch) -> Content:
        hands = read_range(typed["range"], "range")
        grid = RangeGrid.drawn(hands.by_hand.tolist(), step=4).content()
        return Content("\n").join([plain(range_size(hands), "bold"), plain(hands.text), grid])
