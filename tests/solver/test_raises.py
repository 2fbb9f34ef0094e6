"""The game with raises. Flops are checked down here, so that dealt cards can judge the gains."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from tests.solver.dealing import dealt_gain
from trainer.cards.combos import share_of_hands
from trainer.cards.hands import HAND_INDEX
from trainer.errors import InputError
from trainer.game.action import Decision
from trainer.game.betting import Betting
from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve
from trainer.solver.menu import Menu
from trainer.solver.tree import Tree, decisions_of, has_decision
from trainer.spots.lines import read_line
from trainer.spots.opponents import with_locks

BUBBLE = Spot((22, 9, 25, 18), (0.5, 1), (50, 30, 20), bb_ante=1)
THREE = Spot((20, 20, 20), (0.5, 1), (65, 35), ante=0.125)
RAISES = Menu(raises=True, flop="check-down")


@cache
def solved(spot, line=""):
    return solve(spot, replace(RAISES, line=read_line(line, spot)))


def node_at(solution, seat, line=""):
    return solution.by_decision[Decision(seat, read_line(line, solution.spot))]


def kinds(node):
    return [action.kind for action in node.actions]


@pytest.mark.parametrize(
    ("seat", "line", "hand", "kind"),
    [
        (0, "", "A9o", "raise"),
        (2, "", "Q5o", "call"),
        (3, "CO raises to 2bb", "KQs", "all-in"),
        (0, "CO raises to 2bb, BTN shoves", "ATo", "call"),
    ],
)
def test_a_gain_agrees_with_dealt_cards(seat, line, hand, kind):
    solution = solved(BUBBLE)
    node = node_at(solution, seat, line)
    action = kinds(node).index(kind)
    dealt, error = dealt_gain(solution, node, hand, 60_000, action=action)
    claimed = node.gains[action, HAND_INDEX[hand]] / BUBBLE.blind_worth
    assert claimed == pytest.approx(dealt, abs=0.02 + 3 * error)


def test_it_settles_and_conserves_the_prizes():
    solution = solved(BUBBLE)
    assert solution.exploitability <= 0.002
    assert sum(solution.equity_after) == pytest.approx(100)
    for node in solution.nodes:
        assert node.frequencies.sum(axis=0) == pytest.approx(np.ones(169))
        assert not node.gains[0].any()


def test_every_action_of_any_tree_is_legal():
    rng = Random(4)
    for _ in range(25):
        stacks = [round(rng.choice([0.4, 2, 6, 30]) * rng.uniform(0.5, 1.5), 1) for _ in range(5)]
        spot = Spot(stacks[: rng.randint(2, 5)], (0.5, 1), (1,), *rng.choice([(0.1, 0), (0, 1)]))
        tree = Tree(spot, RAISES)
        for decision, actions in zip(tree.decisions, tree.actions, strict=True):
            betting = Betting.at(spot, decision)
            assert [betting.why_illegal(action) for action in actions] == [None] * len(actions)
            assert has_decision(spot, decision, RAISES)


@pytest.mark.parametrize(
    ("stacks", "menu", "size"),
    [
        ((20, 20, 20), RAISES, 3),
        ((20, 15, 20), RAISES, 2),
        ((20, 20), RAISES, 2),
        ((20, 20, 20), Menu(raises=True, open=2.2), 2.2),
    ],
)
def test_the_small_blind_opens_for_more_only_when_deep_and_out_of_position(stacks, menu, size):
    betting = Betting.of(Spot(stacks, (0.5, 1), (1,))).folded_to(len(stacks) - 2)
    assert [action.to for action in menu.actions(betting) if action.kind == "raise"] == [size]


def test_a_real_size_takes_the_place_of_the_usual_one():
    line = read_line("BTN opens 2.5x, SB flats", THREE)
    decisions = decisions_of(THREE, Menu(line=line))
    assert Decision(2, line) in decisions
    assert {
        each.line[0].action.to for each in decisions if each.line and not each.line[0].seat
    } == {
        2.5,
        19.875,
    }


def test_an_action_off_the_equilibrium_gets_a_stated_range_and_sensible_replies():
    solution = solved(BUBBLE, "CO limps")
    (hands,) = solution.assumed.values()
    assert hands[HAND_INDEX["AKo"]] == 1 and hands[HAND_INDEX["72o"]] == 0
    assert "off the equilibrium" in solution.warnings[-1]
    reply = node_at(solution, 1, "CO limps")
    folds = reply.frequencies[0]
    assert reply.is_estimate and (folds[HAND_INDEX["72o"]], folds[HAND_INDEX["QQ"]]) == (1, 0)
    assert not node_at(solution, 0).locked


def test_the_range_assumed_for_a_deep_shove_is_the_hands_that_the_seat_plays():
    solution = solved(Spot((60, 60, 60), (0.5, 1), (65, 35)), "BTN shoves")
    (hands,) = solution.assumed.values()
    played = 1 - node_at(solution, 0).frequencies[0]
    assert share_of_hands(hands) == pytest.approx(share_of_hands(played), abs=0.02)
    assert node_at(solution, 2, "BTN shoves").margins.min() >= 0.25


def test_one_action_can_be_locked_and_the_replies_adapt():
    def reshoves(spot):
        return node_at(solved(spot), 2, "BTN raises to 2bb").share

    loose, tight = (with_locks(THREE, [f"BTN raise={hands}"]) for hands in ("70%", "QQ+"))
    opens = node_at(solved(tight), 0).frequencies[1]
    assert share_of_hands(opens) == pytest.approx(18 / 1326)
    assert reshoves(loose) > 3 * reshoves(tight)


def test_a_margin_follows_the_error_of_its_own_comparison():
    solution = solved(THREE.in_chips())
    junk, big_blind = HAND_INDEX["72o"], node_at(solution, 2, "BTN raises to 2bb")
    open_raise = node_at(solution, 0).margins[1, junk]
    call = big_blind.margins[1, junk]
    reshove = node_at(solution, 1, "BTN raises to 2bb").margins[-1, junk]
    # A call always sees a flop, an open sometimes does, and a reshove never.
    assert call > max(open_raise, reshove) + 0.03
    assert big_blind.is_estimate and not node_at(solution, 2, "SB shoves").is_estimate


def test_leaving_out_the_seats_that_folded_barely_moves_a_gain():
    whole, part = (
        node_at(each, 2) for each in (solved(BUBBLE), solve(BUBBLE, replace(RAISES, skipped=2)))
    )
    assert abs(whole.gains - part.gains).mean() / BUBBLE.blind_worth < 0.05


def test_future_hands_refuse_raises():
    with pytest.raises(InputError, match="future hands"):
        solve(replace(THREE, fgs=1), RAISES)


def test_values_stay_bounded_where_a_rare_line_meets_a_narrow_range():
    """Three equal stacks on a flat ladder once sent the rounds after a first polish astray."""
    spot = Spot((5000, 4000, 4000), (100, 200), (50, 30, 20), bb_ante=200)
    assert solve(spot, Menu(raises=True)).exploitability <= 0.002
