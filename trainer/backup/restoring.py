"""Restoring a backup, which adds to what is here."""

import sqlite3
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.backup.backups import CONTENTS, OTHER_PROFILES, Contents
from trainer.backup.belongings import merge_ranges, merge_settings, take_out_settings
from trainer.backup.merging import merge
from trainer.backup.rescue import copy_whole_rows
from trainer.errors import InputError, PushfoldError, StoreError
from trainer.store import failures
from trainer.store.database import Database
from trainer.store.files import DATABASE_NAME, named
from trainer.store.profiles import DEFAULT, add_profile, known_profile, profile_names, use_profile

_SQLITE = b"SQLite format 3\0"
_COUNT = "SELECT count(*) FROM answers"


@dataclass
class Restored:
    added: int = 0
    """Answers that were new, those taken back included."""
    present: int = 0
    """Answers that were here already."""
    settings: bool = False
    """Whether any of the backup's settings was taken."""
    profiles: list[str] = field(default_factory=list)
    ranges: int = 0
    """Range files that were new."""
    warnings: list[str] = field(default_factory=list)
    """What had to be left out, for damage or for a conflict."""

    @property
    def text(self) -> str:
        text = f"Answers added: {self.added:,}. Already here: {self.present:,}."
        if self.settings:
            text += " Settings restored."
        if len(self.profiles) > 1:
            text += f" Profiles: {', '.join(self.profiles)}."
        if self.ranges:
            text += f" Range files added: {self.ranges:,}."
        return "\n".join([text, *self.warnings])


class _Copy:
    """A profile's part of the backup at `path`, checked and in today's format."""

    def __init__(self, source: Database, path: Path, stack: ExitStack) -> None:
        # With no name, SQLite makes a temporary file of its own.
        self.rows = stack.enter_context(closing(sqlite3.connect("", isolation_level=None)))
        damage = copy_whole_rows(source, self.rows)
        if damage.to_answers:
            raise failures.damaged(path)
        self.warnings = [f"{path} is damaged. {damage.text}"] if damage.text else []
        copy, self.contents = Database(path, self.rows), Contents()
        if CONTENTS.has(copy, "contents"):
            self.contents = CONTENTS.load(copy, "contents")
            CONTENTS.remove(copy, "contents")
        self.settings = take_out_settings(copy)


def restore(database: Database, path: Path) -> Restored:
    """Merge a backup, or another database. The file itself is never altered.

    A lone profile goes into `database`, and each of several into the profile of its name.
    Damaged hands are left out. A file with damaged answers is refused.
    """
    with named(path, "read"), path.open("rb") as file:
        if file.read(len(_SQLITE)) != _SQLITE:
            raise PushfoldError(f"{path} is not a pushfold backup. Nothing was changed.")
    restored = Restored()
    with ExitStack() as stack:
        first, *others = copies = _read_backup(path, stack)
        names = [first.contents.profile, *first.contents.others]
        unused = profile_names() == [DEFAULT] and database.rows(_COUNT) == [(0,)]
        targets = [_open_profile(name, database, stack) for name in names] if others else [database]
        for copy, target in zip(copies, targets, strict=True):
            restored.profiles.append(profile := target.profile)
            whose = f"Profile {profile}: " if others else ""
            restored.warnings += [whose + each for each in _merge_profile(copy, target, restored)]
    restored.ranges, warnings = merge_ranges(first.contents.ranges)
    restored.warnings += warnings
    # On a new computer the player carries on in the profile that he was using.
    if unused and others:
        use_profile(restored.profiles[0])
    return restored


def _read_backup(path: Path, stack: ExitStack) -> list[_Copy]:
    """All of it is checked before anything is merged."""
    try:
        with Database.as_it_is(path) as backup:
            copies = [_Copy(backup, path, stack)]
            has_others = backup.rows("SELECT 1 FROM sqlite_master WHERE name = ?", OTHER_PROFILES)
            if has_others and not copies[0].contents.others:
                raise failures.damaged(path)
            for name in copies[0].contents.others:
                with TemporaryDirectory() as folder, named(Path(folder), "write in"):
                    file = _detach(backup, name, Path(folder, DATABASE_NAME))
                    try:
                        with Database.as_it_is(file) as other:
                            copies.append(_Copy(other, path, stack))
                    except failures.Unreadable:
                        raise failures.damaged(path) from None
    except (StoreError, InputError) as error:
        cause = error.fault if isinstance(error, failures.Unreadable) else error
        raise PushfoldError(f"Can't restore {path}. {cause}. Nothing was changed.") from None
    except sqlite3.DatabaseError as error:
        raise StoreError(f"can't write to the temporary folder: {error}") from error
    return copies


def _detach(backup: Database, profile: str, file: Path) -> Path:
    query = f"SELECT CAST(piece AS BLOB) FROM {OTHER_PROFILES} WHERE name = ? ORDER BY rowid"
    with backup.reading() as connection, file.open("wb") as pieces:
        pieces.writelines(piece or b"" for (piece,) in connection.execute(query, (profile,)))
        if not pieces.tell():
            raise failures.damaged(backup.path)
    return file


def _open_profile(name: str, in_use: Database, stack: ExitStack) -> Database:
    name = known_profile(name) or add_profile(name)
    if name == in_use.profile:
        return in_use
    return stack.enter_context(Database.of_profile(name))


def _merge_profile(copy: _Copy, database: Database, restored: Restored) -> list[str]:
    """Adds to the counts in `restored`, and gives the warnings."""
    (answers,) = copy.rows.execute(_COUNT).fetchone()
    with database.writing() as target:
        (before,) = target.execute(_COUNT).fetchone()
        conflicts = merge(copy.rows, target)
        added = target.execute(_COUNT).fetchone()[0] - before
    taken, of_settings = merge_settings(database, copy.settings)
    restored.added += added
    restored.present += answers - added
    restored.settings |= taken
    return [*copy.warnings, *conflicts, *of_settings]
