"""Framed lists of one line each."""

from textual.binding import Binding
from textual.widgets import OptionList

from trainer.tui.keys import bindings


class Lines(OptionList):
    DEFAULT_CSS = """
    Lines, Lines:focus {
        height: 1fr; max-height: 32; padding: 0; text-wrap: nowrap; text-overflow: ellipsis;
        border: round $panel-lighten-2; background: $background; background-tint: transparent;
        border-title-color: $foreground 62%;
        & > .option-list--option-highlighted { background: $panel; color: $foreground; }
    }
    """
    BINDINGS = bindings(Binding("enter", "select", "Open"))
