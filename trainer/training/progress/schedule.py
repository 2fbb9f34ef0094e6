"""When a mistake comes back: FSRS, replayed over the days on which it was met.

Nothing is stored and nothing is random, so the same log always gives the same schedule.
"""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

LONGEST_INTERVAL = 365

# FSRS counts periods of 24 hours, and players count dates: each date is given as one instant.
_START = datetime(2000, 1, 1, tzinfo=UTC)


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
