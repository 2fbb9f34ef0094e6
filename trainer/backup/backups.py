"""A backup is a copy of the database with the settings inside. A restore only ever adds."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from trainer.errors import InputError, PushfoldError, StoreError
from trainer.history.hands.stored import read_hands, read_summaries, tournament_keys
from trainer.store.database import Database
from trainer.store.files import check_target, dated_name, named, read_text, replacing, write_text
from trainer.store.schema import NEVER_MERGED
from trainer.store.settings import MOST_BYTES, parse_settings, settings_path
from trainer.store.shelf import Shelf
from trainer.training.progress.log import each_answer

_SQLITE = b"SQLite format 3\0"


@dataclass(frozen=True)
class _SettingsFile:
    text: str


_SETTINGS = Shelf("settings", _SettingsFile, "copy of the settings")


@dataclass(frozen=True)
class Restored:
    added: int
    """Answers that were new, those taken back included."""
    present: int
    """Answers that were here already."""
    settings: bool
    """Whether the backup's settings were taken, there being none here."""

    @property
    def text(self) -> str:
        text = f"Answers added: {self.added:,}. Already here: {self.present:,}."
        return f"{text} Settings restored." if self.settings else text


def back_up(database: Database, path: Path | None = None, *, overwrite: bool = False) -> Path:
    """To that file, or to a dated one in that folder or the current one. Says where."""
    if path is None or os.path.isdir(path):  # noqa: PTH112 - this never raises
        path = (path or Path.cwd()) / dated_name("backup", ".db").name
    check_target(path, overwrite)
    settings = settings_path(database)
    with replacing(path) as scratch:
        with database.reading() as source, closing(sqlite3.connect(scratch)) as copy:
            source.backup(copy)
        if settings.is_file():
            with Database.open(scratch) as backup:
                _SETTINGS.save(backup, "file", _SettingsFile(read_text(settings, MOST_BYTES)))
    return path


def restore(database: Database, path: Path) -> Restored:
    """Merge a backup, or another database, into this one. The file itself is never altered."""
    with named(path, "read"), path.open("rb") as file:
        if file.read(len(_SQLITE)) != _SQLITE:
            raise PushfoldError(f"{path} is not a pushfold backup. Nothing was changed.")
    # An older format is upgraded before it is merged, so that is done to a copy.
    with named(path, "read"), tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copyfile(path, Path(folder, "backup")))
        try:
            with Database.open(copy) as backup:
                _check_records(backup)
                settings = _take_out_settings(backup)
        except (StoreError, InputError) as error:
            cause = str(error).replace(str(copy), str(path)).split(", and has been left")[0]
            raise PushfoldError(f"Can't restore {path}. {cause}. Nothing was changed.") from None
        with closing(sqlite3.connect(copy)) as source, database.writing() as target:
            count = "SELECT count(*) FROM answers"
            (answers,) = source.execute(count).fetchone()
            (before,) = target.execute(count).fetchone()
            _merge(source, target)
            added = target.execute(count).fetchone()[0] - before
    take_settings = bool(settings) and not settings_path(database).exists()
    if take_settings:
        write_text(settings_path(database), settings)
    return Restored(added, answers - added, take_settings)


def _check_records(backup: Database) -> None:
    """Reading a damaged record raises an error."""
    for _ in each_answer(backup):
        pass
    for key in tournament_keys(backup):
        read_hands(backup, *key)
        read_summaries(backup, *key)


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
