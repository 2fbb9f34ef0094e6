"""Things that the player keeps by name: drills, structures, spots, calculator inputs, packs."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Generic

import msgspec

from trainer.errors import InputError, StoreError
from trainer.store.database import Database
from trainer.store.records import Record, read_record
from trainer.text.cleaning import printable, quoted
from trainer.text.names import name_key

MAX_NAME = 200
_MOST_LISTED = 10


@dataclass(frozen=True)
class Shelf(Generic[Record]):
    """All that is kept of one kind. Letter case and spacing don't tell two names apart.

    An `InputError` names the flag that every command uses for that: save, saved or remove.
    """

    kind: str
    """Stored in each row, so it never changes."""
    record: type[Record]
    """A dataclass or a Struct. Its fields are the keys of the stored JSON, beside `format`."""
    noun: str
    """What a message calls one."""
    format: int = 1
    """Earlier ones open too, so each field that a format adds needs a default."""

    def names(self, database: Database) -> list[str]:
        rows = database.rows("SELECT name FROM saved WHERE kind = ? ORDER BY key", self.kind)
        return [name for (name,) in rows]

    def has(self, database: Database, name: str) -> bool:
        return self._stored(database, name) is not None

    def load(self, database: Database, name: str) -> Record:
        stored = self._stored(database, name)
        if stored is None:
            raise self._missing(database, name, "saved")
        what = f"the {self.noun} {quoted(name)}"
        try:
            data = read_record(json.loads(stored), dict[str, object])
            if data.pop("format", 1) not in range(1, self.format + 1):
                raise StoreError(f"{what} was saved by a later version of pushfold")
            return read_record(data, self.record)
        except ValueError as error:
            raise StoreError(f"{what} is damaged: {error}") from None

    def load_all(self, database: Database) -> dict[str, Record]:
        return {name: self.load(database, name) for name in self.names(database)}

    def save(self, database: Database, name: str, record: Record) -> None:
        """It replaces anything of that name."""
        name = " ".join(name.split())
        if not 0 < len(name) <= MAX_NAME or printable(name) != name:
            rule = f"a name is 1 to {MAX_NAME} printable characters"
            raise InputError(f"{rule}, not {quoted(name)}", "save")
        data = json.dumps({"format": self.format, **msgspec.to_builtins(record)}, allow_nan=False)
        row = (self.kind, name_key(name), name, datetime.now(UTC).isoformat(), data)
        with database.writing() as connection:
            connection.execute("INSERT OR REPLACE INTO saved VALUES (?, ?, ?, ?, ?)", row)

    def remove(self, database: Database, name: str) -> None:
        if not self.has(database, name):
            raise self._missing(database, name, "remove")
        with database.writing() as connection:
            query = "DELETE FROM saved WHERE kind = ? AND key = ?"
            connection.execute(query, (self.kind, name_key(name)))

    def _stored(self, database: Database, name: str) -> str | None:
        key = name_key(name)
        if printable(key) != key:  # No such name is ever saved, and SQLite might refuse it.
            return None
        rows = database.rows("SELECT data FROM saved WHERE kind = ? AND key = ?", self.kind, key)
        return str(rows[0][0]) if rows else None

    def _missing(self, database: Database, name: str, field: str) -> InputError:
        names = ", ".join(map(quoted, self.names(database)[:_MOST_LISTED]))
        known = f"you have {names}" if names else "none is saved yet"
        return InputError(f"no {self.noun} is saved as {quoted(name)}; {known}", field)
