import pytest

from tests.history.sites.prose_samples import WINAMAX, WINAMAX_SUMMARY, ends, only
from trainer.history.sites import common
from trainer.history.sites.transcript import BuyIn, Finish


def test_an_uncalled_shove_comes_back_as_a_side_pot():
    assert ends(WINAMAX) == {"Zoe": 2500, "Zoe calls": 3220, "Marc": 2380}


def test_the_header_and_table_name_give_the_tournament():
    hand = only(WINAMAX)
    assert (hand.site, hand.tournament, hand.title) == ("winamax", "5550001", "Soirée (bis)")
    assert (hand.time, hand.hero, hand.board) == ("2021-03-09T21:04:05", "Marc", "2d7cJs4h9s")
    assert (hand.blinds, hand.ante, hand.table_size) == ((100, 200), 20, 6)
    assert [player.bounty for player in hand.seats] == [2, 3.5, 2]
    assert hand.progressive


@pytest.mark.parametrize(
    ("printed", "buy_in"),
    [
        ("4,60€ + 0,40€", BuyIn(4.6, 0.4, 0, "EUR")),
        ("4.60-0.40", BuyIn(4.6, 0.4, 0, "EUR")),
        ("Gratuit", BuyIn(0, 0, 0, "EUR")),
        ("Ticket only", None),
    ],
)
def test_every_wording_of_the_buy_in_is_read(printed, buy_in):
    assert only(WINAMAX.replace("4,60€ + 0,40€", printed)).buy_in == buy_in


def test_an_abbreviated_total_is_checked_to_its_last_digit():
    assert ends(WINAMAX.replace("pot 5720", "pot 5.72k")) == ends(WINAMAX)
    assert "don't add up" in only(WINAMAX.replace("pot 5720", "pot 5.76k")).reason


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (WINAMAX.replace("Holdem no limit", "Omaha pot limit"), common.OTHER_VARIANT),
        (WINAMAX.replace('Tournament "Soirée (bis)"', "CashGame"), common.CASH_GAME),
        (WINAMAX[:700], common.CUT_OFF),
        (WINAMAX_SUMMARY.replace("holdem-no-limit", "omaha-pot-limit"), common.OTHER_VARIANT),
    ],
    ids=["omaha", "cash", "cut off", "omaha summary"],
)
def test_what_is_not_a_whole_holdem_tournament_hand_is_skipped(text, reason):
    assert only(text).reason == reason


def test_a_summary_keeps_bounties_apart_from_cash_and_tickets():
    summary = only(WINAMAX_SUMMARY)
    assert summary.buy_in == BuyIn(2, 0.4, 2.6, "EUR")
    assert (summary.tournament, summary.entrants, summary.prize_pool) == ("5550001", 80, 160)
    assert summary.finishes == [Finish("Marc", 3, 23.25, 7.1)]


@pytest.mark.parametrize("prize", ["Grande Finale 100K Stade 2", "Ticket 500€"])
def test_a_prize_with_no_believable_value_is_unknown(prize):
    text = WINAMAX_SUMMARY.replace("18.25€ + Ticket 5€ + Bounty 7.10€", prize)
    assert only(text).finishes[0].prize is None


def test_re_entries_become_one_summary_and_a_repeated_block_is_not_one():
    first = WINAMAX_SUMMARY.replace(": 80", ": 61").replace("3rd", "55th")
    first = first.replace("18.25€ + Ticket 5€ + Bounty 7.10€", "Bounty 1€")
    summary = only(first + WINAMAX_SUMMARY + WINAMAX_SUMMARY)
    assert (summary.entries, summary.entrants) == (2, 80)
    assert summary.finishes == [Finish("Marc", 3, 23.25, 8.1)]


def test_rebuys_and_add_ons_cost_their_fees_too():
    extras = "Rebuy cost : 4€ + 1€\nAddon cost : 2€ + 0€\nYour rebuys : 3\nYour addons : 1\n"
    assert only(WINAMAX_SUMMARY + extras).extras == 17
