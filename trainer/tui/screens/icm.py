"""The ICM calculator."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.content import Content

from trainer.services.icm import read_standings, value_sheets, value_stacks
from trainer.services.icm_working import working
from trainer.solver.equilibrium import Watch
from trainer.tui.screens.calculator import CalculatorScreen
from trainer.tui.widgets.form import Choice, Field
from trainer.tui.widgets.sheets import sheets_content


class IcmScreen(CalculatorScreen):
    TITLE = "ICM"
    KIND = "icm"
    HELP = (
        "A player wins with his share of the chips; given the winner, second place goes the same "
        "way among the rest, and so on down. By chips is what a stack would be worth if the "
        "prizes were shared in proportion to chips, and Gap is ICM less that."
    )

    def rows(self) -> ComposeResult:
        yield Field("stacks", "Stacks", "5000 3000 2000", hint="Everybody left; 0 has just busted")
        yield Field("payouts", "Payouts", "500 300 200", hint="From first place down, or a name")
        yield Choice("show", "Show", {"values": "The values", "working": "The working"})

    def calculate(self, typed: Mapping[str, str], watch: Watch) -> Content:
        values = value_stacks(read_standings(typed["stacks"], typed["payouts"]), watch)
        return sheets_content((working if typed["show"] == "working" else value_sheets)(values))
