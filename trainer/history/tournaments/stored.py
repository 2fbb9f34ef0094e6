"""A tournament in the database: its files, its corrections, and what has been worked out."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Literal, Protocol, TypeVar

import msgspec

from trainer.errors import StoreError
from trainer.history.hands.hand import Hand
from trainer.history.hands.refiling import refile
from trainer.history.hands.stored import known_heroes, read_hands, read_records, read_summaries
from trainer.history.tournaments.ladders import LENT, borrowed
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.summaries import fullest
from trainer.history.tournaments.tournament import Corrections, Tournament, assemble
from trainer.store.database import Database
from trainer.watch import Watch

RULES = 3
"""Raise it when the same hands would give another tournament, or another value to an all-in."""
_SAVED_AT_ONCE = 200
_WITH_OWN_PAYOUTS = """ JOIN corrections USING (site, tournament)
    WHERE json_extract(data, '$.payouts') IS NOT NULL"""


class _Kept(Protocol):
    @property
    def tournament(self) -> Tournament: ...


_K = TypeVar("_K", bound=_Kept)


def save_corrections(
    database: Database, site: str, tournament: str, corrections: Corrections, *, regrade: bool
) -> None:
    """With `regrade`, the grades that rested on the old facts go, from the schedule too."""
    key = site, tournament
    with database.writing() as connection:
        connection.execute(
            "INSERT OR REPLACE INTO corrections VALUES (?, ?, ?)",
            (*key, msgspec.json.encode(corrections).decode()),
        )
        if regrade:
            connection.execute("DELETE FROM played WHERE site = ? AND tournament = ?", key)


def read_numbered(
    database: Database,
    site: str,
    number: str,
    lenders: Sequence[Tournament] = (),
    payouts: Payouts | None = None,
    final_table: bool = False,
) -> Iterator[Tournament]:
    """The tournament with this number, or several if they are told apart only by their buy-ins."""
    hands = read_hands(database, site, number)
    summary = fullest(read_summaries(database, site, number))
    if summary and not summary.hero and not hands:
        # Nothing in its own files names the hero, but the site's other tournaments may.
        listed = known_heroes(database, site) & {each.name for each in summary.finishes}
        summary.hero = listed.pop() if len(listed) == 1 else None
    (said,) = read_records(database, "corrections", Corrections, site, number) or [Corrections()]
    for part in _by_buy_in(hands) if hands or summary else ():
        own = assemble(part, summary, said, given=payouts, final_table=final_table)
        lent = borrowed(own, lenders)
        yield assemble(part, summary, said, lent=lent, final_table=final_table) if lent else own


def _by_buy_in(hands: list[Hand]) -> list[list[Hand]]:
    """Files made anonymous give unrelated tournaments one number."""
    buy_ins = [*dict.fromkeys(hand.buy_in for hand in hands if hand.buy_in)]
    if len(buy_ins) < 2:
        return [hands]
    return [[hand for hand in hands if (hand.buy_in or buy_ins[0]) == each] for each in buy_ins]


def worked_out(
    database: Database,
    column: Literal["listing", "all_ins"],
    record: type[_K],
    make: Callable[[Tournament], _K],
    lenders: Sequence[Tournament] | None,
    watch: Watch | None = None,
) -> Iterator[_K]:
    """What `make` gives for each tournament. It is done again only where a fact has changed.

    With None for `lenders` it gives the lenders: those whose ladders the player has given.
    """
    decoder = msgspec.msgpack.Decoder(tuple[Literal[RULES], list[record]])  # type: ignore[valid-type]
    refile(database)
    query = f"SELECT site, tournament, changes, {column} FROM tournaments"
    rows = database.rows(query + _WITH_OWN_PAYOUTS * (lenders is None))
    unsaved: list[tuple[bytes, str, str, int]] = []

    def has_its_ladder(kept: _K) -> bool:
        source, prizes = kept.tournament.payouts_source, kept.tournament.payouts
        due = {name: each.prizes for name, each in borrowed(kept.tournament, lenders or ()).items()}
        return due == ({source: prizes} if source in LENT else {})

    def save() -> None:
        # An import may have come in since the rows were read, which `changes` shows.
        update = f"UPDATE tournaments SET {column} = ? WHERE (site, tournament, changes) = (?,?,?)"
        # A read-only database gives the same answers, only slower.
        with suppress(StoreError), database.writing() as connection:
            connection.executemany(update, unsaved)
        unsaved.clear()

    try:
        for done, (site, number, changes, kept) in enumerate(rows):
            try:
                _, found = decoder.decode(kept)
            except (msgspec.DecodeError, TypeError):
                found = None
            if found is None or not all(map(has_its_ladder, found)):
                if watch:
                    watch(done / len(rows))
                found = [
                    make(each) for each in read_numbered(database, site, number, lenders or ())
                ]
                unsaved.append((msgspec.msgpack.encode((RULES, found)), site, number, changes))
            if len(unsaved) == _SAVED_AT_ONCE:
                save()
            yield from found
    finally:
        # Work that is cancelled keeps what it had done.
        if unsaved:
            save()
