"""The solver with a field, bounties and future hands."""

from dataclasses import replace

import pytest

from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve
from trainer.solver.future import valuation_of

BUBBLE = Spot((13, 10, 6, 20), (0.5, 1), (50, 30, 20), ante=0.1)


def test_a_covering_player_calls_wider_with_progressive_bounties_and_wider_still_with_flat():
    flat = replace(BUBBLE, bounties=(15,) * 4)
    solutions = [solve(spot) for spot in (BUBBLE, replace(flat, progressive=True), flat)]
    none, progressive, full = (solution.node(3, [2]).share for solution in solutions)
    assert none < progressive < full
    assert sum(solutions[1].equity_after) == pytest.approx(160)


def test_aces_are_a_fold_on_the_bubble_of_a_satellite_with_many_seats():
    spot = Spot((25, 20), (0.5, 1), [1] * 20, field=[20] * 17 + [2, 2])
    assert solve(spot).node(1, [0]).share == 0


def test_three_future_hands_come_near_the_value_of_the_whole_tournament():
    """Ganzfried and Sandholm (AAMAS 2008) solved this three-player tournament to its end."""
    spot, whole = Spot((300, 12300, 900), (300, 600), (50, 30, 20)), (25.45, 48.69, 25.856)
    assert valuation_of(spot).before()[2] - whole[2] == pytest.approx(2.99, abs=0.005)
    assert valuation_of(replace(spot, fgs=3)).before() == pytest.approx(whole, abs=0.5)


def test_one_future_hand_is_worth_what_solving_that_hand_gives():
    ahead = valuation_of(replace(BUBBLE, fgs=1)).before()
    assert ahead == pytest.approx(solve(BUBBLE).equity_after, abs=0.05 * BUBBLE.blind_worth)


def test_the_player_who_posts_next_shoves_wider_and_money_is_conserved():
    spot = Spot((4500, 4500, 4500), (300, 600), (50, 30, 20))
    ahead = solve(replace(spot, fgs=1))
    assert ahead.node(0).share > solve(spot).node(0).share + 0.03
    assert sum(ahead.equity_after) == pytest.approx(100)


def test_when_the_big_blind_busts_the_small_blind_takes_the_button():
    """Were he made to post the small blind again, he would call with 31% of hands."""
    spot = Spot((3000, 2500, 900, 1000), (200, 400), (65, 35), fgs=1)
    assert solve(spot).node(2, [1]).share < 0.27
