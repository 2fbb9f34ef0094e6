import re

import pytest

from tests.history.sites.prose_samples import POKER888, POKER888_SUMMARY, ends, only
from trainer.history.sites import common
from trainer.history.sites.transcript import BuyIn, Finish

ENDS = {"Ines": 18000, "Olaf": 0, "Tam": 7000}


def test_the_header_is_read_with_the_day_first():
    hand = only(POKER888)
    assert (hand.tournament, hand.id, hand.time) == ("660001", "770001", "2021-03-09T21:04:05")
    assert (hand.hero, hand.blinds, hand.table_size) == ("Olaf", (500, 1000), 9)
    assert hand.buy_in == BuyIn(2.7, 0.3, 0, "USD")


@pytest.mark.parametrize("collected", ["11,000", "18,000"])
def test_the_uncalled_bet_may_be_in_what_is_collected_or_not(collected):
    assert ends(POKER888.replace("11,000", collected)) == ENDS


@pytest.mark.parametrize("form", [r"\1.\2 $", r"\1 \2", "\\1\xa0\\2\xa0€", r"€\1\2"])
def test_thousands_are_read_in_any_locale(form):
    assert ends(re.sub(r"\$(\d+),(\d{3})", form, POKER888)) == ENDS


@pytest.mark.parametrize("brand", ["Cassava ", "888.es BLAST ", ""])
def test_any_brand_or_none_is_888(brand):
    assert only(POKER888.replace("888poker ", brand)).site == "888poker"


def localised(ten, suits):
    table = str.maketrans("Tcdhs", ten + suits)
    return re.sub(r"\b[2-9TJQKA][cdhs]\b", lambda card: card[0].translate(table), POKER888)


@pytest.mark.parametrize("suits", ["tdcp", "poce"])
def test_spanish_and_portuguese_cards_are_translated(suits):
    assert only(localised("D", suits)) == only(POKER888)


def test_cards_in_an_unknown_language_are_left_unknown():
    hand = only(localised("T", "wxyz"))
    assert (hand.board, {player.cards for player in hand.seats}) == ("", {""})
    assert {player.name: player.end for player in hand.seats} == ENDS


def test_a_forced_all_in_written_as_antes_is_read():
    text = re.sub(
        r"Olaf posts small.*Tam folds\n",
        "Ines posts ante [$12,000]\nOlaf posts ante [$5,000]\n",
        POKER888.replace("$500/$1,000", "$31,000.40/$0").replace("11,000", "10,000"),
        flags=re.S,
    )
    assert ends(text) == {"Ines": 17000, "Olaf": 0}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (POKER888.replace("No Limit", "Fix Limit"), common.OTHER_VARIANT),
        (re.sub("Tournament .*", "Table Oslo 6 Max (Real Money)", POKER888), common.CASH_GAME),
        (POKER888[:450], common.CUT_OFF),
    ],
    ids=["limit", "cash", "cut off"],
)
def test_what_is_not_a_whole_holdem_tournament_hand_is_skipped(text, reason):
    assert only(text).reason == reason


def test_a_summary_gives_the_result_and_the_cost_of_rebuys():
    summary = only(POKER888_SUMMARY)
    assert (summary.tournament, summary.entrants, summary.extras) == ("660001", 310, 7.4)
    assert summary.finishes == [Finish("Olaf", 4, 1061.2)]


def test_a_freeroll_in_any_language_takes_the_currency_of_its_prize():
    summary = only(POKER888_SUMMARY.replace("$2.70 + $0.30", "Gratis"))
    assert summary.buy_in == BuyIn(0, 0, 0, "USD")
