from dataclasses import replace

import pytest

from tests.history.played import PRIZES, final_table, played
from trainer.history.review import faced as decisions
from trainer.history.review.faced import find_decision
from trainer.history.tournaments.tournament import assemble

EVEN = (2000, 2000, 2000)


def found(hand, depth=15):
    return find_decision(final_table(hand), hand, depth)


@pytest.mark.parametrize(
    ("stacks", "moves", "all_in", "choice"),
    [
        (EVEN, ["fold"], (), "fold"),
        (EVEN, ["fold", "raise 2000"], (), "all-in"),
        (EVEN, ["raise 1100"], (), "all-in"),
        (EVEN, ["raise 1900", "fold", "call 1900"], (0,), "all-in"),
        ((700, 2000, 2000), ["raise 700", "call 700", "fold"], (0, 1), "fold"),
        ((9000, 600, 700), ["raise 400"], (), "all-in"),
        ((2000, 2000, 150), ["fold", "call 200"], (), "all-in"),
    ],
)
def test_folds_committing_raises_and_calls_are_decisions(stacks, moves, all_in, choice):
    _, decision, hand, did, _ = found(played(stacks, *moves))
    assert (decision.seat, decision.all_in, hand, did) == (len(moves) - 1, all_in, "AKo", choice)


@pytest.mark.parametrize(
    ("stacks", "moves", "reason"),
    [
        (EVEN, ["call 200", "raise 2000"], decisions.LIMP),
        (EVEN, ["raise 400", "fold"], decisions.SMALL_RAISE),
        (EVEN, ["call 200"], decisions.OWN_LIMP),
        (EVEN, ["raise 1000"], decisions.OWN_SMALL_RAISE),
        ((150, 2000, 2000), ["call 150", "call 200"], decisions.OWN_LIMP),
    ],
)
def test_limps_and_small_raises_are_outside_the_model(stacks, moves, reason):
    assert found(played(stacks, *moves)).reason == reason


def test_a_walk_is_no_decision():
    assert found(played(EVEN, "fold", "fold", hero=2)) is None


@pytest.mark.parametrize("verb", ["fold", "check"])
def test_a_big_blind_who_acts_out_of_turn_in_a_walk_has_no_decision(verb):
    hand = played(EVEN, "fold", "fold", verb)
    *start, small, big = hand.acts
    assert found(replace(hand, acts=(*start, big, small))) is None


def test_depth_is_the_effective_stack_and_can_be_set():
    deep = played((9000, 3200, 3000), "fold")
    assert found(deep).reason == "deeper than 15 bb"
    assert found(deep, 16).played == "fold"


def test_a_hand_with_no_small_blind_has_a_small_blind_of_nothing():
    assert found(played(EVEN, "fold", "raise 2000", small_blind=False)).spot.posted == (0, 0, 200)


def test_nothing_is_graded_without_everyone_left_and_the_payouts():
    hand, away = played(EVEN, "fold"), played(EVEN, "fold", sitting_out=(500,))
    assert find_decision(assemble([hand], given=PRIZES), hand, 15).reason == decisions.LARGER_FIELD
    assert find_decision(final_table(hand, payouts=None), hand, 15).reason == decisions.NO_PAYOUTS
    assert found(away).spot.field == (500,)


def test_antes_that_nobody_posted_are_not_put_in_the_pot():
    assert found(played(EVEN, "fold", ante=25)).reason == decisions.ODD_POSTS
