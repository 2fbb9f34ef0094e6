"""The form in which the player corrects a tournament."""

from collections.abc import Mapping
from typing import NamedTuple

from trainer.errors import InputError
from trainer.history.tournaments.correcting import correct
from trainer.history.tournaments.tournament import Tournament
from trainer.store.database import Database
from trainer.text.figures import chips, money
from trainer.text.form_field import FormField

_FINAL = {"auto": "As the files show", "yes": "Yes, everyone left", "no": "No, other tables too"}
_KNOCKOUTS = {
    "auto": "As the files show",
    "flat": "Flat",
    "progressive": "Progressive",
    "off": "Leave them out",
}


class CorrectionForm(NamedTuple):
    """It has two lines for the final table: whether it was reached, and from which hand."""

    tournament: Tournament
    opened_on: str = ""
    """The id of the hand being reviewed, which is offered as the final table's first."""

    def fields(self) -> list[FormField]:
        tournament, said = self.tournament, self.tournament.corrections
        final, first = self._final_table()
        paid, sign = tournament.buy_in, tournament.sign
        parts = (paid.prize, paid.bounty, paid.fee) if paid else ()
        buy_in = "+".join(money(part, sign) for part in parts if part)
        prize = "" if tournament.prize is None else money(tournament.prize, sign)
        field, left = " ".join(map(chips, said.field or ())), str(said.players_left or "")
        average = chips(said.average_stack) if said.average_stack else ""
        return [
            FormField("payouts", "Payouts", "50/30/20, $90/$45 or a name", is_list=True),
            FormField("final_table", "Final table", options=_FINAL, default=final),
            FormField("first", "  from hand", "If yes: a number; empty for all", default=first),
            FormField("buy_in", "Buy-in", "With the fee, as $10+$1", placeholder=buy_in),
            FormField("place", "Your place", placeholder=str(tournament.place or "")),
            FormField("prize", "You won", "Bounties included", placeholder=prize),
            FormField(
                "field",
                "Other stacks",
                "For hands before the final",
                placeholder=field,
                is_list=True,
            ),
            FormField(
                "players_left",
                "Players left",
                "Or these two, your table included",
                placeholder=left,
            ),
            FormField("average_stack", "Average stack", placeholder=average),
            FormField(
                "knockouts", "Bounties", options=_KNOCKOUTS, default=said.knockouts or "auto"
            ),
        ]

    def questions(self) -> list[str]:
        """What a review of the tournament is waiting to hear."""
        tournament = self.tournament
        asked = [] if tournament.payouts else ["What were the payouts?"]
        if not (
            tournament.final_hands or tournament.corrections.final_table or tournament.has_field
        ):
            asked.append("Was this the final table?")
        return asked

    def save(self, database: Database, values: Mapping[str, str]) -> Tournament:
        """Lines left empty stay as they were."""
        typed = {name: text.strip() for name, text in values.items() if text.strip()}
        first, (_, offered) = typed.pop("first", ""), self._final_table()
        # Typing a hand means yes. The one that was only offered needs the yes.
        if (
            first
            and typed["final_table"] != "no"
            and (typed["final_table"] == "yes" or first != offered)
        ):
            typed["final_table"] = first
        try:
            return correct(database, self.tournament, typed)
        except InputError as error:
            if error.field == "final_table":
                error.field = "first"
            raise

    def _final_table(self) -> tuple[str, str]:
        """What its two lines start with."""
        said = self.tournament.corrections.final_table
        if not said:
            return "auto", self.opened_on
        return (said, "") if said in _FINAL else ("yes", said)
