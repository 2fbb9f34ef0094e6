"""Giving or correcting a tournament's payouts, buy-in and result."""

from collections.abc import Callable
from dataclasses import replace

from textual.content import Content

from trainer.errors import InputError
from trainer.history.tournaments.correcting import correct
from trainer.history.tournaments.tournament import Tournament
from trainer.text.figures import chips, money
from trainer.text.form_field import FormField
from trainer.tui.screens.form import FormScreen, submit_key
from trainer.tui.text import KEY, plain
from trainer.tui.widgets.form import Form

_FINAL = {"auto": "As the files show", "yes": "Yes, everyone left", "no": "No, other tables too"}
_KINDS = {
    "auto": "As the files show",
    "flat": "Flat",
    "progressive": "Progressive",
    "off": "Leave them out",
}
_FIELDS = (
    FormField("payouts", "Payouts", "50/30/20, $90/$45 or a name", is_list=True),
    FormField("final_table", "Final table", options=_FINAL),
    FormField("first", "  from hand", "If yes: a number; empty for all"),
    FormField("buy_in", "Buy-in", "With the fee, as $10+$1"),
    FormField("place", "Your place"),
    FormField("prize", "You won", "Bounties included"),
    FormField("field", "Other stacks", "For hands before the final", is_list=True),
    FormField("players_left", "Players left", "Or these two, your table included"),
    FormField("average_stack", "Average stack"),
    FormField("knockouts", "Bounties", options=_KINDS),
)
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
    DEFAULT_CSS = "CorrectScreen Row > .control { width: 28; }"
    advice = f"{_WHY}\n\nEmpty lines stay as they are; auto goes back to the files."
    BINDINGS = submit_key("Save", "Keep it for this tournament")

    def __init__(
        self,
        tournament: Tournament,
        then: Callable[[Tournament], None] = lambda corrected: None,
        *,
        asking: bool = False,
        first_hand: str = "",
    ) -> None:
        """`asking` is for a review that lacks facts; `first_hand` is one that it was opened on."""
        super().__init__()
        self._tournament, self._then, self._asking = tournament, then, asking
        # The final table has two lines: whether it was reached, and from which hand.
        said = tournament.corrections.final_table or ""
        self._final, self._first = (said, "") if said in _FINAL else ("yes", said)
        if not said:
            self._final, self._first = "auto", first_hand
        name = plain(f"{tournament.name}  {tournament.date}", KEY).truncate(76, ellipsis=True)
        payouts = plain(f"Payouts: {tournament.payouts_text}").truncate(200, ellipsis=True)
        self.about = name + "\n" + payouts
        if asking:
            asked = "" if tournament.payouts else "What were the payouts? "
            if self._final == "auto" and not (tournament.final_hands or tournament.has_field):
                asked += "Was this the final table? "
            self.about += Content.styled(f"\n\n{asked}Your answer is kept.", "bold $text-warning")

    def make_form(self) -> Form:
        tournament, said = self._tournament, self._tournament.corrections
        paid, sign = tournament.buy_in, tournament.sign
        parts = (paid.prize, paid.bounty, paid.fee) if paid else ()
        now = {
            "buy_in": "+".join(money(part, sign) for part in parts if part),
            "place": str(tournament.place or ""),
            "prize": "" if tournament.prize is None else money(tournament.prize, sign),
            "field": " ".join(map(chips, said.field or ())),
            "players_left": str(said.players_left or ""),
            "average_stack": chips(said.average_stack) if said.average_stack else "",
        }
        fields = (replace(each, placeholder=now.get(each.key, "")) for each in _FIELDS)
        filled = {"final_table": self._final, "first": self._first}
        return Form(*fields, values=filled | {"knockouts": said.knockouts or "auto"})

    def on_mount(self) -> None:
        known = self._asking and self._tournament.payouts
        self.form.row("final_table" if known else "payouts").focus()

    def submit(self, typed: dict[str, str]) -> None:
        """Lines left empty stay as they were."""
        typed = {name: text.strip() for name, text in typed.items() if text.strip()}
        first, final = typed.pop("first", ""), typed["final_table"]
        # Typing a hand means yes. The one that was only offered needs the yes.
        if first and (final == "yes" or (final == "auto" and first != self._first)):
            typed["final_table"] = first
        try:
            corrected = correct(self.pushfold.database, self._tournament, typed)
        except InputError as error:
            error.field = "first" if error.field == "final_table" else error.field
            raise
        self.action_leave()
        self._then(corrected)
