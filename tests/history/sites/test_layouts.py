"""Rooms that borrow a layout, tickets, and the two open standards."""

import json

import pytest

from tests.history.sites.dialect_samples import HANDS, IGNITION, OHH, PHH
from tests.history.test_reading import GG, GG_SUMMARY, STARS, STARS_SUMMARY, read
from trainer.history.sites.common import buy_in, prize
from trainer.history.sites.transcript import BuyIn, Finish, Flag
from trainer.spots.prizes import read_prizes

WEPLAY = STARS.replace("Tournament #77", "Tournament (Owl (Turbo))#77").replace(
    "(50/100)", "(5/10)"
)
CLUB = GG.replace("#TM88", "#tour_88").replace("$1M Hold'em", "$1M NLH")


@pytest.mark.parametrize(
    ("text", "like", "site", "number"),
    [
        (STARS.replace("PokerStars", "Sisal"), STARS, "pokerstars", "77"),
        (STARS.replace("PokerStars", "Owl Poker"), STARS, "owlpoker", "77"),
        (STARS.replace("#77,", "#916-0a1b2c3,"), STARS, "chico", "916-0a1b2c3"),
        (WEPLAY.replace("PokerStars", "Weplay"), STARS, "weplay", "77"),
        (
            WEPLAY.replace("PokerStars", "1WinPoker").replace("$4+$3+$1 USD", "4 $ + 3 $ + 1 $"),
            STARS,
            "1winpoker",
            "77",
        ),
        (GG.replace("#TM88:", "#TM88"), GG, "ggpoker", "31"),
        (GG.replace("Poker Hand", "Natural8 Hand"), GG, "ggpoker", "31"),
        (GG.replace("Poker Hand", "GGPoker Hand"), GG, "ggpoker", "31"),
        (CLUB, GG, "clubgg", "31"),
        (IGNITION.replace("Bovada", "Owl Casino"), IGNITION, "ignition", "90"),
    ],
    ids=range(10),
)
def test_a_layout_is_read_under_any_brand_and_among_other_sites(text, like, site, number):
    [hand], [known] = read(text), read(like)
    assert (hand.site, hand.tournament) == (site, number)
    assert (hand.seats, hand.blinds, hand.buy_in) == (known.seats, known.blinds, known.buy_in)
    others = [HANDS["coinpoker"], STARS]
    assert read("\n".join([others[0], text, others[1]])) == [*read(others[0]), hand, *read(STARS)]


def test_a_borrowed_layout_has_summaries_and_cash_games_too():
    assert read(STARS_SUMMARY.replace("PokerStars", "Sisal")) == read(STARS_SUMMARY)
    cash = STARS.replace("PokerStars", "Weplay").replace("Tournament #77, $4+$3+$1 USD", "")
    assert "cash game" in read(cash.replace("- Level IV ", ""))[0].reason


def test_ignition_has_timed_out_bets_walks_with_no_pot_and_ticket_buy_ins():
    late = IGNITION.replace("All-in(timeout) 340", "Call chip info(timeout) 340")
    assert read(late)[0].seats == read(IGNITION)[0].seats
    folds = "Dealer  [ME] : Folds\nSmall Blind : Folds\n*** SUMMARY ***\nTotal Pot(0)\n"
    walk = IGNITION.partition("Dealer  [ME] : All-in")[0] + folds
    [hand] = read(walk, "HH1 - 2 - MTT - Owl - TT$10-$1 - HOLDEM - NL -Tourney No.90.txt")
    assert [seat.end for seat in hand.seats] == [1490, 340, 2070]
    assert (hand.title, hand.buy_in) == ("Owl", BuyIn(10, 1, 0, "USD"))


@pytest.mark.parametrize(
    ("text", "worth"),
    [
        ("$1.50 Owl Path Step 2 Ticket", 1.5),
        ("Tournament Ticket ($1,050 Step 4)", 1050),
        ("Sunday Million $109 ticket", 109),
        ("$109 Million ticket", 109),
        ("3 x €5 Spin Ticket", 15),
        ("Ticket 12,50€", 12.5),
        ("$3.20 and a $11 ticket", 14.2),
        ("$3.20 + Sunday ticket", None),
        ("$50,000 Gtd ticket", None),
        ("$10K Freeroll ticket", None),
        ("$5 Step to $55 ticket", None),
        ("Step 2 ticket", None),
    ],
)
def test_a_ticket_is_worth_the_price_that_it_states(text, worth):
    assert prize(text) == worth


