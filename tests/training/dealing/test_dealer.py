import weakref
from collections import defaultdict
from dataclasses import replace
from itertools import cycle, islice, pairwise

import pytest

from tests.training.lessons import solved
from trainer.cards.hands import HAND_INDEX, combos_of
from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve
from trainer.training.dealing import asking, dealer, future
from trainer.training.dealing.dealer import deal
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.kinds import KINDS, PLAIN_KINDS
from trainer.training.dealing.recipes import read_recipe
from trainer.training.dealing.tables import Table

SMALL_BUBBLES = Filters("bubble", structure="nine-max")


@pytest.fixture(scope="module")
def dealt():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(future, "MOST_SEATS", 0)
        return list(islice(deal(SMALL_BUBBLES, 1), 100))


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
    for question in questions[:2]:
        spot, hand = question.spot, HAND_INDEX[question.hand]
        money = solve(spot).node(question.seat, question.all_in)
        chips = solve(spot.in_chips()).node(question.seat, question.all_in)
        assert question.gain == money.gain[hand]
        in_chips = question.option("all-in").chip_gain
        assert in_chips == pytest.approx(chips.gain[hand] / spot.big_blind, abs=0.05)
        assert question.cards in combos_of(question.hand)


def test_no_question_at_a_small_table_is_flipped_by_one_future_hand(future_hands):
    for each in islice(deal(Filters("bubble", structure="six-max"), 1), 6):
        question = each.question
        node = solved(replace(question.spot, fgs=1)).by_decision[question.decision]
        assert node.gain[HAND_INDEX[question.hand]] * question.gain > 0


def test_without_a_future_hand_the_flips_of_a_short_next_big_blind_are_still_avoided():
    spot = Spot((2.7, 16.7, 4.2), (0.5, 1), (89166, 65828, 48599), bb_ante=1)
    node = solved(spot).node(0)
    flipped = future.holds_ahead(spot, node, solved(replace(spot, fgs=1))) == 0
    asked = future.holds_ahead(spot, node, None) == 1
    assert flipped.any()
    assert asked.any()
    assert not (asked & flipped).any()


def test_tables_past_the_limit_of_memory_are_let_go(monkeypatch):
    monkeypatch.setattr(dealer, "_MOST_DECISIONS", 30)
    stream, alive = deal(SMALL_BUBBLES, 2), weakref.WeakSet()
    monkeypatch.setattr(asking, "cached_solve", solve)
    for each in islice(stream, 10):
        alive.add(each.solution)
        assert len(alive) <= 2


def test_a_table_supplies_a_few_different_decisions_spread_apart(questions):
    turns = defaultdict(list)
    for turn, question in enumerate(questions):
        turns[question.spot].append(turn)
    assert len(turns) < 45
    assert all(len(table) <= 3 for table in turns.values())
    gaps = {turn: later - turn for table in turns.values() for turn, later in pairwise(table)}
    # The first two tables come back sooner, while the next ones are being solved.
    assert all(gap >= (2 if turn < 2 else 4) for turn, gap in gaps.items())
    assert len({(each.spot, each.seat, each.all_in) for each in questions}) == len(questions)


def test_the_seed_alone_settles_the_questions(questions):
    first, other = deal(SMALL_BUBBLES, 1), deal(SMALL_BUBBLES, -1)
    for question in questions[:2]:
        assert next(other).question != question
        assert next(first).question == question


@pytest.mark.parametrize("kind", [*KINDS, None])
def test_the_first_question_takes_one_small_table(kind, monkeypatch):
    seats = []

    def counted(spot, *menu, **options):
        seats.append(spot.seats)
        return solved(spot, *menu, **options)

    monkeypatch.setattr(asking, "cached_solve", counted)
    question = next(deal(Filters(kind), 5)).question
    # Where the winner takes all, the comparison with chips needs no solve.
    assert seats == [question.spot.seats] * (1 if kind == "lottery" else 2)
    assert question.spot.seats <= 6
    assert question.kind in ([kind] if kind else PLAIN_KINDS)


def test_a_kind_with_no_small_tables_soon_deals_larger_ones_than_its_smallest():
    spots = {each.question.spot for each in islice(deal(Filters("money-bubble"), 1), 8)}
    assert max(spot.seats for spot in spots) > 6


def test_a_watcher_can_stop_the_deal():
    def stop(done):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        next(deal(Filters("bubble"), 1, stop))


def test_an_unknown_kind_is_refused_at_once():
    with pytest.raises(InputError, match="'bubbles'"):
        read_recipe({"kind": "bubbles"})


def test_with_raises_no_table_is_drawn_whose_bounties_would_crowd_its_pots(monkeypatch):
    crowded = Spot((2565, 2195, 760, 900, 1835, 745), (40, 80), (65, 35), bounties=(16.7,) * 6)
    calm = replace(crowded, bounties=(2,) * 6)
    drawn = cycle([crowded, calm])
    monkeypatch.setattr(dealer, "fitting_table", lambda *_: Table(next(drawn), "knockout", ""))
    for skipped in (3, 9):
        assert dealer._Dealer(Filters(raises=True), 1, None, skipped)._draw(9).spot == calm
