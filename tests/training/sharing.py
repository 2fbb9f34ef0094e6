"""Spares the tests of dealing and its screens the solves that prove nothing new."""

import pytest

from trainer.solver.equilibrium import solve
from trainer.solver.menu import ALL_IN_OR_FOLD
from trainer.study import analysis
from trainer.training.dealing import asking, future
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
def shared_solves(monkeypatch):
    """Each table is solved once, with no future hand, and a drill readies one question ahead."""
    for module in (asking, future, analysis):
        monkeypatch.setattr(module, "solve", solve_once)
    monkeypatch.setattr(session, "READY_AHEAD", 1)
    monkeypatch.setattr(future, "MOST_SEATS", 0)


@pytest.fixture
def future_hands(shared_solves, monkeypatch):
    """For the tests of what dealing and reasons make of the coming blinds."""
    monkeypatch.setattr(future, "MOST_SEATS", _MOST_SEATS)
