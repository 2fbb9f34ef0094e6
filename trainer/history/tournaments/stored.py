"""What is kept of a tournament: the player's corrections, and what has been worked out."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Literal, TypeVar

import msgspec

from trainer.errors import StoreError
from trainer.history.hands.refiling import refile
from trainer.history.hands.stored import read_records
from trainer.history.tournaments.tournament import Corrections
from trainer.store.database import Database
from trainer.watch import Watch

RULES = 2
"""Raise it when the same hands would give another tournament, or another value to an all-in."""
_SAVED_AT_ONCE = 200
_WITH_OWN_PAYOUTS = """ JOIN corrections USING (site, tournament)
    WHERE json_extract(data, '$.payouts') IS NOT NULL"""
_T = TypeVar("_T")


def read_corrections(database: Database, site: str, tournament: str) -> Corrections:
    found = read_records(database, "corrections", Corrections, site, tournament)
    return found[0] if found else Corrections()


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


def worked_out(
    database: Database,
    column: Literal["listing", "all_ins"],
    record: type[_T],
    work: Callable[[str, str], _T],
    watch: Watch | None = None,
    *,
    is_current: Callable[[_T], bool] = lambda kept: True,
    with_own_payouts: bool = False,
) -> Iterator[_T]:
    """`work(site, id)` for every tournament. It is done again only where a fact has changed.

    `is_current` tells of the facts that come from other tournaments.
    """
    decoder = msgspec.msgpack.Decoder(tuple[Literal[RULES], record])  # type: ignore[valid-type]
    refile(database)
    with database.reading() as connection:
        query = f"SELECT site, tournament, changes, {column} FROM tournaments"
        rows = connection.execute(query + _WITH_OWN_PAYOUTS * with_own_payouts).fetchall()
    unsaved: list[tuple[bytes, str, str, int]] = []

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
            if found is None or not is_current(found):
                if watch:
                    watch(done / len(rows))
                found = work(site, number)
                unsaved.append((msgspec.msgpack.encode((RULES, found)), site, number, changes))
            if len(unsaved) == _SAVED_AT_ONCE:
                save()
            yield found
    finally:
        # Work that is cancelled keeps what it had done.
        if unsaved:
            save()
