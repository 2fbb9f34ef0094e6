"""Every claim in a reason is true of its spot, as dealt cards show."""

import math
import re
from collections import Counter
from dataclasses import replace
from itertools import permutations
from random import Random
from textwrap import wrap

import numpy as np
import pytest

from tests.training.fact_check import claims_of, false_claims
from tests.training.lessons import BUBBLE, DEEP, dealt, dealt_at, solved, with_margin, with_raises
from trainer.cards.combos import HAND_CHANCES
from trainer.cards.hands import HANDS
from trainer.cards.ranges import Range
from trainer.game.action import Decision
from trainer.game.pressure import clash
from trainer.game.spot import Spot
from trainer.solver.menu import Menu
from trainer.spots.action_grid import ActionGrid
from trainer.spots.lines import read_line
from trainer.spots.opponents import with_locks
from trainer.training.dealing.asking import solve_table
from trainer.training.dealing.future import other_model
from trainer.training.dealing.tables import Table
from trainer.training.explaining.explanation import explain
from trainer.training.explaining.opposition import Opposition

# The first two once credited a bounty that can't be won, and the third spoke of busting.
COVERED = Spot((3875, 1525, 3600), (200, 400), (65, 35), 50, bounties=(8.33,) * 3)
SHORTEST = Spot(
    (11450, 12600, 2950), (600, 1200), (40, 30, 20), bounties=(18.1, 14.9, 7.86), progressive=True
)
SEATS = Spot((13.7, 8.4, 22.9, 2.5, 13.5), (0.5, 1), (109,) * 6, bb_ante=1, field=(30, 20, 4))
FINAL = Spot((9, 14, 2, 25, 11), (0.5, 1), (900, 620, 450, 330, 150), bb_ante=1)
BOUNTIES = replace(FINAL, payouts=(90, 60, 40), bounties=(20, 45, 30, 25, 60), progressive=True)
# Dealt cards can't play a flop, so only a flop that is checked down can be checked in full.
TABLES = (
    *((spot, ()) for spot in (BUBBLE, COVERED, SHORTEST, SEATS, FINAL, BOUNTIES)),
    (DEEP, (Menu(raises=True),)),
    (replace(DEEP, bounties=(9, 12, 20)), (Menu(raises=True, flop="check-down"),)),
)


def explained(lesson):
    return explain(lesson.question, lesson.solution, other_model(lesson.solution))


def test_every_claim_in_hundreds_of_reasons_is_true(future_hands):
    rng, said, known = Random(5), Counter(), {}
    for spot, menu in TABLES:
        solution = solved(spot, *menu)
        nodes = [node for node in solution.nodes if node.reach > 0.02]
        for node in rng.choices(nodes, k=30):
            # As in a drill, mostly hands that get there and whose answer is not obvious.
            clearness = np.diff(np.sort(node.gains, axis=0)[-2:], axis=0)[0] / spot.blind_worth
            (hand,) = rng.choices(HANDS, node.held / (0.3 + clearness) ** 2)
            explanation = explained(dealt_at(solution, node, hand))
            assert false_claims(explanation, solution, 1500, known) == []
            said.update(claim.factor or claim.topic for claim in claims_of(explanation))
            for why in map(explanation.why, explanation.claims):
                assert len(re.findall(r"\.(?: |$)", why)) <= 2 and len(wrap(why, 78)) <= 4
    topics = (
        "price",
        "steal",
        "bluff",
        "shove",
        "flop",
        "loses",
        "worse",
        "also",
        "premium",
        "seat",
        "flaw",
    )
    topics += "matchup", "neighbour"
    assert said.keys() >= {*topics, "pay jump", "covered", "covering", "bounty"}


def test_a_value_shove_names_the_worse_hands_that_call():
    lesson = dealt("AQo", 0, (), Spot((8, 20, 20), (0.5, 1), (1,)))
    explanation = explained(lesson)
    assert re.match(
        "AQo shoves for value: enough worse hands call, mostly .*aces", explanation.reason
    )
    assert false_claims(explanation, lesson.solution) == []


def test_a_shove_that_is_usually_called_names_the_tiny_stack_who_calls():
    lesson = dealt("Q9s", 0, (), Spot((12, 12, 1.5), (0.5, 1), (1,)))
    explanation = explained(lesson)
    assert "called, most often by BB's 1.5 bb stack" in explanation.reason
    assert false_claims(explanation, lesson.solution) == []
    assert "most often" not in explained(dealt("Q9s", 0, (), Spot((2, 2), (0.5, 1), (1,)))).reason


def test_a_plan_to_call_names_the_only_player_who_shoves():
    lesson = with_raises("AA", 0, spot=Spot((20, 12, 0.8), (0.5, 1), (1,)))
    explanation = explained(lesson)
    assert "planning to call a shove from SB:" in explanation.why("raise")
    assert false_claims(explanation, lesson.solution) == []


