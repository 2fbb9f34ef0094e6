"""The whole report on a player: totals, rating, leaks, breakdowns, and what the charts draw."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from trainer.store.database import Database
from trainer.training.answer import LoggedAnswer
from trainer.training.progress.leaks import Leak, find_leaks, worth_showing
from trainer.training.progress.lessons import count_scheduled
from trainer.training.progress.log import read_answers, sealed_answers
from trainer.training.progress.plays import ErrorTally, breakdowns, by_hand
from trainer.training.progress.rating import Rating, ratings, read_rating, read_results
from trainer.training.progress.stats import Stats, read_decisions, read_stats, real_leaks

AVERAGED = 50
"""The chart of EV lost shows the mean of this many decisions."""
TREND_FROM = 20
"""The charts begin at this decision, since an earlier point would rest on too few."""
LEAST_BY_HAND = 3
"""A starting hand is judged only once it has been asked this often."""
PAGE = 200
_POINTS, _FEWEST_POINTS = 240, 10


@dataclass(frozen=True)
class Progress:
    stats: Stats
    rating: Rating
    due: int
    leaks: list[Leak]
    real_leaks: list[Leak]
    """In the decisions reviewed from real tournaments."""
    recent: ErrorTally
    """The decisions that the leaks and breakdowns come from."""
    breakdowns: dict[str, dict[str, ErrorTally]]
    by_hand: dict[str, ErrorTally]

    @property
    def shown_leaks(self) -> list[Leak]:
        return worth_showing([*self.leaks, *self.real_leaks])

    def to_json(self) -> dict[str, Any]:
        return {
            **self.stats.to_json(),
            "rating": self.rating.value,
            "rating_deviation": self.rating.deviation,
            "due": self.due,
            "leaks": [leak.to_json() for leak in self.leaks],
            "real_leaks": [leak.to_json() for leak in self.real_leaks],
            "breakdowns": {
                feature: {name: tally.to_json() for name, tally in table.items()}
                for feature, table in self.breakdowns.items()
            },
        }


@dataclass(frozen=True)
class TrendPoint:
    """Where the player stood after so many decisions."""

    decisions: int
    rating: Rating
    lost_per_100: float


def read_progress(database: Database) -> Progress:
    decisions = read_decisions(database)
    return Progress(
        read_stats(database),
        read_rating(database),
        count_scheduled(database),
        find_leaks(decisions),
        real_leaks(database),
        ErrorTally.of(decisions),
        breakdowns(decisions),
        {hand: each for hand, each in by_hand(decisions).items() if each.answered >= LEAST_BY_HAND},
    )


def read_trend(database: Database) -> list[TrendPoint]:
    """Oldest first. The last is the present. Until there is a trend to see, it is empty."""
    results = read_results(database)
    after = ratings(result[:3] for result in results)
    lost = list(accumulate((cost for *_, cost in results), initial=0.0))
    step = len(results) // _POINTS + 1
    points: list[TrendPoint] = []
    if len(results) < TREND_FROM + _FEWEST_POINTS:
        return points
    for end in reversed(range(len(results), TREND_FROM - 1, -step)):
        span = min(end, max(AVERAGED, step))
        points.append(TrendPoint(end, after[end], 100 * (lost[end] - lost[end - span]) / span))
    return points


def read_page(database: Database, skip: int) -> list[LoggedAnswer]:
    """Past answers, newest first, short of the newest `skip`."""
    return read_answers(database, without=sealed_answers(database), limit=PAGE, skip=skip)[::-1]
