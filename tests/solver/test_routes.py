"""A decision has the same actions and the same answers, however it is reached."""

from random import Random

import numpy as np
import pytest

from tests.solved_once import solve_once
from trainer.cards.hands import HAND_INDEX
from trainer.game.action import Decision
from trainer.game.betting import Betting
from trainer.game.spot import Spot
from trainer.solver.cache import cached_solve
from trainer.solver.equilibrium import solve
from trainer.solver.menu import Menu
from trainer.solver.tree import decisions_of
from trainer.spots.lines import read_line

RAISES = Menu(raises=True)
FINAL_TABLE = Spot(
    (35, 22, 48, 14, 27, 9, 31, 18), (0.5, 1), (2163, 1224, 789, 553, 411, 318, 255, 210), bb_ante=1
)


def random_table(rng, seats):
    stacks = [round(rng.uniform(4, 30), 1) for _ in range(seats)]
    return Spot(stacks, (0.5, 1), rng.choice([(50, 30, 20), (65, 35), (1,)]), bb_ante=1)


def offered(spot, seat, text, menu=RAISES):
    betting = Betting.at(spot, Decision(seat, read_line(text, spot)))
    return [action.kind for action in menu.actions(betting)]


def turned_to_mistakes(node, other, worth):
    """The share of hands whose best action at one node is a mistake at the other."""
    costs = (other.gains.max(axis=0) - other.gains) / worth
    wrong = np.take_along_axis(costs >= other.margins, node.gains.argmax(axis=0)[None], axis=0)
    return float(wrong[0] @ node.held)


def test_a_line_of_usual_actions_leaves_every_decision_its_actions():
    rng = Random(1)
    for seats in (2, 3, 4, 5, 6, 7):
        spot = random_table(rng, seats)
        decisions = decisions_of(spot, RAISES)
        for _, line in rng.sample(decisions, 4):
            for decision in rng.sample(decisions, min(len(decisions), 40)):
                betting = Betting.at(spot, decision)
                assert Menu(True, line=line).actions(betting) == RAISES.actions(betting)


def test_a_shove_that_is_sometimes_made_is_answered_alike_when_it_is_given_as_a_line():
    spot = Spot((4600, 5500, 5300, 5200), (100, 200), (50, 30, 20), bb_ante=200)
    line = read_line("BTN shoves", spot)
    whole, given = solve_once(spot, RAISES), solve(spot, Menu(line=line))
    for node, same in zip(whole.nodes, given.nodes, strict=True):
        assert np.array_equal(node.gains, same.gains)
        assert np.array_equal(node.margins, same.margins)
    assert given.by_decision[Decision(1)].share > 0.01 and not given.assumed


def test_a_tables_usual_lines_share_one_solve_and_another_size_has_its_own():
    spot = Spot((12, 12), (0.5, 1), (1,))
    whole = cached_solve(spot, RAISES)
    usual, larger = (Menu(line=read_line(f"SB raises to {size}bb", spot)) for size in (2, 3))
    assert cached_solve(spot, usual).nodes is whole.nodes
    assert cached_solve(spot, usual).menu == usual
    assert Decision(1, larger.line) in cached_solve(spot, larger).by_decision


@pytest.mark.parametrize("seed", [1, 2])
def test_a_first_look_from_a_later_seat_turns_hardly_any_best_action_into_a_mistake(seed):
    spot = random_table(Random(seed), 5)
    whole, look = solve_once(spot, RAISES), solve(spot, Menu(True, skipped=2))
    shares = [
        turned_to_mistakes(*pair, spot.blind_worth)
        for node in look.nodes
        if node.seat >= 2 and node.reach > 0.001
        for same in [whole.by_decision[node.decision]]
        for pair in ((node, same), (same, node))
    ]
    assert len(shares) > 10 and np.mean(shares) <= 0.004


@pytest.mark.parametrize(
    ("seat", "line", "kinds"),
    [
        (1, "UTG raises to 2bb", ["fold", "call", "raise", "all-in"]),
        (3, "UTG raises to 2bb", ["fold", "call", "all-in"]),
        (3, "UTG raises to 2bb, LJ calls", ["fold", "call", "all-in"]),
        (6, "UTG raises to 2bb, CO calls", ["fold", "call", "raise", "all-in"]),
        (6, "BTN shoves", ["fold", "all-in"]),
    ],
)
def test_every_seat_may_call_and_re_raise_where_the_stacks_leave_room(seat, line, kinds):
    assert offered(FINAL_TABLE, seat, line) == kinds


def test_a_short_big_blind_may_call_when_the_price_invites_it():
    spot = Spot((30, 30, 30, 4.5), (0.5, 1), (50, 30, 20), bb_ante=1)
    assert offered(spot, 3, "CO raises to 2bb, BTN calls") == ["fold", "call", "all-in"]
    assert offered(spot, 3, "CO raises to 3.4bb") == ["fold", "all-in"]


def test_raising_the_worst_hand_under_the_gun_is_a_mistake():
    spot = Spot((35, 22, 48, 14, 27), (0.5, 1), (2163, 1224, 789, 553, 411), bb_ante=1)
    node, hand = solve_once(spot, RAISES).by_decision[Decision(0)], HAND_INDEX["72o"]
    assert -node.gains[1, hand] / spot.blind_worth > node.margins[1, hand]
