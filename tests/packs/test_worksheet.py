import re

import pytest

from tests.packs.written import call, pack_of
from trainer.game.betting import Betting
from trainer.game.spot import Spot
from trainer.packs.drawing import drawn_table
from trainer.packs.worksheet import write_worksheet
from trainer.reports.markdown import markdown
from trainer.training.explaining.situation import Situation


def test_a_range_has_a_grid_and_no_hand_and_a_decision_has_its_cards(tmp_path):
    pack = pack_of(call("AsJd"), call("KQo", 'ask = "paint"'), top='lesson = "Be **tight**"')
    write_worksheet(pack, path := tmp_path / "sheet.html", with_key=False)
    lesson, decide, paint = path.read_text(encoding="utf-8").split("<section")
    assert "<strong>tight</strong>" in lesson
    assert "with AJo" in decide and "suit-d" in decide and "<td" not in decide
    assert "with KQo" not in paint and "suit-" not in paint and paint.count("<td") == 169


@pytest.mark.parametrize("seats", range(2, 11))
def test_every_seat_is_drawn_clockwise_from_the_hero(seats):
    spot = Spot(range(1000, 1000 + seats), (50, 100), (2, 1))
    drawn = drawn_table(Situation(spot, Betting.of(spot), hero=1)).markup
    assert re.findall(r'"position">([^<]+)', drawn) == [*spot.positions[1:], spot.positions[0]]
    (button,) = (seat for seat in drawn.split('"position">') if "The button" in seat)
    assert button.startswith("SB" if seats == 2 else "BTN")


@pytest.mark.parametrize(
    "text", ["![a](http://b.test/c.png)", "[a](javascript:b)", "<img>", "> 50%"]
)
def test_a_lesson_holds_no_image_link_or_html(text):
    assert set(re.findall(r"<(\w+)", markdown(text).markup)) == {"div", "p"}
