"""Making room in the pot, where the limit would make seats fold too often.

Every further player multiplies the outcomes, so only the lines that come up most are opened.
"""

from dataclasses import replace

from trainer.solver.game import Evaluation
from trainer.solver.menu import Menu

MOST_CROWDED_OUT = {False: 0.02, True: 0.05}
"""The share of hands past which a solution is not trusted, by whether there are raises."""
_TOO_MANY, _CLEARLY_TOO_MANY, _FEW_ENOUGH = 0.95, 1.5, 0.6
"""Of that share: when to make room, when to do so before the ranges settle, and what to leave."""
_MOST_LINES = {False: 42, True: 64}
"""Without raises, that is every line of six seats."""
_HOPELESS, _LARGE_TABLE = 0.6, 7
"""With more seats than that, and so much crowding, each line that is opened only fills again."""


def with_room(evaluation: Evaluation, is_settled: bool) -> Menu | None:
    """None if the tree has room enough, or could not be given enough."""
    menu, crowded_out = evaluation.play.tree.menu, evaluation.crowded_out
    most = MOST_CROWDED_OUT[menu.raises]
    if crowded_out <= most * (_TOO_MANY if is_settled else _CLEARLY_TOO_MANY):
        return None
    if crowded_out > _HOPELESS and evaluation.play.tree.spot.seats > _LARGE_TABLE:
        return None
    let_in = set(menu.let_in)
    for line, chance in sorted(evaluation.crowding.items(), key=lambda each: -each[1]):
        if crowded_out > _FEW_ENOUGH * most and len(let_in) < _MOST_LINES[menu.raises]:
            let_in.add(line)
            crowded_out -= chance
    can_help = crowded_out <= most and let_in != menu.let_in
    return replace(menu, let_in=frozenset(let_in)) if can_help else None
