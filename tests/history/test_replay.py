from tests.history.showdowns import flop_all_in, played
from trainer.history.hands.replay import moments


def test_chips_are_conserved_at_every_step_and_an_uncalled_bet_goes_back():
    *steps, paid = moments(flop_all_in(True))
    assert {step.pot + sum(seat.stack for seat in step.seats) for step in steps} == {1000}
    assert [step.pot for step in steps] == [30, 40, 40, 40, 640, 1000, 760, 760]
    assert [seat.stack for seat in paid.seats] == [760, 240]


def test_nothing_is_shown_before_it_was_known():
    seen = [(len(step.board) // 2, step.seats[1].cards) for step in moments(flop_all_in(True))]
    assert seen == [*[(0, "")] * 3, *[(3, "")] * 3, (4, "4cQc"), (5, "4cQc"), (5, "4cQc")]


def test_with_no_small_blind_the_button_sits_before_the_big_blind():
    hand = played([(100, 100, "")] * 3, "2 bb 20, 0 fold, 1 fold", small_blind=False)
    assert hand.positions == ("CO", "BTN", "BB")
