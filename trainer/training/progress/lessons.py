"""Lessons: the mistakes that come back for review, and which of them are due.

The view `lessons` is the one list of them. A review is an answer whose source is `review` and
whose `ref` is the lesson's key. Its schedule is FSRS, replayed over those reviews: nothing is
stored and nothing is random, so the same log always gives the same dates.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from itertools import islice

from trainer.store.database import Database
from trainer.training.progress.log import parsing, sealed_answers
from trainer.training.question import Question

_REVIEWS = "counted WHERE source = 'review'"

LONGEST_INTERVAL = 365
# The defaults of fsrs 6.3. They are ours now: other releases have others, which would move dates.
_PARAMETERS = (
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
    1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
)  # fmt: skip
_RETENTION = 0.9

# FSRS counts periods of 24 hours, and players count dates: each date is given as one instant.
_START = datetime(2000, 1, 1, tzinfo=UTC)


def count_scheduled(database: Database) -> int:
    """Every mistake that will come back, today or later."""
    return int(database.rows("SELECT count(*) FROM lessons")[0][0])


def read_lesson(database: Database, key: str) -> Question | None:
    rows = database.rows("SELECT question FROM lessons WHERE key = ?", key)
    with parsing(database):
        return Question.from_json(json.loads(rows[0][0])) if rows else None


def due_lessons(database: Database, today: date, limit: int | None = None) -> list[str]:
    """The keys of the lessons that are due, in the order in which to ask them.

    Those under way come before those not yet begun, or a heavy day of drilling would keep every
    lesson from its second review. Of the new ones, the latest day's come first, dearest first.
    """
    due = list(islice(_due_again(database, today), limit))
    sealed = sealed_answers(database)
    unreviewed = (
        "SELECT key FROM lessons WHERE local_date < ? "
        f"AND NOT EXISTS (SELECT 1 FROM {_REVIEWS} AND ref = key) "
        "ORDER BY local_date DESC, cost_bb DESC, key DESC LIMIT ?"
    )
    new = database.rows(unreviewed, today.isoformat(), -1 if limit is None else limit + len(sealed))
    return [*due, *(key for (key,) in new if key not in sealed)][:limit]


def _due_again(database: Database, today: date) -> Iterator[str]:
    """The latest seen first. Lazy, since a plan needs only the schedules of a few."""
    reviews: defaultdict[str, list[tuple[str, float]]] = defaultdict(list)
    missed_on = dict(database.rows("SELECT key, local_date FROM lessons"))
    query = f"SELECT ref, local_date, credit FROM {_REVIEWS} ORDER BY ref, answered_at"
    for key, day, credit in database.rows(query):
        reviews[key].append((day, credit))
    for key in sorted(reviews, key=lambda key: reviews[key][-1][0], reverse=True):
        history = ((date.fromisoformat(day), credit == 1) for day, credit in reviews[key])
        # A mistake that was taken back leaves its reviews without a lesson.
        if key in missed_on and next_due(date.fromisoformat(missed_on[key]), history) <= today:
            yield key


def next_due(missed_on: date, reviews: Iterable[tuple[date, bool]] = ()) -> date:
    """The day of the next review, after these: each one's day and whether it was right.

    >>> next_due(date(2026, 3, 1))
    datetime.date(2026, 3, 2)
    """
    history, day = [], 0
    for reviewed_on, right in reviews:
        # A flight west can turn the local date back.
        day = max(day, (reviewed_on - missed_on).days)
        history.append((day, right))
    return missed_on + _wait(tuple(history))


@lru_cache(maxsize=16_384)
def _wait(history: tuple[tuple[int, bool], ...]) -> timedelta:
    """Days count from the mistake, so that the many lessons with one history share the work."""
    from fsrs import Card, Rating, Scheduler  # here, to spare `stats` its import

    # Without steps of minutes, every interval is a whole number of days.
    scheduler = Scheduler(
        parameters=_PARAMETERS,
        desired_retention=_RETENTION,
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=LONGEST_INTERVAL,
        enable_fuzzing=False,
    )
    card = Card(card_id=0, due=_START)
    for day, right in ((0, False), *history):
        rating = Rating.Good if right else Rating.Again
        card, _ = scheduler.review_card(card, rating, _START + timedelta(days=day))
    return card.due - _START
