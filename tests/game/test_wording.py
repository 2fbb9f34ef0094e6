import pytest

from trainer.game.action import Action, Decision, Move
from trainer.game.spot import Spot
from trainer.game.wording import action_word, lead_up, line_text

SPOT = Spot((800, 3000, 2000, 1200, 4000), (50, 100), (50, 30, 20))


def line(*moves):
    return tuple(Move(seat, Action(kind, to)) for seat, kind, to in moves)


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ([(1, "all-in", 3000), (2, "all-in", 2000)], "CO shoves, BTN calls"),
        ([(2, "all-in", 2000), (4, "all-in", 4000)], "BTN shoves, BB calls"),
        ([(1, "call", 100), (2, "call", 100)], "CO limps, BTN limps"),
        ([(1, "call", 100), (2, "raise", 350)], "CO limps, BTN raises to 3.5 bb"),
        ([(2, "raise", 200), (3, "call", 200)], "BTN raises to 2.0 bb, SB calls"),
        (
            [(2, "raise", 200), (4, "all-in", 4000), (2, "all-in", 2000)],
            "BTN raises to 2.0 bb, BB shoves, BTN calls",
        ),
        ([(2, "raise", 1500), (3, "all-in", 1200)], "BTN raises to 15.0 bb, SB calls"),
    ],
)
def test_a_line_in_words(moves, words):
    assert line_text(SPOT, line(*moves)) == words


def test_an_all_in_is_not_named_a_call_beside_a_real_call():
    so_far, call, all_in = line((0, "all-in", 800)), Action("call", 800), Action("all-in", 3000)
    assert action_word(so_far, all_in) == "call"
    assert action_word(so_far, all_in, offered=[call, all_in]) == "shove"


def test_an_empty_line():
    assert lead_up(SPOT, Decision(0)) == "First to act"
    assert lead_up(SPOT, Decision(2)) == "Folded to you"
