"""Copying every row of a database that can still be read, and telling of those that can't."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from trainer.errors import StoreError
from trainer.history.hands.stored import unpack
from trainer.history.sites.transcript import Summary
from trainer.history.tournaments.tournament import Corrections
from trainer.play.log import Event, Start
from trainer.store.database import READ_PAST_DAMAGE, Database
from trainer.store.schema import MIGRATIONS, NEVER_MERGED, columns_in, migrate
from trainer.training.progress.log import answer_in
from trainer.training.question import Question

_READERS: dict[str, Callable[[Mapping[str, Any]], object]] = {
    "answers": answer_in,
    "hands": lambda row: unpack(row["data"]),
    "summaries": lambda row: msgspec.json.decode(row["data"], type=Summary),
    "corrections": lambda row: msgspec.json.decode(row["data"], type=Corrections),
    "played": lambda row: Question.from_json(json.loads(row["question"])),
    "games": lambda row: msgspec.json.decode(row["data"], type=Start).tournament,
    "game_events": lambda row: msgspec.json.decode(row["data"], type=Event),
}
"""By table. Each reads a row, and raises if it makes no sense."""
_NOUNS = {
    "taken_back": "answers taken back",
    "saved": "saved drills, spots and packs",
    "hands": "imported hands",
    "summaries": "tournament summaries",
    "corrections": "corrections to tournaments",
    "solved_decisions": "solves kept for the review",
    "played": "reviewed decisions",
    "game_events": "hands of games",
}
_DAMAGE = (sqlite3.DatabaseError, UnicodeDecodeError)
_SMALLEST_ROW = 50
"""In bytes. It bounds the number of rows that a file can hold."""


class Damage(NamedTuple):
    text: str
    """What was lost, in sentences. It is empty if nothing was."""
    to_answers: bool


def copy_whole_rows(source: Database, copy: sqlite3.Connection) -> Damage:
    """Fill an empty database, in today's format.

    An error of the source is a `StoreError`. One of the copy is left as SQLite raised it.
    """
    with _snapshot(source) as snapshot, copy:
        (version,) = snapshot.execute("PRAGMA user_version").fetchone()
        copy.execute("BEGIN")
        migrate(copy, MIGRATIONS[:version], 0)
        columns = columns_in(copy)
        tables = sorted(columns.keys() - NEVER_MERGED)
        losses = {table: _copy_table(snapshot, copy, table, columns[table]) for table in tables}
        migrate(copy, MIGRATIONS, version)
    text = " ".join(filter(None, losses.values()))
    to_answers = bool(losses.get("answers") or losses.get("taken_back"))
    return Damage(f"{text} Every answer is whole." if text and not to_answers else text, to_answers)


@contextmanager
def _snapshot(source: Database) -> Iterator[sqlite3.Connection]:
    """A quick copy of the pages, damaged or not, so that a drill need not wait for the checks."""
    # With no name, SQLite makes a temporary file, and removes it even if we are killed.
    with closing(sqlite3.connect("")) as snapshot:
        with source.reading() as connection:
            try:
                connection.backup(snapshot)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE):
                    raise StoreError(f"can't write to the temporary folder: {error}") from error
                raise
        snapshot.execute(READ_PAST_DAMAGE)
        yield snapshot


def _copy_table(
    source: sqlite3.Connection, copy: sqlite3.Connection, table: str, columns: list[str]
) -> str:
    """Gives a sentence on the rows that were lost, if any were."""
    listed = ", ".join(f"[{name}]" for name in columns)
    select = f"SELECT {listed} FROM {table} WHERE rowid = ?"
    insert = f"INSERT INTO {table} ({listed}) VALUES ({', '.join('?' * len(columns))})"
    numbers, are_known = _row_numbers(source, table)
    rescued = 0
    # One at a time, since a query for all of them would stop at the first bad page.
    for number in numbers:
        try:
            (row,) = source.execute(select, (number,))
            if table in _READERS:
                _READERS[table](dict(zip(columns, row, strict=True)))
        except (*_DAMAGE, ValueError, LookupError, TypeError):
            continue
        try:
            copy.execute(insert, row)
        except sqlite3.DatabaseError as error:
            # Garbled JSON fails its table's check with a plain error. Others are the copy's own.
            if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_ERROR):
                continue
            raise
        rescued += 1
    if are_known and rescued == len(numbers):
        return ""
    lost = f"{len(numbers) - rescued:,}" if are_known else "an unknown number"
    return f"{_NOUNS.get(table, table).capitalize()}: {lost} lost, {rescued:,} rescued."


def _row_numbers(source: sqlite3.Connection, table: str) -> tuple[list[int], bool]:
    """From the table or else its key's index. If both are damaged, all that there could be."""
    (size,) = source.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()
    most = size // _SMALLEST_ROW
    found: list[set[int]] = []
    for way in ("NOT INDEXED", f"INDEXED BY sqlite_autoindex_{table}_1"):
        with suppress(*_DAMAGE):
            rows = source.execute(f"SELECT rowid FROM {table} {way}")
            found.append({number for (number,) in islice(rows, most)})
    return (sorted(set.union(*found)), True) if found else (list(range(1, most)), False)
