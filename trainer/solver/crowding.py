"""Making room in the pot, where the limit would make seats fold too often.

Pots of four or more have no tables and must be dealt, which is slow. So only the lines that come up
most are opened to one more player.
"""

from dataclasses import replace

from trainer.solver.game import Appraisal
from trainer.solver.menu import Menu

MOST_CROWDED_OUT = {False: 0.02, True: 0.05}
"""The share of hands past which a solution is not trusted, by whether there are raises."""
_TOO_MANY, _FEW_ENOUGH = 0.85, 0.4
"""Of that share: when to make room, and how much to leave."""
_MOST_LINES = 42
"""Enough for every line of six seats."""


def needs_room(crowded_out: float, menu: Menu) -> bool:
    return crowded_out > _TOO_MANY * MOST_CROWDED_OUT[menu.raises]


def with_room(appraisal: Appraisal) -> Menu:
    """The tree's own menu, if it has room enough or can have no more."""
    menu, crowded_out = appraisal.play.tree.menu, appraisal.crowded_out
    most = MOST_CROWDED_OUT[menu.raises]
    if menu.let_in is None or not needs_room(crowded_out, menu):
        return menu
    let_in = set(menu.let_in)
    for line, chance in sorted(appraisal.crowding.items(), key=lambda each: -each[1]):
        if crowded_out > _FEW_ENOUGH * most and len(let_in) < _MOST_LINES:
            let_in.add(line)
            crowded_out -= chance
    return replace(menu, let_in=frozenset(let_in))
