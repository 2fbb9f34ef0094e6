"""What a practice page's script is told: how to mark each response, and the grids to show."""

from collections.abc import Iterable, Sequence
from typing import Any

from trainer.cards.combos import HAND_CHANCES
from trainer.training.drill.verdict import CREDIT_LABELS, Verdict
from trainer.training.explaining.explanation import Explanation, SeatRange
from trainer.training.grading import PASS
from trainer.training.ways.change import Change
from trainer.training.ways.estimate import Estimate
from trainer.training.ways.paint import Paint
from trainer.training.ways.task import Task

GRADES = [
    {"least": least, "label": label, "correct": least >= PASS} for least, label in CREDIT_LABELS
]
"""Of a range or an estimate, by its credit."""
_ALMOST_NEVER = 0.05


def answer_figures(task: Task, responses: Sequence[str]) -> dict[str, Any]:
    ranges, question = task.explanation.ranges, task.explanation.question
    match task:
        case Estimate(figure=figure):
            return {"value": figure.value, "near": figure.near, "far": figure.far, "ranges": []}
        case Paint():
            by_rule, exact = (_grid(task.best_range(is_exact=each)) for each in (False, True))
            others = (each for each in ranges if each.seat != question.seat)
            return {
                "gains": (task.gains * HAND_CHANCES).tolist(),
                "yardstick": task.yardstick,
                "ranges": [by_rule | {"exact": exact}, *map(_grid, others)],
            }
        case Change():
            grids = [_own_grid(task.after, "After. "), _own_grid(task.explanation, "Before. ")]
        case _:
            grids = [_own_grid(task.explanation), *map(_grid, ranges[1:])]
    return {"marks": {each: _mark(Verdict(task, each)) for each in responses}, "ranges": grids}


def _mark(verdict: Verdict) -> dict[str, Any]:
    return {"correct": verdict.correct, "cost": verdict.cost_bb, "words": {"label": verdict.label}}


def _own_grid(explanation: Explanation, when: str = "") -> dict[str, Any]:
    """As the rule of thumb plays it, with the solver's mix to turn to."""
    by_rule, exact = (
        _grid(own, explanation.question.hand) | {"title": when + own.heading}
        for own in (explanation.by_rule, explanation.ranges[0])
    )
    return by_rule | {"exact": exact}


def _grid(shown: SeatRange, held: str = "") -> dict[str, Any]:
    """`cells` has a class in `page.css` for each hand, and `legend` says what each class means."""
    about = {"title": shown.heading, "held": held}
    if shown.grid is None:
        return about | _weights(shown.frequency)
    return about | {
        "cells": [hand.kind or "absent" for hand in shown.grid.hands],
        "letters": [hand.letters for hand in shown.grid.hands],
        "legend": {action.kind: action.label for action in shown.grid.actions},
    }


def _weights(weights: Iterable[float]) -> dict[str, Any]:
    cells = [
        "" if weight < _ALMOST_NEVER else "always" if weight > 1 - _ALMOST_NEVER else "sometimes"
        for weight in weights
    ]
    legend = {"always": "always", "sometimes": "at times", "": "never"}
    return {"cells": cells, "legend": {look: legend[look] for look in legend if look in cells}}
