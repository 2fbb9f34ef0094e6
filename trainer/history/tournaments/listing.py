"""The player's tournaments: what is known of each, and choosing among them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from trainer.errors import InputError
from trainer.history.hands.hand import Hand
from trainer.history.hands.importing import import_text
from trainer.history.hands.stored import read_hands, read_summaries
from trainer.history.sites.transcript import Summary
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.stored import read_corrections
from trainer.history.tournaments.tournament import Tournament, assemble
from trainer.history.tournaments.valuing import model_notes
from trainer.reports.sheets import Sheet
from trainer.store.database import Database
from trainer.text.cleaning import quoted
from trainer.text.figures import money


def read_tournaments(
    database: Database,
    hands: Sequence[Hand] | None = None,
    *,
    payouts: Payouts | None = None,
    final_table: bool = False,
) -> list[Tournament]:
    """Oldest first: all that were imported, or those of `hands`, cut down to those hands.

    `payouts` serve the tournaments that have none from the player or a summary.
    """
    corrections = read_corrections(database)

    def build(key: tuple[str, str], own: list[Hand], summaries: list[Summary]) -> list[Tournament]:
        summary, said = next(iter(summaries), None), corrections.get(key)
        return [
            assemble(part, summary, said, given=payouts, final_table=final_table)
            for part in by_buy_in(own)
        ]

    found = []
    if hands is None:
        stored, listed = _grouped(read_hands(database)), _grouped(read_summaries(database))
        for key in {*stored, *listed}:
            found += build(key, stored[key], listed[key])
    for key, own in _grouped(hands or ()).items():
        wanted = {(hand.id, hand.time) for hand in own}
        for each in build(key, read_hands(database, *key) or own, read_summaries(database, *key)):
            if kept := [hand for hand in each.hands if (hand.id, hand.time) in wanted]:
                found.append(each.only(kept))
    return sorted(found, key=lambda each: (each.time, each.site, each.id))


def pasted_tournaments(database: Database, text: str) -> list[Tournament]:
    """Imports the text, and gives its tournaments, each with the pasted hands alone."""
    imported = import_text(database, text)
    if not imported.hands and not imported.summaries:
        reason = imported.skipped[0].reason if imported.skipped else "there is no hand in it"
        raise InputError(f"That can't be reviewed: {reason}")
    return read_tournaments(database, imported.hands)


def find_tournaments(tournaments: Sequence[Tournament], name: str) -> list[Tournament]:
    """By number, or by `site/number` where two sites share one."""
    wanted = name.strip().lstrip("#").casefold()
    found = [t for t in tournaments if wanted in (t.id.casefold(), t.key.casefold())]
    if not found:
        raise InputError(
            f"there is no tournament {quoted(name)}; `pushfold tournaments` lists them"
        )
    return found


def find_tournament(tournaments: Sequence[Tournament], name: str) -> Tournament:
    found = find_tournaments(tournaments, name)
    if len({each.site for each in found}) > 1:
        names = " or ".join(each.key for each in found)
        raise InputError(f"more than one site has a tournament {name}; give {names}")
    return found[0]


def tournament_sheet(tournament: Tournament) -> Sheet:
    def amount(value: float | None) -> str:
        return "unknown" if value is None else money(value, tournament.sign)

    hands, final = len(tournament.hands), len(tournament.final_hands)
    name = f"{tournament.site} {tournament.id}  {tournament.date}  {tournament.title}"
    return Sheet(
        name.strip(),
        notes=[
            f"Paid: {amount(tournament.cost)}. Place: {tournament.place or 'unknown'}. "
            f"Won: {amount(tournament.prize)}.",
            f"Hands: {hands:,}, of which {final:,} with everyone left at the table.",
            f"Payouts: {tournament.payouts_text}.",
            *model_notes(tournament),
        ],
    )


def _grouped(records: Iterable[Any]) -> defaultdict[tuple[str, str], list[Any]]:
    groups = defaultdict(list)
    for record in records:
        groups[record.site, record.tournament].append(record)
    return groups


def by_buy_in(hands: list[Hand]) -> list[list[Hand]]:
    """Files made anonymous give unrelated tournaments one number."""
    buy_ins = [*dict.fromkeys(hand.buy_in for hand in hands if hand.buy_in)]
    if len(buy_ins) < 2:
        return [hands]
    return [[hand for hand in hands if (hand.buy_in or buy_ins[0]) == each] for each in buy_ins]
