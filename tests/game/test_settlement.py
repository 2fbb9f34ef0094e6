import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.game.results import all_in
from trainer.game.betting import Betting, facing_all_ins
from trainer.game.settlement import award_pots, settle
from trainer.game.spot import Spot
from trainer.game.valuation import Icm


def test_side_pots_go_to_the_best_hand_that_paid_into_each():
    won = award_pots(np.array([[10.0, 10, 8, 6, 5]]), np.array([[1, 1, 2, 3, 0]]))
    assert won.tolist() == [[2, 2, 6, 29, 0]]


def test_the_big_blind_ante_is_dead_money_in_the_main_pot():
    spot = Spot((2, 10, 10), (0.5, 1), (1,), bb_ante=1)
    assert settle(spot, all_in(spot, [[3, 1, 2]])).tolist() == [[7, 1, 14]]


def test_a_short_big_blind_posts_his_blind_before_the_ante():
    spot = Spot((10, 1.5), (0.5, 1), (1,), bb_ante=1)
    assert settle(spot, all_in(spot, [[1, 2]])).tolist() == [[9, 2.5]]


def test_a_rounding_crumb_does_not_keep_a_player_alive():
    spot = Spot((0.3, 5, 0.1 + 0.2), (0.01, 0.02), (1,))
    assert settle(spot, all_in(spot, [[2, 0, 1]]))[0, 2] == 0


def test_the_pot_and_the_call_leave_out_what_the_hero_cannot_match():
    spot = Spot((5200, 1400, 3900, 3000), (150, 300), (50, 30, 20), ante=25)
    betting = Betting.at(spot, facing_all_ins(spot, 3, [2]))
    assert (betting.at_risk(3), betting.to_call) == (3000, 2675)
    assert betting.pot_to_win == 25 + 25 + 3000 + 325


@given(st.data(), st.integers(2, 10), st.integers(0, 30), st.integers(0, 150))
def test_chips_and_prize_money_are_conserved(data, seats, ante, bb_ante):
    stacks = data.draw(st.lists(st.integers(1, 400), min_size=seats, max_size=seats))
    ranks = data.draw(st.lists(st.integers(0, 3), min_size=seats, max_size=seats).filter(any))
    spot = Spot(stacks, (50, 100), (50, 30, 20), ante, bb_ante)
    after = settle(spot, all_in(spot, [ranks]))
    assert after.min() >= 0
    assert after.sum() == pytest.approx(sum(stacks))
    assert Icm(spot).after(all_in(spot, [ranks])).sum() == pytest.approx(sum(spot.prizes))
