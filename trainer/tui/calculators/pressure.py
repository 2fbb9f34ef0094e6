"""Bubble factors and risk premiums for every pair of players."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.content import Content

from trainer.calculators.icm import read_standings
from trainer.calculators.pressure import pressure, pressure_sheets
from trainer.game.spot import Spot
from trainer.reports.sheets import Sheet
from trainer.text.amounts import runs_text
from trainer.tui.calculators.base import CalculatorScreen
from trainer.tui.calculators.standings import model_rows
from trainer.tui.widgets.form import Field
from trainer.tui.widgets.sheets import sheets_content
from trainer.watch import Watch

_EXAMPLE = Spot((5200, 1400, 3900, 3000), (150, 300), (50, 30, 20))


class PressureScreen(CalculatorScreen):
    TITLE = "Bubble factors"
    KIND = "pressure"
    HELP = (
        "Each figure is for the player of the row, all in against the player of the column for "
        "the smaller stack. At a bubble factor of 2, losing costs twice what winning gains: he "
        "needs 66.7% equity, which is a risk premium of 16.7 points."
    )

    def __init__(self, spot: Spot | None = None) -> None:
        super().__init__()
        self._spot = spot or _EXAMPLE
        self._names = spot.positions if spot else ()

    def rows(self) -> ComposeResult:
        stacks = " ".join(f"{stack:.12g}" for stack in self._spot.stacks)
        payouts = runs_text(self._spot.payouts[: self._spot.players])
        yield Field("stacks", "Stacks", stacks, hint="2 to 10 players")
        yield Field("payouts", "Payouts", payouts, hint="A list, a ladder or a name")
        yield from model_rows(self._spot)

    def calculate(self, typed: Mapping[str, str], watch: Watch) -> Content:
        result = pressure(read_standings(typed))
        unused = [Sheet("Future hands are not counted here")] * bool(self._spot.fgs)
        return sheets_content([*unused, *pressure_sheets(result, self._names)])
