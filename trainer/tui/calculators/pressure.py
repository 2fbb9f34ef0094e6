"""Bubble factors and risk premiums for every pair of players."""

from collections.abc import Mapping
from dataclasses import replace

from textual.content import Content

from trainer.calculators.icm import read_standings
from trainer.calculators.pressure import pressure, pressure_sheets
from trainer.game.spot import Spot
from trainer.reports.sheets import Sheet
from trainer.spots.fields import typed_spot
from trainer.tui.calculators.base import FIELD_AND_BOUNTIES, CalculatorScreen
from trainer.tui.spots.rows import spot_row
from trainer.tui.widgets.sheets import sheets_content
from trainer.watch import Watch


class PressureScreen(CalculatorScreen):
    TITLE = "Bubble factors"
    KIND = "pressure"
    HELP = (
        "Each figure is for the player of the row, all in against the player of the column for "
        "the smaller stack. At a bubble factor of 2, losing costs twice what winning gains: he "
        "needs 66.7% equity, which is a risk premium of 16.7 points."
    )
    FORM = (
        spot_row("stacks", "2 to 10 players", "5200 1400 3900 3000"),
        spot_row("payouts", "A list, a ladder or a name", "50 30 20"),
        *FIELD_AND_BOUNTIES,
    )

    def __init__(self, spot: Spot | None = None) -> None:
        # Prizes that are already paid would only crowd the line.
        typed = typed_spot(replace(spot, payouts=spot.payouts[: spot.players])) if spot else None
        super().__init__(typed)
        self._spot = spot

    def calculate(self, typed: Mapping[str, str], watch: Watch) -> Content:
        names = self._spot.positions if self._spot else ()
        sheets = pressure_sheets(pressure(read_standings(typed)), names)
        if self._spot and self._spot.fgs:
            sheets.insert(0, Sheet("Future hands are not counted here"))
        return sheets_content(sheets)
