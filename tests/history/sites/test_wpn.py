import json

import pytest

from trainer.history.hands.reading import read_text
from trainer.history.sites.transcript import BuyIn

NEW = """\
Game Hand #88 - Night Owl Tournament #4411 - Holdem(No Limit) - Level 4 (100.00/200.00)- \
2023/02/03 04:05:06 UTC
Table '2' 6-max Seat #1 is the button
Seat 2: Ann (3000.00)
Seat 3: Bo and won 5 (2000.00)
Seat 4: Late will be allowed to play after the button
Seat 5: Cy (900.00)
Ann posts ante 20.00
Bo and won 5 posts ante 20.00
Cy posts ante 20.00
*** HOLE CARDS ***
Main pot 60.00
Ann posts the small blind 100.00
Bo and won 5 posts the big blind 200.00
Dealt to Ann [9s 9c]
Cy folds
Ann raises 2880.00 to 2980.00 and is all-in
Bo and won 5 folds
Uncalled bet (2780.00) returned to Ann
Ann does not show
*** SUMMARY ***
Total pot 460.00
Seat 2: Ann did not show and won 460.00
Seat 3: Bo and won 5 (big blind) folded on the Pre-Flop
"""

OLD = """\
Game started at: 2017/3/4 5:6:7
Game ID: 77 25/50 $7 Turbo Heads-up, Table 1 (Hold'em)
Seat 1 is the button
Seat 1: Ann (1800).
Seat 2: Bo (1200).
Player Ann posts ante (5)
Player Bo ante (5)
Player Ann has small blind (25)
Player Bo has big blind (50)
Player Ann received card: [10h]
Player Ann received card: [Jh]
Player Bo received a card.
Player Ann raises (125)
Player Bo allin (1145)
Player Ann calls (1045)
*** FLOP ***: [2c 5d 10s]
------ Summary ------
Pot: 2400
Board: [2c 5d 10s Ks 3h]
Player Ann shows: One pair of 10s [10h Jh]. Bets: 1200. Collects: 0. Loses: 1200.
*Player Bo shows: One pair of Ks [Kd 4d]. Bets: 1200. Collects: 2400. Wins: 1200.
Game ended at: 2017/3/4 5:7:0
"""


def read(text, name="HH20170304 T9911-G5.txt"):
    (item,) = read_text(text, name)
    return item


def ots(*prizes):
    entries = [
        {"player_name": f"P{place}", "finish_position": place, "prize": prize}
        for place, prize in enumerate(prizes, 1)
    ]
    facts = {"tournament_number": "T#4411", "prize_pool": 21, "player_count": 3}
    return json.dumps(facts | {"tournament_finishes_and_winnings": entries})


def test_a_win_without_a_showdown_is_taken_from_the_summary():
    hand = read(NEW)
    assert (hand.tournament, hand.title, hand.hero, hand.ante) == ("4411", "Night Owl", "Ann", 20)
    assert [seat.end for seat in hand.seats] == [880, 3240, 1780]


def test_the_old_layout_gives_chips_added_and_cards_one_at_a_time():
    hand = read(OLD)
    assert (hand.tournament, hand.time, hand.hero) == ("9911", "2017-03-04T05:06:07", "Ann")
    assert [seat[:4] for seat in hand.seats] == [
        ("Ann", 1800, 600, "ThJh"),
        ("Bo", 1200, 2400, "Kd4d"),
    ]


def test_the_hands_of_a_renamed_old_file_stay_in_one_tournament():
    hands = read_text(OLD + OLD.replace("ID: 77", "ID: 78"), "renamed.txt")
    assert [hand.tournament for hand in hands] == ["from-77", "from-77"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (NEW.replace("Holdem(No Limit)", "Omaha(Pot Limit)"), "not no-limit"),
        (NEW.replace("Night Owl Tournament #4411 - ", ""), "cash game"),
        (NEW[:400], "cut off"),
        (NEW.replace("Total pot 460", "Total pot 480"), "don't add up"),
        (OLD.replace(", Table 1", ""), "cash game"),
        (OLD.replace("25/50", "50/100"), "not no-limit"),
        (OLD.replace("Player Bo allin", "Player  allin"), "no name"),
        (ots(1, 2)[:-9], "cut off"),
        (ots(float("nan")), "damaged"),
    ],
    ids=range(9),
)
def test_what_cannot_be_trusted_is_skipped(text, reason):
    assert reason in read(text, "file.txt").reason


def test_a_summary_has_payouts_only_once_the_pool_is_paid():
    name = "TS20230203 T4411 E1 NL Hold’em $7.00 + $0.70.ots"
    early, late = read(ots(0, 0, 0), name), read(ots(14, 7, 0), name)
    assert (early.payouts, early.finishes[0].prize) == ((), None)
    assert (late.payouts, late.finishes[2].prize) == ((14, 7), 0)
    assert (late.tournament, late.buy_in) == ("4411", BuyIn(7, 0.7, 0, "USD"))
