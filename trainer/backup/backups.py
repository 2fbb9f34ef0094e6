"""Writing a backup: one SQLite file that holds every profile, and the player's own ranges.

It is a copy of the database in use. Each other profile's copy lies in it, in pieces.
"""

import os
import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.backup.belongings import put_in_settings, read_ranges
from trainer.backup.checking import CHECKS, answers_are_lost, losses_text
from trainer.errors import PushfoldError, StoreError
from trainer.store.database import Database
from trainer.store.files import DATABASE_NAME, check_target, dated_name, replacing, unused
from trainer.store.profiles import profile_folder, profile_names
from trainer.store.rescue import copy_whole_rows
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


@dataclass(frozen=True)
class BackedUp:
    path: Path
    profiles: list[str]
    ranges: int
    warnings: list[str]
    """What had to be left out."""

    @property
    def text(self) -> str:
        profiles = ", ".join(self.profiles)
        return f"Wrote {self.path}\nProfiles: {profiles}. Range files: {self.ranges:,}."


@dataclass
class _LeftOut:
    warnings: list[str]
    damage: list[str] = field(default_factory=list)
    """A sentence for each database that could not be copied whole."""
    answers: bool = False


def back_up(database: Database, path: Path | None = None, *, overwrite: bool = False) -> BackedUp:
    """To that file, or to a dated one in that folder or the current one.

    Of a damaged database it keeps what is whole, but never in place of an earlier backup.
    """
    if path is None or os.path.isdir(path):  # noqa: PTH112 - this never raises
        path = (path or Path.cwd()) / dated_name("backup", ".db").name
    check_target(path, overwrite)
    profile = database.profile
    ranges, warnings = read_ranges()
    left_out = _LeftOut(warnings)
    with replacing(path) as scratch:
        try:
            with closing(_new_file(scratch)) as copy:
                _copy_profile(database, copy, path, left_out)
                names = (name for name in profile_names() if name != profile)
                others = [name for name in names if _attach(name, copy, left_out)]
                CONTENTS.save(Database(path, copy), "contents", Contents(profile, others, ranges))
            with closing(sqlite3.connect(scratch)) as written:
                if written.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                    raise PushfoldError(f"can't write {path}: the copy did not read back whole")
        except sqlite3.DatabaseError as error:
            cause = "its disk is full" if error.sqlite_errorcode == sqlite3.SQLITE_FULL else error
            raise PushfoldError(f"can't write {path}: {cause}") from error
        damage, advice = " ".join(left_out.damage), "To mend it, move it away, restore"
        if damage and (path.exists() or left_out.answers):
            rescued = scratch.rename(unused(path.with_stem(f"{path.stem}-rescued")))
            raise StoreError(
                f"{damage} What is whole is in {rescued}; nothing was written to {path}. "
                f"{advice} the rescued file, and then restore any earlier backup."
            )
    if damage:
        warnings.append(f"{damage} {advice} this backup, and import your hands again.")
    return BackedUp(path, [profile, *others], len(ranges), warnings)


def _new_file(path: Path) -> sqlite3.Connection:
    copy = sqlite3.connect(path, isolation_level=None)
    # A failed copy is thrown away, so it needs no journal on the disk.
    copy.execute("PRAGMA journal_mode = MEMORY")
    return copy


def _copy_profile(
    database: Database, copy: sqlite3.Connection, path: Path, left_out: _LeftOut
) -> None:
    """Errors in writing `copy` name `path`."""
    if losses := copy_whole_rows(database, copy, CHECKS):
        left_out.damage.append(f"The database {database.path} is damaged. {losses_text(losses)}")
        left_out.answers |= answers_are_lost(losses)
    left_out.warnings += put_in_settings(database, Database(path, copy))


def _attach(profile: str, backup: sqlite3.Connection, left_out: _LeftOut) -> bool:
    """Whether it could be read. One that can't must not cost the others their backup."""
    with TemporaryDirectory() as folder:
        file = Path(folder, DATABASE_NAME)
        try:
            with (
                Database.as_it_is(profile_folder(profile) / DATABASE_NAME) as database,
                closing(_new_file(file)) as copy,
            ):
                _copy_profile(database, copy, file, left_out)
        except StoreError as error:
            cause = str(getattr(error, "fault", error)).rstrip(".")
            left_out.damage.append(f"{cause}, so the profile {profile} was left out.")
            left_out.answers = True
            return False
        backup.execute(f"CREATE TABLE IF NOT EXISTS {OTHER_PROFILES} (name TEXT, piece BLOB)")
        with file.open("rb") as pieces:
            for piece in iter(partial(pieces.read, _PIECE_BYTES), b""):
                backup.execute(f"INSERT INTO {OTHER_PROFILES} VALUES (?, ?)", (profile, piece))
    return True
