"""Lessons: the mistakes that come back for review, and which of them are due.

The view `lessons` is the one list of them. A review is an answer whose source is `review` and
whose `ref` is the lesson's key.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from itertools import islice

from trainer.store.database import Database
from trainer.training.progress.log import parsing
from trainer.training.progress.schedule import next_due
from trainer.training.progress.sealed import sealed_answers
from trainer.training.question import Question

_REVIEWS = "counted WHERE source = 'review'"


def count_scheduled(database: Database) -> int:
    """Every mistake that will come back, today or later."""
    with database.reading() as connection:
        return int(connection.execute("SELECT count(*) FROM lessons").fetchone()[0])


def read_lesson(database: Database, key: str) -> Question | None:
    with database.reading() as connection:
        row = connection.execute("SELECT question FROM lessons WHERE key = ?", (key,)).fetchone()
    with parsing(database):
        return Question.from_json(json.loads(row[0])) if row else None


def due_lessons(database: Database, today: date, limit: int | None = None) -> list[str]:
    """The keys of the lessons that are due, in the order in which to ask them.

    Those under way come before those not yet begun, or a heavy day of drilling would keep every
    lesson from its second review.
    """
    due = list(islice(_due_again(database, today), limit))
    sealed = sealed_answers(database)
    new = _unreviewed(database, today, None if limit is None else limit + len(sealed))
    return [*due, *(key for key in new if key not in sealed)][:limit]


def _due_again(database: Database, today: date) -> Iterator[str]:
    """The latest seen first. Lazy, since a plan needs only the schedules of a few."""
    reviews: defaultdict[str, list[tuple[str, float]]] = defaultdict(list)
    with database.reading() as connection:
        missed_on = dict(connection.execute("SELECT key, local_date FROM lessons"))
        for key, day, credit in connection.execute(
            f"SELECT ref, local_date, credit FROM {_REVIEWS} ORDER BY ref, answered_at"
        ):
            reviews[key].append((day, credit))
    for key in sorted(reviews, key=lambda key: reviews[key][-1][0], reverse=True):
        history = ((date.fromisoformat(day), credit == 1) for day, credit in reviews[key])
        # A mistake that was taken back leaves its reviews without a lesson.
        if key in missed_on and next_due(date.fromisoformat(missed_on[key]), history) <= today:
            yield key


def _unreviewed(database: Database, before: date, limit: int | None) -> list[str]:
    """The keys of lessons that have not come back yet: the latest day's first, dearest first."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT key FROM lessons WHERE local_date < ? "
            f"AND NOT EXISTS (SELECT 1 FROM {_REVIEWS} AND ref = key) "
            "ORDER BY local_date DESC, cost_bb DESC, key DESC LIMIT ?",
            (before.isoformat(), -1 if limit is None else limit),
        )
        return [key for (key,) in rows]
