"""Questions from the game with raises, at tables of two and three so that they are quick."""

import json
from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest

from tests.training import lessons
from tests.training.lessons import dealt as all_in_or_fold
from tests.training.lessons import with_margin
from tests.training.players import best_blind, decided
from trainer.cards.hands import HAND_INDEX, HANDS
from trainer.errors import InputError
from trainer.game.action import Action, Decision, Move
from trainer.game.spot import Spot
from trainer.solver.menu import Menu
from trainer.training.answer import WayOfAsking
from trainer.training.dealing.asking import DealtQuestion, solve_table
from trainer.training.dealing.dealer import deal
from trainer.training.dealing.filters import Filters, depth_of, lead_up_at
from trainer.training.dealing.recipes import Recipe, read_recipe
from trainer.training.dealing.tables import Table, make_table
from trainer.training.dealing.variants import vary
from trainer.training.drill import custom
from trainer.training.drill.buttons import response_keys
from trainer.training.drill.verdict import Verdict, reopen, with_raises
from trainer.training.question import Question
from trainer.training.ways.prepare import prepare

HEADS_UP = Spot((18, 24), (0.5, 1), (65, 35), bb_ante=1)
OPENED = Decision(1, (Move(0, Action("raise", 2)),))
SHOVED = Decision(1, (Move(0, Action("all-in", 18)),))
RESHOVED = Decision(0, (*OPENED.line, Move(1, Action("all-in", 23))))


@pytest.fixture(scope="module")
def sample():
    return list(islice(deal(Filters("lottery", raises=True), 1), 40))


@pytest.fixture(scope="module")
def solved():
    return solve_table(Table(HEADS_UP, "final-table", ""), menu=Menu(raises=True))


def asked(solved, decision, hand, way="decide"):
    question = solved.deal(Random(0), solved.solution.by_decision[decision], hand).question
    return DealtQuestion(question, solved.solution, WayOfAsking(way))


def test_a_sample_has_every_answer_and_lead_up_in_its_share(sample):
    questions = [each.question for each in sample]
    answers = Counter(question.answer for question in questions)
    lead_ups = Counter(lead_up_at(question.decision) for question in questions)
    assert min(answers[kind] for kind in ("fold", "call", "raise", "all-in")) >= 4
    assert lead_ups["facing-raise"] >= 10
    assert lead_ups["second-decision"] >= 4
    assert sum(depth_of(question) > 15 for question in questions) >= 16


def test_a_player_who_never_looks_at_his_cards_scores_little_over_half(sample):
    questions = [each.question for each in sample]
    assert best_blind(questions) <= 0.6
    assert len({question.spot for question in questions}) >= len(questions) / 3


def test_every_question_has_a_clear_mistake_and_a_hand_that_gets_there(sample):
    for each in sample:
        question, hand = each.question, HAND_INDEX[each.question.hand]
        node = each.solution.by_decision[question.decision]
        gains = node.gains[:, hand] / question.spot.blind_worth
        assert gains.max() - gains.min() > min(node.margins[:, hand])
        assert [each.margin for each in question.options] == node.margins[:, hand].tolist()
        assert question.is_estimate == node.is_estimate
        assert node.held[hand] > 0


def test_nothing_is_asked_where_the_margin_forbids_it(solved):
    node = solved.solution.by_decision[SHOVED]
    untrusted = replace(node, margins=np.full(len(HANDS), np.inf))
    assert solved.hand_weights(node, "fold").any()
    assert not solved.hand_weights(untrusted, "fold").any()


def test_fold_or_all_in_keeps_the_shape_and_the_game_of_raises():
    menu = Menu(raises=True, open=2.5)
    solved = solve_table(Table(replace(HEADS_UP, stacks=(24, 10)), "bubble", ""), menu=menu)
    decision = Decision(1, (Move(0, Action("all-in", 24)),))
    data = json.loads(json.dumps(asked(solved, decision, "A9o").question.to_json()))
    assert [each["action"] for each in data["actions"]] == ["fold", "all-in"]
    assert "all_in" not in data
    again = Question.from_json(data)
    assert again.menu == menu
    assert reopen(decided(again, "all-in")).correct