def test_the_pairs_that_a_pair_beats_are_called_smaller():
    chances = Range.parse("TT+").by_hand * HAND_CHANCES
    assert Opposition("QQ", chances).beaten.mostly == "mostly smaller pairs"


def test_a_short_stack_is_named_where_it_costs_more_than_the_next_pay_jump():
    lesson = dealt("AQo", 3, (2,), Spot((1, 1, 20, 20), (0.5, 1), (50, 40, 11, 10)))
    explanation = explained(lesson)
    assert "Waiting out 2 short stacks raises the price" in explanation.reason
    assert false_claims(explanation, lesson.solution) == []


def test_only_a_hand_that_a_chip_game_plays_is_said_to_be_held_back_by_the_prizes():
    table = Table(DEEP, "bubble", "")
    solved_table = solve_table(table, menu=Menu(raises=True))
    node = solved_table.solution.by_decision[Decision(2, read_line("SB raise 3bb", DEEP))]
    told = set()
    for hand in HANDS[::5]:
        question = solved_table.deal(Random(0), node, hand).question
        explanation = explain(question, solved_table.solution)
        if re.search("In a chip game it would (?!fold)", explanation.reason):
            told.add(hand)
            assert question.options.index(question.best_in_chips) > question.options.index(
                question.best
            )
    assert told and "AA" not in told


def test_a_reason_owns_up_where_the_rule_takes_another_action():
    solution, differs = solved(DEEP, Menu(raises=True)), 0
    node = solution.by_decision[Decision(1)]
    for hand in HANDS[::3]:
        explanation = explained(dealt_at(solution, node, hand))
        question = explanation.question
        by_rule = explanation.rule.choices[HANDS.index(hand)]
        is_other = question.options[by_rule] is not question.best
        assert ("The rule's" in explanation.reason) == is_other
        differs += is_other
    assert differs


@pytest.mark.parametrize(
    "words",
    ["mostly big pairs", "it is behind nearly all of the hands that call", "in a satellite"],
)
def test_the_check_catches_false_words(words):
    lesson = dealt("AJo", 0, (), Spot((6, 6), (0.5, 1), (1,)))
    explanation = explained(lesson)
    claims = {"fold": (replace(explanation.claims["fold"][0], text=f"{words}."),)}
    assert false_claims(replace(explanation, claims=claims), lesson.solution)


@pytest.mark.parametrize(
    "lie",
    [
        lambda claim: replace(claim, figures={**claim.figures, "then": 0.58}, text="58%"),
        lambda claim: replace(claim, text=claim.text + " And 12%."),
        lambda claim: replace(claim, factor="short stack"),
        lambda claim: replace(claim, factor="bounty"),
    ],
)
def test_the_check_catches_a_false_claim(lie):
    lesson = dealt("AJo")
    explanation = explained(lesson)
    claims = {"fold": (lie(explanation.claims["fold"][1]),)}
    assert false_claims(replace(explanation, claims=claims), lesson.solution)


def icm(stacks, prizes, player):
    worth = 0
    for order in permutations(range(len(stacks))):
        chance, left = 1, sum(stacks)
        for each in order:
            chance *= stacks[each] / left if left else 1
            left -= stacks[each]
        worth += chance * prizes[order.index(player)]
    return worth


def test_the_pressures_are_those_of_a_sum_done_by_hand():
    def needed(shover, caller, prizes):
        outcomes = (-1, -10, 10)
        fold, lose, win = (icm((30, 2, shover - n, caller + n), prizes, 3) for n in outcomes)
        return (fold - lose) / (win - lose)

    spot = Spot((30, 2, 25, 10), (0.5, 1), (50, 30, 20))
    price, first = explained(dealt("QJs", spot=spot)).claims["fold"]
    assert price.figures["needed"] == pytest.approx(needed(25, 10, (50, 30, 20, 0)), abs=0.01)
    by_factor = {
        "pay jump": needed(25, 10, (50, 30, 20, 20)),
        "covered": needed(10, 25, (50, 30, 20, 0)),
    }
    assert first.factor == min(by_factor, key=by_factor.get)
    assert first.figures["then"] == pytest.approx(by_factor[first.factor], abs=0.01)


@pytest.mark.parametrize("lesson", [("AJo", 2, (0,), COVERED), ("KJs", 2, (0, 1), SHORTEST)])
def test_no_bounty_is_credited_to_a_player_who_covers_nobody_in_the_pot(lesson):
    assert "bounty" not in [claim.factor for claim in claims_of(explained(dealt(*lesson)))]


