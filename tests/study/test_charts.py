import pytest

from trainer.cards.hands import HAND_INDEX
from trainer.game.spot import Spot
from trainer.spots.opponents import with_locks
from trainer.study.chart_files import save_html
from trainer.study.charts import Book, Page, fill

# HoldemResources' heads-up chart (holdemresources.net/hune): the deepest stack for each hand.
PUSH = {"K2o": 11.6, "Q5o": 8.9, "J7o": 8.5, "96o": 5.2, "Q2s": 12.7, "72o": 1.6, "T9o": 20}
CALL = {"K2o": 8.1, "Q5o": 6.8, "T7o": 5.5, "96o": 4.2, "J3s": 5.8, "K5o": 10.2, "J8s": 10.6}


@pytest.fixture(scope="module")
def heads_up():
    *_, book = fill(Book(Spot((900, 4000), (50, 100), (1,))))
    return book


@pytest.mark.parametrize(("page", "published"), [(Page(0), PUSH), (Page(1, 0), CALL)])
def test_heads_up_charts_agree_with_holdem_resources(heads_up, page, published):
    charts = heads_up.by_depth(page)
    assert list(charts) == list(heads_up.depths)
    for hand, deepest in published.items():
        for depth, chart in charts.items():
            # The published chart is simplified at its boundaries.
            if abs(depth - deepest) > 0.6:
                assert round(chart.node.frequency[HAND_INDEX[hand]]) == (depth < deepest), hand


def test_with_kept_stacks_only_the_charted_seat_has_the_depth():
    *_, book = fill(Book(Spot((24, 8, 18), (1, 2), (65, 35)), equal_stacks=False, depths=[5]))
    assert [book.by_depth(each)[5].spot.stacks for each in book.pages] == [
        (10, 8, 18),
        (24, 10, 18),
        (24, 10, 18),
        (24, 8, 10),
        (24, 8, 10),
    ]


def test_the_table_as_it_stands_prints_its_lock_and_no_more_than_two_pages_of_rules(tmp_path):
    spot = with_locks(Spot((8, 14, 6, 20, 11, 9, 12), (0.5, 1), (65, 35)), ["BB:UTG=QQ+"])
    (book,) = fill(Book(spot, depths=()))
    assert {chart.spot for chart in book.charts} == {spot}
    save_html(book, tmp_path / "charts.html")
    page = (tmp_path / "charts.html").read_text(encoding="utf-8")
    assert page.count("<section") == 20 < len(book.charts)
    assert page.count("first in</h2>") == 6
    assert page.count("This gives up") == 19 and "Call: QQ+" in page
