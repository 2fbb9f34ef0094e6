import pytest

from tests.solver.dealing import dealt_gain
from trainer.cards.hands import HAND_INDEX
from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve

BUBBLE = Spot((5200, 1400, 3900, 3000), (150, 300), (50, 30, 20), ante=25)
FINAL = Spot((12, 8, 20, 5, 15, 9, 11), (0.5, 1), (30, 20, 12, 8, 6, 4, 3), bb_ante=1)
SHORT_BLIND = Spot((9, 12, 6, 0.6), (0.5, 1), (50, 30, 20), ante=0.1)
SHORT_BLINDS = Spot((9, 12, 0.4, 0.6), (0.5, 1), (50, 30, 20), ante=0.1)


def claimed(solution, seat, all_in, hand):
    return solution.node(seat, all_in).gain[HAND_INDEX[hand]] / solution.spot.blind_worth


@pytest.mark.parametrize(
    ("spot", "seat", "all_in", "hand"),
    [
        (BUBBLE, 0, [], "72o"),
        (BUBBLE, 3, [0], "AJo"),
        (BUBBLE, 3, [0, 1], "AKs"),
        (FINAL, 3, [], "K9o"),
        (SHORT_BLIND, 2, [0], "AQo"),
        (SHORT_BLINDS, 1, [0], "JJ"),
    ],
)
def test_a_gain_agrees_with_dealt_cards(spot, seat, all_in, hand):
    solution = solve(spot)
    dealt, error = dealt_gain(solution, solution.node(seat, all_in), hand, 150_000)
    assert claimed(solution, seat, all_in, hand) == pytest.approx(dealt, abs=0.01 + 3 * error)


def test_dealt_cards_tell_the_full_model_from_the_classic_one():
    full, classic = solve(FINAL), solve(FINAL, ignore_folded_cards=True)
    misses = []
    for solution in (full, classic):
        dealt, error = dealt_gain(solution, solution.node(6, [5]), "66", 200_000)
        misses.append(abs(claimed(solution, 6, [5], "66") - dealt) / error)
    assert misses[0] < 3 < 5 < misses[1]
