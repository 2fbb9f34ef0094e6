"""Crowded pots, satellites and missed targets: the answer is sound, or says that it isn't."""

import numpy as np
import pytest

from tools.tables.dealt import dealt_leads
from trainer.cards.combos import HAND_CHANCES
from trainer.cards.hands import HAND_INDEX
from trainer.cards.ranges import Range
from trainer.game.spot import Spot
from trainer.showdown.many_way import leads
from trainer.solver.equilibrium import solve
from trainer.solver.schedule import Schedule

TINY_STACKS = Spot((420, 54, 33, 1006, 1449), (15, 30), (36.03, 36.03), 3, bounties=[12.01] * 5)


def test_tiny_stacks_do_not_shut_the_big_ones_out():
    solution = solve(TINY_STACKS)
    assert solution.crowded_out <= 0.02
    assert solution.node(0).share < 0.5
    assert solution.node(0).gain[HAND_INDEX["73o"]] < 0
    assert solution.node(4, [0, 1, 2]).share > 0


def test_tiny_stacks_with_large_bounties_settle():
    solution = solve(Spot((3, 8, 2, 20, 11, 15), (0.5, 1), (50, 30, 20), 0.125, bounties=[10] * 6))
    assert solution.warnings == ()


def test_a_table_that_no_room_would_help_is_given_up_after_the_fewest_rounds():
    stacks, heard = (1, 2, 3, 1.5, 2.5, 1.2, 2.2, 3, 1.8, 2.7), []
    solution = solve(Spot(stacks, (0.5, 1), (50, 30, 20), bounties=[10] * 10), watch=heard.append)
    assert "made to fold" in solution.warnings[0]
    assert len(heard) < 100


def test_a_table_that_stays_crowded_warns_and_has_no_answers_to_grade():
    solution = solve(TINY_STACKS, schedule=Schedule(48, 48, 1, (12, 4), 24, makes_room=False))
    assert solution.crowded_out > 0.1
    assert "made to fold" in solution.warnings[0]
    assert all(np.isinf(node.margins).all() for node in solution.nodes)


@pytest.mark.parametrize("tops", [(30, 10, 60, 100), (100, 25, 40, 15, 70)])
def test_many_way_odds_agree_with_dealt_cards(tops):
    ranges = np.array([Range.parse(f"{top}%").by_hand * HAND_CHANCES for top in tops])
    ranges = (ranges / ranges.sum(axis=1, keepdims=True)).astype(np.float32)
    wins, deals = dealt_leads(ranges, 100_000)
    errors = leads(ranges[None])[0, 0, -1] - wins / deals
    assert np.sqrt(errors**2 @ HAND_CHANCES).max() < 0.004


def satellite(stacks):
    return solve(Spot(stacks, (500, 1000), [1] * 4))


def test_one_chip_does_not_move_a_satellites_answer():
    gains = [
        solution.node(4, [2]).gain[HAND_INDEX["TT"]] / solution.spot.blind_worth
        for chip in (0, 1)
        for solution in [satellite((9970, 12650 - chip, 13460, 13810, 11750, 11490 + chip))]
    ]
    assert gains[0] == pytest.approx(gains[1], abs=0.03)


def test_the_margin_covers_a_satellites_second_equilibrium():
    # The first seat shoves 29% in one and 40% in the other.
    solution = satellite((14102, 11092, 11937, 14656, 14341, 13342))
    assert solution.node(3, [0]).margins.max() > 0.3
    assert np.median(solution.node(5, [4]).margins) < 0.2


def test_missing_the_target_is_said():
    spot = Spot((12, 8, 15), (0.5, 1), (65, 35))
    assert solve(spot).warnings == ()
    hasty = Schedule(12, 12, 1e-7, between=(6, 6), exact_after=6)
    assert "missed its target" in solve(spot, schedule=hasty).warnings[0]
