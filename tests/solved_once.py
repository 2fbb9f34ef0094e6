"""Many tests meet the same few tables, so each is solved once in a run.

A test file, or a folder's `conftest.py`, imports the fixtures that it wants.
"""

import pytest

from trainer.solver import cache
from trainer.solver.equilibrium import solve
from trainer.solver.menu import ALL_IN_OR_FOLD
from trainer.study import analysis
from trainer.training.dealing import future
from trainer.training.drill import session

_MOST_SEATS = future.MOST_SEATS
_solved = {}


def solve_once(spot, menu=ALL_IN_OR_FOLD, *, watch=None, **options):
    if watch:
        watch(0)
    key = spot, menu, frozenset((name, value) for name, value in options.items() if value)
    if key not in _solved:
        _solved[key] = solve(spot, menu, watch=watch, **options)
    return _solved[key]


@pytest.fixture(autouse=True)
def solved_once(monkeypatch):
    """It changes no answer."""
    for module in (cache, analysis):
        monkeypatch.setattr(module, "solve", solve_once)


@pytest.fixture(autouse=True)
def light_dealing(monkeypatch):
    """No future hand is solved, and a drill readies only one question ahead."""
    monkeypatch.setattr(session, "READY_AHEAD", 1)
    monkeypatch.setattr(future, "MOST_SEATS", 0)


@pytest.fixture
def future_hands(light_dealing, monkeypatch):
    """For the tests of what dealing and reasons make of the coming blinds."""
    monkeypatch.setattr(future, "MOST_SEATS", _MOST_SEATS)
