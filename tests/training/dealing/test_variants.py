from dataclasses import replace
from random import Random

import pytest

from tests.training.lessons import dealt, solved
from trainer.cards.hands import HAND_INDEX, HANDS, combos_of
from trainer.game.margins import MARGIN
from trainer.game.spot import Spot
from trainer.training.dealing.variants import neighbours, vary
from trainer.training.question import Question

IN_CHIPS = Spot((4000, 2600, 3400), (150, 300), (65, 35), ante=25)
IN_BLINDS = Spot((13, 8, 8), (0.5, 1), (65, 35), bb_ante=1)


def closest(spot, answer, seat, all_in):
    """The hand with that answer which is nearest to being too close to ask."""
    questions = [dealt(hand, seat, all_in, spot).question for hand in HANDS]
    fit = [q for q in questions if q.answer == answer and abs(q.gain_bb) >= q.margin + 0.02]
    return min(fit, key=lambda question: abs(question.gain))


@pytest.mark.parametrize("spot", [IN_CHIPS, IN_BLINDS])
@pytest.mark.parametrize(("answer", "seat", "all_in"), [("fold", 2, (0,)), ("all-in", 1, ())])
def test_a_variant_looks_different_and_teaches_the_same_answer(spot, answer, seat, all_in):
    original = closest(spot, answer, seat, all_in)
    variant = vary(original, Random(1)).question

    assert (variant.seat, variant.all_in, variant.answer) == (seat, all_in, answer)
    assert abs(variant.gain_bb) >= MARGIN
    assert variant.gain == pytest.approx(
        solved(variant.spot).node(seat, all_in).gain[HAND_INDEX[variant.hand]]
    )
    assert variant.hand in (original.hand, *neighbours(original.hand))
    assert variant.cards in combos_of(variant.hand)
    assert variant.cards[1::2] != original.cards[1::2]
    assert variant.spot.stacks != spot.stacks
    assert variant.spot.stacks == pytest.approx(spot.stacks, rel=0.1)
    assert sum(variant.spot.stacks) == pytest.approx(sum(spot.stacks))
    assert max(variant.spot.stacks) == variant.spot.stacks[0]
    assert replace(variant.spot, stacks=spot.stacks) == spot


def test_an_answer_that_the_solver_no_longer_gives_is_not_taught():
    aces = dealt("AA", 2, (0,), IN_CHIPS).question
    backwards = Question.from_json(aces.to_json() | {"gain": -aces.gain})
    assert vary(backwards, Random(1)) is None


def test_neighbours_are_real_hands_and_mutual():
    for hand in HANDS:
        assert all(other in HANDS and hand in neighbours(other) for other in neighbours(hand))
