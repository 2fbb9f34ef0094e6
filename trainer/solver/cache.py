"""The solutions that were asked for last. Nothing else keeps one to save a solve."""

from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import replace
from threading import Lock
from typing import Any

from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.solver.solution import Solution
from trainer.watch import Watch

_MOST_SOLUTIONS, _MOST_DECISIONS = 16, 800
"""A solution's memory goes by its decisions: a hundred take about 7 MB."""
_FEWEST_SOLUTIONS = 2
"""However large they are, since a question needs its table solved for prizes and for chips."""

_solutions: OrderedDict[Hashable, Solution] = OrderedDict()
_lock = Lock()


def cached_solve(
    spot: Spot, menu: Menu = ALL_IN_OR_FOLD, *, watch: Watch | None = None, **options: Any
) -> Solution:
    """Like `solve`. It solves outside the lock, so that a thread never waits on another's table."""
    game = menu.without_a_usual_line(spot) if menu.line else menu
    key = spot, game, frozenset(options.items())
    with _lock:
        solution = _solutions.get(key)
        # Room is made first, since a solve needs twice the memory that its solution keeps.
        while solution is None and _is_too_full(coming=1):
            _solutions.popitem(last=False)
    if solution is None:
        solution = solve(spot, game, watch=watch, **options)
    elif watch:
        watch(1)
    with _lock:
        _solutions[key] = solution
        _solutions.move_to_end(key)
        while _is_too_full():
            _solutions.popitem(last=False)
    return solution if game == menu else replace(solution, menu=menu)


def _is_too_full(coming: int = 0) -> bool:
    kept = len(_solutions) + coming
    decisions = sum(len(each.nodes) for each in _solutions.values())
    return kept > _MOST_SOLUTIONS or (kept > _FEWEST_SOLUTIONS and decisions > _MOST_DECISIONS)