def test_a_shove_into_a_stack_that_it_covers_is_explained_by_his_risk_premium():
    reason = explained(dealt("72o", 2, ())).reason
    points = 100 * clash(BUBBLE, 3, 2).risk_premium
    assert f"press BB, whom you cover: his risk premium against you is {points:.0f} " in reason


def test_a_verdict_is_about_the_best_action_and_the_one_that_was_played():
    aces = explained(with_raises("AA", 1, spot=Spot((25, 25, 25), (0.5, 1), (1,))))
    assert re.match(r"AA (raises, planning to call a shove|limps as a trap)", aces.why("all-in"))
    assert "A shove drives out the hands that would pay you off" in aces.why("all-in")

    junk = explained(with_raises("72o", 1, "BTN raise 2bb"))
    assert junk.why("fold").startswith("72o is a fold")
    assert not re.search(r"\ba (raise|shove|call)\b", junk.why("fold"), re.IGNORECASE)
    assert not junk.workings["fold"].outcomes
    assert junk.workings["all-in"].total.label == "Shove"


def test_the_grid_of_a_second_decision_leaves_out_the_hands_that_were_played_otherwise():
    lesson = with_raises("AA", 1, "SB raise 3bb, BB shove")
    opening = lesson.solution.by_decision[with_raises("AA", 1).question.decision]
    grid = ActionGrid.of(lesson.solution.by_decision[lesson.question.decision])
    raised = opening.frequencies[2] / opening.frequencies[2].max()
    assert [bool(hand.letters) for hand in grid.hands] == list(raised >= 0.02)
    assert sum(action.share for action in grid.actions) == pytest.approx(1)
    assert [action.letter for action in grid.actions] == ["C", "."]


def test_the_coming_blinds_are_named_only_where_they_change_the_picture(future_hands):
    short = Spot((2.7, 16.7, 4.2), (0.5, 1), (89166, 65828, 48599), bb_ante=1)
    reason = explained(dealt("T9o", 0, (), short)).reason
    said = re.search(
        r"you are the next big blind.*ahead, a shove costs \$(\d+), not \$2,0\d\d\.$", reason
    )
    assert int(said[1]) == pytest.approx(195, abs=60)
    assert "coming blinds" not in explained(dealt("AA", 2, (0,), COVERED)).reason
    assert "coming blinds" not in explained(dealt("AA")).reason


def test_a_big_hand_that_checks_is_not_told_that_it_needs_more_folds():
    spot = Spot((43.5, 17.4, 8), (0.5, 1), (1518, 966, 640), bb_ante=1)
    lesson = with_raises("AA", 2, "SB limps", spot)
    assert lesson.question.answer == "check"
    assert "drives out the hands that would pay you off" in explained(lesson).why("all-in")


def test_a_range_is_given_as_a_share_of_hands_only_if_it_is_like_the_best_ones():
    spot = Spot((10, 10), (0.5, 1), (1,))
    top, junk = (with_locks(spot, [f"SB={hands}"]) for hands in ("5%", "72o, 83o, 94o, T5o, J2o"))
    assert "SB's range (5% of hands)" in explained(dealt("A9o", 1, (0,), top)).reason
    assert "of hands" not in explained(dealt("A9o", 1, (0,), junk)).reason


def test_the_folds_of_a_locked_player_are_not_put_down_to_the_prizes():
    fear = "takes a very big hand|can press"
    assert re.search(fear, explained(dealt("72o", 2, ())).reason)
    assert not re.search(fear, explained(dealt("72o", 2, (), with_locks(BUBBLE, ["BB=AA"]))).reason)


def test_nobody_is_told_of_flops_or_raises_against_blinds_who_are_all_in():
    spot = Spot((20, 0.3, 0.7), (0.5, 1), (65, 35))
    for hand in ("63o", "Q6o", "22", "AA"):
        explanation = explained(with_raises(hand, 0, spot=spot))
        for why in map(explanation.why, explanation.claims):
            assert not re.search("flop|pay later|invites a raise", why)


def test_the_price_of_a_shove_is_not_given_as_that_of_a_call():
    spot = Spot((15, 20, 19, 0.6), (0.5, 1), (50, 30, 20))
    reason = explained(with_raises("A4o", 2, "CO raise 2bb", spot)).why("fold")
    assert " to 1" in reason and "you would need" not in reason


def test_a_costly_action_that_passes_is_not_said_to_cost_next_to_nothing():
    lesson = with_raises("93s", 2, "BTN raise 2bb", Spot((30, 30, 30), (0.5, 1), (1,)))
    assert lesson.question.answer == "call" and lesson.question.cost_bb("all-in") > 0.3

    def why(margin):
        question = with_margin(lesson.question, margin)
        return explained(replace(lesson, question=question)).why("all-in")

    assert why(9).endswith("A shove works too: its loss is too uncertain to count.")
    assert "works too" not in why(math.inf)
