"""The append-only log of answers, from which every score is derived.

Answers are read from the view `counted`, which leaves out those taken back, and in the order of
`answered_at`: ids say nothing about time once a restore has merged two logs.
"""

import json
import uuid
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

from trainer.errors import InputError
from trainer.store import failures
from trainer.store.database import Database
from trainer.store.records import read_record
from trainer.training.answer import Answer, LoggedAnswer, Way, WayOfAsking
from trainer.training.difficulty import difficulty
from trainer.training.question import Question

_READ = (
    "uid, answered_at, local_date, question, way, detail, source, ref, "
    "response, cost_bb, credit, seconds"
)
_COLUMNS = _READ.split(", ")

ASSESSMENT_LENGTH = 30
"""An assessment's answers don't record this, as an exam's do."""
EXAM_LENGTH = "exam_length"
"""In the detail of an exam's answers, since its pack need not be in the library."""

PAGE = 200


def answer_row(answer: Answer, when: datetime) -> dict[str, Any]:
    """A new line of the log, by column."""
    question, asking = answer.question, answer.asking
    return {
        "uid": str(uuid.uuid4()),
        "answered_at": _stamp(when),
        "local_date": when.astimezone().date().isoformat(),
        "kind": question.kind,
        "way": asking.way,
        "source": asking.source,
        "ref": asking.ref,
        "response": answer.response,
        "cost_bb": float(answer.cost_bb),
        "credit": float(answer.credit),
        "seconds": answer.seconds,
        "difficulty": difficulty(question),
        "detail": _json(asking.detail),
        "question": _json(question.to_json()),
    }


def record_answer(database: Database, answer: Answer, when: datetime | None = None) -> str:
    """Add an answer to the log and give its uid. It is on the disk before this returns."""
    row = answer_row(answer, when or datetime.now(UTC))
    insert = f"INSERT INTO answers ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    with database.writing() as connection:
        connection.execute(insert, tuple(row.values()))
    return str(row["uid"])


def take_back(database: Database, uid: str) -> None:
    """Stop an answer from counting. It stays in the log, and a second time changes nothing."""
    with database.writing() as connection:
        connection.execute(
            "INSERT OR IGNORE INTO taken_back (uid, taken_back_at) "
            "SELECT uid, ? FROM answers WHERE uid = ?",
            (_stamp(datetime.now(UTC)), uid),
        )


def read_answers(
    database: Database,
    *,
    source: str | None = None,
    ref: str | None = None,
    way: Way | None = None,
    without: Collection[str] = (),
    limit: int | None = None,
    skip: int = 0,
) -> list[LoggedAnswer]:
    """The answers that count, oldest first: the newest `limit`, short of the newest `skip`."""
    given = {"source": source, "ref": ref, "way": way}
    wanted = {column: value for column, value in given.items() if value is not None}
    where = " AND ".join(f"{column} = ?" for column in wanted) or "1"
    query = (
        f"SELECT {_READ} FROM counted WHERE {where} "
        "AND uid NOT IN (SELECT value FROM json_each(?)) "
        "ORDER BY answered_at DESC, id DESC LIMIT ? OFFSET ?"
    )
    most = -1 if limit is None else limit
    rows = database.rows(query, *wanted.values(), json.dumps(list(without)), most, skip)
    return [_logged(database, row) for row in reversed(rows)]


def read_page(database: Database, skip: int) -> list[LoggedAnswer]:
    """Past answers, newest first, short of the newest `skip`."""
    return read_answers(database, without=sealed_answers(database), limit=PAGE, skip=skip)[::-1]


def has_answered(database: Database, at_least: int = 1) -> bool:
    return bool(database.rows("SELECT 1 FROM counted LIMIT 1 OFFSET ?", at_least - 1))


def read_refs(database: Database, source: str, key: str) -> list[tuple[str, str, Any]]:
    """A source's answers, oldest first, as uid, mark and one key of the detail. It parses none."""
    query = "SELECT uid, ref, json_extract(detail, ?) FROM counted WHERE source = ?"
    return database.rows(f"{query} ORDER BY answered_at, id", f"$.{key}", source)


def each_answer(database: Database) -> Iterator[LoggedAnswer]:
    """All that count, oldest first, a page at a time so that other copies can write meanwhile."""
    query = f"SELECT id, {_READ} FROM counted WHERE (answered_at, id) > (?, ?)"
    after = ("", 0)
    while rows := database.rows(f"{query} ORDER BY answered_at, id LIMIT 2000", *after):
        yield from (_logged(database, row[1:]) for row in rows)
        after = rows[-1][2], rows[-1][0]


def read_played(database: Database, limit: int) -> list[tuple[Question, float]]:
    """The latest decisions reviewed from real tournaments, oldest first, each with its cost."""
    query = "SELECT question, cost_bb FROM played ORDER BY time DESC, key DESC LIMIT ?"
    rows = database.rows(query, limit)
    with parsing(database):
        return [(Question.from_json(json.loads(text)), cost) for text, cost in reversed(rows)]


def sealed_answers(database: Database) -> set[str]:
    """The uids of answers to an unfinished assessment or exam, which get no feedback yet.

    A sitting that was given up for another is over.
    """
    latest: dict[str | None, tuple[str, int]] = {}
    sittings: dict[str, dict[str, str]] = {}
    for source, usual in (("assessment", ASSESSMENT_LENGTH), ("pack", 0)):
        for uid, ref, length in read_refs(database, source, EXAM_LENGTH):
            # Both kinds of mark end in the question's number, and a pack's begins with its id.
            sitting, _, number = ref.rpartition("/")
            sittings.setdefault(sitting, {})[uid] = number
            latest[ref.partition("/")[0] if source == "pack" else None] = sitting, length or usual
    return {
        uid
        for sitting, length in latest.values()
        if len(set(sittings[sitting].values())) < length
        for uid in sittings[sitting]
    }


@contextmanager
def parsing(database: Database) -> Iterator[None]:
    """A stored record that can't be read means that the database is damaged."""
    try:
        yield
    except (ValueError, LookupError, TypeError, InputError) as error:
        raise failures.damaged(database.path) from error


def answer_in(row: Mapping[str, Any]) -> Answer:
    """From a row of the table, by column."""
    detail = read_record(json.loads(row["detail"]), dict[str, Any])
    asking = WayOfAsking(row["way"], detail, row["source"], row["ref"])
    outcome = row["response"], row["cost_bb"], row["credit"], row["seconds"]
    return Answer(Question.from_json(json.loads(row["question"])), asking, *outcome)


def _logged(database: Database, row: tuple[Any, ...]) -> LoggedAnswer:
    uid, answered_at, local_date = row[:3]
    with parsing(database):
        answer = answer_in(dict(zip(_COLUMNS, row, strict=True)))
    return LoggedAnswer(uid, answered_at, local_date, answer)


def _stamp(when: datetime) -> str:
    return when.astimezone(UTC).isoformat(timespec="microseconds")


def _json(data: Mapping[str, Any]) -> str:
    return json.dumps(dict(data), separators=(",", ":"), allow_nan=False)
