from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from trainer.solver import cache
from trainer.solver.cache import cached_solve


@pytest.fixture(autouse=True)
def solves(monkeypatch, uncached):
    """A number stands for a spot with so many decisions."""
    asked = []

    def solve(spot, menu, *, watch, **options):
        asked.append(spot)
        return SimpleNamespace(nodes=range(spot))

    monkeypatch.setattr(cache, "solve", solve)
    return asked


def test_the_same_solve_is_done_once_and_another_option_makes_another(solves):
    assert cached_solve(5) is cached_solve(5, watch=lambda done: None)
    cached_solve(5, respond=1)
    assert solves == [5, 5]


def test_the_longest_unused_goes_first_but_two_are_kept_however_large(solves):
    for spot in (300, 301, 300, 302, 300, 301, 5000, 5001, 5000):
        cached_solve(spot)
    assert solves == [300, 301, 302, 301, 5000, 5001]


def test_threads_get_their_own_tables_and_it_stays_small():
    spots = [number % 40 for number in range(2000)]
    with ThreadPoolExecutor(4) as threads:
        assert [len(each.nodes) for each in threads.map(cached_solve, spots)] == spots
    assert len(cache._solutions) == 16
