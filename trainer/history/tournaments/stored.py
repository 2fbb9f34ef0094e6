"""What the player has put right about a tournament."""

import msgspec

from trainer.history.tournaments.tournament import Corrections
from trainer.store import failures
from trainer.store.database import Database


def read_corrections(database: Database) -> dict[tuple[str, str], Corrections]:
    with database.reading() as connection:
        rows = connection.execute("SELECT site, tournament, data FROM corrections").fetchall()
    try:
        return {
            (site, number): msgspec.json.decode(data, type=Corrections)
            for site, number, data in rows
        }
    except (msgspec.DecodeError, TypeError) as error:
        raise failures.damaged(database.path) from error


def save_corrections(
    database: Database, site: str, tournament: str, corrections: Corrections, *, regrade: bool
) -> None:
    """With `regrade`, the grades that rested on the old facts go, from the schedule too."""
    key = site, tournament
    with database.writing() as connection:
        connection.execute(
            "INSERT OR REPLACE INTO corrections VALUES (?, ?, ?)",
            (*key, msgspec.json.encode(corrections).decode()),
        )
        if regrade:
            connection.execute("DELETE FROM played WHERE site = ? AND tournament = ?", key)
