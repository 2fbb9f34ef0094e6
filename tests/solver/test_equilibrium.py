from dataclasses import replace
from itertools import count

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trainer.cards.hands import HAND_INDEX
from trainer.game.spot import Spot
from trainer.solver import learning
from trainer.solver.breakdown import break_down
from trainer.solver.equilibrium import solve
from trainer.solver.menu import Menu
from trainer.solver.regrets import Regrets
from trainer.solver.schedule import Schedule

BUBBLE = Spot((5200, 1400, 3900, 3000), (150, 300), (50, 30, 20), ante=25)


@st.composite
def spots(draw):
    stacks = draw(st.lists(st.integers(130, 2500), min_size=2, max_size=5))
    stacks[draw(st.integers(0, len(stacks) - 1))] = draw(st.integers(1, 1000))
    payouts = draw(st.sampled_from([(1,), (65, 35), (50, 30, 20), (9, 7, 6, 5, 4, 3)]))
    ante, bb_ante = draw(st.sampled_from([(0, 0), (10, 0), (0, 100)]))
    return Spot(stacks, (50, 100), payouts, ante, bb_ante)


def decisions(spot):
    return [(node.seat, node.all_in) for node in solve(spot).nodes]


@settings(max_examples=25)
@given(spots())
def test_any_spot_is_solved_with_its_prize_money_conserved(spot):
    solution = solve(spot)
    assert solution.exploitability <= 0.002
    assert sum(solution.equity_after) == pytest.approx(sum(spot.prizes), rel=1e-12)
    for node in solution.nodes:
        assert 0 <= node.frequency.min() <= node.frequency.max() <= 1
        money, _ = break_down(solution, node, "KTs")
        assert money.uncontested.chance + money.showdown == pytest.approx(1)
        gain = node.gain[HAND_INDEX["KTs"]]
        assert money.gain == pytest.approx(gain, abs=1e-4 * spot.blind_worth)


def test_scaling_chips_or_prizes_changes_no_range():
    scaled = Spot((52, 14, 39, 30), (1.5, 3), (5e6, 3e6, 2e6), ante=0.25)
    for node, same in zip(solve(BUBBLE).nodes, solve(scaled).nodes, strict=True):
        assert same.frequency == pytest.approx(node.frequency, abs=0.01)
        assert same.gain / 1e5 == pytest.approx(node.gain, abs=1e-3)


def test_money_that_everyone_is_sure_of_changes_no_range():
    raised = replace(BUBBLE, payouts=(1050, 1030, 1020, 1000))
    for node, same in zip(solve(BUBBLE).nodes, solve(raised).nodes, strict=True):
        assert same.gain == pytest.approx(node.gain, abs=1e-3)


def test_when_the_winner_takes_all_money_is_chips():
    solution = solve(BUBBLE.in_chips())
    money, chips = break_down(solution, solution.node(3, [2]), "A5o")
    assert (money.fold, money.worth) == pytest.approx((chips.fold, chips.worth))


def test_a_satellite_bubble_can_make_aces_a_fold():
    solution = solve(Spot((20, 20, 1.5, 20, 20), (0.5, 1), (1, 1, 1, 1)))
    assert solution.node(4, [3]).share == 0


def test_a_seat_that_posted_all_its_chips_has_no_decision():
    assert decisions(Spot((10, 10, 0.8), (0.5, 1), (2, 1))) == [(0, ()), (1, ()), (1, (0,))]


def test_the_big_blind_stays_in_free_against_a_shorter_all_in():
    assert (2, (0,)) not in decisions(Spot((0.8, 10, 10), (0.5, 1), (2, 1)))


def test_a_shove_can_be_called_however_many_are_in_for_free():
    assert (1, (0,)) in decisions(Spot((10, 10, 0.4, 0.8), (0.5, 1), (2, 1)))


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_a_table_that_is_all_in_from_the_ante_is_a_fair_lottery(seats):
    solution = solve(Spot([1] * seats, (5, 10), (100,), ante=1))
    assert solution.nodes == ()
    assert solution.equity_after == pytest.approx([100 / seats] * seats, abs=0.3)


def test_the_same_spot_always_gives_the_same_solution():
    assert solve(BUBBLE).to_json() == solve(BUBBLE).to_json()


def test_a_watcher_sees_progress_and_can_cancel():
    seen = []

    def watch(done):
        seen.append(done)
        if len(seen) == 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve(BUBBLE, watch=watch)
    assert np.all(np.diff(seen) > 0) and seen[-1] < 1


@pytest.mark.parametrize(("limit", "recovers"), [(learning._RUNAWAY, True), (np.inf, False)])
def test_rounds_that_run_away_are_played_again(monkeypatch, limit, recovers):
    learn, halves = Regrets.learn, count(1)

    def spoil_the_last_stretch(regrets, side, values, reach):
        learn(regrets, side, -100 * values if 96 < next(halves) <= 128 else values, reach)

    monkeypatch.setattr(Regrets, "learn", spoil_the_last_stretch)
    monkeypatch.setattr(learning, "_RUNAWAY", limit)
    schedule = Schedule(64, 64, np.inf, between=(16, 8), exact_after=32)
    solution = solve(Spot((12, 12), (0.5, 1), (1,)), Menu(raises=True), schedule=schedule)
    assert (solution.exploitability < 0.02) == recovers
