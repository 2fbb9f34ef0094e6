"""Totals over a run of answers."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any, Self

from trainer.training.grading import is_right


@dataclass(frozen=True)
class Score:
    """With no answers, every figure is 0."""

    answered: int = 0
    correct: int = 0
    accuracy: float = 0.0
    """The fraction that were right."""
    lost_per_100: float = 0.0
    """EV given up per 100 decisions, in big blinds' worth."""
    streak: int = 0
    """Right answers since the last wrong one."""
    best_streak: int = 0

    @classmethod
    def of(cls, costs_bb: Iterable[float]) -> Self:
        """The score of answers that cost this much each, oldest first.

        >>> score = Score.of([0, 0, 0.5, 0])
        >>> score.accuracy, score.lost_per_100, score.streak, score.best_streak
        (0.75, 12.5, 1, 2)
        """
        costs = list(costs_bb)
        if not costs:
            return cls()
        correct = streak = best_streak = 0
        for cost in costs:
            if is_right(cost):
                correct += 1
                streak += 1
            else:
                best_streak = max(best_streak, streak)
                streak = 0
        return cls(
            answered=len(costs),
            correct=correct,
            accuracy=correct / len(costs),
            lost_per_100=100 * sum(costs) / len(costs),
            streak=streak,
            best_streak=max(best_streak, streak),
        )

    def to_json(self) -> dict[str, Any]:
        return asdict(self)
