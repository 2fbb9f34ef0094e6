import math
from statistics import fmean, pstdev

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from trainer.money.standings import is_estimated, spread
from trainer.text.amounts import read_amounts, runs_text


@example(17518.999999998137, 3)
@given(st.floats(1, 1e7), st.integers(2, 4990))
def test_a_spread_has_exactly_the_chips_and_is_known_after_it_is_typed(average, players):
    field = spread(average * players, players)
    assert (len(field), math.fsum(field)) == (players, average * players)
    assert min(field) > 0 and len(set(field)) <= 20
    assert is_estimated(field)
    assert is_estimated(read_amounts(runs_text(field), "field", runs=True))
    assert not is_estimated([average] * players)


def test_a_spread_has_the_shape_of_its_gamma_distribution():
    field = spread(25_000_000, 1000)
    assert pstdev(field) / fmean(field) == pytest.approx(math.sqrt(1 / 2), abs=0.04)
    short = fmean(stack < 25_000 / 4 for stack in field)
    assert short == pytest.approx(1 - 1.5 * math.exp(-0.5), abs=0.02)
