"""What review keeps: solved decisions, how the hero played them, and his corrections."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from datetime import date
from typing import Any, NamedTuple

from trainer.errors import InputError
from trainer.history.hand import Hand
from trainer.history.payouts import Payouts
from trainer.history.tournaments import Corrections
from trainer.history.transcript import BuyIn
from trainer.store import failures
from trainer.store.database import Database
from trainer.training.question import Question


class Solved(NamedTuple):
    gain: float = 0
    chip_gain: float = 0
    refusal: str = ""
    """Why the decision can't be graded, if it can't."""


class Played(NamedTuple):
    hand: Hand
    question: Question
    cost_bb: float


def read_solved(database: Database, keys: Iterable[str]) -> dict[str, Solved]:
    query = "SELECT gain, chip_gain, refusal FROM solved WHERE key = ?"
    with database.reading() as connection:
        rows = {key: connection.execute(query, (key,)).fetchone() for key in keys}
    return {key: Solved(*row) for key, row in rows.items() if row}


def record(database: Database, solved: Mapping[str, Solved], played: Iterable[Played]) -> None:
    """A hand graded afresh replaces its old grade, and leaves the schedule if it is now right."""
    rows = [
        (_key(hand), hand.site, hand.tournament, hand.time, cost, json.dumps(question.to_json()))
        for hand, question, cost in played
    ]
    with database.writing() as connection:
        connection.executemany(
            "INSERT OR REPLACE INTO solved VALUES (?, ?, ?, ?)",
            [(key, *each) for key, each in solved.items()],
        )
        connection.executemany(
            "INSERT INTO played VALUES (?, ?, ?, ?, ?, ?, NULL) ON CONFLICT (key) DO UPDATE SET "
            "cost_bb = excluded.cost_bb, question = excluded.question, "
            "sent_on = CASE WHEN excluded.cost_bb > 0 THEN sent_on END "
            "WHERE question <> excluded.question",
            rows,
        )


def schedule(database: Database, hand: Hand, today: date) -> bool:
    """Whether it was a mistake that is only now on the schedule."""
    query = "UPDATE played SET sent_on = ? WHERE key = ? AND sent_on IS NULL AND cost_bb > 0"
    with database.writing() as connection:
        return connection.execute(query, (today.isoformat(), _key(hand))).rowcount > 0


def read_played(database: Database, limit: int) -> list[tuple[Question, float]]:
    """The latest graded decisions and their costs in big blinds' worth, oldest first."""
    query = "SELECT question, cost_bb FROM played ORDER BY time DESC, key DESC LIMIT ?"
    with database.reading() as connection:
        rows = connection.execute(query, (limit,)).fetchall()
    try:
        return [(Question.from_json(json.loads(text)), cost) for text, cost in reversed(rows)]
    except (ValueError, LookupError, TypeError, InputError) as error:
        raise failures.damaged(database.path) from error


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


def _key(hand: Hand) -> str:
    return f"played/{hand.site}/{hand.tournament}/{hand.id}/{hand.hero}"
