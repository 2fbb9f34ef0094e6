from trainer.game.action import Action, Decision, Move
from trainer.game.betting import Betting
from trainer.game.spot import Spot
from trainer.training.explaining.situation import Situation
from trainer.tui.widgets.table import seat_list

SPOT = Spot((8, 30, 20, 12, 40), (0.5, 1), (50, 30, 20), bb_ante=1)


def listed(seat, *moves):
    line = tuple(Move(mover, Action(kind, to)) for mover, kind, to in moves)
    situation = Situation(SPOT, Betting.at(SPOT, Decision(seat, line)), seat)
    lines = seat_list(situation, in_chips=True).plain.splitlines()
    return [" ".join(each.split()) for each in lines if each]


def test_a_limp_and_a_raise():
    assert listed(3, (1, "call", 1), (2, "raise", 3.5)) == [
        "HJ 8 folded",
        "CO 30 to act",
        "BTN 20 raises",
        "SB 12 YOU",
        "BB 40 to act",
        "Pot 7",
        "Call 3",
    ]


def test_the_opener_faces_a_reshove_and_can_win_only_what_he_matches():
    assert listed(2, (2, "raise", 2), (4, "all-in", 39))[2:] == [
        "BTN 20 YOU",
        "SB 12 folded",
        "BB 40 ALL IN",
        "Pot 23.5",
        "Call 18",
    ]


def test_the_big_blind_has_nothing_to_call_after_a_limp():
    assert listed(4, (3, "call", 1))[3:] == ["SB 12 limps", "BB 40 YOU", "Pot 3", "Risk 12"]
