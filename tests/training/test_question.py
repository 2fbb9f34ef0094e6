import json
import math
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from tests.training.lessons import dealt, with_margin
from tests.training.players import decided
from trainer.errors import InputError
from trainer.game.action import Action, Decision, Move
from trainer.game.spot import Spot
from trainer.store.database import Database
from trainer.training.difficulty import difficulty
from trainer.training.drill.verdict import Verdict
from trainer.training.progress.log import read_answers, record_answer
from trainer.training.progress.rating import Rating, ratings, read_rating
from trainer.training.question import Option, Question
from trainer.training.ways.prepare import prepare

# A big blind is worth 2 in prize money.
SPOT = Spot((4000, 1000, 3000, 2000), (100, 200), (50, 30, 20))
OPTIONS = (
    Option(Action("fold", 100), 0, 0, 0, 0.05),
    Option(Action("call", 400), 0.4, 1.46, 0.5, 0.05),
    Option(Action("raise", 1000), 0.6, 1.5, 0.75, 0.05),
    Option(Action("all-in", 3000), 0, -0.5, 1, 0.05),
)
OPENED = Decision(2, (Move(0, Action("raise", 400)),))
RAISED = Question(SPOT, OPENED, "AJo", "AsJd", OPTIONS, "bubble", "")


def test_each_action_costs_what_it_loses_against_the_best():
    assert (RAISED.answer, RAISED.chip_answer) == ("raise", "all-in")
    costs = {response: RAISED.cost_bb(response) for response in RAISED.responses}
    assert costs == pytest.approx({"fold": 0.75, "call": 0.02, "raise": 0, "all-in": 1})
    assert RAISED.mistakes_bb == [0.75, 1]


def test_two_sizes_of_raise_are_told_apart():
    small = Option(Action("raise", 600), 0, 1, 0, 0.05)
    question = replace(RAISED, options=(*OPTIONS[:2], small, *OPTIONS[2:]))
    assert (question.cost("raise 600"), question.cost("raise 1000")) == (0.5, 0)


def test_a_question_with_raises_survives_json():
    data = json.loads(json.dumps(RAISED.to_json()))
    assert data["line"] == [{"seat": 0, "action": "raise", "to": 400}]
    again = Question.from_json(data)
    assert again == RAISED
    assert [option.frequency for option in again.options] == [0, 0.4, 0.6, 0]


def test_a_stored_menu_may_name_the_first_seat_that_was_solved():
    menu = {"open": 2.5, "line": [], "flop": "played", "first": 0}
    assert Question.from_json(RAISED.to_json() | {"menu": menu}).menu.open == 2.5


def test_a_reply_to_a_reshove_keeps_its_line():
    line = (*OPENED.line, Move(2, Action("all-in", 3000)))
    options = (
        Option(Action("fold", 400), 1, 0, 0, 0.05),
        Option(Action("all-in", 4000), 0, -1, 1, 0.05),
    )
    question = replace(RAISED, decision=Decision(0, line), options=options)
    assert Question.from_json(question.to_json()) == question


def task_for(question):
    task = prepare(dealt())
    task.question = question
    return task


def test_a_verdict_holds_any_action_and_refuses_an_unknown_one():
    task = task_for(RAISED)
    assert [Verdict(task, each).correct for each in RAISED.responses] == [False, True, True, False]
    assert Verdict(task, "call").choice == "call"
    with pytest.raises(InputError, match="'check' is neither all-in nor raise"):
        Verdict(task, "check")


def test_a_wider_margin_is_stored_and_forgives_more():
    question = Question.from_json(replace(with_margin(RAISED, 0.8), is_estimate=True).to_json())
    assert (question.is_estimate, question.mistakes_bb) == (True, [1])
    task = task_for(question)
    verdicts = [Verdict(task, each) for each in question.responses]
    assert [each.correct for each in verdicts] == [True, True, True, False]
    assert [each.label for each in verdicts] == ["Right", "Right", "Right", "Blunder"]


def test_each_action_is_graded_by_its_own_margin():
    # The fold costs 0.75, the call 0.02 and the all-in 1.
    margins = zip(OPTIONS, (0.8, 0.01, 0.1, 0.9), strict=True)
    options = tuple(replace(option, margin=margin) for option, margin in margins)
    question = Question.from_json(replace(RAISED, options=options).to_json())
    assert (question.right_responses, question.margin) == (["fold", "raise"], 0.8)
    task = task_for(question)
    grades = [Verdict(task, each).label for each in question.responses]
    assert grades == ["Right", "Inaccuracy", "Right", "Blunder"]


def test_a_question_stored_without_a_margin_has_the_least_and_an_endless_one_survives_json():
    data = json.loads(json.dumps(with_margin(RAISED, math.inf).to_json(), allow_nan=False))
    assert Question.from_json(data).too_close
    for action in data["actions"]:
        del action["margin"]
    assert [each.margin for each in Question.from_json(data | {"margin": 0.3}).options] == [0.3] * 4
    del data["margin"], data["estimate"]
    assert Question.from_json(data).margin == 0.05


@pytest.mark.parametrize(("margin", "guess_among"), [(0.01, 4), (0.05, 2)])
def test_the_log_keeps_any_action_and_rates_it_by_the_odds_of_a_guess(
    tmp_path, margin, guess_among
):
    question = with_margin(RAISED, margin)
    answer = decided(question, "raise")
    with Database.open(tmp_path / "log.db") as database:
        record_answer(database, answer)
        assert read_answers(database)[0].answer == answer
        assert read_rating(database) == Rating().after(difficulty(question), 1, guess_among)


def test_a_player_gets_his_true_rating_among_four_actions():
    def rated(rng):
        # At a difficulty equal to his rating he knows half of the answers, and guesses the rest.
        rights = (rng.random() < 0.5 or rng.randrange(4) == 0 for _ in range(300))
        return ratings((1700, right, 4) for right in rights)[-1].value

    assert fmean(rated(Random(seed)) for seed in range(20)) == pytest.approx(1700, abs=30)


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ({"seat": "BB"}, "decision.* must be a whole number"),
        ({"hand": "AJx"}, "not one of the 169"),
        ({"line": [{"seat": 0, "action": "jump", "to": 1}]}, "decision.* can't be 'jump'"),
        ({"actions": []}, "options must be a list of length 2"),
        ({"actions": [{"action": "fold"}] * 2}, "lacks the key to"),
        ({"seat": -1}, "negative"),
        ({"line": 5}, "damaged"),
    ],
)
def test_a_damaged_question_names_its_fault(damage, words):
    with pytest.raises(InputError, match=words):
        Question.from_json(RAISED.to_json() | damage)
