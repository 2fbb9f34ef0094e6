"""The page fits a phone, and takes only the touches that are meant."""

from itertools import combinations

from playwright.sync_api import expect

from tests.packs.browser.student import EVERY_WAY, PHONE, painted, press, swipe, tap, wake
from tests.packs.written import pack_file
from trainer.game.action import Action
from trainer.game.betting import Betting
from trainer.game.spot import Spot
from trainer.packs.drawing import drawn_table
from trainer.reports import html
from trainer.training.explaining.situation import Situation


def test_no_seat_of_a_crowded_table_hides_another_or_leaves_the_phone(browser):
    spot = Spot([12_345_000] * 10, (50_000, 100_000), (9000, 5000), bounties=[1250] * 10)
    betting = Betting.of(spot)
    for _ in range(9):
        betting = betting.after(Action("all-in", 12_345_000))
    table = drawn_table(Situation(spot, betting, 9, "AsKd"))
    page = browser.new_page(**PHONE)
    page.set_content(html.page("", table, html.tag("div", table, style="in-chips")))
    boxes = page.locator(".plate, .bet, .cards, .pot > *").evaluate_all(
        "parts => parts.map(part => part.getBoundingClientRect().toJSON())"
    )
    page.close()
    assert min(box["left"] for box in boxes) >= 0 and max(box["right"] for box in boxes) <= 390
    for one, other in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert min(across, down) <= 0


def test_a_range_is_painted_only_on_purpose_and_every_step_can_be_undone(visit, tmp_path):
    page = visit(pack_file(tmp_path, *EVERY_WAY[:2]), **PHONE)
    press(page, "Space", "f")
    felt = "goOn(); getComputedStyle(document.getElementById('hand-AA')).pointerEvents"
    assert page.evaluate(felt) == "none"
    expect(page.get_by_role("button", name="Done")).to_be_in_viewport(ratio=1)
    wake(page)
    box = page.locator("#hand-QQ").bounding_box()
    swipe(page, *((box["x"] + 9 + step, box["y"] + 9 - 25 * step) for step in range(7)))
    page.wait_for_function("() => scrollY > 50")
    expect(painted(page)).to_have_count(0)
    page.locator("#hand-72o").tap()
    tap(page, "More hands")
    expect(painted(page)).to_have_text(["AA", "KK", "QQ", "72o"])
    for name in ("Clear", "Undo", "Undo"):
        tap(page, name)
    expect(painted(page)).to_have_text(["72o"])


def test_a_full_knockout_table_leaves_the_cards_and_the_question_in_view(visit, tmp_path):
    seats = 10
    spot = (
        f"stacks = {[2600 + 100 * seat for seat in range(seats)]}\nbounties = {[25] * seats}\n"
        'payouts = [500, 300, 200, 120, 90, 70, 55, 45, 35]\nhero = "UTG"\nhand = "AJo"'
    )
    page = visit(pack_file(tmp_path, spot, top='mode = "exam"'), **PHONE)
    tap(page, "Start")
    cards, prompt, dock = (
        page.locator(f"#card {part}").bounding_box() for part in (".cards", ".prompt", ".dock")
    )
    assert cards["y"] + cards["height"] <= prompt["y"] <= dock["y"] - prompt["height"]
    assert dock["y"] + dock["height"] <= 664
