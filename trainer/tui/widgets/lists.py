"""Framed lists of one line each."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widgets import OptionList


class Lines(OptionList):
    DEFAULT_CSS = """
    Lines, Lines:focus {
        height: 1fr; max-height: 32; padding: 0; text-wrap: nowrap; text-overflow: ellipsis;
        border: round $panel-lighten-2; background: $background; background-tint: transparent;
        border-title-color: $foreground 62%;
        & > .option-list--option-highlighted { background: $panel; color: $foreground; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "select", "Open")]
