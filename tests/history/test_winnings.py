from dataclasses import replace

import pytest
from pytest import approx

from tests.packs.handed_in import keep_results
from trainer.history.tournaments.listing import read_tournaments
from trainer.history.winnings.report import text_chart
from trainer.history.winnings.totals import all_ins, net_winnings
from trainer.store.database import Database


@pytest.fixture
def tournaments():
    keep_results()
    with Database.open() as database:
        return read_tournaments(database)


def test_fees_are_deducted_and_currencies_kept_apart(tournaments):
    winnings = net_winnings(tournaments)
    dollars, euros = winnings.series
    assert dollars.actual == approx([0, 92.24, -11.76])
    assert dollars.adjusted == approx([0, 23.24, -0.61], abs=0.01)
    assert (euros.currency, euros.actual, euros.adjusted) == ("EUR", [0, -12], [0, -12])
    assert winnings.incomplete == [("pokerstars tournament 4", "left out: unknown result")]


def test_shares_are_never_added_to_money(tournaments):
    winnings = net_winnings([replace(tournaments[0], payouts=(100,), in_money=False)])
    assert winnings.series[0].adjusted == winnings.series[0].actual
    assert "shares" in winnings.incomplete[0].reason


@pytest.mark.parametrize(
    ("change", "reason"),
    [({"final_hands": frozenset()}, "everyone left"), ({"payouts": None}, "payouts")],
)
def test_an_all_in_needs_a_final_table_and_payouts(tournaments, change, reason):
    valued, (skipped,) = all_ins([replace(tournaments[0], **change)])
    assert not valued
    assert reason in skipped.reason


@pytest.mark.parametrize("prize", [0, 104, 104.01, 200, 9e9])
def test_the_chart_keeps_to_its_room_and_ends_at_the_total(tournaments, prize):
    (series,) = net_winnings([replace(tournaments[0], prize=prize, hands=())]).series
    *rows, _ = lines = text_chart(series, 78, 12)
    assert len(lines) <= 12
    assert max(map(len, lines)) == 78
    levels = {float(row.split("|")[0].replace(",", "")): row for row in rows}
    assert levels[min(levels, key=lambda level: abs(level - prize + 104))][77] == "#"