def test_an_answer_from_a_narrower_menu_is_explained_with_todays_actions(solved):
    today = asked(solved, OPENED, "AA").question
    then = replace(today, options=(today.options[0], today.options[-1]))
    verdict = reopen(decided(then, "fold"))
    assert (verdict.question, verdict.correct) == (today, False)


def test_an_answer_to_a_raise_that_is_no_longer_played_is_reopened_and_comes_back(solved):
    larger = Decision(1, (Move(0, Action("raise", 2.25)),))
    today = asked(solved, OPENED, "AA").question
    fold, *_, shove = today.options
    then = replace(today, decision=larger, options=(fold, shove))
    assert reopen(decided(then, "fold")).question.decision == larger
    dealt = vary(replace(then, hand="AKo", cards="AsKd"), Random(0))
    assert dealt.question.decision == larger


def test_c_and_a_both_meet_an_all_in_but_differ_against_a_raise(solved):
    def keys(decision):
        return response_keys(asked(solved, decision, "AA").question)

    assert keys(SHOVED) == {"f": "fold", "c": "call", "a": "call"}
    assert keys(RESHOVED) == {"f": "fold", "c": "all-in", "a": "all-in"}
    assert (keys(OPENED)["c"], keys(OPENED)["a"]) == ("call", "all-in")
    assert "c" not in response_keys(all_in_or_fold(seat=0, all_in=()).question)


@pytest.fixture(scope="module")
def on_the_bubble():
    """Heads-up the big blind has no clear folds to a raise, and so no range to paint."""
    spot = Spot((14, 14, 14), (0.5, 1), (65, 35))
    return solve_table(Table(spot, "bubble", ""), menu=Menu(raises=True))


@pytest.mark.parametrize("decision", [OPENED, RESHOVED])
def test_the_solvers_own_range_paints_well_and_nothing_or_everything_does_not(request, decision):
    solved = request.getfixturevalue("solved" if decision == RESHOVED else "on_the_bubble")
    task = prepare(asked(solved, decision, "A5s", "paint"))
    own = ",".join(hand for hand, share in zip(HANDS, task.best, strict=True) if share > 0.5)
    assert task.mark(own).credit > 0.9
    assert task.mark("").credit < 0.5
    assert task.mark("100%").credit < task.mark(own).credit
    again = prepare(replace(asked(solved, decision, "72o"), asking=task.asking))
    assert again.ask == task.ask


def test_where_no_range_can_be_graded_another_is_dealt_or_the_player_is_told(solved, monkeypatch):
    dealt, clear = asked(solved, OPENED, "A5s", "paint"), asked(solved, SHOVED, "A5s", "paint")
    nodes = [replace(node, margins=node.margins * 1000) for node in solved.solution.nodes]
    mixed = replace(dealt, solution=replace(solved.solution, nodes=tuple(nodes)))
    task = prepare(mixed)
    assert (task.asking.way, "too mixed to paint" in task.excuse) == ("decide", True)
    monkeypatch.setattr(custom, "deal", lambda *_: iter([mixed, clear, mixed]))
    assert list(custom.deal_recipe(Recipe(ways=("paint",)), 1)) == [clear, mixed]


def test_a_review_is_of_the_same_game_with_the_same_right_answers(solved):
    node = solved.solution.by_decision[RESHOVED]
    hand = HANDS[solved.hand_weights(node, "all-in").argmax()]
    original = Question.from_json(asked(solved, RESHOVED, hand).question.to_json())
    variant = vary(original, Random(1)).question
    assert variant.raises
    assert variant.spot.stacks != original.spot.stacks
    assert [move.action.kind for move in variant.decision.line] == ["raise", "all-in"]
    assert variant.right_responses == ["all-in"]


