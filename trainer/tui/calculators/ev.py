"""The EV calculators: a call, and a shove."""

from collections.abc import Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from trainer.calculators.ev.comparison import calculate
from trainer.calculators.ev.inputs import ENTRIES, MATCHUPS
from trainer.calculators.ev.report import report
from trainer.errors import InputError
from trainer.tui import glyphs
from trainer.tui.calculators.base import CalculatorScreen
from trainer.tui.text import plain
from trainer.tui.widgets.form import Choice, Field
from trainer.watch import Watch


class _EvScreen(CalculatorScreen):
    HELP = (
        "Type the pot and your equity for a quick answer in chips. For prize money, clear the "
        "pot and give stacks, bets and payouts instead. In place of an equity, give your hand "
        "and his range, or pick a matchup. In place of fold equity, give the hands that he calls "
        "with. Leave the rest blank."
    )
    ACTION: ClassVar[str]
    EXAMPLE: ClassVar[Mapping[str, str]]

    def rows(self) -> ComposeResult:
        for key, entry in ENTRIES.items():
            if key == "matchup":
                presets = {name: f"{hand} v {other}" for name, (hand, other) in MATCHUPS.items()}
                yield Choice(key, entry.label, {"": "None"} | presets, hint=entry.hint)
            else:
                yield Field(key, entry.label, self.EXAMPLE.get(key, ""), hint=entry.hint)

    def show(self) -> None:
        super().show()
        # The form is long, so the marked line may be out of sight.
        error = self.result
        if self.state != "solving" and isinstance(error, InputError) and error.field in ENTRIES:
            message = f"{glyphs.WRONG} {ENTRIES[error.field].label}: {error}"
            self.query_one("#result", Static).update(plain(message, "$text-error"))

    def calculate(self, typed: Mapping[str, str], watch: Watch) -> Content:
        if typed["matchup"]:
            # Picking a preset sets aside what it stands for, and what was typed stays.
            typed = {**typed, "equity": "", "hand": "", "range": ""}
        verdict, *lines = report(calculate(self.ACTION, typed, watch))
        if typed["matchup"]:
            verdict += " The matchup gives the equity."
        return Content("\n").join([plain(verdict, "bold"), *map(plain, lines)])


class EvCallScreen(_EvScreen):
    TITLE = "EV of a call"
    KIND = "ev-call"
    ACTION = "call"
    EXAMPLE: ClassVar = {"pot": "150", "call": "50", "equity": "40%"}


class EvShoveScreen(_EvScreen):
    TITLE = "EV of a shove"
    KIND = "ev-shove"
    ACTION = "shove"
    EXAMPLE: ClassVar = {"pot": "2.5", "risk": "12", "equity": "37%", "fold_equity": "35%"}
