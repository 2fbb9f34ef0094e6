"""Making room in the pot, where the limit would make seats fold too often.

Every further player multiplies the outcomes, so only the lines that come up most are opened.
"""

from dataclasses import replace

from trainer.solver.game import Appraisal
from trainer.solver.menu import Menu

MOST_CROWDED_OUT = {False: 0.02, True: 0.05}
"""The share of hands past which a solution is not trusted, by whether there are raises."""
_TOO_MANY, _CLEARLY_TOO_MANY, _FEW_ENOUGH = 0.95, 3, 0.6
"""Of that share: when to make room, when to do so before the ranges settle, and what to leave."""
_MOST_LINES = 42
"""Enough for every line of six seats."""


def with_room(appraisal: Appraisal, is_first: bool) -> Menu:
    """The tree's own menu, if it has room enough or can have no more."""
    menu, crowded_out = appraisal.play.tree.menu, appraisal.crowded_out
    most = MOST_CROWDED_OUT[menu.raises]
    too_many = _CLEARLY_TOO_MANY if is_first and not menu.let_in else _TOO_MANY
    if menu.let_in is None or crowded_out <= most * too_many:
        return menu
    let_in = set(menu.let_in)
    for line, chance in sorted(appraisal.crowding.items(), key=lambda each: -each[1]):
        if crowded_out > _FEW_ENOUGH * most and len(let_in) < _MOST_LINES:
            let_in.add(line)
            crowded_out -= chance
    return replace(menu, let_in=frozenset(let_in))
