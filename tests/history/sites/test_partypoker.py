import re

import pytest

from tests.history.sites.prose_samples import PARTY, PARTY_EXPORT, ends, only
from trainer.history.sites import common
from trainer.history.sites.transcript import BuyIn, Finish

ENDS = {"Uma": 13250, "Vic": 0, "Wes": 5750}


def test_unprinted_blinds_are_those_of_the_level_in_the_body():
    assert only(PARTY).blinds == (600, 1200)
    assert ends(PARTY) == ENDS


def test_printed_blinds_give_the_same_hand():
    posts = "Vic posts small blind [600].\nWes posts big blind [1,200].\n** Dealing down"
    assert only(PARTY.replace("** Dealing down", posts)) == only(PARTY)


def test_a_classic_hand_gives_its_tournament_and_result():
    hand = only(PARTY)
    assert (hand.site, hand.tournament, hand.title) == ("partypoker", "440001", "Night Owl")
    assert (hand.time, hand.buy_in) == ("2010-03-09T21:04:05", BuyIn(20, 2, 0, "USD"))
    assert hand.finishes == (Finish("Vic", 3, 24.5),)


def test_a_place_in_the_thousands_with_no_prize_is_read():
    text = PARTY.replace("3 place and received $24.50 USD", "1 204.")
    assert only(text).finishes == (Finish("Vic", 1204, 0),)


def test_an_export_gives_takings_and_cards_in_its_balances():
    hand = only(PARTY_EXPORT)
    assert (hand.tournament, hand.id, hand.time) == ("330001", "1615abc9", "2021-03-09T21:04:05")
    assert [(player.end, player.cards) for player in hand.seats] == [
        (4000125, "Ad5d"),
        (0, "KhQh"),
        (1900000, ""),
    ]


def test_a_bet_printed_a_chip_short_is_put_right_by_the_players_total():
    assert only(PARTY_EXPORT.replace("(850125)", "(850124)")) == only(PARTY_EXPORT)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("(850125)", "(850100)"), ("balance 1900000", "balance 1900001"), (": 1900250", ": 1900290")],
)
def test_an_export_that_disagrees_with_itself_is_skipped(right, wrong):
    assert "hand 1615abc9: " in only(PARTY_EXPORT.replace(right, wrong)).reason


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (PARTY.replace("NL Texas", "FL Texas"), common.OTHER_VARIANT),
        (PARTY_EXPORT.replace("Texas Holdem", "Omaha Hi"), common.OTHER_VARIANT),
        (re.sub(r"Tourney |\(MTT.*\) ", "", PARTY_EXPORT), common.CASH_GAME),
        (PARTY[:600], common.CUT_OFF),
    ],
    ids=["limit", "omaha", "cash", "cut off"],
)
def test_what_is_not_a_whole_holdem_tournament_hand_is_skipped(text, reason):
    assert only(text).reason == reason


def test_takings_rounded_to_seven_digits_do_not_make_or_lose_chips():
    text = PARTY_EXPORT.replace("3000000", "40000001").replace("4000125", "41000128")
    assert ends(text) == {"Hero": 41000126, "Player2": 0, "Player3": 1900000}


def test_a_jackpot_table_with_no_name_is_titled_from_the_header():
    text = re.sub(r"(?m)^Table .*?(?=\(\d)", "Table ", PARTY_EXPORT)
    text = re.sub(r"\(\w+ Tournament #", "(SNG JackPot Tournament #", text)
    assert only(text).title == "SNG JackPot"
