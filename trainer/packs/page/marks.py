"""What a practice page's script is told: how to mark each response, and the grids to show."""

from collections.abc import Iterable, Sequence
from typing import Any

from trainer.cards.combos import HAND_CHANCES, share_of_hands
from trainer.text.figures import percent
from trainer.training.drill.verdict import CREDIT_LABELS, Verdict
from trainer.training.explaining.explanation import SeatRange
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
            title = f"The best range: {percent(share_of_hands(task.best), 1)}"
            # Where there are two actions, the hero's own range is the best one over again.
            others = ranges if ranges[0].grid else ranges[1:]
            return {
                "gains": (task.gains * HAND_CHANCES).tolist(),
                "yardstick": task.yardstick,
                "ranges": [{"title": title, **_weights(task.best)}, *map(_grid, others)],
            }
        case Change():
            versions = {"After": task.after.ranges[0], "Before": ranges[0]}
            grids = [
                _grid(own, question.hand) | {"title": f"{when}. {own.heading}"}
                for when, own in versions.items()
            ]
        case _:
            own, *rest = ranges
            grids = [_grid(own, question.hand), *map(_grid, rest)]
    return {"marks": {each: _mark(Verdict(task, each)) for each in responses}, "ranges": grids}


def _mark(verdict: Verdict) -> dict[str, Any]:
    return {"correct": verdict.correct, "cost": verdict.cost_bb, "words": {"label": verdict.label}}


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
    return {"cells": cells, "legend": {"always": "always", "sometimes": "at times", "": "never"}}
