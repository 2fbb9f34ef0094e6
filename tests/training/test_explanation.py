import re
from dataclasses import replace

import pytest

from tests.training.lessons import BUBBLE, dealt, solved
from trainer.game.betting import facing_all_ins
from trainer.game.spot import Spot
from trainer.solver.breakdown import Branch, Breakdown
from trainer.training.explaining.explanation import explain
from trainer.training.explaining.reason import reason
from trainer.training.explaining.situation import Status, players
from trainer.training.explaining.working import working
from trainer.training.question import Question

SATELLITE = Spot((3000, 200, 3000, 2500), (100, 200), (100, 100, 100))
MICRO = Spot((900, 2000, 1500), (100, 200), (0.13, 0.07), bb_ante=200)
MILLIONS = Spot((90e6, 200e6, 150e6), (5e6, 10e6), (10e6, 6e6, 4e6), bb_ante=10e6)
NEVER = Branch(0, 0)


def explained(*arguments, **options):
    lesson = dealt(*arguments, **options)
    return explain(lesson.question, lesson.solution)


def number(text):
    return float(re.sub(r"[^-\d.]", "", text))


def clear_explanations(spot):
    every = (
        explained(hand, node.seat, node.all_in, spot)
        for node in solved(spot).nodes
        for hand in ("AA", "A8o", "72o")
    )
    return [explanation for explanation in every if abs(explanation.question.gain_bb) >= 0.05]


@pytest.mark.parametrize("spot", [BUBBLE, SATELLITE, MICRO, MILLIONS])
def test_the_printed_figures_add_up_to_the_verdict(spot):
    compared = 0
    for explanation in clear_explanations(spot):
        shown, gain = explanation.working, explanation.question.gain
        chances = [number(line.chance) / 100 for line in shown.outcomes]
        assert sum(chances) == pytest.approx(1)
        for column in ("in_money", "in_chips"):
            worths = [number(getattr(line, column)) for line in shown.outcomes]
            all_in, fold, difference = (
                number(getattr(line, column)) for line in (shown.all_in, shown.fold, shown.gain)
            )
            average = sum(chance * worth for chance, worth in zip(chances, worths, strict=True))
            assert all_in - fold == pytest.approx(difference)
            assert average == pytest.approx(all_in, abs=0.004 * max(worths))
        assert number(shown.gain.in_money) == pytest.approx(gain, rel=0.05)
        if said := re.search(r"need ([\d.]+)%.* has (?:only )?([\d.]+)%", explanation.reason):
            assert (float(said[2]) > float(said[1])) == (gain > 0)
            compared += 1
        # Three lines of an 80-column terminal, with room for ragged ends.
        assert len(explanation.reason) <= 215
    assert compared


def test_a_covered_caller_is_told_of_the_short_stack():
    assert "you can bust with no prize while BTN has only 4.7 bb" in explained("AJo").reason


def test_a_caller_who_covers_is_never_told_that_he_can_bust():
    sentence = explained("A8o", seat=2, all_in=(1,)).reason
    assert "more than in chips" in sentence
    assert "bust" not in sentence


def test_a_shove_is_explained_by_how_often_it_gets_through():
    assert re.match(r"BB folds \d+% of the time", explained("72o", seat=2, all_in=()).reason)


def test_with_one_prize_there_is_no_risk_premium():
    explanation = explained("A8o", 1, (0,), Spot((10, 10), (0.5, 1), (100,)))
    assert "about the same as in chips" in explanation.reason
    assert explanation.working.chips_alone.startswith("In chips alone: call")


def test_the_ranges_are_the_heros_then_the_shovers_then_those_behind():
    titles = [shown.title for shown in explained(seat=2, all_in=(0,)).ranges]
    assert titles == ["Your calling range", "CO's shoving range", "BB's overcalling range"]


def showdown(fold, win, lose):
    return Breakdown(fold, NEVER, Branch(0.5, win), NEVER, Branch(0.5, lose))


@pytest.mark.parametrize(
    ("in_money", "words"),
    [
        (showdown(fold=31, win=30, lose=0), "a call that won every showdown"),
        (showdown(fold=5, win=30, lose=6), "a call pays even if AA never wins"),
        (showdown(fold=10, win=30, lose=0), "17 points less than in chips, because each chip"),
        (showdown(fold=15.003, win=30, lose=0), "need 50.01% equity to call"),
        (Breakdown(10, Branch(1, 11), NEVER, NEVER, NEVER), "folds 100% of the time, and"),
    ],
)
def test_unusual_figures_get_words_that_fit_them(in_money, words):
    question = Question.from_json(dealt().question.to_json() | {"gain": in_money.gain})
    in_chips = showdown(fold=3000, win=6000, lose=0)
    assert words in reason(question, in_money, in_chips)
    assert "nan" not in str(working(question, in_money, in_chips))


def test_a_blind_who_is_all_in_from_posting_has_not_folded():
    spot = Spot((3000, 50, 3000), (100, 200), (65, 35))
    question = replace(dealt().question, spot=spot, decision=facing_all_ins(spot, 2, [0]))
    statuses = [player.status for player in players(question)]
    assert statuses == [Status.ALL_IN, Status.FREE, Status.HERO]
