"""How the player has done."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from trainer.history.review.stored import read_played
from trainer.store.database import Database
from trainer.training.progress.leaks import Leak, find_leaks
from trainer.training.progress.log import read_answers
from trainer.training.progress.plays import Decision
from trainer.training.progress.rating import Rating, ratings
from trainer.training.progress.scores import Score
from trainer.training.progress.totals import Mark, read_marks, read_results

RECENT = 1_000
"""Leaks are sought in this many of the latest decisions, so that a mended one fades."""
RATED = 10_000
"""The rating follows this many of the latest; older ones would have almost no weight in it."""


@dataclass(frozen=True)
class Stats:
    overall: Score
    by_kind: dict[str, Score]
    """The kinds that have been answered, in order of name."""

    def to_json(self) -> dict[str, Any]:
        by_kind = {kind: score.to_json() for kind, score in self.by_kind.items()}
        return {**self.overall.to_json(), "by_kind": by_kind}


def read_stats(database: Database) -> Stats:
    marks = read_marks(database)
    by_kind: defaultdict[str, list[Mark]] = defaultdict(list)
    for mark in marks:
        by_kind[mark[0]].append(mark)
    return Stats(_score(marks), {kind: _score(by_kind[kind]) for kind in sorted(by_kind)})


def _score(marks: list[Mark]) -> Score:
    return Score.of(
        [cost for _, cost, _ in marks if cost is not None], [right for _, _, right in marks]
    )


def read_rating(database: Database) -> Rating:
    return ratings(attempt for attempt, _ in read_results(database, RATED))[-1]


def read_decisions(database: Database) -> list[Decision]:
    """The latest all-in-or-fold decisions, oldest first."""
    return [
        Decision.of(logged.answer.question, logged.answer.cost_bb)
        for logged in read_answers(database, way="decide", limit=RECENT)
    ]


def read_leaks(database: Database) -> list[Leak]:
    """Costliest first, thin ones included."""
    return find_leaks(read_decisions(database))


def real_leaks(database: Database) -> list[Leak]:
    """The same search, in the latest reviewed decisions from real tournaments."""
    return find_leaks([Decision.of(*played) for played in read_played(database, RECENT)])
