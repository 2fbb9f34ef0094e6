"""The calculators' menu. A new calculator needs only a line here."""

from trainer.tui.lazy import lazy_screen
from trainer.tui.screens.menu import MenuEntry, MenuScreen, menu_keys

CALCULATORS = [
    MenuEntry(key, title, summary, lazy_screen(f"calculators.screens:{screen}"))
    for key, title, summary, screen in (
        ("i", "ICM", "What each stack is worth in prize money", "IcmScreen"),
        ("d", "Deal", "Four ways to chop, side by side", "ChopScreen"),
        ("c", "EV of a call", "Pot odds and break-even", "EvCallScreen"),
        ("s", "EV of a shove", "Fold equity and break-even", "EvShoveScreen"),
        ("e", "Equity", "Hands and ranges against each other", "EquityScreen"),
        ("r", "Range", "A range's size, grid and canonical text", "RangeScreen"),
        ("b", "Bubble factors", "Risk premiums for every pair", "PressureScreen"),
    )
]


class CalculatorsScreen(MenuScreen):
    TITLE = "Calculators"
    HELP = "Each result follows what you type. Every calculator is a command too."
    ENTRIES = CALCULATORS
    BINDINGS = menu_keys(ENTRIES)
