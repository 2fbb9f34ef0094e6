import json
from dataclasses import replace
from itertools import permutations

import pytest

from tests.training.lessons import BUBBLE, asked, solved
from trainer.cards.hands import HAND_INDEX
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.game.margins import MARGIN
from trainer.game.spot import Spot
from trainer.training.ways.change import CHANGES, prizes_flatten
from trainer.training.ways.prepare import prepare

NODE = (3, (2,))
FACING_CO = {"all_in": (0,)}


def worth(stacks, seat, prizes=(50, 30, 20, 0)):
    """ICM over every finishing order."""
    if not stacks[seat]:
        return prizes[-1]
    total = 0
    for order in permutations(player for player, stack in enumerate(stacks) if stack):
        chance = 1
        for place, player in enumerate(order):
            chance *= stacks[player] / sum(stacks[other] for other in order[place:])
        total += chance * prizes[order.index(seat)]
    return total


def test_a_painted_range_costs_what_its_wrong_hands_lose_as_often_as_they_are_dealt():
    task, node = prepare(asked("paint")), solved(BUBBLE).node(*NODE)
    best = Range.of_hands(node.gain > 0)
    assert task.mark(best.text) == (0, 1)
    weights = best.by_hand.copy()
    weights[[HAND_INDEX["AA"], HAND_INDEX["72o"]]] = 0.5, 1
    painted = Range.of_hands(weights)
    lost = 3 * node.gain[HAND_INDEX["AA"]] - 12 * node.gain[HAND_INDEX["72o"]]
    assert task.mark(painted.text).cost_bb == pytest.approx(lost / 1326 / BUBBLE.blind_worth)
    assert [miss.hands for miss in task.misses(painted)] == [("72o",), ("AA",)]


def test_a_range_painted_without_thought_earns_nothing():
    task = prepare(asked("paint"))
    assert [task.mark(text).credit for text in ("none", "100%")] == pytest.approx([0, 0], abs=1e-6)


def test_a_stacks_worth_and_the_bubble_factor_agree_with_every_finishing_order():
    now = worth(BUBBLE.stacks, 3)
    win, lose = worth((5200, 1400, 900, 6000), 3), worth((5200, 1400, 6900, 0), 3)
    assert prepare(asked("estimate", figure="stack")).figure.value == pytest.approx(now)
    factor = prepare(asked("estimate", figure="bubble-factor")).figure.value
    assert factor == pytest.approx((now - lose) / (win - now))


def test_the_equity_needed_is_the_pot_odds_in_prize_money_but_for_ties():
    fold = worth((5175, 1375, 4275, 2675), 3)
    win, lose = worth((5175, 1375, 900, 6050), 3), worth((5175, 1375, 6950, 0), 3)
    task = prepare(asked("estimate", figure="needed"))
    odds = 100 * (fold - lose) / (win - lose)
    assert task.figure.steps[-3][1] == f"{odds:.1f}%"
    assert task.figure.value == pytest.approx(odds, abs=1.5)
    assert task.read("60") == task.read(" 60% ") == task.read("0.6") == 60


def test_an_estimate_earns_less_the_further_off_it_is():
    task = prepare(asked("estimate", figure="stack"))
    credits = [task.mark(f"${task.figure.value + off:.2f}").credit for off in (0, -1, 2, -3, 9)]
    assert credits[0] == 1 > credits[1] > credits[2] > credits[3] > credits[4] == 0


@pytest.mark.parametrize("way", ["decide", "paint", "estimate", "change"])
@pytest.mark.parametrize("response", ["7z", "nan", "-3", "1e999", "[b]"])
def test_a_response_that_cannot_be_read_is_refused(way, response, changes):
    task = changes["prizes-flatten"] if way == "change" else prepare(asked(way))
    with pytest.raises(InputError):
        task.mark(response)


@pytest.fixture(scope="module")
def changes():
    return {name: prepare(asked("change", where=FACING_CO, change=name)) for name in CHANGES}


@pytest.mark.parametrize("name", CHANGES)
def test_a_change_is_clear_in_both_versions_and_can_be_put_again_from_the_log(name, changes):
    task = changes[name]
    before, after = task.explanation.question, task.after.question
    gains = [
        solved(q.spot).node(3, (0,)).gain[HAND_INDEX[before.hand]] / q.spot.blind_worth
        for q in (before, after)
    ]
    assert min(map(abs, gains)) > MARGIN
    right, wrong = ("flips", "stays") if gains[0] * gains[1] < 0 else ("stays", "flips")
    assert task.mark(right) == (0, 1)
    assert task.mark(wrong) == pytest.approx((abs(gains[1]), 0))
    asking = replace(task.asking, detail=json.loads(json.dumps(task.asking.detail)))
    again = prepare(replace(asked("change"), question=before, asking=asking))
    assert (again.after.question.spot, again.flips) == (after.spot, task.flips)


def test_flattening_keeps_the_pool_and_the_last_prize():
    question = replace(asked("change").question, spot=replace(BUBBLE, payouts=(40, 30, 20, 10, 5)))
    assert prizes_flatten(question).spot.payouts == (32.5, 30, 27.5, 10, 5)


def test_a_way_that_does_not_fit_gives_way_to_one_that_does():
    where = {"spot": Spot((3000, 3000), (150, 300), (65, 35)), "seat": 0, "all_in": ()}
    assert prepare(asked("change", where=where)).asking.way == "decide"
    assert prepare(asked("estimate", where=where, figure="needed")).asking.detail != {
        "figure": "needed"
    }
