"""The deal calculator."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.content import Content

from trainer.calculators.chop import chop, chop_sheet
from trainer.tui.calculators.base import CalculatorScreen
from trainer.tui.widgets.form import Field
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

    def rows(self) -> ComposeResult:
        yield Field("stacks", "Stacks", "5000 3000 2000", hint="Everybody left")
        yield Field("payouts", "Payouts", "500 300 200", hint="From first place down, or a name")
        yield Field("play_for", "Play for", placeholder="0", hint="Money left for the winner")

    def calculate(self, typed: Mapping[str, str], watch: Watch) -> Content:
        result = chop(typed["stacks"], typed["payouts"], typed["play_for"], watch)
        return sheets_content([chop_sheet(result)])