def test_tickets_count_in_hands_and_in_summaries():
    won = STARS.replace("*** SUMMARY", "Bob wins a '$11 Owl Ticket' ticket\n*** SUMMARY")
    assert read(won)[0].finishes[-1] == Finish("Bob", 4, 17.1)
    [summary] = read(STARS_SUMMARY.replace("$5.60 (35%)", "Tournament Ticket ($5.60 Step 2)"))
    assert summary.payouts == (10.4, 5.6)


def test_thousandths_are_not_thousands():
    assert buy_in("$0.125+$0.105+$0.02").total == 0.25
    assert buy_in("$1.125+$1.125+$0.25").total == 2.5
    assert buy_in("€1.000 + €50").total == 1050
    [summary] = read(GG_SUMMARY.replace("$1,050.5", "$1.625").replace("$5+", "$5.125+"))
    assert (summary.buy_in.prize, summary.finishes[0].prize) == (5.125, 1.625)


def test_a_lobby_may_write_a_run_of_places_with_a_tilde():
    assert read_prizes("1 $90\n2~3 $50\n4 ~ 5 $10").values == (90, 50, 50, 10, 10)


def ots(**fields):
    finishes = [
        {"player_name": "Ann", "finish_position": 1, "prize": 4, "ticket_value": 11},
        {"player_name": "Bob", "finish_position": 2, "still_playing": False, "prize": 0},
    ]
    record = {"site_name": "Owl Poker", "tournament_number": "A-90", "currency": "SEK"}
    record |= {"buyin_amount": 5, "fee_amount": 1, "prize_pool": 15, "hero_player_name": "Ann"}
    return record | {"tournament_finishes_and_winnings": finishes} | fields


def test_a_standard_summary_is_filed_under_its_own_site_with_or_without_its_wrapper():
    record = ots(flags=["SNG", "Progressive-Bounty"], rebuy_cost=5)
    record["tournament_rebuys"] = [{"player_name": "Ann", "rebuys": 1}]
    wrapped, bare = read(json.dumps({"ots": record}, indent=1) + "\n\n" + json.dumps(record))
    assert wrapped == bare
    assert (bare.site, bare.tournament, bare.payouts) == ("owlpoker", "A-90", (15,))
    assert (bare.buy_in, bare.extras) == (BuyIn(5, 1, 0, "SEK"), 5)
    assert bare.flags == (Flag.PROGRESSIVE,)


def test_open_hand_history_says_what_kind_of_game_it_is():
    record = json.loads(OHH)
    record["ohh"]["tournament_info"]["flags"] = ["Push_Or_Fold", "Deep"]
    assert read(json.dumps(record))[0].flags == (Flag.ALL_IN_OR_FOLD,)


def ends(text):
    return {seat.name: seat.end for seat in read(text)[0].seats}


def test_phh_winnings_stand_in_for_cards_that_are_not_shown():
    hidden = PHH.replace("p1 sm QsQc", "p1 sm ????")
    assert ends(hidden + "winnings = [0, 0, 910]") == ends(PHH)


@pytest.mark.parametrize(("trimming", "won"), [("false", 24), ("true", 12)])
def test_phh_says_whether_a_short_ante_wins_whole_ones(trimming, won):
    play = '"d dh p1 KsKh", "d dh p2 7s2h", "d dh p3 AhAd", "p1 f", "d db 2c8dTs", "d db 4h", '
    short = PHH.partition("starting_stacks")[0] + "starting_stacks = [400, 2000, 4]\n"
    short += f'actions = [{play}"d db 3c"]\nante_trimming_status = {trimming}\n'
    assert ends(short)["Player 3"] == won


@pytest.mark.parametrize(
    ("keys", "is_cash"),
    [
        ('currency = "USD"', True),
        ('currency_symbol = "$"', True),
        ('event = "Friday cash game"', True),
        ('currency = "USD"\nlevel = 3', False),
        ('event = "Friday"', False),
    ],
)
def test_phh_cash_hands_are_skipped(keys, is_cash):
    assert ("cash game" in getattr(read(PHH + keys)[0], "reason", "")) == is_cash


def test_phh_keys_come_in_any_order_and_an_event_is_of_one_evening():
    days = [(2, "23:50:00"), (3, "00:10:00"), (9, "20:00:00")]
    tables = [
        f'hand = {day}\nevent = "Weekly"\nyear = 2025\nmonth = 3\nday = {day}\ntime = {time}\n{PHH}'
        for day, time in days
    ]
    hands = read("".join(f"[{at}]\n{table}\n" for at, table in enumerate(tables)))
    assert [hand.id for hand in hands] == ["2", "3", "9"]
    assert hands[0].tournament == hands[1].tournament != hands[2].tournament
    assert read("\n".join(tables)) == hands
