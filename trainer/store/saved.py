"""Things that the player keeps by name, such as drills and payout structures."""

import json
import unicodedata
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from trainer.errors import InputError
from trainer.store.database import Database

MAX_NAME = 200


def _key(name: str) -> str:
    """Names that differ only in letter case or spacing are the same name."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def save(database: Database, kind: str, name: str, data: Mapping[str, Any]) -> None:
    """It replaces anything of that kind and name."""
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME or not name.isprintable():
        raise InputError(f"a name is 1 to {MAX_NAME} printable characters, not {name[:40]!r}")
    row = (kind, _key(name), name, datetime.now(UTC).isoformat(), json.dumps(data, allow_nan=False))
    with database.writing() as connection:
        connection.execute("INSERT OR REPLACE INTO saved VALUES (?, ?, ?, ?, ?)", row)


def load(database: Database, kind: str, name: str) -> dict[str, Any] | None:
    if not _key(name).isprintable():
        return None
    with database.reading() as connection:
        query = "SELECT data FROM saved WHERE kind = ? AND key = ?"
        row = connection.execute(query, (kind, _key(name))).fetchone()
    return dict(json.loads(row[0])) if row else None


def names(database: Database, kind: str) -> list[str]:
    with database.reading() as connection:
        rows = connection.execute("SELECT name FROM saved WHERE kind = ? ORDER BY key", (kind,))
        return [name for (name,) in rows]


def forget(database: Database, kind: str, name: str) -> bool:
    """Whether there was such a thing."""
    if not _key(name).isprintable():
        return False
    with database.writing() as connection:
        query = "DELETE FROM saved WHERE kind = ? AND key = ?"
        return connection.execute(query, (kind, _key(name))).rowcount > 0
