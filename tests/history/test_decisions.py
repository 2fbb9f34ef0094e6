from dataclasses import replace

import pytest

from tests.history.played import PRIZES, final_table, played
from trainer.history.review import faced as decisions
from trainer.history.review.faced import find_decisions
from trainer.history.tournaments.tournament import assemble
from trainer.history.tournaments.valuing import NO_FIELD
from trainer.solver.tree import has_decision

EVEN = (2000, 2000, 2000)


def found(hand, depth=30):
    (only,) = find_decisions(final_table(hand), hand, depth)
    return only


def told(line):
    return ", ".join(f"{seat} {action.kind} {action.to:g}" for seat, action in line)


@pytest.mark.parametrize(
    ("stacks", "moves", "line", "choice"),
    [
        (EVEN, ["fold"], "", "fold"),
        (EVEN, ["fold", "raise 2000"], "", "all-in"),
        (EVEN, ["raise 1100"], "", "all-in"),
        (EVEN, ["raise 1000"], "", "raise"),
        (EVEN, ["call 200"], "", "call"),
        (EVEN, ["raise 1900", "fold", "call 1900"], "0 all-in 2000", "all-in"),
        ((700, 2000, 2000), ["raise 700", "call 700", "fold"], "0 all-in 700, 1 call 700", "fold"),
        ((9000, 600, 700), ["raise 400"], "", "all-in"),
        ((2000, 2000, 150), ["fold", "call 200"], "", "call"),
        (EVEN, ["call 200", "raise 2000"], "0 call 200", "all-in"),
        (EVEN, ["call 200", "call 200", "check"], "0 call 200, 1 call 200", "check"),
        (EVEN, ["raise 450", "fold"], "0 raise 450", "fold"),
        ((150, 2000, 2000), ["call 150", "call 200"], "0 all-in 150", "call"),
    ],
)
def test_a_decision_has_the_real_line_and_its_game_offers_what_was_played(
    stacks, moves, line, choice
):
    faced = found(played(stacks, *moves))
    assert (faced.decision.seat, faced.hand, faced.played) == (len(moves) - 1, "AKo", choice)
    assert told(faced.decision.line) == line
    assert has_decision(faced.spot, faced.decision, faced.menu)


def test_only_an_action_that_the_menu_lacks_joins_it():
    menus = [found(played((4000,) * 4, "fold", move)).menu for move in ("raise 400", "raise 450")]
    assert [told(menu.line) for menu in menus] == ["", "1 raise 450"]


def test_a_raise_that_is_taken_as_all_in_says_so():
    assert found(played(EVEN, "raise 1100")).notes == (decisions.COMMITTED_RAISE,)


def test_a_second_decision_is_found_and_the_first_does_not_know_what_followed():
    hand = played(EVEN, "raise 1100", "raise 2000", "fold", "fold", hero=0)
    first, second = find_decisions(final_table(hand), hand, 30)
    assert (first.turn, first.played, first.menu.line) == (1, "all-in", ())
    assert (second.turn, second.played) == (2, "fold")
    assert told(second.decision.line) == "0 raise 1100, 1 all-in 2000"


def test_a_walk_is_no_decision():
    assert found(played(EVEN, "fold", "fold", hero=2)).reason == decisions.NO_DECISION


@pytest.mark.parametrize("verb", ["fold", "check"])
def test_a_big_blind_who_acts_out_of_turn_in_a_walk_has_no_decision(verb):
    hand = played(EVEN, "fold", "fold", verb)
    *start, small, big = hand.acts
    assert found(replace(hand, acts=(*start, big, small))).reason == decisions.NO_DECISION


def test_what_the_rules_do_not_allow_has_a_reason():
    assert found(played(EVEN, "fold", "call 200", "fold")).reason == decisions.NEEDLESS_FOLD
    assert "usual rules" in found(played(EVEN, "raise 250", "fold")).reason
    assert found(played(EVEN, "fold", ante=25)).reason == decisions.ODD_POSTS


def test_depth_is_the_effective_stack_and_can_be_set():
    deep = played((9000, 6200, 3000), "fold")
    assert found(deep).reason == "deeper than 30 bb"
    assert found(deep, 31).played == "fold"


def test_a_hand_with_no_small_blind_has_a_small_blind_of_nothing():
    assert found(played(EVEN, "fold", "raise 2000", small_blind=False)).spot.posted == (0, 0, 200)


def test_with_nothing_to_show_the_field_a_decision_is_for_chips():
    hand = played(EVEN, "fold")
    for tournament in (assemble([hand], given=PRIZES), assemble([replace(hand, table_size=9)])):
        (faced,) = find_decisions(tournament, hand, 30)
        assert (faced.in_chips, faced.spot.payouts, faced.notes) == (True, (6000,), (NO_FIELD,))
    away = found(played(EVEN, "fold", sitting_out=(500,)))
    assert (away.in_chips, away.spot.field) == (False, (500,))


def test_all_in_or_fold_is_graded_without_raises():
    faced = found(played((5000,) * 3, "raise 5000", title="Step 1 All-in or Fold AoF"))
    assert (faced.menu.raises, faced.played) == (False, "all-in")
