"""The whole report on a player, read from the log: scores, rating, leaks and breakdowns."""

from collections import defaultdict
from typing import Any

from trainer.store.database import Database
from trainer.training.grading import PASS
from trainer.training.progress.leaks import Leak, find_leaks, worth_showing
from trainer.training.progress.lessons import count_scheduled
from trainer.training.progress.log import read_answers, read_played
from trainer.training.progress.plays import PastDecision, breakdowns, by_hand
from trainer.training.progress.rating import read_rating
from trainer.training.progress.scores import Score

RECENT = 1_000
"""Leaks are sought in this many of the latest decisions, so that a mended one fades."""


def read_scores(database: Database) -> tuple[Score, dict[str, Score]]:
    """Overall, and by kind in order of name. The log's index has it all: no question is parsed."""
    columns = "kind, CASE way WHEN 'decide' THEN cost_bb END, credit >= ?"
    rows = database.rows(f"SELECT {columns} FROM counted ORDER BY answered_at, id", PASS)
    by_kind = defaultdict(list)
    for row in rows:
        by_kind[row[0]].append(row)
    return _score(rows), {kind: _score(by_kind[kind]) for kind in sorted(by_kind)}


def _score(rows: list[tuple[str, float | None, bool]]) -> Score:
    costs = [cost for _, cost, _ in rows if cost is not None]
    return Score(costs, [right for _, _, right in rows])


def read_decisions(database: Database) -> list[PastDecision]:
    """The latest decisions, oldest first."""
    return [
        PastDecision(logged.answer.question, logged.answer.cost_bb)
        for logged in read_answers(database, way="decide", limit=RECENT)
    ]


def real_leaks(database: Database) -> list[Leak]:
    """Those in the latest reviewed decisions from real tournaments."""
    decisions = [PastDecision(*played) for played in read_played(database, RECENT)]
    return find_leaks(decisions, real=True)


class Progress:
    def __init__(self, database: Database) -> None:
        decisions = read_decisions(database)
        self.overall, self.by_kind = read_scores(database)
        self.rating = read_rating(database)
        self.due = count_scheduled(database)
        self.leaks = find_leaks(decisions)
        self.real_leaks = real_leaks(database)
        self.shown_leaks = worth_showing([*self.leaks, *self.real_leaks])
        self.recent = len(decisions)
        """How many decisions the leaks and breakdowns come from."""
        self.breakdowns = breakdowns(decisions)
        self.by_hand = by_hand(decisions)

    def to_json(self) -> dict[str, Any]:
        return {
            **vars(self.overall),
            "by_kind": {kind: vars(score) for kind, score in self.by_kind.items()},
            "rating": self.rating.value,
            "rating_deviation": self.rating.deviation,
            "due": self.due,
            "leaks": [leak.to_json() for leak in self.leaks],
            "real_leaks": [leak.to_json() for leak in self.real_leaks],
            "breakdowns": {
                feature: {name: vars(tally) for name, tally in table.items()}
                for feature, table in self.breakdowns.items()
            },
        }
