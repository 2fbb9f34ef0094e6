"""Every character outside ASCII that the app draws."""

SUITS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}
RIGHT = "✓"
WRONG = "✗"
DOT = "·"
SEPARATOR = " · "
CHIP = "●"
PAINTED = "•"
ELLIPSIS = "…"
TIMES = "×"
ARROWS = "←→"
UP_DOWN = "↑↓"
UPPER_HALF = "▀"
LOWER_HALF = "▄"
BAR = "━"
LEVELS = "▂▄▆█"
LOOSE, TIGHT, LOOSE_AND_TIGHT = "↑↓↕"
RULE = "─"
# Top left, top right, bottom left, bottom right, across, down.
BOX = tuple("╭╮╰╯─│")
HEAVY_BOX = tuple("┏┓┗┛━┃")

LOGO = """\
█▀▀█ █  █ █▀▀▀ █  █ █▀▀▀ █▀▀█ █    █▀▀▄
█▀▀▀ █  █ ▀▀▀█ █▀▀█ █▀▀  █  █ █    █  █
▀    ▀▀▀▀ ▀▀▀▀ ▀  ▀ ▀    ▀▀▀▀ ▀▀▀▀ ▀▀▀ """
