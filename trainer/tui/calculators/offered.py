"""What the calculators' menu offers. A new calculator needs only a line here; g and q are taken."""

from typing import NamedTuple


class Calculator(NamedTuple):
    key: str
    title: str
    summary: str
    module: str
    """In this folder."""
    screen: str


CALCULATORS = (
    Calculator("i", "ICM", "What each stack is worth in prize money", "icm", "IcmScreen"),
    Calculator("d", "Deal", "Four ways to chop, side by side", "chop", "ChopScreen"),
    Calculator("c", "EV of a call", "Pot odds and break-even", "ev", "EvCallScreen"),
    Calculator("s", "EV of a shove", "Fold equity and break-even", "ev", "EvShoveScreen"),
    Calculator("e", "Equity", "Hands and ranges against each other", "equity", "EquityScreen"),
    Calculator("r", "Range", "A range's size, grid and canonical text", "range", "RangeScreen"),
    Calculator("b", "Bubble factors", "Risk premiums for every pair", "pressure", "PressureScreen"),
)
