"""The calculators: each is a form whose result follows it, and whose inputs are kept by name."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from textual.binding import Binding
from textual.content import Content

from trainer.calculators.chop import chop
from trainer.calculators.equities import match_up, range_size
from trainer.calculators.ev.comparison import calculate
from trainer.calculators.ev.inputs import EV_FIELDS, MATCHUPS
from trainer.calculators.icm import Values, value_sheets
from trainer.calculators.icm_working import working
from trainer.calculators.pressure import pressure
from trainer.calculators.saved import Calculation, calculations
from trainer.cards.hands import HANDS
from trainer.game.spot import Spot
from trainer.reports.sheets import Sheet
from trainer.showdown.calculator import MOST_RANGES
from trainer.spots.fields import FIELDS, typed_spot
from trainer.spots.opponents import read_range
from trainer.text.form_field import FormField
from trainer.tui.keys import bindings
from trainer.tui.screens.outcome import OutcomeScreen
from trainer.tui.screens.saved import SavedScreen
from trainer.tui.text import plain, sheets_content
from trainer.tui.widgets.form import Form
from trainer.tui.widgets.range_grid import GridLayout, weight_cell
from trainer.watch import Watch

_FIELD_AND_BOUNTIES = (
    FIELDS["field"].row("Other tables, as in 9000 120x25k"),
    FIELDS["bounties"].row("One for each, the field last"),
    FIELDS["progressive"].row(),
)


class CalculatorScreen(OutcomeScreen):
    """Set `TITLE`, `HELP`, `KIND` and `FORM`, and fill in `work`."""

    KIND: ClassVar[str]
    """Inputs are saved under it, so it never changes."""
    FORM: ClassVar[Sequence[FormField]]
    DEFAULT_CSS = "CalculatorScreen Row > .control { width: 36%; }"
    BINDINGS = bindings(
        Binding("enter", "submit", "Run", tooltip="Work it out now", priority=True),
        Binding("ctrl+s", "saved(True)", "Save", tooltip="Keep the inputs under a name"),
        Binding("ctrl+o", "saved(False)", "Open", tooltip="Fill the form with saved inputs"),
    )

    def make_form(self) -> Form:
        return Form(*self.FORM, values=self.typed)

    def on_row_changed(self) -> None:
        if self.form.values != self.typed:
            self.query_one("#news").add_class("stale")
            self.after_typing(self.action_solve)

    def action_saved(self, saving: bool) -> None:
        inputs = Calculation(self.form.values)
        self.push(SavedScreen(calculations(self.KIND), inputs, self._open, saving=saving))

    def _open(self, saved: Calculation) -> None:
        # Rows that are newer than what was saved must not keep their text.
        self.form.fill({each.key: "" for each in self.FORM if not each.options} | saved.typed)
        self.action_solve()


class IcmScreen(CalculatorScreen):
    TITLE = "ICM"
    KIND = "icm"
    HELP = (
        "A player wins with his share of the chips; given the winner, second place goes the same "
        "way among the rest, and so on down. By chips is what a stack would be worth if the "
        "prizes were shared in proportion to chips, and Gap is ICM less that. With future "
        "hands, stacks are in order of action: the last two post the blinds."
    )
    FORM = (
        FIELDS["stacks"].row("A stack of 0 has just busted", "5000 3000 2000"),
        FIELDS["payouts"].row("A list, a ladder or a name", "500 300 200"),
        FormField("show", "Show", options={"values": "The values", "working": "The working"}),
        *_FIELD_AND_BOUNTIES,
        FIELDS["fgs"].row("Hands to play before ICM"),
        FIELDS["blinds"].row("For future hands, as in 150/300"),
        FIELDS["ante"].row(),
        FIELDS["bb_ante"].row(),
    )

    def work(self, typed: Mapping[str, str], watch: Watch) -> Content:
        explain = typed["show"] == "working"
        values = Values(typed, watch, to_explain=explain)
        return sheets_content(working(values) if explain else value_sheets(values))


class ChopScreen(CalculatorScreen):
    TITLE = "Deal"
    KIND = "chop"
    HELP = (
        "Four ways to share the prizes, to the cent. Money left to play for comes off first "
        "prize, and goes to the winner on top of his share. A ! marks an amount over first "
        "prize, or under what that player is already sure of."
    )
    FORM = (
        FIELDS["stacks"].row("Everybody left", "5000 3000 2000"),
        FIELDS["payouts"].row("From first place down, or a name", "500 300 200"),
        FormField("play_for", "Play for", "Money left for the winner", placeholder="0"),
    )

    def work(self, typed: Mapping[str, str], watch: Watch) -> Content:
        return sheets_content(chop(typed, watch).sheets)


class PressureScreen(CalculatorScreen):
    TITLE = "Bubble factors"
    KIND = "pressure"
    HELP = (
        "Each figure is for the player of the row, all in against the player of the column for "
        "the smaller stack. At a bubble factor of 2, losing costs twice what winning gains: he "
        "needs 66.7% equity, which is a risk premium of 16.7 points."
    )
    FORM = (
        FIELDS["stacks"].row("2 to 10 players", "5200 1400 3900 3000"),
        FIELDS["payouts"].row("A list, a ladder or a name", "50 30 20"),
        *_FIELD_AND_BOUNTIES,
    )

    def __init__(self, spot: Spot | None = None) -> None:
        super().__init__()
        self._spot = spot
        if spot:
            # Prizes that are already paid would only crowd the line.
            self.typed = typed_spot(replace(spot, payouts=spot.payouts[: spot.players]))

    def work(self, typed: Mapping[str, str], watch: Watch) -> Content:
        names = self._spot.positions if self._spot else ()
        sheets = list(pressure(typed, names).sheets)
        if self._spot and self._spot.fgs:
            sheets.insert(0, Sheet("Future hands are not counted here"))
        return sheets_content(sheets)


def _ev_form(**example: str) -> list[FormField]:
    presets = {name: f"{hand} v {other}" for name, (hand, other) in MATCHUPS.items()}
    return [
        FormField(
            key,
            label,
            hint,
            default=example.get(key, ""),
            options={"": "None"} | presets if key == "matchup" else {},
            is_list=metavar == "LIST",
        )
        for key, (label, metavar, hint) in EV_FIELDS.items()
    ]


class _EvScreen(CalculatorScreen):
    HELP = (
        "Type the pot and your equity for a quick answer in chips. For prize money, clear the "
        "pot and give stacks, bets and payouts instead. In place of an equity, give your hand "
        "and his range, or pick a matchup. In place of fold equity, give the hands that he calls "
        "with. Leave the rest blank."
    )

    def work(self, typed: Mapping[str, str], watch: Watch) -> Content:
        if typed["matchup"]:
            # Picking a preset sets aside what it stands for, and what was typed stays.
            typed = {**typed, "equity": "", "hand": "", "range": ""}
        first, nudges = calculate(self.KIND.removeprefix("ev-"), typed, watch).sheets
        note = " The matchup gives the equity." if typed["matchup"] else ""
        return sheets_content([first._replace(title=first.title + note), nudges])


class EvCallScreen(_EvScreen):
    TITLE = "EV of a call"
    KIND = "ev-call"
    FORM = _ev_form(pot="150", call="50", equity="40%")


class EvShoveScreen(_EvScreen):
    TITLE = "EV of a shove"
    KIND = "ev-shove"
    FORM = _ev_form(pot="2.5", risk="12", equity="37%", fold_equity="35%")


_RANGES = [f"range_{number}" for number in range(1, MOST_RANGES + 1)]


class EquityScreen(CalculatorScreen):
    TITLE = "Equity"
    KIND = "equity"
    HELP = (
        "Equity is the share of the pot that a hand or range takes on average. Win is how often "
        "it takes all of it, and tie how often it splits. Two ranges are always counted exactly; "
        "more may be sampled, and the result says so. Empty lines are left out."
    )
    FORM = (
        FormField("range_1", "Range 1", "A hand, a range or a range's name", default="AhKh"),
        FormField("range_2", "Range 2", "As in 22+, A2s+, AKo:0.5", default="15%"),
        FormField("board", "Board", "None, or 3 to 5 cards: Tc Ac 6h"),
        FormField("dead", "Dead cards", "Out of the deck"),
        *(FormField(key, f"Range {number}") for number, key in enumerate(_RANGES[2:], 3)),
    )

    def work(self, typed: Mapping[str, str], watch: Watch) -> Content:
        texts = {name: typed[name] for name in _RANGES if typed[name].strip()}
        return sheets_content(match_up(texts, typed["board"], typed["dead"], watch).sheets)


class RangeScreen(CalculatorScreen):
    TITLE = "Range"
    KIND = "range"
    HELP = (
        "Type or paste a range to see its size, its grid and its canonical text. It reads 22+, "
        "A2s+, T9s-65s, Kx+, AhKh, AKs:0.5, 15%, random and the names of ranges. Underlined "
        "hands are in the range only in part."
    )
    FORM = (
        FormField("range", "Range", "Or 15%, Kx+, AhKh, AKs:0.5", default="22+, A2s+, KTs+, ATo+"),
    )

    def work(self, typed: Mapping[str, str], watch: Watch) -> Content:
        hands = read_range(typed["range"], "range")
        grid = GridLayout(4).draw([*map(weight_cell, HANDS, hands.by_hand)]).content()
        return Content("\n").join([plain(range_size(hands), "bold"), plain(hands.text), grid])
