import random

import pytest

from trainer.history.hands.hand import Hand
from trainer.history.hands.reading import read_text
from trainer.history.sites.common import amount
from trainer.history.sites.transcript import BuyIn, Finish, Skipped, Summary

STARS = """\
PokerStars Hand #501: Tournament #77, $4+$3+$1 USD Hold'em No Limit - Level IV (50/100) \
- 2024/03/09 7:05:00 CET [2024/03/09 1:05:00 ET]
Table '77 1' 6-max Seat #1 is the button
Seat 1: Ann (1,500 in chips, $3 bounty)
Seat 2: Bob (400 in chips, $4.50 bounty) is sitting out
Seat 3: Dee (800 in chips) out of hand (moved from another table into small blind)
Seat 5: Cyd (2000 in chips, $3 bounty)
Ann: posts the ante 10
Bob: posts the ante 10
Cyd: posts the ante 10
Bob: posts small blind 50
Cyd: posts big blind 100
*** HOLE CARDS ***
Dealt to Ann [Ah Kd]
Ann: raises 1,390 to 1,490 and is all-in
Bob: calls 340 and is all-in
Cyd: folds
Uncalled bet (1100) returned to Ann
*** FLOP *** [2c 7d 9s]
*** TURN *** [2c 7d 9s] [Kh]
*** RIVER *** [2c 7d 9s Kh] [3c]
*** SHOW DOWN ***
Ann: shows [Ah Kd] (a pair of Kings)
Bob: mucks hand
Ann collected 910 from pot
Ann wins $2.25 for eliminating Bob and their own bounty increases by $2.25 to $5.25
Bob finished the tournament in 4th place and received $6.10.
*** SUMMARY ***
Total pot 910 | Rake 0
Seat 2: Bob (small blind) mucked [Qs Qc]
"""
STARS_SUMMARY = """\
PokerStars Tournament #77, No Limit Hold'em
Buy-In: $4.00/$1.00 USD
3 players
Total Prize Pool: $16.00 USD
Tournament started 2024/03/09 7:00:00 CET [2024/03/09 1:00:00 ET]
  1: Cyd (x), y (Korea, Republic of), $10.40 (65%)
  2: Ann [2] (Peru), $5.60 (35%)
  3: Bob (Chad),
  4: Ann (Peru),
You finished in 2nd place.
You made 1 re-entries for a total of $5.00.
You made 2 rebuys for a total of $8.00.
You made 1 addons for a total of $3.00.
"""
GG = """\
Poker Hand #TM88: Tournament #31, Cup #2: No Limit Hold'em, $1M Hold'em No Limit \
- Level9(500/1,000(100)) - 2025/01/02 03:04:05
Table '4' 8-max Seat #2 is the button
Seat 2: Hero (9,000 in chips)
Seat 6: 12345678 (100 in chips)
Hero: posts the ante 100
12345678: posts the ante 100
Hero: posts small blind 500
12345678: posts big blind 0
*** HOLE CARDS ***
Dealt to Hero [5c 4c]
Dealt to 12345678
Uncalled bet (500) returned to Hero
12345678: shows [Td Th]
*** FLOP *** [2c 7d 9s]
*** TURN *** [2c 7d 9s] [Kh]
*** RIVER *** [2c 7d 9s Kh] [Jd]
*** SHOWDOWN ***
12345678 collected 200 from pot
*** SUMMARY ***
Total pot 200 | Rake 0 | Jackpot 0
"""
GG_SUMMARY = """\
Tournament #31, Cup, Late, Hold'em No Limit
Buy-in: $5+$0.8+$4.2
1,204 Players
Total Prize Pool: $11,076.8
Tournament started 2025/01/02 02:00:00
12th : Hero, $1,050.5
You made 2 re-entries and received a total of $1,050.5.
"""


def read(text, name="night.txt"):
    return list(read_text(text, name))


def test_a_pokerstars_hand_is_read_in_full():
    [hand] = read(STARS)
    assert hand.seats == (
        ("Ann", 1500, 2010, "AhKd", 3),
        ("Bob", 400, 0, "QsQc", 4.5),
        ("Cyd", 2000, 1890, "", 3),
    )
    assert (hand.tournament, hand.id, hand.time) == ("77", "501", "2024-03-09T07:05:00")
    assert (hand.hero, hand.blinds, hand.ante, hand.board) == ("Ann", (50, 100), 10, "2c7d9sKh3c")
    assert (hand.buy_in, hand.sitting_out, hand.progressive) == ((4, 1, 3, "USD"), (800,), True)
    assert hand.finishes == (Finish("Ann", None, None, 2.25), Finish("Bob", 4, 6.1))


def test_a_ggpoker_hand_has_all_ins_that_it_does_not_tag():
    [hand] = read(GG)
    assert [(seat.name, seat.end) for seat in hand.seats] == [("Hero", 8900), ("12345678", 200)]
    assert (hand.site, hand.blinds, hand.acts[1].all_in) == ("ggpoker", (500, 1000), True)
    assert hand.title == "Cup #2: No Limit Hold'em, $1M"


