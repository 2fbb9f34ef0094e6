"""The ICM calculator."""

from collections.abc import Mapping

from textual.content import Content

from trainer.calculators.icm import value_sheets, value_stacks
from trainer.calculators.icm_working import working
from trainer.text.form_field import FormField
from trainer.tui.calculators.base import FIELD_AND_BOUNTIES, CalculatorScreen
from trainer.tui.spots.rows import spot_row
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
    FORM = (
        spot_row("stacks", "A stack of 0 has just busted", "5000 3000 2000"),
        spot_row("payouts", "A list, a ladder or a name", "500 300 200"),
        FormField("show", "Show", options={"values": "The values", "working": "The working"}),
        *FIELD_AND_BOUNTIES,
        spot_row("fgs", "Hands to play before ICM"),
        spot_row("blinds", "For future hands, as in 150/300"),
        spot_row("ante"),
        spot_row("bb_ante"),
    )

    def calculate(self, typed: Mapping[str, str], watch: Watch) -> Content:
        explain = typed["show"] == "working"
        values = value_stacks(typed, watch, to_explain=explain)
        return sheets_content(working(values) if explain else value_sheets(values))
