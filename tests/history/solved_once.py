"""Many tests review the same few spots, so each is solved once in a run."""

import pytest

from trainer.history.review import solving

_SOLUTIONS = {}


@pytest.fixture(autouse=True)
def solved_once(monkeypatch):
    solve = solving._solve

    def remembered(faced, spot):
        # Only a large table stops by the hand that is held.
        hand = faced.hand if spot.seats >= solving._LARGE else None
        key = spot, faced.menu, faced.decision, hand
        if key not in _SOLUTIONS:
            _SOLUTIONS[key] = solve(faced, spot)
        return _SOLUTIONS[key]

    monkeypatch.setattr(solving, "_solve", remembered)
