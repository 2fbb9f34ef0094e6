"""Totals over a run of answers."""

from collections.abc import Iterable
from typing import NamedTuple, Self


class Score(NamedTuple):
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
    def of(cls, costs_bb: Iterable[float], marks: Iterable[bool]) -> Self:
        """From the cost of each decision, and whether each answer of any way was right, in order.

        >>> score = Score.of([0, 0, 0.5, 0], [True, True, False, True])
        >>> score.accuracy, score.lost_per_100, score.streak, score.best_streak
        (0.75, 12.5, 1, 2)
        """
        costs, streaks = list(costs_bb), [0]
        for right in marks:
            if right:
                streaks[-1] += 1
            else:
                streaks.append(0)
        correct, wrong = sum(streaks), len(streaks) - 1
        return cls(
            answered=correct + wrong,
            correct=correct,
            accuracy=correct / max(1, correct + wrong),
            lost_per_100=100.0 * sum(costs) / max(1, len(costs)),
            streak=streaks[-1],
            best_streak=max(streaks),
        )
