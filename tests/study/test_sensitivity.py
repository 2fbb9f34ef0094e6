from dataclasses import replace

import numpy as np
import pytest

from trainer.cards.combos import share_of_hands
from trainer.cards.hands import HAND_INDEX
from trainer.cards.notation import hands_text
from trainer.game.action import Decision
from trainer.game.locks import Lock, Opponent
from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve
from trainer.solver.what_if import gain_if, stretched
from trainer.study.sensitivity import Curve, Point, read_sweep, sweeps, trace

HEADS_UP = Spot((10, 10), (0.5, 1), (20,))
THREE = Spot((12, 4, 9), (0.5, 1), (65, 35))


def curve_of(spot, seat, all_in, hand, range_of=None, stack_of=None):
    *_, curve = trace(read_sweep(spot, seat, all_in, hand, range_of, stack_of))
    return curve


def test_a_stretched_range_has_the_share_asked_for_and_passes_through_its_own():
    solution = solve(replace(THREE, locks=[Lock(2, Opponent("odd", "72o, AA:0.5, T9s"))]))
    for node in solution.nodes:
        assert stretched(node, node.share) == pytest.approx(node.frequency, abs=1e-6)
        shares = np.sort(np.random.default_rng(1).random(8))
        ranges = np.array([stretched(node, share) for share in shares])
        assert [share_of_hands(each) for each in ranges] == pytest.approx(shares, abs=1e-6)
        assert (np.diff(ranges, axis=0) >= 0).all()


def test_changing_one_range_gives_the_gains_of_solving_with_every_range_locked():
    solution = solve(THREE)
    mine, his = solution.node(0), solution.node(2, [0])
    wider = stretched(his, 0.6)
    locks = [
        Lock(node.seat, Opponent("", hands_text(plays, 4) or "none"), node.all_in)
        for node in solution.nodes
        for plays in [wider if node is his else node.frequency]
    ]
    locked = solve(replace(THREE, locks=locks)).node(0).gain
    assert gain_if(solution, mine, his, wider) == pytest.approx(locked, abs=0.005)
    assert abs(locked - mine.gain).max() > 1


def test_the_ends_of_a_calling_range_match_sums_on_paper():
    curve = curve_of(HEADS_UP, "SB", "none", "72o", range_of="BB")
    # Never called, it wins both blinds. Always called, it has PokerStove's 34.58% of 20.
    assert curve.points[0].gain_bb == pytest.approx(1.5, abs=0.002)
    assert curve.points[-1].gain_bb == pytest.approx(0.3458 * 20 - 9.5, abs=0.005)
    (flip,) = curve.flips
    assert flip.to == "fold"
    assert flip.at < curve.now.at
    assert curve.now.gain == solve(HEADS_UP).node(0).gain[HAND_INDEX["72o"]]


def test_a_stack_flips_the_answer_where_the_published_chart_does():
    # HoldemResources' heads-up chart calls with K2o up to 8.1 big blinds.
    curve = curve_of(replace(HEADS_UP, stacks=(30, 10)), "BB", "SB", "K2o", stack_of="BB")
    (flip,) = curve.flips
    assert (flip.at, flip.to) == (pytest.approx(8.1, abs=0.6), "fold")
    assert curve.points[0].at > 1, "with one big blind, posting puts him all in"


@pytest.mark.parametrize(
    ("gains", "words"),
    [
        ([1, -1, -1, 3], "shove below 5.0%, fold from there to 22.5%, shove above that"),
        ([1, 0.001, -0.001, 0.002], "never flips: shove from 0.0% to 30.0%"),
        ([-1, 0.001, -0.001, 0.001, 1], "fold below 25.0%, shove above that"),
    ],
)
def test_every_clear_flip_is_said_and_wavering_is_not(gains, words):
    points = tuple(Point(index / 10, gain, gain) for index, gain in enumerate(gains))
    assert words in Curve(sweeps(HEADS_UP, Decision(0), "AA")[0], points[0], points).flips_text
