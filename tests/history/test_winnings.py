from dataclasses import replace

import pytest
from pytest import approx

from tests.history.showdowns import totalled
from tests.packs.handed_in import keep_results
from trainer.history.tournaments.listing import read_tournaments
from trainer.history.winnings.charts import text_chart
from trainer.history.winnings.report import omissions, returns
from trainer.store.database import Database


@pytest.fixture
def tournaments():
    keep_results()
    with Database.open() as database:
        return read_tournaments(database)


def test_fees_are_deducted_and_currencies_kept_apart(tournaments):
    winnings = totalled(tournaments)
    dollars, euros = winnings.series
    assert dollars.actual == approx([0, 92.24, -11.76])
    assert dollars.adjusted == approx([0, 23.24, -0.61], abs=0.01)
    assert (euros.currency, euros.actual, euros.adjusted) == ("EUR", [0, -12], [0, -12])
    assert winnings.incomplete == [("pokerstars tournament 4", "left out: unknown result")]


def test_shares_are_never_added_to_money(tournaments):
    winnings = totalled([replace(tournaments[0], payouts=(100,), in_money=False)])
    assert winnings.series[0].adjusted == winnings.series[0].actual
    assert "shares" in winnings.incomplete[0].reason


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"final_hands": frozenset()}, "everyone left"),
        ({"payouts": None, "payouts_source": "unknown"}, "payouts"),
    ],
)
def test_an_all_in_needs_a_final_table_and_payouts(tournaments, change, reason):
    winnings = totalled([replace(tournaments[0], **change)])
    (skipped,) = winnings.skipped
    assert not winnings.all_ins
    assert reason in skipped.reason


@pytest.mark.parametrize("prize", [0, 104, 104.01, 200, 9e9])
def test_the_chart_keeps_to_its_room_and_ends_at_the_total(tournaments, prize):
    (series,) = totalled([replace(tournaments[0], prize=prize, hands=())]).series
    *rows, _ = lines = text_chart(series, 78, 12)
    assert len(lines) <= 12
    assert max(map(len, lines)) == 78
    levels = {float(row.split("|")[0].replace(",", "")): row for row in rows}
    assert levels[min(levels, key=lambda level: abs(level - prize + 104))][77] in "━┏┗"


def test_the_chart_is_drawn_in_letters_where_the_terminal_has_no_lines(tournaments, monkeypatch):
    dollars = totalled(tournaments).series[0]
    assert {"━", "─"} <= set("".join(text_chart(dollars, 78, 12)[:-1]))
    monkeypatch.setenv("PUSHFOLD_ASCII", "1")
    drawn = "".join(text_chart(dollars, 78, 12)[:-1])
    assert drawn.isascii()
    assert {"*", "o"} <= set(drawn)


def test_roi_is_profit_over_cost_and_the_rate_counts_known_cashes(tournaments):
    dollars = totalled(tournaments).series[0].to_json()
    figures = [dollars[key] for key in ("count", "roi", "adjusted_roi", "in_the_money")]
    assert figures == approx([2, -11.76 / 208, -0.61 / 208, 0.5], abs=1e-4)
    free = [replace(tournaments[0], cost=0, cashed=cashed) for cashed in (True, None)]
    (series,) = totalled(free).series
    assert returns(series) == "No ROI, as nothing was paid. In the money: 1 of 1 known (100.0%)."


def test_all_ins_that_are_not_adjusted_are_counted_and_not_listed(tournaments):
    winnings = totalled([replace(tournaments[0], final_hands=frozenset())] * 30)
    (sheet,) = omissions(winnings)
    assert sheet.title == "30 all-ins not adjusted"
    assert sheet.notes == ["30: the table is not known to hold everyone left"]
    assert len(winnings.to_json()["skipped"]) == 30
