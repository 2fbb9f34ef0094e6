"""The player's tournaments: what is known of each, and choosing among them."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from trainer.errors import InputError
from trainer.history.hands.importing import import_text
from trainer.history.hands.stored import PackedHand, tournament_keys
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.stored import read_numbered, worked_out
from trainer.history.tournaments.tournament import Tournament
from trainer.history.tournaments.valuing import model_notes
from trainer.reports.sheets import Sheet
from trainer.store.database import Database
from trainer.text.cleaning import quoted
from trainer.text.figures import money
from trainer.watch import Watch


class Listed(NamedTuple):
    """A tournament as a list shows it, which takes none of its hands."""

    tournament: Tournament
    hands: int
    final_table_hands: int
    notes: Sequence[str]

    @classmethod
    def of(cls, whole: Tournament) -> Self:
        counts = len(whole.hands), whole.final_table_hands
        return cls(whole.without_hands(), *counts, model_notes(whole))

    def to_json(self) -> dict[str, Any]:
        counts = {"hands": self.hands, "final_table_hands": self.final_table_hands}
        return self.tournament.to_json() | counts

    def sheet(self) -> Sheet:
        tournament = self.tournament

        def amount(value: float | None) -> str:
            return "unknown" if value is None else money(value, tournament.sign)

        name = f"{tournament.site} {tournament.id}  {tournament.date}  {tournament.title}"
        entries = f" for {tournament.entries} entries" if tournament.entries > 1 else ""
        return Sheet(
            name.strip(),
            notes=[
                f"Paid: {amount(tournament.cost)}{entries}. "
                f"Place: {tournament.place or 'unknown'}. Won: {amount(tournament.prize)}.",
                f"Hands: {self.hands:,}, of which {self.final_table_hands:,} with everyone left "
                "at the table.",
                f"Payouts: {tournament.payouts_text}.",
                *self.notes,
            ],
        )


def list_tournaments(database: Database, watch: Watch | None = None) -> list[Listed]:
    """All of them, oldest first."""
    found = worked_out(database, "listing", Listed, Listed.of, read_lenders(database), watch)
    return sorted(found, key=lambda each: each.tournament.order)


def read_lenders(database: Database) -> list[Tournament]:
    """Those whose ladders the player has given."""
    return [each.tournament for each in worked_out(database, "listing", Listed, Listed.of, None)]


def read_whole(database: Database, tournament: Tournament, *, borrowing: bool = True) -> Tournament:
    """As it now stands, with all its hands."""
    lenders = read_lenders(database) if borrowing else ()
    found = list(read_numbered(database, tournament.site, tournament.id, lenders))
    same = [each for each in found if (each.time, each.game) == (tournament.time, tournament.game)]
    return [*same, *found, tournament][0]


def read_tournaments(
    database: Database,
    hands: Sequence[PackedHand] | None = None,
    *,
    names: Sequence[str] = (),
    payouts: Payouts | None = None,
    final_table: bool = False,
    watch: Watch | None = None,
) -> list[Tournament]:
    """Oldest first: those of `hands`, cut down to those hands, or those named, or else all.

    `payouts` serve the tournaments that have none from the player or a summary.
    """
    lenders, found = read_lenders(database), []
    wanted = {(hand.site, hand.tournament, hand.id, hand.time) for hand in hands or ()}
    keys = tournament_keys(database) if hands is None else sorted({hand[:2] for hand in wanted})
    keys = [key for key in keys if not names or any(is_called(*key, name) for name in names)]
    for done, key in enumerate(keys):
        if watch:
            watch(done / len(keys))
        for each in read_numbered(database, *key, lenders, payouts, final_table):
            if hands is None:
                found.append(each)
            elif kept := [hand for hand in each.hands if (*key, hand.id, hand.time) in wanted]:
                found.append(each.only(kept))
    for name in names:
        if not any(is_called(each.site, each.id, name) for each in found):
            advice = "`pushfold tournaments` lists them"
            raise InputError(f"there is no tournament {quoted(name)}; {advice}")
    return sorted(found, key=lambda each: each.order)


def pasted_tournaments(database: Database, text: str) -> list[Tournament]:
    """Imports the text, and gives its tournaments, each with the pasted hands alone."""
    imported = import_text(database, text)
    if not imported.hands and not imported.summaries:
        reason = imported.skipped[0].reason if imported.skipped else "there is no hand in it"
        raise InputError(f"That can't be reviewed: {reason}")
    return read_tournaments(database, imported.hands)


def is_called(site: str, number: str, name: str) -> bool:
    """By number, or by `site/number` where two sites share one."""
    return name.strip().lstrip("#").casefold() in (number.casefold(), f"{site}/{number}".casefold())
