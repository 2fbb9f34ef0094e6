"""All the study room's warnings, which its legend has no room for."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from trainer.tui.screens.help import ReadingScreen
from trainer.tui.text import plain


class WarningsScreen(ReadingScreen):
    TITLE = "Warnings"
    HELP = "Why the ranges of this spot may mislead. The arrows scroll."

    def __init__(self, warnings: Sequence[str]) -> None:
        super().__init__()
        self._warnings = warnings or ["There are no warnings."]

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(*(Static(plain(each), classes="paragraph") for each in self._warnings))
