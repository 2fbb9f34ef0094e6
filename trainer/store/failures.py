"""What to tell the player when the database can't be used."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from trainer.errors import StoreError

_ELSEWHERE = "or set PUSHFOLD_HOME to another folder"
# A plain error from our own fixed statements means that the tables are not as built.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_MESSAGES = {
    sqlite3.SQLITE_READONLY_DBMOVED: "The database {path} was moved while in use. "
    "Start pushfold again.",
    sqlite3.SQLITE_READONLY: "The database {path} or its folder is read-only, so answers can't be "
    f"saved. Allow writing to both, {_ELSEWHERE}.",
    sqlite3.SQLITE_FULL: "The disk that holds {path} is full. Earlier answers are safe; "
    "free some space and try again.",
    sqlite3.SQLITE_BUSY: "The database {path} is locked by another program. "
    "Close that and try again.",
}
_UNUSABLE = (
    "Can't use the database {path} ({cause}). Check that you may read and write it and "
    f"its folder and that the disk has room, {_ELSEWHERE}."
)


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


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the errors of SQLite and the file system into messages about this database."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        # Damaged text that can't be decoded is reported by Python, without a code.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
        if code & 0xFF in _DAMAGE:
            raise damaged(path) from error
        message = _MESSAGES.get(code) or _MESSAGES.get(code & 0xFF, _UNUSABLE)
        raise StoreError(message.format(path=path, cause=error)) from error
    except (FileExistsError, NotADirectoryError) as error:
        raise StoreError(
            f"Can't keep data in {path.parent}: it, or a part of that path, is a file and not a "
            f"folder. Move the file away, {_ELSEWHERE}."
        ) from error
    except OSError as error:
        message = _MESSAGES[sqlite3.SQLITE_FULL] if error.errno == errno.ENOSPC else _UNUSABLE
        raise StoreError(message.format(path=path, cause=error.strerror or error)) from error
