"""Totals over a run of answers."""

from collections.abc import Iterable


class Score:
    """Its attributes are the keys of its JSON. With no answers, every figure is 0."""

    def __init__(self, costs_bb: Iterable[float], marks: Iterable[bool]) -> None:
        """From the cost of each decision, and whether each answer of any way was right, in order.

        >>> score = Score([0, 0, 0.5, 0], [True, True, False, True])
        >>> score.accuracy, score.lost_per_100, score.streak, score.best_streak
        (0.75, 12.5, 1, 2)
        """
        costs, streaks = list(costs_bb), [0]
        for right in marks:
            if right:
                streaks[-1] += 1
            else:
                streaks.append(0)
        self.answered = sum(streaks) + len(streaks) - 1
        self.correct = sum(streaks)
        self.accuracy = self.correct / max(1, self.answered)
        self.lost_per_100 = 100.0 * sum(costs) / max(1, len(costs))
        """EV given up per 100 decisions, in big blinds' worth."""
        self.streak = streaks[-1]
        """Right answers since the last wrong one."""
        self.best_streak = max(streaks)
