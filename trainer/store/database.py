"""Opening the player's SQLite database: checked first, upgraded safely, never replaced.

It keeps SQLite's rollback journal rather than a write-ahead log: the data is then one file that
can be copied, read from a read-only folder or kept on a network drive.
"""

import os
import sqlite3
import stat
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, Self

from trainer.store import failures
from trainer.store.files import DATABASE_NAME
from trainer.store.profiles import DEFAULT, current_profile, profile_folder
from trainer.store.schema import (
    APPLICATION_ID,
    CHECKED_WHEN_READ,
    MIGRATIONS,
    avoiding_damage,
    columns_in,
    migrate,
)

LOCK_WAIT_SECONDS = 15.0
READ_PAST_DAMAGE = "PRAGMA writable_schema = ON"
"""Without it, SQLite refuses all of a file that is cut short or has one garbled definition."""
_HEADER_BYTES = 100


class Database(AbstractContextManager["Database"]):
    """An open database, which threads may share. Every failure is a `StoreError`."""

    def __init__(self, path: Path | None, connection: sqlite3.Connection | None = None) -> None:
        self.path = path or profile_folder(current_profile()) / DATABASE_NAME
        self._lock = threading.Lock()
        self._connection = connection or _connect(self.path)

    @classmethod
    def open(cls, path: Path | None = None, *, must_write: bool = True) -> Self:
        """The database at `path` or in the current profile, created or upgraded if need be.

        A read-only one is refused now rather than at the first answer, unless `must_write` is off.
        """
        database = cls(path)
        try:
            with failures.explained(database.path):
                database._make_ready(must_write)
        except BaseException:
            database.close()
            raise
        return database

    @classmethod
    def as_it_is(cls, path: Path | None = None) -> Self:
        """Neither checked nor upgraded, and only for reading: to copy one that may be damaged."""
        database = cls(path)
        with failures.explained(database.path):
            database._connection.executescript(f"PRAGMA query_only = ON; {READ_PAST_DAMAGE}")
        return database

    @classmethod
    def of_profile(cls, name: str) -> Self:
        return cls.open(profile_folder(name) / DATABASE_NAME)

    @property
    def profile(self) -> str:
        name = self.path.parent.name
        return name if self.path.parent == profile_folder(name) else DEFAULT

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def __exit__(self, *exception: object) -> None:
        self.close()

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """A transaction that sees the database as it was at one moment."""
        return self._transaction("BEGIN")

    def rows(self, query: str, *parameters: object) -> list[Any]:
        """All that one query gives."""
        with self.reading() as connection:
            return connection.execute(query, parameters).fetchall()

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """A transaction that is on the disk when the block ends, or else leaves no trace."""
        # Locking at the start makes a second writer wait its turn; locking later would fail it.
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._lock, failures.explained(self.path), self._connection as connection:
            connection.execute(begin)
            # A newer copy of the app may have upgraded the file since it was opened.
            self._version()
            yield connection

    def _version(self) -> int:
        """The file's format, if this release can read it; 0 when the file is new."""
        (owner,) = self._connection.execute("PRAGMA application_id").fetchone()
        (version,) = self._connection.execute("PRAGMA user_version").fetchone()
        (objects,) = self._connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if owner == version == objects == 0:
            return 0
        if owner != APPLICATION_ID:
            raise failures.foreign(self.path)
        if version > len(MIGRATIONS):
            formats = f"format {version}; this one reads up to {len(MIGRATIONS)}"
            fault = f"The database {self.path} is from a newer version of pushfold ({formats})"
            raise failures.Unreadable(fault, "Upgrade pushfold")
        if version < 1:
            raise failures.damaged(self.path)
        return int(version)

    def _make_ready(self, must_write: bool) -> None:
        # A commit is the journal's removal, so that too must reach the disk.
        self._connection.execute("PRAGMA synchronous = EXTRA")
        # On macOS a plain fsync leaves the data in the drive's cache, which a power cut empties.
        self._connection.execute("PRAGMA fullfsync = ON")
        # Without this, INSERT OR REPLACE slips past the triggers that guard the log.
        self._connection.execute("PRAGMA recursive_triggers = ON")
        with self.reading() as connection:
            version = self._version()
            if not _is_sound(connection, version):
                raise failures.damaged(self.path)
        # SQLite would let an administrator write to a file that is marked read-only.
        marked = not self.path.stat().st_mode & stat.S_IWUSR
        if marked:
            self._connection.execute("PRAGMA query_only = ON")
        writable = all(os.access(each, os.W_OK) for each in (self.path, self.path.parent))
        if 0 < version < len(MIGRATIONS) and not must_write and (marked or not writable):
            self._upgrade_in_memory(version)
        elif version < len(MIGRATIONS):
            self._upgrade()
        elif must_write:
            with self.writing() as connection:
                # Only a real write finds out whether the folder will take a journal.
                connection.execute(f"PRAGMA user_version = {version}")
                connection.rollback()

    def _upgrade_in_memory(self, version: int) -> None:
        """An old file that can't be changed can still be read, through a copy."""
        copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        with closing(self._connection) as file:
            file.backup(copy)
        self._connection = copy
        migrate(copy, avoiding_damage(copy, MIGRATIONS), version)
        copy.execute("PRAGMA query_only = ON")

    def _upgrade(self) -> None:
        # Before the transaction, since one that meets damage can write no more.
        steps = avoiding_damage(self._connection, MIGRATIONS)
        with self.writing() as connection:
            # Another copy may have done it while this one waited for the lock.
            version = self._version()
            if version == len(MIGRATIONS):
                return
            if version:
                _back_up(self.path, version)
            migrate(connection, steps, version)


def _connect(path: Path) -> sqlite3.Connection:
    with failures.explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():
            raise failures.foreign(path)
        # SQLite takes the shortest files for empty ones, and would write over them.
        if path.exists() and 0 < path.stat().st_size < _HEADER_BYTES:
            raise failures.damaged(path)
        return sqlite3.connect(
            path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )


@cache
def _columns_built_by(*steps: tuple[str, ...]) -> dict[str, list[str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, list(steps), 0)
        return columns_in(model)


def _is_sound(connection: sqlite3.Connection, version: int) -> bool:
    """Whether every column of that format is there, and the pages are in order."""
    expected, found = _columns_built_by(*MIGRATIONS[:version]), columns_in(connection)
    is_complete = all(set(expected[table]) <= set(found.get(table, ())) for table in expected)
    return is_complete and all(
        connection.execute(f"PRAGMA quick_check({table})").fetchall() == [("ok",)]
        for table in {"sqlite_master", *expected} - CHECKED_WHEN_READ
    )


def _back_up(path: Path, version: int) -> None:
    """Copy the database beside itself. A file with a backup's name is always complete."""
    backup = path.with_name(f"{path.name}.format{version}.{date.today()}.bak")
    partial = backup.with_suffix(".partial")
    partial.unlink(missing_ok=True)
    try:
        # The connection that holds the write lock can't be the source.
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(partial)) as copy:
            copy.execute("PRAGMA fullfsync = ON")
            source.backup(copy)
        partial.replace(backup)
    finally:
        partial.unlink(missing_ok=True)
