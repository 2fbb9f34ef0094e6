"""What the calculators' menu offers. A new calculator needs only a line here; g and q are taken."""

from typing import NamedTuple


class Calculator(NamedTuple):
    key: str
    title: str
    summary: str
    screen: str
    """As `lazy_screen` takes it."""


CALCULATORS = (
    Calculator("i", "ICM", "What each stack is worth in prize money", "calculators.icm:IcmScreen"),
    Calculator("d", "Deal", "Four ways to chop, side by side", "calculators.chop:ChopScreen"),
    Calculator("c", "EV of a call", "Pot odds and break-even", "calculators.ev:EvCallScreen"),
    Calculator("s", "EV of a shove", "Fold equity and break-even", "calculators.ev:EvShoveScreen"),
    Calculator(
        "e", "Equity", "Hands and ranges against each other", "calculators.equity:EquityScreen"
    ),
    Calculator(
        "r", "Range", "A range's size, grid and canonical text", "calculators.range:RangeScreen"
    ),
    Calculator(
        "b", "Bubble factors", "Risk premiums for every pair", "calculators.pressure:PressureScreen"
    ),
)
