"""Merging one database into another. Where both say something different, the target's stays."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, replace

import msgspec

from trainer.backup.belongings import conflict
from trainer.history.tournaments.tournament import Corrections
from trainer.store.schema import NEVER_MERGED, columns_in
from trainer.text.cleaning import printable, quoted

_OTHER_TABLES = ("field", "players_left", "average_stack")
"""Two ways to give the field, which must not be mixed."""
_FACTS = [
    _OTHER_TABLES,
    *((each.name,) for each in fields(Corrections) if each.name not in _OTHER_TABLES),
]
_KEPT_UNASKED = ("seen", "inputs pack")
"""Shelves that the app fills for itself."""


def merge(source: sqlite3.Connection, target: sqlite3.Connection) -> list[str]:
    """Gives the conflicts. `source` is a scratch copy in today's format, and is altered."""
    conflicts = [*_merge_corrections(source, target), *_saved_differently(source, target)]
    tables = columns_in(source)
    for table in sorted(tables.keys() - NEVER_MERGED):
        columns = [f'"{name}"' for name in tables[table] if name != "id"]
        listed, blanks = ", ".join(columns), ", ".join("?" * len(columns))
        target.executemany(
            f"INSERT INTO {table} ({listed}) VALUES ({blanks}) ON CONFLICT DO NOTHING",
            source.execute(f"SELECT {listed} FROM {table}"),
        )
    # A mistake that either copy sent to the daily plan stays there.
    target.executemany(
        "UPDATE played SET sent_on = ? WHERE key = ? AND sent_on IS NULL AND cost_bb > 0",
        source.execute("SELECT sent_on, key FROM played WHERE sent_on IS NOT NULL"),
    )
    return conflicts


def _merge_corrections(source: sqlite3.Connection, target: sqlite3.Connection) -> Iterator[str]:
    in_source, in_target = _corrections(source), _corrections(target)
    for key in sorted(in_source.keys() | in_target.keys()):
        theirs, ours = in_source.get(key, Corrections()), in_target.get(key, Corrections())
        merged = ours
        for names in _FACTS:
            here, there = ({name: getattr(each, name) for name in names} for each in (ours, theirs))
            if all(value is None for value in here.values()):
                merged = replace(merged, **there)
            elif there != here and any(value is not None for value in there.values()):
                what = f"{key[0]} tournament {key[1]}: what you gave as {names[0]}"
                said = (" / ".join(_figures(tuple(each.values()))) or "0" for each in (here, there))
                yield printable(conflict(what.replace("_", "-"), *said))
        if merged != ours:
            row = (*key, msgspec.json.encode(merged).decode())
            target.execute("INSERT OR REPLACE INTO corrections VALUES (?, ?, ?)", row)
        # As after any correction, grades that rested on other facts go until the next review.
        for copy, before in ((source, theirs), (target, ours)):
            if _graded_by(before) != _graded_by(merged):
                copy.execute("DELETE FROM played WHERE site = ? AND tournament = ?", key)


def _corrections(connection: sqlite3.Connection) -> dict[tuple[str, str], Corrections]:
    """One that can't be read is left out, so that the other copy's takes its place."""
    found = {}
    for site, id, data in connection.execute("SELECT site, tournament, data FROM corrections"):
        with suppress(msgspec.DecodeError):
            found[site, id] = msgspec.json.decode(data, type=Corrections)
    return found


def _graded_by(said: Corrections) -> Corrections:
    """Without what seldom or never changes a grade."""
    final_table = "no" if said.final_table == "no" else None
    return replace(said, place=None, prize=None, buy_in=None, final_table=final_table)


def _figures(value: object) -> Iterator[str]:
    if isinstance(value, tuple):
        for part in value:
            if part and part is not True:
                yield from _figures(part)
    else:
        yield f"{value:,.10g}" if isinstance(value, float) else str(value)


def _saved_differently(source: sqlite3.Connection, target: sqlite3.Connection) -> Iterator[str]:
    for kind, key, name, data in source.execute("SELECT kind, key, name, data FROM saved"):
        query = "SELECT data FROM saved WHERE kind = ? AND key = ?"
        ours = target.execute(query, (kind, key)).fetchone()
        if ours and kind not in _KEPT_UNASKED and json.loads(ours[0]) != json.loads(data):
            noun = "calculation" if kind.startswith("inputs") else printable(kind)
            yield (
                f"The {noun} {quoted(name)} differs from the backup's, and yours was kept. "
                "To have the backup's, remove yours and restore again."
            )