@pytest.mark.parametrize("original", ["Ann", "Bob", "Cyd"])
@pytest.mark.parametrize(
    "name",
    ["a: folds", "Seat 1: x", "(9 in chips)", "*** FLOP ***", 'x said, "y', "[Ah]", "é 李", "7"],
)
def test_a_name_can_be_anything(original, name):
    [plain], [hand] = read(STARS), read(STARS.replace(original, name))
    assert [seat[1:] for seat in hand.seats] == [seat[1:] for seat in plain.seats]
    assert (hand.acts, hand.hero_seat) == (plain.acts, 0)
    assert name in [seat.name for seat in hand.seats]


@pytest.mark.parametrize("speaker", ["Bob", "Zed [observer]"])
def test_chat_is_never_read_as_action(speaker):
    chat = "".join(f'{speaker} said, "{line}"\n' for line in STARS.splitlines())
    assert read(STARS.replace("Cyd: folds\n", chat + "Cyd: folds\n")) == read(STARS)


@pytest.mark.parametrize("text", [STARS, GG, STARS_SUMMARY, GG_SUMMARY], ids=range(4))
def test_text_copied_from_a_web_page_reads_the_same(text):
    assert read(text.replace(" - ", " \u2013 ").replace(" ", "\xa0")) == read(text)


def test_a_hand_cut_off_in_mid_line_is_skipped_and_the_next_is_read():
    skipped, hand = read("\r\n\r\n" + STARS[: STARS.index("calls 3")] + STARS)
    assert skipped == Skipped("night.txt:3", "hand 501: the hand is cut off")
    assert hand == read(STARS)[0]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (STARS.replace("Tournament #77, $4+$3+$1 USD", ""), "cash game"),
        (STARS.replace("No Limit", "Limit"), "not no-limit hold'em"),
        (STARS.replace("Hold'em", "6+ Hold'em"), "not no-limit hold'em"),
        (GG.replace("Hold'em No Limit", "Omaha Pot Limit"), "not no-limit hold'em"),
        (STARS_SUMMARY.replace("Hold'em", "Omaha"), "not no-limit hold'em"),
        (STARS.replace("pot 910", "pot 920"), "don't add up"),
        (
            STARS.replace("PokerStars Hand #501: Tournament #77,", "Deal 501, Cup 77,"),
            "doesn't read",
        ),
        ("GAME #5 Version:1 Texas Hold'em NL Tournament", "tracker"),
        (random.Random(1).randbytes(2000).decode("latin-1"), "not text"),
        (" \n", "empty"),
        ("Milk, eggs", "not a hand history"),
    ],
    ids=range(11),
)
def test_what_cannot_be_used_is_skipped_with_the_reason(text, reason):
    [skipped] = read(text)
    assert reason in skipped.reason


def test_a_finished_pokerstars_summary_gives_every_prize():
    [summary] = read(STARS_SUMMARY)
    assert (summary.payouts, summary.buy_in) == ((10.4, 5.6), BuyIn(4, 1, 0, "USD"))
    assert (summary.hero, summary.entries, summary.entrants, summary.extras) == ("Ann", 2, 4, 11)
    assert summary.finishes[:2] == [Finish("Cyd (x), y", 1, 10.4), Finish("Ann", 2, 5.6)]


@pytest.mark.parametrize("instead", ["still playing", "Big Game ticket", "$9.00 (65%)", ""])
def test_a_summary_that_lacks_a_prize_gives_no_payouts(instead):
    [summary] = read(STARS_SUMMARY.replace("$10.40 (65%)", instead))
    assert summary.payouts == ()


def test_a_ggpoker_summary_gives_the_heros_result_alone():
    [summary] = read(GG_SUMMARY)
    assert (summary.title, summary.buy_in) == ("Cup, Late", BuyIn(5, 0.8, 4.2, "USD"))
    assert (summary.entrants, summary.entries, summary.payouts) == (1204, 3, ())
    assert summary.finishes == [Finish("Hero", 12, 1050.5)]


@pytest.mark.parametrize(
    ("text", "number"),
    [("$1,379", 1379), ("432.999 $", 432999), ("1 123 698", 1123698), ("2.797,60", 2797.6)],
)
def test_amounts_are_read_with_any_separators(text, number):
    assert amount(text) == number


def test_damaged_text_never_raises_and_never_makes_or_loses_chips():
    rng = random.Random(6)
    kinds = set()
    for _ in range(2000):
        text = rng.choice([STARS, GG, STARS_SUMMARY, GG_SUMMARY])
        for _ in range(rng.randint(1, 3)):
            at, other = rng.randrange(len(text)), rng.randrange(len(text))
            insert = rng.choice(["", "\n", "0", "9" * 400, ".", "²", text[other : other + 40]])
            text = text[:at] + insert + text[at + rng.choice([0, 1, 1, 30]) :]
        for item in read(text):
            kinds.add(type(item))
            if isinstance(item, Hand):
                assert sum(seat.end - seat.stack for seat in item.seats) == pytest.approx(0)
                assert min(seat.end for seat in item.seats) >= 0
    assert kinds == {Hand, Summary, Skipped}


@pytest.mark.parametrize("seat", ["Bob (small blind)", "Bob(small blind)"])
def test_cards_in_the_summary_are_read_with_or_without_a_space_after_the_name(seat):
    [hand] = read_text(STARS.replace("Bob (small blind)", seat), "hands.txt")
    assert {player.name: player.cards for player in hand.seats}["Bob"] == "QsQc"
