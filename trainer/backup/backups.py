"""Writing a backup: one SQLite file that holds every profile, and the player's own ranges.

It is a copy of the database in use. Each other profile's copy lies in it, in pieces.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.backup.belongings import put_in_settings, read_ranges
from trainer.backup.rescue import copy_whole_rows
from trainer.errors import PushfoldError, StoreError
from trainer.store.database import Database
from trainer.store.files import DATABASE_NAME, check_target, dated_name, replacing, unused
from trainer.store.profiles import profile_folder, profile_names
from trainer.store.shelf import Shelf

OTHER_PROFILES = "other_profiles"
"""The table of pieces. Only a backup of several profiles has it."""
_PIECE_BYTES = 8_000_000


@dataclass(frozen=True)
class Contents:
    """The first backups have none: they hold one profile, and no ranges."""

    profile: str = ""
    """Whose the file's own tables are."""
    others: list[str] = field(default_factory=list)
    ranges: dict[str, bytes] = field(default_factory=dict)


CONTENTS = Shelf("backup", Contents, "list of the backup's contents")


@dataclass
class BackedUp:
    path: Path
    profiles: list[str]
    ranges: int
    warnings: list[str]
    """What had to be left out."""
    damage: list[str] = field(default_factory=list)
    """A sentence for each database that could not be copied whole."""
    lacks_answers: bool = False

    @property
    def text(self) -> str:
        profiles = ", ".join(self.profiles)
        return f"Wrote {self.path}\nProfiles: {profiles}. Range files: {self.ranges:,}."


def back_up(database: Database, path: Path | None = None, *, overwrite: bool = False) -> BackedUp:
    """To that file, or to a dated one in that folder or the current one.

    Of a damaged database it keeps what is whole, but never in place of an earlier backup.
    """
    if path is None or os.path.isdir(path):  # noqa: PTH112 - this never raises
        path = (path or Path.cwd()) / dated_name("backup", ".db").name
    check_target(path, overwrite)
    ranges, warnings = read_ranges()
    profile = database.profile
    report = BackedUp(path, [profile], len(ranges), warnings)
    with replacing(path) as scratch:
        try:
            with _copied(database, scratch, path, report) as copy:
                for name in profile_names():
                    if name != profile:
                        _attach(name, copy, report)
                contents = Contents(profile, report.profiles[1:], ranges)
                CONTENTS.save(Database(path, copy), "contents", contents)
            with closing(sqlite3.connect(scratch)) as written:
                if written.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                    raise PushfoldError(f"can't write {path}: the copy did not read back whole")
        except sqlite3.DatabaseError as error:
            cause = "its disk is full" if error.sqlite_errorcode == sqlite3.SQLITE_FULL else error
            raise PushfoldError(f"can't write {path}: {cause}") from error
        damage, advice = " ".join(report.damage), "To mend it, move it away, restore"
        if damage and (path.exists() or report.lacks_answers):
            rescued = scratch.rename(unused(path.with_stem(f"{path.stem}-rescued")))
            raise StoreError(
                f"{damage} What is whole is in {rescued}; nothing was written to {path}. "
                f"{advice} the rescued file, and then restore any earlier backup."
            )
    if damage:
        warnings.append(f"{damage} {advice} this backup, and import your hands again.")
    return report


@contextmanager
def _copied(
    database: Database, file: Path, named_as: Path, report: BackedUp
) -> Iterator[sqlite3.Connection]:
    """A new database in that file, with all of the profile that is whole."""
    with closing(sqlite3.connect(file, isolation_level=None)) as copy:
        # A failed copy is thrown away, so it needs no journal on the disk.
        copy.execute("PRAGMA journal_mode = MEMORY")
        damage = copy_whole_rows(database, copy)
        if damage.text:
            report.damage.append(f"The database {database.path} is damaged. {damage.text}")
            report.lacks_answers |= damage.to_answers
        report.warnings += put_in_settings(database, Database(named_as, copy))
        yield copy


def _attach(profile: str, backup: sqlite3.Connection, report: BackedUp) -> None:
    """A profile that can't be read must not cost the others their backup."""
    with TemporaryDirectory() as folder:
        file = Path(folder, DATABASE_NAME)
        try:
            with (
                Database.as_it_is(profile_folder(profile) / DATABASE_NAME) as database,
                _copied(database, file, file, report),
            ):
                report.profiles.append(profile)
        except StoreError as error:
            cause = str(getattr(error, "fault", error)).rstrip(".")
            report.damage.append(f"{cause}, so the profile {profile} was left out.")
            report.lacks_answers = True
            return
        backup.execute(f"CREATE TABLE IF NOT EXISTS {OTHER_PROFILES} (name TEXT, piece BLOB)")
        with file.open("rb") as pieces:
            while piece := pieces.read(_PIECE_BYTES):
                backup.execute(f"INSERT INTO {OTHER_PROFILES} VALUES (?, ?)", (profile, piece))
