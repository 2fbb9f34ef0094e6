"""Every character outside ASCII that the app draws. `terminal.py` swaps them where it must."""

import os

from trainer.text.characters import ascii_only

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
LOOSE, TIGHT, LOOSE_AND_TIGHT = "↑↓↕"
RULE = "─"
# Top left, top right, bottom left, bottom right, across, down.
BOX = tuple("╭╮╰╯─│")
HEAVY_BOX = tuple("┏┓┗┛━┃")

_BLOCK_LOGO = """\
█▀▀█ █  █ █▀▀▀ █  █ █▀▀▀ █▀▀█ █    █▀▀▄
█▀▀▀ █  █ ▀▀▀█ █▀▀█ █▀▀  █  █ █    █  █
▀    ▀▀▀▀ ▀▀▀▀ ▀  ▀ ▀    ▀▀▀▀ ▀▀▀▀ ▀▀▀ """
# Apple's Terminal leaves gaps between rows of blocks.
_NO_BLOCKS = ascii_only() or os.environ.get("TERM_PROGRAM") == "Apple_Terminal"
LOGO = "\nP U S H F O L D\n" if _NO_BLOCKS else _BLOCK_LOGO
