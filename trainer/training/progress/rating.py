"""A player's rating, and how it and his losses have moved.

A player either knows the answer, with Elo's chance for his rating against the difficulty, or
guesses among the actions. So guessing at hard questions earns nothing. Each answer updates a
normal belief about the rating, as in Glicko, and the belief widens a little because players change.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from trainer.store.database import Database

START, START_DEVIATION = 1500.0, 300.0

_SLOPE = math.log(10) / 400
_DRIFT = 4.0
"""How far a player's true rating may move between two answers, as a standard deviation."""

RATED = 10_000
"""The rating follows this many of the latest; older ones would have almost no weight in it."""

AVERAGED = 50
"""The chart of EV lost shows the mean of this many decisions."""
TREND_FROM = 20
"""The charts begin at this decision, since an earlier point would rest on too few."""
_POINTS, _FEWEST_POINTS = 240, 10


def chance(rating: float, difficulty: float, actions: float = 2) -> float:
    """That a player gets a question right, with that many actions for each right one.

    >>> chance(1500, 1500), round(chance(1900, 1500), 2), round(chance(400, 2000), 2)
    (0.75, 0.95, 0.5)
    >>> chance(1500, 1500, actions=4)
    0.625
    """
    guess = 1 / actions
    return guess + (1 - guess) / (1 + math.exp(_SLOPE * (difficulty - rating)))


@dataclass(frozen=True)
class Rating:
    value: float = START
    deviation: float = START_DEVIATION
    """One standard deviation."""

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval."""
        return 1.96 * self.deviation

    @property
    def text(self) -> str:
        return f"{self.value:.0f} ± {self.margin:.0f}"

    def after(self, difficulty: float, credit: float, actions: float = 2) -> "Rating":
        right = chance(self.value, difficulty, actions)
        knows = (actions * right - 1) / (actions - 1)
        weight = _SLOPE * knows / right
        information = weight**2 * right * (1 - right)
        variance = 1 / (1 / min(self.deviation**2 + _DRIFT**2, START_DEVIATION**2) + information)
        return Rating(self.value + variance * weight * (credit - right), math.sqrt(variance))


def ratings(results: Iterable[tuple[float, float, float]]) -> list[Rating]:
    """The rating at the start and after each result, which is what `Rating.after` takes."""
    return list(accumulate(results, lambda rating, result: rating.after(*result), initial=Rating()))


def _read_results(database: Database) -> list[tuple[float, float, float, float]]:
    """The decisions that the rating follows, oldest first: difficulty, credit, actions, cost."""
    offered = "coalesce(json_array_length(question, '$.actions'), 2)"
    right = f"min(coalesce(json_array_length(question, '$.right'), 1), {offered} - 1)"
    # Two right answers among four are as easily guessed as one among two.
    actions = f"1.0 * {offered} / {right}"
    query = f"SELECT difficulty, credit, {actions}, cost_bb FROM counted WHERE way = 'decide'"
    return database.rows(f"{query} ORDER BY answered_at DESC, id DESC LIMIT ?", RATED)[::-1]


def read_rating(database: Database) -> Rating:
    return ratings(result[:3] for result in _read_results(database))[-1]


class TrendPoint(NamedTuple):
    """Where the player stood after so many decisions."""

    decisions: int
    rating: Rating
    lost_per_100: float


def read_trend(database: Database) -> list[TrendPoint]:
    """Oldest first. The last is the present. Until there is a trend to see, it is empty."""
    results = _read_results(database)
    if len(results) < TREND_FROM + _FEWEST_POINTS:
        return []
    after = ratings(result[:3] for result in results)
    lost = list(accumulate((cost for *_, cost in results), initial=0.0))
    step = len(results) // _POINTS + 1
    points = []
    for end in reversed(range(len(results), TREND_FROM - 1, -step)):
        span = min(end, max(AVERAGED, step))
        points.append(TrendPoint(end, after[end], 100 * (lost[end] - lost[end - span]) / span))
    return points
