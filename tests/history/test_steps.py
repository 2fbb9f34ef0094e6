import pytest

from tests.history.showdowns import flop_all_in, played
from trainer.game.action import Action
from trainer.history.hands.steps import behind, finished, posted, steps, uncalled

THREE = [(500, 500, "")] * 3


def test_each_act_is_an_action_with_the_total_for_the_hand():
    hand = flop_all_in(True)
    assert [move.action for move in finished(hand).line] == [
        Action("call", 20),
        Action("all-in", 620),
        Action("all-in", 380),
    ]
    assert (finished(hand).pot, uncalled(finished(hand), 1)) == (1000, 240)


@pytest.mark.parametrize(
    ("seats", "script", "small_blind"),
    [
        (2, "0 sb 10, 1 bb 20, 0 call 10, 1 check / 1 check, 0 bet 20, 1 fold", True),
        (3, "1 sb 10, 2 bb 20, 0 call 20, 1 call 10, 2 check / 1 check, 2 check, 0 check", True),
        (3, "2 bb 20, 0 call 20, 1 call 20, 2 check / 2 check, 0 check, 1 check", False),
    ],
)
def test_the_betting_knows_whose_turn_it_is_before_the_flop(seats, script, small_blind):
    hand = played(THREE[:seats], script, small_blind=small_blind)
    found = [step for step in steps(hand) if not step.act.street]
    assert [step.before.seat for step in found] == [step.act.seat for step in found]
    assert found[-1].after.is_over


@pytest.mark.parametrize(("payer", "left"), [(2, [500, 490, 460]), (0, [480, 490, 480])])
def test_a_single_ante_is_dead_money_whoever_pays_it(payer, left):
    start = posted(played(THREE, f"{payer} ante 20, 1 sb 10, 2 bb 20", bb_ante=20))
    assert (behind(start), start.put_in, start.pot) == (left, (0, 10, 20), 50)
