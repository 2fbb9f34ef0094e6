"""A backup is a copy of the database with the settings inside. A restore only ever adds."""

import os
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from trainer.backup.checking import CHECKS, answers_are_lost, losses_text
from trainer.errors import InputError, PushfoldError, StoreError
from trainer.store import failures
from trainer.store.database import Database
from trainer.store.files import (
    check_target,
    dated_name,
    named,
    read_text,
    replacing,
    unused,
    write_text,
)
from trainer.store.rescue import Loss, copy_whole_rows
from trainer.store.schema import NEVER_MERGED
from trainer.store.settings import MOST_BYTES, parse_settings, settings_path
from trainer.store.shelf import Shelf

_SQLITE = b"SQLite format 3\0"


@dataclass(frozen=True)
class _SettingsFile:
    text: str


_SETTINGS = Shelf("settings", _SettingsFile, "copy of the settings")


@dataclass(frozen=True)
class BackedUp:
    path: Path
    warnings: list[str]
    """What had to be left out."""

    @property
    def text(self) -> str:
        return "\n".join([f"Wrote {self.path}", *self.warnings])


@dataclass(frozen=True)
class Restored:
    added: int
    """Answers that were new, those taken back included."""
    present: int
    """Answers that were here already."""
    settings: bool
    """Whether the backup's settings were taken, there being none here."""
    warnings: list[str]
    """What had to be left out."""

    @property
    def text(self) -> str:
        text = f"Answers added: {self.added:,}. Already here: {self.present:,}."
        return "\n".join([f"{text} Settings restored." if self.settings else text, *self.warnings])


def back_up(database: Database, path: Path | None = None, *, overwrite: bool = False) -> BackedUp:
    """To that file, or to a dated one in that folder or the current one.

    Of a damaged database it keeps what is whole, but never in place of an earlier backup.
    """
    if path is None or os.path.isdir(path):  # noqa: PTH112 - this never raises
        path = (path or Path.cwd()) / dated_name("backup", ".db").name
    check_target(path, overwrite)
    settings, warnings = _settings_to_keep(database)
    with replacing(path) as scratch:
        losses = _write_copy(database, settings, scratch, path)
        damage = f"The database {database.path} is damaged. {losses_text(losses)}"
        advice = "To mend it, move it away, restore"
        if losses and (path.exists() or answers_are_lost(losses)):
            rescued = scratch.rename(unused(path.with_stem(f"{path.stem}-rescued")))
            raise StoreError(
                f"{damage} What is whole is in {rescued}; nothing was written to {path}. "
                f"{advice} the rescued file, and then restore any earlier backup."
            )
    if losses:
        warnings.append(f"{damage} {advice} this backup, and import your hands again.")
    return BackedUp(path, warnings)


def _settings_to_keep(database: Database) -> tuple[str, list[str]]:
    """Their text, or else a warning: a restore would refuse a backup with bad settings."""
    path = settings_path(database)
    try:
        text = read_text(path, MOST_BYTES) if path.is_file() else ""
        parse_settings(text)
    except PushfoldError as error:
        return "", [f"The settings in {path} were left out: {error}"]
    return text, []


def _write_copy(database: Database, settings: str, scratch: Path, path: Path) -> list[Loss]:
    """Errors name `path`, which the scratch file is to become."""
    try:
        with closing(sqlite3.connect(scratch, isolation_level=None)) as copy:
            # A failed copy is thrown away, so it needs no journal on the disk.
            copy.execute("PRAGMA journal_mode = MEMORY")
            losses = copy_whole_rows(database, copy, CHECKS)
            if settings:
                _SETTINGS.save(Database(path, copy), "file", _SettingsFile(settings))
        with closing(sqlite3.connect(scratch)) as written:
            if written.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise PushfoldError(f"can't write {path}: the copy did not read back whole")
    except sqlite3.DatabaseError as error:
        cause = "its disk is full" if error.sqlite_errorcode == sqlite3.SQLITE_FULL else error
        raise PushfoldError(f"can't write {path}: {cause}") from error
    return losses


def restore(database: Database, path: Path) -> Restored:
    """Merge a backup, or another database, into this one. The file itself is never altered.

    Damaged hands are left out. A file with damaged answers is refused.
    """
    with named(path, "read"), path.open("rb") as file:
        if file.read(len(_SQLITE)) != _SQLITE:
            raise PushfoldError(f"{path} is not a pushfold backup. Nothing was changed.")
    # It is checked and upgraded in a copy: with no name, a temporary file of SQLite's own.
    with closing(sqlite3.connect("", isolation_level=None)) as copy:
        try:
            with Database.as_it_is(path) as backup:
                losses = copy_whole_rows(backup, copy, CHECKS)
            if answers_are_lost(losses):
                raise failures.damaged(path)
            settings = _take_out_settings(Database(path, copy))
        except (StoreError, InputError) as error:
            cause = error.fault if isinstance(error, failures.Unreadable) else error
            raise PushfoldError(f"Can't restore {path}. {cause}. Nothing was changed.") from None
        except sqlite3.DatabaseError as error:
            raise StoreError(f"can't write to the temporary folder: {error}") from error
        with database.writing() as target:
            count = "SELECT count(*) FROM answers"
            (answers,) = copy.execute(count).fetchone()
            (before,) = target.execute(count).fetchone()
            _merge(copy, target)
            added = target.execute(count).fetchone()[0] - before
    take_settings = bool(settings) and not settings_path(database).exists()
    if take_settings:
        write_text(settings_path(database), settings)
    warnings = [f"{path} is damaged. {losses_text(losses)}"] if losses else []
    return Restored(added, answers - added, take_settings, warnings)


def _take_out_settings(backup: Database) -> str:
    """Their text, checked. They belong in a file, so they must not be merged with the rest."""
    if not _SETTINGS.has(backup, "file"):
        return ""
    text = _SETTINGS.load(backup, "file").text
    parse_settings(text)
    _SETTINGS.remove(backup, "file")
    return text


def _merge(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    # The names are this database's own, never the backup's.
    tables = target.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    for table in [name for (name,) in tables if name not in NEVER_MERGED]:
        about = target.execute("SELECT name FROM pragma_table_info(?)", (table,))
        columns = [f'"{name}"' for (name,) in about if name != "id"]
        listed, blanks = ", ".join(columns), ", ".join("?" * len(columns))
        target.executemany(
            f"INSERT INTO {table} ({listed}) VALUES ({blanks}) ON CONFLICT DO NOTHING",
            source.execute(f"SELECT {listed} FROM {table}"),
        )
