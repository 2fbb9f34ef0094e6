"""When a mistake comes back: FSRS, replayed over the days on which it was met.

Nothing is stored and nothing is random, so the same log always gives the same schedule.
"""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

LONGEST_INTERVAL = 365
# The defaults of fsrs 6.3. They are ours now: other releases have others, which would move dates.
_PARAMETERS = (
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
    1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
)  # fmt: skip
_RETENTION = 0.9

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
