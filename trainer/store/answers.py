"""The append-only log of answers, from which every score is derived."""

import json
import uuid
from datetime import UTC, datetime

from trainer.store.database import Database
from trainer.training.question import Action, Question


def record_answer(database: Database, question: Question, choice: Action, seconds: float) -> int:
    """Add an answer to the log and give its id. It is on the disk before this returns."""
    now = datetime.now(UTC)
    cost = question.cost(choice)
    row = {
        "uid": str(uuid.uuid4()),
        "answered_at": now.isoformat(timespec="microseconds"),
        "local_date": now.astimezone().date().isoformat(),
        "kind": question.kind,
        "choice": choice,
        "cost": float(cost),
        "cost_bb": float(cost / question.spot.blind_worth),
        "seconds": seconds,
        "question": json.dumps(question.to_json(), separators=(",", ":"), allow_nan=False),
    }
    insert = f"INSERT INTO answers ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    with database.writing() as connection:
        answer_id = connection.execute(insert, tuple(row.values())).lastrowid
    assert answer_id is not None
    return answer_id


def read_costs(database: Database) -> list[tuple[str, float]]:
    """Each answer's kind and its cost in big blinds' worth, oldest first."""
    with database.reading() as connection:
        return connection.execute("SELECT kind, cost_bb FROM answers ORDER BY id").fetchall()
