"""The player's tournaments: what is known of each, and choosing among them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple, Protocol, Self, TypeVar

from trainer.errors import InputError
from trainer.history.hands.hand import Hand
from trainer.history.hands.importing import import_text
from trainer.history.hands.stored import known_heroes, read_hands, read_summaries, tournament_keys
from trainer.history.sites.transcript import Summary
from trainer.history.tournaments.ladders import LENT, borrowed
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.results import fullest
from trainer.history.tournaments.stored import read_corrections, worked_out
from trainer.history.tournaments.tournament import Tournament, assemble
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

    def read_whole(self, database: Database) -> Tournament:
        key = self.tournament.site, self.tournament.id
        found = read_numbered(database, *key, lenders=read_lenders(database))
        return next((each for each in found if each.without_hands() == self.tournament), found[0])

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


class _Kept(Protocol):
    @property
    def tournament(self) -> Tournament: ...


_K = TypeVar("_K", bound=_Kept)


def list_tournaments(database: Database, watch: Watch | None = None) -> list[Listed]:
    """All of them, oldest first."""
    found = kept_of_each(database, "listing", Listed, Listed.of, watch)
    return sorted(found, key=lambda each: each.tournament.order)


def kept_of_each(
    database: Database,
    column: Literal["listing", "all_ins"],
    record: type[_K],
    make: Callable[[Tournament], _K],
    watch: Watch | None = None,
    *,
    only_lenders: bool = False,
) -> list[_K]:
    """It reads only the hands of the tournaments that have changed."""
    lenders = [] if only_lenders else read_lenders(database)

    def work(site: str, number: str) -> list[_K]:
        return [make(each) for each in read_numbered(database, site, number, lenders=lenders)]

    def has_its_ladder(kept: _K) -> bool:
        tournament = kept.tournament
        source, prizes = tournament.payouts_source, tournament.payouts
        due = {name: ladder.prizes for name, ladder in borrowed(tournament, lenders).items()}
        return due == ({source: prizes} if source in LENT else {})

    found = worked_out(
        database,
        column,
        list[record],  # type: ignore[valid-type]
        work,
        watch,
        is_current=lambda kept: all(map(has_its_ladder, kept)),
        with_own_payouts=only_lenders,
    )
    return [each for part in found for each in part]


def read_lenders(database: Database) -> list[Tournament]:
    """Those whose ladders the player has given."""
    found = kept_of_each(database, "listing", Listed, Listed.of, only_lenders=True)
    return [each.tournament for each in found]


def with_ladder_lent(
    tournament: Tournament,
    summary: Summary | None,
    lenders: Sequence[Tournament],
    final_table: bool = False,
) -> Tournament:
    if lent := borrowed(tournament, lenders):
        said = tournament.corrections
        return assemble(tournament.hands, summary, said, lent=lent, final_table=final_table)
    return tournament


def read_numbered(
    database: Database,
    site: str,
    number: str,
    unstored: Sequence[Hand] = (),
    *,
    lenders: Sequence[Tournament],
    payouts: Payouts | None = None,
    final_table: bool = False,
) -> list[Tournament]:
    """The tournament with this number, or several if they are told apart only by their buy-ins."""
    hands = read_hands(database, site, number) or list(unstored)
    summary = read_summary(database, site, number, hands)
    said = read_corrections(database, site, number)
    parts = (part for part in by_buy_in(hands) if part or summary)
    own = (assemble(part, summary, said, given=payouts, final_table=final_table) for part in parts)
    return [with_ladder_lent(each, summary, lenders, final_table) for each in own]


def read_summary(
    database: Database, site: str, number: str, hands: Sequence[Hand]
) -> Summary | None:
    """If nothing in its own files names the hero, the site's other tournaments may."""
    summary = fullest(read_summaries(database, site, number))
    if summary and not summary.hero and not hands:
        listed = known_heroes(database, site) & {each.name for each in summary.finishes}
        summary.hero = listed.pop() if len(listed) == 1 else None
    return summary


def read_tournaments(
    database: Database,
    hands: Sequence[Hand] | None = None,
    *,
    names: Sequence[str] = (),
    payouts: Payouts | None = None,
    final_table: bool = False,
    watch: Watch | None = None,
) -> list[Tournament]:
    """Oldest first: those of `hands`, cut down to those hands, or those named, or else all.

    `payouts` serve the tournaments that have none from the player or a summary.
    """
    lenders = read_lenders(database)
    if hands is None:
        keys = tournament_keys(database)
        groups: dict[tuple[str, str], list[Hand]] = {
            key: [] for key in keys if not names or any(_is_called(*key, name) for name in names)
        }
    else:
        groups = _grouped(hands)
    found = []
    for done, (key, own) in enumerate(groups.items()):
        if watch:
            watch(done / len(groups))
        wanted = {(hand.id, hand.time) for hand in own}
        for each in read_numbered(
            database, *key, own, lenders=lenders, payouts=payouts, final_table=final_table
        ):
            if not own:
                found.append(each)
            elif kept := [hand for hand in each.hands if (hand.id, hand.time) in wanted]:
                found.append(each.only(kept))
    return sorted(found, key=lambda each: each.order)


def pasted_tournaments(database: Database, text: str) -> list[Tournament]:
    """Imports the text, and gives its tournaments, each with the pasted hands alone."""
    imported = import_text(database, text)
    if not imported.hands and not imported.summaries:
        reason = imported.skipped[0].reason if imported.skipped else "there is no hand in it"
        raise InputError(f"That can't be reviewed: {reason}")
    return read_tournaments(database, imported.hands)


def find_tournaments(tournaments: Sequence[Tournament], name: str) -> list[Tournament]:
    """By number, or by `site/number` where two sites share one."""
    found = [each for each in tournaments if _is_called(each.site, each.id, name)]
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


def _is_called(site: str, number: str, name: str) -> bool:
    return name.strip().lstrip("#").casefold() in (number.casefold(), f"{site}/{number}".casefold())


def _grouped(hands: Iterable[Hand]) -> dict[tuple[str, str], list[Hand]]:
    groups = defaultdict(list)
    for hand in hands:
        groups[hand.site, hand.tournament].append(hand)
    return groups


def by_buy_in(hands: list[Hand]) -> list[list[Hand]]:
    """Files made anonymous give unrelated tournaments one number."""
    buy_ins = [*dict.fromkeys(hand.buy_in for hand in hands if hand.buy_in)]
    if len(buy_ins) < 2:
        return [hands]
    return [[hand for hand in hands if (hand.buy_in or buy_ins[0]) == each] for each in buy_ins]
