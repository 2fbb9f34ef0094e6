import pytest

from trainer.game.pressure import clash
from trainer.game.spot import Spot


def test_the_bubble_factor_is_what_losing_costs_over_what_winning_gains():
    leader = clash(Spot((5000, 3000, 2000), (0, 1), (650, 350)), 0, 1)
    assert leader == pytest.approx((443.75, 590, 252.5))
    assert leader.bubble_factor == pytest.approx(191.25 / 146.25)
    assert leader.risk_premium == pytest.approx(0.067, abs=0.0005)


def test_there_is_no_pressure_when_the_winner_takes_all():
    assert clash(Spot((5, 3, 2), (0, 1), (1,)), 2, 0).bubble_factor == pytest.approx(1)
