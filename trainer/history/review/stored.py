"""What review keeps: solved decisions, and how the hero played them."""

import json
from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from trainer.history.hands.hand import Hand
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


def _key(hand: Hand) -> str:
    return f"played/{hand.site}/{hand.tournament}/{hand.id}/{hand.hero}"
