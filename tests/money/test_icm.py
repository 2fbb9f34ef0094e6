from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.cards.hands import HAND_INDEX
from trainer.money.icm import icm_equities, place_chances
from trainer.showdown.two_way import against_one


def icm(stacks, payouts, started=None):
    return icm_equities(np.array([stacks], float), payouts, started)[0]


@pytest.mark.parametrize(
    ("stacks", "payouts", "equities"),
    [
        ((5000, 3000, 2000), (500, 300, 200), (383.93, 327.50, 288.57)),
        ((4500, 3000, 1500), (80, 40), (54.00, 42.67, 23.33)),
        ((7000, 3000, 0), (50, 30, 20), (44, 36, 20)),
        ((6000, 4000), (50, 30, 20), (42, 38)),
        # From the tests of Gil Pratte's icm-calculator.
        ((1500, 1200, 975, 350, 275), (100, 76), (57.08, 48.82, 41.28, 16.08, 12.74)),
        ((150000, 98750, 45500, 13250), (425, 280, 130, 75), (323.2, 278.12, 195.79, 112.89)),
    ],
)
def test_worked_examples(stacks, payouts, equities):
    assert icm(stacks, payouts) == pytest.approx(equities, abs=0.005)


def test_the_chance_of_second_place():
    assert place_chances((5000, 3000, 2000))[:, 1] == pytest.approx((0.3393, 0.375, 0.2857), 1e-3)


@pytest.mark.parametrize(
    ("payouts", "worth", "needed"),
    [((500, 300, 200), (383.93, 460, 295), 0.539), ((650, 350), (443.75, 590, 252.5), 0.567)],
)
def test_the_equity_that_the_leader_needs_to_call_the_second_stack(payouts, worth, needed):
    fold, win, lose = (
        icm(stacks, payouts)[0]
        for stacks in ((5000, 3000, 2000), (8000, 0, 2000), (2000, 6000, 2000))
    )
    assert (fold, win, lose) == pytest.approx(worth, abs=0.005)
    assert (fold - lose) / (win - lose) == pytest.approx(needed, abs=0.0005)


def test_a_call_on_an_even_satellite_bubble_needs_80_percent():
    fold, win, lose = (icm((mine, 2 - mine, 1, 1, 1), [1] * 4)[0] for mine in (1, 2, 0))
    assert (fold - lose) / (win - lose) == pytest.approx(0.8)


def test_a_tie_is_an_outcome_of_its_own_and_not_half_a_win():
    weights = against_one(np.eye(169)[[HAND_INDEX["AKo"]]])[0, :, HAND_INDEX["AKs"]]
    win, tie, lose = weights / weights.sum()
    won, tied, lost = (icm((mine, 2 - mine, 1, 1), (50, 30, 20))[0] for mine in (2, 1, 0))
    assert win * won + tie * tied + lose * lost == pytest.approx(25.41, abs=0.005)
    assert (win + tie / 2) * won == pytest.approx(20.12, abs=0.005)


def test_of_players_who_bust_together_the_larger_stack_finishes_higher():
    assert icm((0, 0, 9, 0), (50, 30, 20, 10), (1, 3, 3, 2)) == pytest.approx((10, 30, 50, 20))
    assert icm((0, 0, 9, 0), (50, 30, 20), (2, 3, 2, 2)) == pytest.approx((10, 30, 50, 10))


@given(
    st.lists(st.integers(1, 10**6), min_size=2, max_size=6),
    st.lists(st.integers(0, 1000), min_size=1, max_size=8),
)
def test_equities_match_a_sum_over_every_finishing_order(stacks, payouts):
    payouts.sort(reverse=True)
    expected = np.zeros(len(stacks))
    for order in permutations(range(len(stacks))):
        chips = [stacks[player] for player in order]
        chance = np.prod([mine / sum(chips[place:]) for place, mine in enumerate(chips)])
        for player, prize in zip(order, payouts, strict=False):
            expected[player] += chance * prize
    assert icm(stacks, payouts) == pytest.approx(expected)
