import pytest

from trainer.game.pressure import Clash, bubble_factors, clash
from trainer.game.spot import Spot


def test_the_bubble_factor_is_what_losing_costs_over_what_winning_gains():
    leader = clash(Spot((5000, 3000, 2000), (0, 1), (650, 350)), 0, 1)
    assert (leader.now, leader.win, leader.lose) == pytest.approx((443.75, 590, 252.5))
    assert leader.bubble_factor == pytest.approx(191.25 / 146.25)
    assert leader.risk_premium == pytest.approx(0.067, abs=0.0005)


def test_there_is_no_pressure_when_the_winner_takes_all():
    assert clash(Spot((5, 3, 2), (0, 1), (1,)), 2, 0).bubble_factor == pytest.approx(1)


def test_rounding_gives_no_bubble_factor_to_a_player_who_is_sure_of_a_seat():
    spot = Spot((15, 91, 887223, 17, 67501, 840778, 128), (50, 100), (100,) * 6)
    assert bubble_factors(spot).min() > 0.99
    assert Clash(now=100 - 1e-14, win=100, lose=100).bubble_factor == 1
