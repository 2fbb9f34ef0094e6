"""The whole report on a player, read from the log: scores, rating, leaks and breakdowns."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from trainer.store.database import Database
from trainer.training.grading import PASS
from trainer.training.progress.leaks import Leak, find_leaks, worth_showing
from trainer.training.progress.lessons import count_scheduled
from trainer.training.progress.log import read_answers, read_played
from trainer.training.progress.plays import ErrorTally, PastDecision, breakdowns, by_hand
from trainer.training.progress.rating import Rating, read_rating
from trainer.training.progress.scores import Score

RECENT = 1_000
"""Leaks are sought in this many of the latest decisions, so that a mended one fades."""


class Stats(NamedTuple):
    overall: Score
    by_kind: dict[str, Score]
    """The kinds that have been answered, in order of name."""


def read_stats(database: Database) -> Stats:
    """From the log's index alone, so that no question is parsed."""
    columns = "kind, CASE way WHEN 'decide' THEN cost_bb END, credit >= ?"
    rows = database.rows(f"SELECT {columns} FROM counted ORDER BY answered_at, id", PASS)
    by_kind = defaultdict(list)
    for row in rows:
        by_kind[row[0]].append(row)
    return Stats(_score(rows), {kind: _score(by_kind[kind]) for kind in sorted(by_kind)})


def _score(rows: list[tuple[str, float | None, bool]]) -> Score:
    costs = [cost for _, cost, _ in rows if cost is not None]
    return Score.of(costs, [right for _, _, right in rows])


def read_decisions(database: Database) -> list[PastDecision]:
    """The latest decisions, oldest first."""
    return [
        PastDecision.of(logged.answer.question, logged.answer.cost_bb)
        for logged in read_answers(database, way="decide", limit=RECENT)
    ]


def read_leaks(database: Database) -> list[Leak]:
    """Costliest first, thin ones included."""
    return find_leaks(read_decisions(database))


def real_leaks(database: Database) -> list[Leak]:
    """The same search, in the latest reviewed decisions from real tournaments."""
    decisions = [PastDecision.of(*played) for played in read_played(database, RECENT)]
    return [replace(leak, real=True) for leak in find_leaks(decisions)]


@dataclass(frozen=True)
class Progress:
    stats: Stats
    rating: Rating
    due: int
    leaks: list[Leak]
    real_leaks: list[Leak]
    """In the decisions reviewed from real tournaments."""
    recent: int
    """How many decisions the leaks and breakdowns come from."""
    breakdowns: dict[str, dict[str, ErrorTally]]
    by_hand: dict[str, ErrorTally]

    @property
    def shown_leaks(self) -> list[Leak]:
        return worth_showing([*self.leaks, *self.real_leaks])

    def to_json(self) -> dict[str, Any]:
        return {
            **self.stats.overall.to_json(),
            "by_kind": {kind: score.to_json() for kind, score in self.stats.by_kind.items()},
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


def read_progress(database: Database) -> Progress:
    decisions = read_decisions(database)
    return Progress(
        read_stats(database),
        read_rating(database),
        count_scheduled(database),
        find_leaks(decisions),
        real_leaks(database),
        len(decisions),
        breakdowns(decisions),
        by_hand(decisions),
    )
