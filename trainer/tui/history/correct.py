"""Giving or correcting a tournament's payouts, buy-in and result."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from trainer.history.tournaments.form import CorrectionForm
from trainer.history.tournaments.tournament import Tournament
from trainer.tui.screens.form import FormScreen
from trainer.tui.text import KEY, MUTED, plain
from trainer.tui.widgets.form import Form

_WHY = (
    "Payouts and players left are estimated until you give them. The payouts that you give serve "
    "your other tournaments of the same game too."
)


class CorrectScreen(FormScreen):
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
        Binding("enter", "submit", "Save", priority=True, tooltip="Keep it for this tournament"),
    ]

    def __init__(
        self,
        tournament: Tournament,
        then: Callable[[Tournament], None] | None = None,
        *,
        asking: bool = False,
        first_hand: str = "",
    ) -> None:
        """`asking` is for a review that lacks facts; `first_hand` is one that it was opened on."""
        super().__init__()
        self._tournament, self._then, self._asking = tournament, then, asking
        self._correction = CorrectionForm(tournament, first_hand)

    def compose_body(self) -> ComposeResult:
        tournament = self._tournament
        yield Static(plain(f"{tournament.name}  {tournament.date}", KEY), id="name")
        yield Static(plain(f"Payouts: {tournament.payouts_text}"), id="now")
        if self._asking:
            asked = " ".join([*self._correction.questions(), "Your answer is kept."])
            yield Static(Content.styled(f"\n{asked}", "bold $text-warning"))
        yield Form(*self._correction.fields())
        advice = f"{_WHY}\n\nEmpty lines stay as they are; auto goes back to the files."
        yield Static(Content.styled(advice, MUTED), id="news")

    def on_mount(self) -> None:
        known = self._asking and self._tournament.payouts
        self.form.row("final_table" if known else "payouts").focus()

    def submit(self, typed: dict[str, str]) -> None:
        corrected = self._correction.save(self.pushfold.database, typed)
        self.action_leave()
        if self._then:
            self._then(corrected)
