import re
from dataclasses import replace
from textwrap import wrap

import pytest

from tests.training.lessons import BUBBLE, dealt, solved
from trainer.cards.hands import HANDS
from trainer.game.betting import facing_all_ins
from trainer.game.spot import Spot
from trainer.training.dealing.future import other_model
from trainer.training.explaining.explanation import explain
from trainer.training.explaining.situation import Situation, Status

SATELLITE = Spot((3000, 200, 3000, 2500), (100, 200), (100, 100, 100))
MICRO = Spot((900, 2000, 1500), (100, 200), (0.13, 0.07), bb_ante=200)
MILLIONS = Spot((90e6, 200e6, 150e6), (5e6, 10e6), (10e6, 6e6, 4e6), bb_ante=10e6)


def explained(*arguments, **options):
    lesson = dealt(*arguments, **options)
    other = other_model(lesson.solution) if lesson.question.spot.fgs else None
    return explain(lesson.question, lesson.solution, other)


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
                number(getattr(line, column)) for line in (shown.total, shown.fold, shown.gain)
            )
            average = sum(chance * worth for chance, worth in zip(chances, worths, strict=True))
            assert all_in - fold == pytest.approx(difference)
            assert average == pytest.approx(all_in, abs=0.004 * max(worths))
        unit = spot.blind_worth if spot is MICRO else 1
        assert number(shown.gain.in_money) == pytest.approx(gain / unit, rel=0.005, abs=0.0051)
        assert not re.search(r"\.\d{3}", f"{shown.sections} {explanation.reason}")
        if said := re.search(r"need ([\d.]+)%.* has (?:only )?([\d.]+)%", explanation.reason):
            assert (float(said[2]) > float(said[1])) == (gain > 0)
            compared += 1
        assert len(wrap(explanation.reason, 78)) <= 4
    assert compared


def test_a_covered_caller_is_told_of_the_bubble():
    assert "The bubble raises the price: if 4th paid $20 too" in explained("A5o").reason
    assert "The bubble raises the price, but not enough to fold KK" in explained("KK").reason
    assert "It is a fold on pot odds alone, and the bubble" in explained("72o").reason


def test_a_caller_who_covers_is_never_told_that_he_can_bust():
    sentence = explained("A8o", seat=2, all_in=(1,)).reason
    assert re.search(r"You need 4\d% equity to call \(in chips, 40%\)", sentence)
    assert "bust" not in sentence


def test_a_shove_is_explained_by_how_often_it_gets_through():
    assert re.search(r"BB folds \d+% of the time", explained("72o", seat=2, all_in=()).reason)


def test_with_one_prize_there_is_no_risk_premium():
    explanation = explained("A8o", 1, (0,), Spot((10, 10), (0.5, 1), (100,)))
    assert re.fullmatch(
        r"You need 45% equity to call 9.0 bb for a pot of 11.0 bb, and A8o has \d+% against SB's "
        r"range \(\d+% of hands\). It is a clear favourite against \d+% of SB's range.*",
        explanation.reason,
    )


def test_the_ranges_are_the_heros_then_the_shovers_then_those_behind():
    titles = [shown.title for shown in explained(seat=2, all_in=(0,)).ranges]
    assert titles == ["Your calling range", "CO's shoving range", "BB's overcalling range"]


def test_aces_are_folded_for_a_seat_that_is_all_but_safe():
    reason = explained("AA", 3, (2,), SATELLITE).reason
    assert re.search(r"You need 9\d% equity .* AA has only 8\d%", reason)
    assert re.search(r"Every prize is \$100, .* adds \$\d\.\d\d .* costs \$9\d", reason)


def test_a_hairline_call_shows_the_decimals_that_decide_it():
    node = solved(BUBBLE).node(1, (0,))
    hand = HANDS[abs(node.gain).argmin()]
    assert re.search(r"need \d+\.\d+% equity", explained(hand, 1, (0,)).reason)


def test_a_blind_who_is_all_in_from_posting_has_not_folded():
    spot = Spot((3000, 50, 3000), (100, 200), (65, 35))
    question = replace(dealt().question, spot=spot, decision=facing_all_ins(spot, 2, [0]))
    statuses = [player.status for player in Situation.of(question).players]
    assert statuses == [Status.ALL_IN, Status.FREE, Status.HERO]
