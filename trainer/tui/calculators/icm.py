"""The ICM calculator."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.content import Content

from trainer.calculators.icm import read_coming_hand, read_standings, value_sheets, value_stacks
from trainer.calculators.icm_working import check_explainable, working
from trainer.tui.calculators.base import CalculatorScreen
from trainer.tui.calculators.standings import model_rows
from trainer.tui.widgets.form import Choice, Field
from trainer.tui.widgets.sheets import sheets_content
from trainer.watch import Watch


class IcmScreen(CalculatorScreen):
    TITLE = "ICM"
    KIND = "icm"
    HELP = (
        "A player wins with his share of the chips; given the winner, second place goes the same "
        "way among the rest, and so on down. By chips is what a stack would be worth if the "
        "prizes were shared in proportion to chips, and Gap is ICM less that. With future "
        "hands, stacks are in order of action: the last two post the blinds."
    )

    def rows(self) -> ComposeResult:
        yield Field("stacks", "Stacks", "5000 3000 2000", hint="A stack of 0 has just busted")
        yield Field("payouts", "Payouts", "500 300 200", hint="A list, a ladder or a name")
        yield Choice("show", "Show", {"values": "The values", "working": "The working"})
        yield from model_rows()
        yield Field("fgs", "Future", hint="Hands to play before ICM")
        yield Field("blinds", "Blinds", hint="For future hands, as in 150/300")
        yield Field("ante", "Ante", hint="From each player")
        yield Field("bb_ante", "BB ante", hint="From the big blind alone")

    def calculate(self, typed: Mapping[str, str], watch: Watch) -> Content:
        standings = read_standings(typed)
        coming = read_coming_hand(standings, typed)
        if typed["show"] == "working":
            check_explainable(coming)
        values = value_stacks(standings, watch, coming)
        return sheets_content((working if typed["show"] == "working" else value_sheets)(values))
