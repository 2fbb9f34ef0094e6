"""What to tell the player when the database can't be used."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from trainer.errors import StoreError

_ELSEWHERE = "or set PUSHFOLD_HOME to another folder"


class Unreadable(StoreError):
    """A file that can't be the database. Its `fault` is for messages that give other advice."""

    def __init__(self, fault: str, advice: str) -> None:
        super().__init__(f"{fault}, and has been left as it is. {advice}, {_ELSEWHERE}.")
        self.fault = fault


def damaged(path: Path) -> StoreError:
    return Unreadable(
        f"The database {path} is damaged",
        "`pushfold backup` may rescue what is whole. Then, or if it can't, move the file away and "
        "restore a backup",
    )


def foreign(path: Path) -> StoreError:
    return Unreadable(f"{path} is not a pushfold database", "Move it away")


def too_new(path: Path, version: int, known: int) -> StoreError:
    return Unreadable(
        f"The database {path} is from a newer version of pushfold (format {version}; this one "
        f"reads up to {known})",
        "Upgrade pushfold",
    )


def read_only(path: Path) -> StoreError:
    return StoreError(
        f"The database {path} or its folder is read-only, so answers can't be saved. "
        f"Allow writing to both, {_ELSEWHERE}."
    )


def not_a_folder(path: Path) -> StoreError:
    return StoreError(
        f"Can't keep data in {path.parent}: it, or a part of that path, is a file and not a "
        f"folder. Move the file away, {_ELSEWHERE}."
    )


def _disk_full(path: Path) -> StoreError:
    return StoreError(
        f"The disk that holds {path} is full. Earlier answers are safe; "
        "free some space and try again."
    )


def _unusable(path: Path, cause: object) -> StoreError:
    return StoreError(
        f"Can't use the database {path} ({cause}). Check that you may read and write it and "
        f"its folder and that the disk has room, {_ELSEWHERE}."
    )


def _from_sqlite(path: Path, error: sqlite3.DatabaseError) -> StoreError:
    # Text that can't be decoded is reported by Python, without a code.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
    if code == sqlite3.SQLITE_READONLY_DBMOVED:
        return StoreError(f"The database {path} was moved while in use. Start pushfold again.")
    match code & 0xFF:
        # A plain error from our own fixed statements means that the tables are not as built.
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB | sqlite3.SQLITE_ERROR:
            return damaged(path)
        case sqlite3.SQLITE_READONLY:
            return read_only(path)
        case sqlite3.SQLITE_FULL:
            return _disk_full(path)
        case sqlite3.SQLITE_BUSY:
            return StoreError(
                f"The database {path} is locked by another program. Close that and try again."
            )
    return _unusable(path, error)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the errors of SQLite and the file system into messages about this database."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.DatabaseError as error:
        raise _from_sqlite(path, error) from error
    except UnicodeDecodeError as error:
        # SQLite's own message quoted damaged bytes.
        raise damaged(path) from error
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise _disk_full(path) from error
        raise _unusable(path, error.strerror or error) from error
