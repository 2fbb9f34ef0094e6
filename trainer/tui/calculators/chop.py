"""The deal calculator."""

from collections.abc import Mapping

from textual.content import Content

from trainer.calculators.chop import chop, chop_sheet
from trainer.text.form_field import FormField
from trainer.tui.calculators.base import CalculatorScreen
from trainer.tui.spots.rows import spot_row
from trainer.tui.widgets.sheets import sheets_content
from trainer.watch import Watch


class ChopScreen(CalculatorScreen):
    TITLE = "Deal"
    KIND = "chop"
    HELP = (
        "Four ways to share the prizes, to the cent. Money left to play for comes off first "
        "prize, and goes to the winner on top of his share. A ! marks an amount over first "
        "prize, or under what that player is already sure of."
    )
    FORM = (
        spot_row("stacks", "Everybody left", "5000 3000 2000"),
        spot_row("payouts", "From first place down, or a name", "500 300 200"),
        FormField("play_for", "Play for", "Money left for the winner", placeholder="0"),
    )

    def calculate(self, typed: Mapping[str, str], watch: Watch) -> Content:
        result = chop(typed["stacks"], typed["payouts"], typed["play_for"], watch)
        return sheets_content([chop_sheet(result)])
