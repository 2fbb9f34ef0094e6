"""The EV calculators: a call, and a shove."""

from collections.abc import Mapping
from typing import ClassVar

from textual.content import Content

from trainer.calculators.ev.comparison import calculate
from trainer.calculators.ev.inputs import EV_FIELDS, MATCHUPS
from trainer.calculators.ev.report import report
from trainer.text.form_field import FormField
from trainer.tui.calculators.base import CalculatorScreen
from trainer.tui.text import plain
from trainer.watch import Watch


def _form(**example: str) -> list[FormField]:
    presets = {name: f"{hand} v {other}" for name, (hand, other) in MATCHUPS.items()}
    return [
        FormField(
            key,
            entry.label,
            entry.hint,
            default=example.get(key, ""),
            options={"": "None"} | presets if key == "matchup" else {},
            is_list=entry.metavar == "LIST",
        )
        for key, entry in EV_FIELDS.items()
    ]


class _EvScreen(CalculatorScreen):
    HELP = (
        "Type the pot and your equity for a quick answer in chips. For prize money, clear the "
        "pot and give stacks, bets and payouts instead. In place of an equity, give your hand "
        "and his range, or pick a matchup. In place of fold equity, give the hands that he calls "
        "with. Leave the rest blank."
    )
    ACTION: ClassVar[str]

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
    FORM = _form(pot="150", call="50", equity="40%")


class EvShoveScreen(_EvScreen):
    TITLE = "EV of a shove"
    KIND = "ev-shove"
    ACTION = "shove"
    FORM = _form(pot="2.5", risk="12", equity="37%", fold_equity="35%")
