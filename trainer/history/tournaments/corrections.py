"""What the player has put right about a tournament."""

import json
from dataclasses import asdict
from typing import Any

from trainer.history.hands.transcript import BuyIn
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.tournament import Corrections
from trainer.store import failures
from trainer.store.database import Database


def read_corrections(database: Database) -> dict[tuple[str, str], Corrections]:
    with database.reading() as connection:
        rows = connection.execute("SELECT site, tournament, data FROM corrections").fetchall()
    try:
        return {(site, number): _corrections(json.loads(data)) for site, number, data in rows}
    except (ValueError, LookupError, TypeError) as error:
        raise failures.damaged(database.path) from error


def save_corrections(
    database: Database, site: str, tournament: str, corrections: Corrections, *, regrade: bool
) -> None:
    """With `regrade`, the grades that rested on the old facts go, from the schedule too."""
    key = site, tournament
    with database.writing() as connection:
        connection.execute(
            "INSERT OR REPLACE INTO corrections VALUES (?, ?, ?)",
            (*key, json.dumps(asdict(corrections))),
        )
        if regrade:
            connection.execute("DELETE FROM played WHERE site = ? AND tournament = ?", key)


def _corrections(data: dict[str, Any]) -> Corrections:
    if data["payouts"]:
        prizes, *rest = data["payouts"]
        data["payouts"] = Payouts(tuple(prizes), *rest)
    if data["buy_in"]:
        data["buy_in"] = BuyIn(*data["buy_in"])
    if data.get("field"):
        data["field"] = tuple(data["field"])
    return Corrections(**data)
