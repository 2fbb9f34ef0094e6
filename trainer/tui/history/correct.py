"""Giving or correcting a tournament's payouts, buy-in and result."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from trainer.errors import InputError, PushfoldError
from trainer.history.review.narrowing import name_of
from trainer.history.tournaments.listing import correct
from trainer.history.tournaments.tournament import Tournament
from trainer.text.figures import chips, money
from trainer.tui import glyphs
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import KEY, MUTED, plain
from trainer.tui.widgets.form import Choice, Field, Form

_FINAL = {"auto": "As the files show", "yes": "Yes, everyone left", "no": "No, other tables too"}
_WHY = (
    "ICM needs every stack left, so hands before the final table are graded only with a field: "
    "the other stacks, or the players left and their average."
)
_KNOCKOUTS = {
    "auto": "As the files show",
    "flat": "Flat",
    "progressive": "Progressive",
    "off": "Leave them out",
}


class CorrectScreen(BaseScreen):
    TITLE = "Edit tournament"
    HELP = (
        "What you enter is kept for this tournament, and comes before anything in its files. "
        "Payouts are amounts or percentages from first place down, or the name of a structure. "
        f"Empty lines stay as they are; type auto to go back to what the files say. {_WHY}"
    )
    DEFAULT_CSS = """
    CorrectScreen {
        #body { padding: 1 1 0 1; }
        #body > Static { padding: 0 1; }
        #name { text-wrap: nowrap; text-overflow: ellipsis; }
        #now { max-height: 3; }
        Form { margin: 1 0; }
        Row > .control { width: 28; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "save", "Save", priority=True, tooltip="Keep it for this tournament"),
    ]

    def __init__(
        self,
        tournament: Tournament,
        then: Callable[[Tournament], None] | None = None,
        *,
        asking: bool = False,
        first_hand: str = "",
    ) -> None:
        """`asking` is for a review that is held up; `first_hand` is one that it was opened on."""
        super().__init__()
        self._tournament, self._then, self._asking = tournament, then, asking
        said = tournament.corrections.final_table or "auto"
        self._final, self._first = (said, "") if said in _FINAL else ("yes", said)
        if said == "auto":
            self._first = first_hand

    def compose_body(self) -> ComposeResult:
        tournament = self._tournament
        parts = tournament.buy_in and (
            tournament.buy_in.prize,
            tournament.buy_in.bounty,
            tournament.buy_in.fee,
        )
        buy_in = "+".join(money(part, tournament.sign) for part in parts or () if part)
        prize = "" if tournament.prize is None else money(tournament.prize, tournament.sign)
        yield Static(plain(f"{name_of(tournament)}  {tournament.date}", KEY), id="name")
        yield Static(plain(f"Payouts: {tournament.payouts_text}"), id="now")
        if self._asking:
            yield Static(Content.styled(f"\n{self._question}", "bold $text-warning"))
        said = tournament.corrections
        field = " ".join(map(chips, said.field or ()))
        average = chips(said.average_stack) if said.average_stack else ""
        yield Form(
            Field("payouts", "Payouts", hint="50/30/20, $90/$45 or a name"),
            Choice("final_table", "Final table", _FINAL, self._final),
            Field("first", "  from hand", self._first, hint="If yes: a number; empty for all"),
            Field("buy_in", "Buy-in", placeholder=buy_in, hint="With the fee, as $10+$1"),
            Field("place", "Your place", placeholder=str(tournament.place or "")),
            Field("prize", "You won", placeholder=prize, hint="Bounties included"),
            Field("field", "Other stacks", placeholder=field, hint="For hands before the final"),
            Field(
                "players_left",
                "Players left",
                placeholder=str(said.players_left or ""),
                hint="Or these two, your table included",
            ),
            Field("average_stack", "Average stack", placeholder=average),
            Choice("knockouts", "Bounties", _KNOCKOUTS, said.knockouts or "auto"),
        )
        advice = f"{_WHY}\n\nEmpty lines stay as they are; auto goes back to the files."
        yield Static(Content.styled(advice, MUTED), id="news")

    @property
    def _question(self) -> str:
        payouts = "What were the payouts? " * (not self._tournament.payouts)
        unsure = not self._tournament.final_hands and self._final == "auto"
        unsure &= not self._tournament.has_field
        return f"{payouts}{'Was this the final table? ' * unsure}Your answer is kept."

    def on_mount(self) -> None:
        known = self._asking and self._tournament.payouts
        self.query_one(Form).row("final_table" if known else "payouts").focus()

    def action_save(self) -> None:
        # Letters typed just before Enter may still be on their way to their field.
        self.call_after_refresh(self._save)

    def _save(self) -> None:
        if not self.is_active:
            return
        form = self.query_one(Form)
        typed = {name: text.strip() for name, text in form.values.items() if text.strip()}
        first = typed.pop("first", "")
        if first and (typed["final_table"] == "yes" or first != self._first):
            typed["final_table"] = "no" if typed["final_table"] == "no" else first
        try:
            corrected = correct(self.pushfold.database, self._tournament, typed)
        except PushfoldError as error:
            if isinstance(error, InputError) and error.field == "final_table":
                error.field = "first"
            if not (isinstance(error, InputError) and form.show_error(error)):
                message = plain(f"{glyphs.WRONG} {error}", "$text-error")
                self.query_one("#news", Static).update(message)
            return
        self.action_leave()
        if self._then:
            self._then(corrected)
