from collections import defaultdict
from dataclasses import replace
from itertools import islice, pairwise

import pytest

from tests.training.lessons import solved
from trainer.cards.hands import HAND_INDEX, combos_of
from trainer.errors import InputError
from trainer.solver.equilibrium import solve
from trainer.solver.menu import Menu
from trainer.training.dealing import asking, future
from trainer.training.dealing.dealer import deal
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.kinds import KINDS, PLAIN_KINDS


@pytest.fixture(scope="module", autouse=True)
def future_hands_at_three_seats_only():
    """At four they take most of a second a table."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(future, "MOST_SEATS", 3)
        yield


@pytest.fixture(scope="module")
def dealt():
    return list(islice(deal(Filters("bubble"), 1), 100))


@pytest.fixture(scope="module")
def questions(dealt):
    return [each.question for each in dealt]


def share(questions, test):
    return sum(map(test, questions)) / len(questions)


def test_no_one_answer_or_obvious_hand_scores_well(questions):
    assert 0.4 <= share(questions, lambda question: question.answer == "fold") <= 0.6
    assert 0.3 <= share(questions, lambda question: bool(question.all_in)) <= 0.7
    assert share(questions, lambda question: abs(question.gain_bb) <= 1.5) >= 0.8
    assert min(abs(question.gain_bb) for question in questions) > 0.05
    assert len({question.hand for question in questions}) >= 50


def test_playing_for_chips_often_gets_it_wrong(questions):
    assert share(questions, lambda question: question.answer != question.chip_answer) >= 0.25


def test_the_stack_at_risk_is_sound_and_the_action_comes_up(dealt):
    for each in dealt:
        spot, seat, all_in = each.question.spot, each.question.seat, each.question.all_in
        depths = [stack / spot.big_blind for stack in spot.stacks]
        rivals = [depths[shover] for shover in all_in] + depths[seat + 1 :]
        assert 2 <= min(depths[seat], max(rivals)) <= 15
        for shover in all_in:
            assert 2 <= min(depths[seat], depths[shover]) <= 15
            assert min(depths[shover], max(depths[shover + 1 :])) <= 15
        assert each.solution.node(seat, all_in).reach >= 0.02


def test_gains_are_those_of_the_spot_solved_afresh(questions):
    for question in [question for question in questions if question.spot.seats <= 4][:3]:
        spot, hand = question.spot, HAND_INDEX[question.hand]
        money = solve(spot).node(question.seat, question.all_in)
        chips = solve(spot.in_chips(), Menu(let_in=None)).node(question.seat, question.all_in)
        assert question.gain == money.gain[hand]
        assert question.chip_gain == pytest.approx(chips.gain[hand] / spot.big_blind)
        assert question.cards in combos_of(question.hand)


def test_no_question_at_a_small_table_is_flipped_by_one_future_hand(questions):
    small = [question for question in questions if question.spot.seats == 3]
    assert len(small) >= 5
    for question in small:
        node = solved(replace(question.spot, fgs=1)).by_decision[question.decision]
        assert node.gain[HAND_INDEX[question.hand]] * question.gain > 0


def test_a_table_supplies_a_few_different_decisions_spread_apart(questions):
    turns = defaultdict(list)
    for turn, question in enumerate(questions):
        turns[question.spot].append(turn)
    assert len(turns) < 45
    assert all(len(table) <= 3 for table in turns.values())
    assert all(later - turn >= 4 for table in turns.values() for turn, later in pairwise(table))
    assert len({(each.spot, each.seat, each.all_in) for each in questions}) == len(questions)


def test_the_seed_alone_settles_the_questions(questions):
    first, other = deal(Filters("bubble"), 1), deal(Filters("bubble"), -1)
    for question in questions[:2]:
        assert next(other).question != question
        assert next(first).question == question


@pytest.mark.parametrize("kind", [*KINDS, None])
def test_the_first_question_takes_one_small_table(kind, monkeypatch):
    seats = []

    def counted(spot, *menu, **options):
        seats.append(spot.seats)
        return solve(spot, *menu, **options)

    monkeypatch.setattr(asking, "solve", counted)
    question = next(deal(Filters(kind), 5)).question
    assert seats == [question.spot.seats] * 2
    assert question.spot.seats <= 6
    assert question.kind in ([kind] if kind else PLAIN_KINDS)


def test_a_watcher_can_stop_the_deal():
    def stop(done):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        next(deal(Filters("bubble"), 1, stop))


def test_an_unknown_kind_is_refused_at_once():
    with pytest.raises(InputError, match="'bubbles'"):
        deal(Filters("bubbles"), 1)
