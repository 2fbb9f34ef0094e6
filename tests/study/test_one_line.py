import pytest

from trainer.errors import InputError
from trainer.game.action import Action, Decision, Move
from trainer.game.betting import facing_all_ins
from trainer.game.spot import Spot
from trainer.history.tournaments.as_a_line import as_a_line
from trainer.solver.menu import Menu
from trainer.study.editing import edited
from trainer.study.one_line import EXAMPLE_LINE, read_setup
from trainer.study.room import EXAMPLE
from trainer.study.setup import Setup

OPENED = (Move(0, Action("raise", 2.2)),)
FOUR = Spot((22, 18, 25, 12), (0.5, 1), (50, 30, 20), bb_ante=1)
HAND = """\
PokerStars Hand #1001: Tournament #77, $5.00+$0.50 USD Hold'em No Limit - Level V (100/200) - \
2024/03/01 20:00:00 ET
Table '77 1' 9-max Seat #1 is the button
Seat 1: Ann (4000 in chips)
Seat 2: Bo (3000 in chips)
Seat 3: Cy (2500 in chips)
Ann: posts the ante 20
Bo: posts the ante 20
Cy: posts the ante 20
Bo: posts small blind 100
Cy: posts big blind 200
*** HOLE CARDS ***
Dealt to Ann [Ah Jd]
Ann: raises 250 to 450
Bo: folds
Cy: raises 2030 to 2480 and is all-in
Ann: folds
Uncalled bet (2030) returned to Cy
Cy collected 1060 from pot
*** SUMMARY ***
Total pot 1060 | Rake 0
"""


def read(text):
    return read_setup(text, EXAMPLE)


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE_LINE,
        "22 18 25 12, bb ante, 50-30-20, CO opens 2.2x, Hero (BB) AJo",
        "22, 18, 25, 12, BB ante, 50%, 30%, 20%, cutoff raises to 2.2bb, I'm in the BB with AhJd.",
        "hero big blind ajo; pays 50 30 20; stacks 22/18/25/12 bb; bba; CO opens to 2.2x",
        "22bb 18bb 25bb 12bb, 0.5/1/1, 50 30 20, CO opens 2.2x, folds to me, BB, AJo",
        "22,18,25,12bb,big blind ante 1bb,50/30/20,CO opens 2.2x,hero BB AJo",
    ],
)
def test_a_line_gives_the_spot_its_game_and_the_decision(text):
    assert read(text) == Setup(FOUR, Menu(line=OPENED), Decision(3, OPENED), "AJo")


def test_big_blinds_become_chips_at_the_blinds_given():
    spot = read("10 20bb, 150/300, ante 0.1bb, 65/35").spot
    assert spot == Spot((3000, 6000), (150, 300), (65, 35), ante=30)


def test_shoves_alone_stay_in_the_all_in_or_fold_game():
    setup = read("8 20 10 9bb, six-max, CO shoves, BTN calls, hero BB 99")
    assert (setup.menu.raises, setup.hand) == (False, "99")
    assert setup.decision == facing_all_ins(setup.spot, 3, [0, 1])


def test_a_line_without_stacks_changes_only_what_it_names():
    before = read(EXAMPLE_LINE)
    after = read_setup("65/35, check-down, 77", before)
    assert (after.spot.payouts, after.spot.stacks) == ((65, 35), FOUR.stacks)
    assert after[1:4] == (Menu(line=OPENED, flop="check-down"), before.decision, "77")


def test_the_field_gets_the_average_bounty_of_the_table():
    spot = read("20 20 20bb, pays $90/$60/$30, pko $5 10 30, 5 left, avg 26bb").spot
    assert (sum(spot.field), spot.bounties, spot.progressive) == (70, (5, 10, 30, 15, 15), True)
    assert edited(spot, {"field": "3x20"}).bounties == (5, 10, 30, 15, 15, 15)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "write the spot"),
        ("5000 3000, 65/35", "give them, as in"),
        ("20 20bb, 65/35, 1bb ante", "'1bb ante' is not understood"),
        ("20 20bb, 65/35, 70/30", "payouts twice"),
        ("20 20bb, ko 5", "in the bounties' money"),
        ("20 20bb, hero CO", "not a seat"),
        ("20 20bb, SB opens", "say how much"),
        ("20 20bb, no raises, SB limps", "needs raises"),
        ("20 20 20bb, SB limps, hero BTN", "he has folded"),
        ("20 20bb, hero SB AJ", "not one hand"),
        ("9 " * 2000, "at most 2,000"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_pasted_hand_opens_on_the_last_turn_of_the_hero(ending):
    setup = read(as_a_line(HAND.replace("\n", ending)) + ", pays 65/35")
    line = Move(0, Action("raise", 450)), Move(2, Action("all-in", 2480))
    spot = Spot((4000, 3000, 2500), (100, 200), (65, 35), ante=20)
    assert setup == Setup(spot, Menu(line=line), Decision(0, line), "AJo")


def test_a_paste_that_is_not_one_hand_says_so():
    with pytest.raises(InputError, match="2 hands"):
        as_a_line(HAND + "\n\n" + HAND.replace("#1001", "#1002"))
    with pytest.raises(InputError, match="not a hand history"):
        as_a_line("Dear Ann,\n" * 20)


def test_the_hero_is_marked_among_the_stacks_as_in_a_pack():
    setup = read("22 18 25* 12bb, bb ante, 50/30/20")
    assert (setup.spot, setup.decision.seat) == (FOUR, 2)
