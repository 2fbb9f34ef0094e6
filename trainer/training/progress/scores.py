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
    def of(cls, costs_bb: Iterable[float], marks: Iterable[bool] | None = None) -> Self:
        """The score of decisions that cost this much each, oldest first.

        Where other ways of asking are mixed in, `marks` says of every answer if it was right.

        >>> score = Score.of([0, 0, 0.5, 0])
        >>> score.accuracy, score.lost_per_100, score.streak, score.best_streak
        (0.75, 12.5, 1, 2)
        """
        costs = list(costs_bb)
        rights = list(map(is_right, costs) if marks is None else marks)
        if not rights:
            return cls()
        correct = streak = best_streak = 0
        for right in rights:
            if right:
                correct += 1
                streak += 1
            else:
                best_streak = max(best_streak, streak)
                streak = 0
        return cls(
            answered=len(rights),
            correct=correct,
            accuracy=correct / len(rights),
            lost_per_100=100 * sum(costs) / max(1, len(costs)),
            streak=streak,
            best_streak=max(best_streak, streak),
        )

    def to_json(self) -> dict[str, Any]:
        return asdict(self)
