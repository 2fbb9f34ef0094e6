"""Which mistakes are due to come back."""

from collections.abc import Iterator
from datetime import date
from itertools import islice

from trainer.store.database import Database
from trainer.training.progress import lessons
from trainer.training.progress.schedule import next_due
from trainer.training.progress.sealed import sealed_answers


def count_scheduled(database: Database) -> int:
    """Every mistake that will come back, today or later."""
    return lessons.count_lessons(database)


def due_lessons(database: Database, today: date, limit: int | None = None) -> list[str]:
    """The keys of the lessons that are due, in the order in which to ask them.

    Those under way come before those not yet begun, or a heavy day of drilling would keep every
    lesson from its second review.
    """
    due = list(islice(_due_again(database, today), limit))
    sealed = sealed_answers(database)
    new = lessons.read_unreviewed(database, today, None if limit is None else limit + len(sealed))
    return [*due, *(key for key in new if key not in sealed)][:limit]


def _due_again(database: Database, today: date) -> Iterator[str]:
    """The latest seen first. Lazy, since a plan needs only the schedules of a few."""
    reviews, missed_on = lessons.read_reviews(database), lessons.read_missed_on(database)
    for key in sorted(reviews, key=lambda key: reviews[key][-1][0], reverse=True):
        history = ((date.fromisoformat(day), credit == 1) for day, credit in reviews[key])
        # A mistake that was taken back leaves its reviews without a lesson.
        if key in missed_on and next_due(date.fromisoformat(missed_on[key]), history) <= today:
            yield key
