"""How the player has done."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from trainer.store.answers import read_costs
from trainer.store.database import Database
from trainer.training.scores import Score


@dataclass(frozen=True)
class Stats:
    overall: Score
    by_kind: dict[str, Score]
    """The kinds that have been answered, in order of name."""

    def to_json(self) -> dict[str, Any]:
        by_kind = {kind: score.to_json() for kind, score in self.by_kind.items()}
        return {**self.overall.to_json(), "by_kind": by_kind}


def read_stats(database: Database) -> Stats:
    answers = read_costs(database)
    costs: defaultdict[str, list[float]] = defaultdict(list)
    for kind, cost in answers:
        costs[kind].append(cost)
    return Stats(
        overall=Score.of(cost for _, cost in answers),
        by_kind={kind: Score.of(costs[kind]) for kind in sorted(costs)},
    )