def test_an_all_in_or_fold_answer_is_shown_again_with_raises():
    question = all_in_or_fold("AA", 0, (), HEADS_UP).question
    verdict = with_raises(decided(question, "all-in"))
    assert list(verdict.question.responses) == ["fold", "call", "raise", "all-in"]
    assert (verdict.question.cards, verdict.choice) == (question.cards, "all-in")
    assert not verdict.correct


def test_an_action_that_needs_raises_brings_them():
    filters = read_recipe({"action": "second-decision", "players": "2"}).filters
    seat, line = next(deal(filters, 1)).question.decision
    assert line[0].seat == seat


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"raises": "yes", "fgs": "1"}, "can't go with raises"),
        ({"raises": "maybe"}, "not one of .*yes, .*no"),
        ({"action": "facing-limp", "position": "BTN"}, "only BB faces a limp"),
        ({"action": "facing-raise", "players": "2", "depth": "5-9"}, "limps or shoves"),
        ({"kind": "lottery", "players": "5"}, "3 seats"),
    ],
)
def test_a_clash_is_refused_with_its_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_recipe(typed)


@pytest.mark.parametrize(("seed", "depth"), [(0, None), (1, None), (0, (8, 14)), (1, (8, 14))])
def test_heads_up_tables_are_those_at_which_somebody_raises(seed, depth):
    filters = Filters(players_left=(2, 2), depth=depth, action="facing-raise")
    assert lead_up_at(next(deal(filters, seed)).question.decision) == "facing-raise"


def test_with_raises_a_satellite_is_also_dealt_well_before_its_bubble():
    def left(**game):
        filters = Filters("satellite", structure="satellite-20", **game)
        return {make_table(Random(n), "satellite", 10, filters).spot.players for n in range(40)}

    assert max(left()) <= 23
    assert min(left(raises=True)) <= 23 < 30 <= max(left(raises=True))


def test_c_presses_a_call_that_takes_the_last_chip_against_a_raise():
    spot = Spot((25, 25, 1.8), (0.5, 1), (65, 35))
    table = solve_table(Table(spot, "bubble", ""), menu=Menu(raises=True))
    node = table.solution.by_decision[Decision(2, (Move(0, Action("raise", 2)),))]
    keys = response_keys(table.deal(Random(0), node, "AA").question)
    assert keys["c"] == keys["a"] != keys["f"]


def test_a_headline_names_the_rules_action_too_and_puts_no_price_on_a_hair(solved):
    dealt = asked(solved, OPENED, "KQo")
    worth = HEADS_UP.blind_worth

    def headline(response, **plays):
        """`plays` has each action's frequency, and its gain in big blinds' worth."""
        options = tuple(
            replace(option, frequency=often, gain=gain * worth)
            for option in dealt.question.options
            for often, gain in [plays.get(option.action.kind.replace("-", "_"), (0, 0))]
        )
        question = with_margin(replace(dealt.question, options=options), 0.25)
        task = prepare(replace(dealt, question=question))
        return Verdict(task, response).headline

    assert prepare(dealt).explanation.rule.grid.hands[HAND_INDEX["KQo"]].kind == "all-in"
    assert headline("fold", call=(0.5, 2), all_in=(0.5, 1.98)).endswith("a call or shove is best")
    assert headline("fold", call=(0.5, 1.98), all_in=(0.5, 2)).endswith("; a shove is best")
    assert headline("all-in", call=(0.5, 2), all_in=(0.5, 1.999)) == "Shove is as good as a call"
    assert headline("call", call=(0.5, 2), all_in=(0.5, 1.999)) == "Call is as good as a shove"


@pytest.mark.parametrize("action", ["play", "call", "raise", "all-in"])
def test_a_painted_rule_of_thumb_scores_in_full(action):
    lesson = lessons.with_raises("AJo", 1)
    task = prepare(replace(lesson, asking=WayOfAsking("paint", {"action": action})))
    kinds = ("call", "raise", "all-in") if action == "play" else (action,)
    named = [each for each in task.explanation.rule.clauses if each.action.kind in kinds]
    assert task.mark(", ".join(hand for each in named for hand in each.hands)).credit == 1
