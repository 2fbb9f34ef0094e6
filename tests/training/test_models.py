"""Questions and verdicts with a field, bounties or future hands."""

import re
from dataclasses import replace

import pytest

from tests.training.lessons import BUBBLE, asked, dealt
from tests.training.test_explanation import clear_explanations, explained, number
from trainer.game.spot import Spot
from trainer.training.dealing.kinds import kind_of
from trainer.training.drill.verdict import Verdict
from trainer.training.explaining.stakes import ladder_text, left_and_paid, pool_left
from trainer.training.question import Question
from trainer.training.ways.prepare import prepare

THREE = Spot((2000, 1500, 3000), (100, 200), (65, 35))
KNOCKOUT = replace(THREE, bounties=(20, 30, 10))
ONLY_BOUNTIES = replace(KNOCKOUT, payouts=(10, 10, 10))
FUTURE = replace(THREE, fgs=1)
FIELD = Spot((2000, 3000, 2500), (100, 200), (40, 25, 15, 10, 10), field=(200, 4000, 5000))
CALL = {"seat": 2, "all_in": (1,)}


@pytest.mark.parametrize(
    ("spot", "model"),
    [(THREE, "ICM"), (KNOCKOUT, "ICM with flat bounties"), (FUTURE, "ICM after 1 future hand")],
)
def test_a_question_names_its_model_and_still_reads_back(spot, model):
    question = dealt(spot=spot, **CALL).question
    assert question.to_json()["model"] == model
    assert Question.from_json(question.to_json()) == question


@pytest.mark.parametrize("spot", [KNOCKOUT, ONLY_BOUNTIES, FIELD])
def test_the_sentence_and_the_working_agree_with_the_answer(spot):
    for explanation in clear_explanations(spot):
        shown, gain = explanation.working, explanation.question.gain
        worths = [(number(line.chance) / 100, number(line.in_money)) for line in shown.outcomes]
        average = sum(chance * worth for chance, worth in worths)
        assert average - number(shown.fold.in_money) == pytest.approx(gain, abs=0.15)
        if said := re.search(r"need ([\d.]+)%.* has (?:only )?([\d.]+)%", explanation.reason):
            assert (float(said[2]) > float(said[1])) == (gain > 0)


def test_with_one_prize_the_equity_needed_without_bounties_is_that_of_chips():
    spot = replace(KNOCKOUT, payouts=(100,))
    explanation = explained("K7o", spot=spot, **CALL)
    needed, cause = explanation.working.equities[1], explanation.claims["fold"][1]
    assert 100 * cause.figures["then"] == pytest.approx(number(needed.in_chips), abs=0.1)


def test_only_a_player_who_covers_is_told_of_a_bounty():
    assert "SB's bounty lowers the price" in explained("K7o", spot=KNOCKOUT, **CALL).reason
    covered = replace(KNOCKOUT, stacks=(2000, 3000, 1500))
    claims = explained("K7o", spot=covered, **CALL).claims["fold"]
    assert "bounty" not in [claim.factor for claim in claims]
    assert claims[-1].factor == "covered"


def test_the_share_of_the_pool_counts_bounties():
    verdict = Verdict(prepare(dealt(spot=KNOCKOUT, **CALL)), "fold")
    assert pool_left(verdict.question.spot) == 160


def test_a_short_stack_elsewhere_is_the_reason_only_near_a_pay_jump():
    few_covers = replace(FIELD, stacks=(2000, 2500, 2500))
    assert "nother table's 1.0 bb stack adds" in explained("AJo", spot=few_covers, **CALL).reason
    far = replace(few_covers, field=(200, *[4000] * 6))
    assert "nother table" not in explained("AJo", spot=far, **CALL).reason


def test_with_future_hands_the_verdict_quotes_plain_icm():
    short = Spot((2.7, 16.7, 4.2), (0.5, 1), (89166, 65828, 48599), bb_ante=1)
    plain = dealt("K7s", 0, (), short).question
    reason = explained("K7s", 0, (), replace(short, fgs=1)).reason
    assert f"by plain ICM, a shove costs ${-plain.gain:,.0f}" in reason


@pytest.mark.parametrize("spot", [KNOCKOUT, FIELD, replace(FIELD, bounties=[5] * 6)])
def test_the_working_of_a_stacks_worth_adds_up(spot):
    figure = prepare(asked("estimate", where={"spot": spot, **CALL}, figure="stack")).figure
    parts = [number(row[-1]) for row in figure.steps[1:-1]]
    assert sum(parts) == pytest.approx(figure.value, abs=0.02)


def test_figures_that_ignore_future_hands_are_not_asked():
    first_in = asked("estimate", where={"spot": FUTURE, "seat": 0, "all_in": ()})
    assert prepare(first_in).asking.way == "decide"
    facing = asked("estimate", where={"spot": FUTURE, **CALL}, figure="stack")
    assert prepare(facing).asking.detail["figure"] == "needed"


def test_a_table_with_others_still_playing_is_no_final_table():
    assert kind_of(FIELD) == "money-bubble"
    assert kind_of(replace(FIELD, field=(200,))) == "in-the-money"
    assert kind_of(replace(FIELD, field=())) == "final-table"


def test_equal_prizes_are_not_flattened():
    lesson = asked("change", where={"spot": ONLY_BOUNTIES, **CALL}, change="prizes-flatten")
    assert prepare(lesson).asking.way == "decide"


def test_a_long_ladder_shows_the_next_jump_and_what_is_sure():
    payouts = [prize for prize in range(900, 0, -50) for _ in range(9)]
    spot = replace(BUBBLE, payouts=payouts, field=[3000] * 96)
    assert left_and_paid(spot) == "100 left, all paid"
    assert ladder_text(spot, 45) == "1st 900 ... 90th 450 / 99th 400 / now 350"
