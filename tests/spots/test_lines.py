import pytest

from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.game.wording import line_text
from trainer.solver.menu import Menu
from trainer.solver.tree import decisions_of
from trainer.spots.lines import read_line

SPOT = Spot((30000, 6000, 25000, 20000), (500, 1000), (50, 30, 20), ante=100)


def moves(text):
    return [(seat, *action) for seat, action in read_line(text, SPOT)]


@pytest.mark.parametrize(
    "text",
    [
        "CO raise 2.2bb, SB call",
        "co opens 2.2x; btn folds; sb flats.",
        "Cutoff raises to 2,200, the small blind calls 2200",
        "CO: opens to 2.2k then SB cold-calls",
        "folded to the CO, CO makes it 2.2 BB and SB calls",
    ],
)
def test_players_words_are_understood(text):
    assert moves(text) == [(0, "raise", 2200), (2, "call", 2200)]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("CO limps", (0, "call", 1000)),
        ("CO min-raises, BTN jams", (1, "all-in", 5900)),
        ("CO opens 2x, BTN raises to 6000", (1, "all-in", 5900)),
        ("CO opens 2x, BB 3-bets to 6bb, CO 4-bet shoves", (0, "all-in", 29900)),
        ("CO shoves, BB calls", (3, "all-in", 19900)),
        ("BTN all in, BB shoves", (3, "call", 5900)),
    ],
)
def test_each_action_gets_its_real_size_and_name(text, last):
    assert moves(text)[-1] == last


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("CO raises 2.2", "write 2.2bb"),
        ("CO raises", "say how much"),
        ("CO raises to 1.5bb", "at least 2,000"),
        ("CO opens 2x, BTN limps", "after a raise"),
        ("BTN opens 2x, CO calls", "CO has no decision: he has folded"),
        ("CO dances", "write a seat and what it does"),
        ("CO limps, " * 200, "at most 1,000 characters"),
    ],
)
def test_a_line_that_cannot_be_names_the_cause(text, message):
    with pytest.raises(InputError, match=message) as error:
        read_line(text, SPOT)
    assert error.value.field == "line"


def test_every_line_of_a_tree_reads_back_from_its_words():
    for _, line in decisions_of(SPOT, Menu(raises=True)):
        assert read_line(line_text(SPOT, line, raises=True), SPOT) == line
