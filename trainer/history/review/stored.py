"""What review keeps: solved decisions, and how the hero played them."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date

import msgspec

from trainer.history.review.reviewed import Reviewed
from trainer.history.review.solving import SolvedDecision
from trainer.store.database import Database
from trainer.training.dealing.kinds import FOR_CHIPS

_RECORD = f"""INSERT INTO played VALUES (?, ?, ?, ?, ?, ?, NULL) ON CONFLICT (key) DO UPDATE SET
    cost_bb = excluded.cost_bb,
    question = excluded.question,
    sent_on = CASE WHEN excluded.cost_bb > 0 THEN sent_on END
    WHERE (question <> excluded.question OR cost_bb <> excluded.cost_bb) AND (
        json_extract(question, '$.kind') = '{FOR_CHIPS}'
        OR json_extract(excluded.question, '$.kind') <> '{FOR_CHIPS}'
    )"""


def read_solved(database: Database, keys: Iterable[str]) -> dict[str, SolvedDecision]:
    """One that can't be read is left out, to be solved again."""
    query = "SELECT key, data FROM solved_decisions WHERE key IN (SELECT value FROM json_each(?))"
    found = {}
    for key, data in database.rows(query, json.dumps(list(keys))):
        with suppress(msgspec.DecodeError):
            found[key] = msgspec.json.decode(data, type=SolvedDecision)
    return found


def record(
    database: Database, solved: Mapping[str, SolvedDecision], played: Iterable[Reviewed]
) -> None:
    """A fresh grade replaces the old one, and leaves the schedule if it is now right.

    But a grade for chips never replaces one in prize money, which an earlier run's flags gave.
    """
    rows = [
        (
            _key(each),
            each.hand.site,
            each.hand.tournament,
            each.hand.time,
            each.cost_bb if each.mistake else 0.0,
            json.dumps(each.question.to_json()),
        )
        for each in played
    ]
    with database.writing() as connection:
        connection.executemany(
            "INSERT OR REPLACE INTO solved_decisions VALUES (?, ?)",
            [(key, msgspec.json.encode(each).decode()) for key, each in solved.items()],
        )
        connection.executemany(_RECORD, rows)


def schedule_mistakes(
    database: Database, decisions: Iterable[Reviewed], today: date | None = None
) -> int:
    """Bring the mistakes among them back from tomorrow. Counts those new to the schedule."""
    query = "UPDATE played SET sent_on = ? WHERE key = ? AND sent_on IS NULL AND cost_bb > 0"
    rows = [((today or date.today()).isoformat(), _key(each)) for each in decisions if each.mistake]
    with database.writing() as connection:
        return connection.executemany(query, rows).rowcount


def _key(decision: Reviewed) -> str:
    """A hand's first decision has the key that the whole hand had in the first release."""
    hand, turn = decision.hand, decision.faced.turn
    first = f"played/{hand.site}/{hand.tournament}/{hand.id}/{hand.hero}"
    return first if turn == 1 else f"{first}/{turn}"
