"""What the log says about lessons, their reviews, and the days of practice.

The view `lessons` is the one list of what comes back for review. A review is an answer whose
source is `review` and whose `ref` is the lesson's key.
"""

import json
from collections import Counter
from datetime import date, timedelta

from trainer.store.database import Database
from trainer.training.question import Question

_REVIEWS = "counted WHERE source = 'review'"


def count_lessons(database: Database) -> int:
    with database.reading() as connection:
        return int(connection.execute("SELECT count(*) FROM lessons").fetchone()[0])


def read_reviews(database: Database) -> dict[str, list[tuple[str, float]]]:
    """Each reviewed lesson's reviews in order, as local date and credit."""
    reviews: dict[str, list[tuple[str, float]]] = {}
    with database.reading() as connection:
        for key, day, credit in connection.execute(
            f"SELECT ref, local_date, credit FROM {_REVIEWS} ORDER BY ref, answered_at"
        ):
            reviews.setdefault(key, []).append((day, credit))
    return reviews


def read_missed_on(database: Database) -> dict[str, str]:
    """The local date of each lesson's mistake."""
    with database.reading() as connection:
        return dict(connection.execute("SELECT key, local_date FROM lessons"))


def read_unreviewed(database: Database, before: date, limit: int | None) -> list[str]:
    """The keys of lessons that have not come back yet: the latest day's first, dearest first."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT key FROM lessons WHERE local_date < ? "
            f"AND NOT EXISTS (SELECT 1 FROM {_REVIEWS} AND ref = key) "
            "ORDER BY local_date DESC, cost_bb DESC, key DESC LIMIT ?",
            (before.isoformat(), -1 if limit is None else limit),
        )
        return [key for (key,) in rows]


def read_lesson(database: Database, key: str) -> Question | None:
    with database.reading() as connection:
        row = connection.execute("SELECT question FROM lessons WHERE key = ?", (key,)).fetchone()
    return Question.from_json(json.loads(row[0])) if row else None


def count_day(database: Database, day: date) -> Counter[tuple[str, str]]:
    """The answers of one day, by source and mark."""
    with database.reading() as connection:
        query = "SELECT source, ref FROM counted WHERE local_date = ?"
        return Counter(connection.execute(query, (day.isoformat(),)))


def has_answered(database: Database) -> bool:
    with database.reading() as connection:
        return connection.execute("SELECT 1 FROM counted LIMIT 1").fetchone() is not None


def count_days_back(database: Database, last: date) -> int:
    """How many days in a row have an answer, ending with `last`."""
    days = 0
    with database.reading() as connection:
        query = "SELECT 1 FROM counted WHERE local_date = ? LIMIT 1"
        while connection.execute(query, (str(last - timedelta(days)),)).fetchone():
            days += 1
    return days
