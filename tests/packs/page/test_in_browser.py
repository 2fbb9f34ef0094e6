"""The students' page in Chromium, from the first tap to the coach's report."""

import json
import os
import re
import shutil
from itertools import combinations
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.packs.written import call, pack_file
from trainer.cards.hands import HANDS
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.game.action import Action
from trainer.game.betting import Betting
from trainer.game.spot import Spot
from trainer.packs.classes.chat import parts_in, unpack
from trainer.packs.classes.result import parse_result
from trainer.packs.dealing import deal_item
from trainer.packs.drawing import drawn_table
from trainer.packs.library import open_pack
from trainer.packs.page.document import write_page
from trainer.reports import html
from trainer.training.drill.verdict import Verdict
from trainer.training.explaining.situation import Situation
from trainer.training.ways.prepare import prepare

expect.set_options(timeout=20_000)

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
# Otherwise each window starts processes for an address bar that nobody sees. This list of features
# replaces Playwright's own, so it repeats those that would use the network.
LEAN = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-features=MediaRouter,DialMediaRouteProvider,OptimizationHints,Translate,"
    "PaintHolding,SpareRendererForSitePerProcess,PreloadTopChromeWebUI,InitialWebUI,"
    "WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
]
MARKUP = "</script></template><img src=x onerror=alert(1)><!-- $title"
FIRST_IN = 'stacks = [5200, 2600, 3900, 3000]\nhero = "BTN"\nask = "estimate"\n'
EVERY_WAY = (
    call("AA", f'note = "**Aces** {MARKUP}"'),
    call("", 'ask = "paint"'),
    call("AJo", 'ask = "estimate"'),
    call("KTo", 'ask = "change"'),
)
FOLD_AND_FEEL_NEXT = """document.querySelector("button.fold").click();
    getComputedStyle(document.getElementById("next")).pointerEvents"""
REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("refused", "SecurityError") } })"""


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if chromium is None:
        give_up = pytest.fail if os.environ.get("PUSHFOLD_NEED_BROWSER") else pytest.skip
        give_up("the students' page is not tested in a browser: chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=LEAN)


@pytest.fixture
def visit(browser):
    """Open a pack's page. An error in its script, or anything that it fetches, fails the test."""
    faults, contexts = [], []

    def open_page(pack_path, before="", **device):
        path = pack_path.with_suffix(".html")
        if not path.exists():
            write_page(open_pack(str(pack_path)), path)
        contexts.append(browser.new_context(reduced_motion="reduce", offline=True, **device))
        page = contexts[-1].new_page()
        page.add_init_script(before)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda sent: sent.url == path.as_uri() or faults.append(sent.url))
        page.goto(path.as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def tap(page, name):
    # Skip the moment for which a new button is deaf.
    page.evaluate("document.getAnimations().forEach(each => each.finish())")
    page.get_by_role("button", name=re.compile(f"^{name}")).tap()


def drag_finger(page, first, last):
    page.locator(f"#hand-{last}").scroll_into_view_if_needed()
    boxes = (page.locator(f"#hand-{hand}").bounding_box() for hand in (first, last))
    start, end = ([{"x": box["x"] + 12, "y": box["y"] + 12}] for box in boxes)
    screen = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", start), ("touchMove", end), ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def painted(page):
    return page.locator("td[aria-selected=true]")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def saved(page, folder):
    page.get_by_label("Your name").fill("José García")
    with page.expect_download() as download:
        press(page, "Enter")
    path = folder / "in" / download.value.suggested_filename
    download.value.save_as(path)
    return path


def responses(text):
    pasted, _ = unpack((None, part) for part in parts_in(text))
    result = parse_result(pasted[0][1] if pasted else text)
    return [{each.question: each.response for each in one.answers} for one in result.attempts]


def graded(run, pack_path):
    ran = run("pack", "report", pack_path, pack_path.parent / "in", "--json")
    assert ran.exit_code == 0, ran.stderr
    report = json.loads(ran.stdout)
    assert report["notices"] == []
    (student,) = report["students"]
    return student


def task_of(pack_path, index):
    return prepare(deal_item(open_pack(str(pack_path)), index))


def test_practice_by_touch_gives_the_verdicts_that_the_report_does(visit, run, tmp_path):
    path = pack_file(tmp_path, *EVERY_WAY, top=f'author = "{MARKUP}"\nlesson = "{MARKUP}"')
    page = visit(path, color_scheme="dark", **PHONE)
    expect(page.locator("#lesson .lesson")).to_have_text(MARKUP)
    tap(page, "Start")
    assert fits(page)
    tap(page, "Fold")
    expect(page.locator(".verdict")).to_contain_text("Blunder")
    expect(page.locator(".feedback .lesson")).to_have_text(f"Aces {MARKUP}")
    expect(page.locator(".held.always")).to_have_text("AA")
    assert fits(page)
    page.reload()
    tap(page, "Next")

    expect(page.locator("#card .card")).to_have_count(0)
    tap(page, "Done")
    expect(page.get_by_role("alert")).to_contain_text("Paint a hand first")
    drag_finger(page, "AA", "77")
    page.locator("#hand-AKs").tap()
    page.reload()
    expect(painted(page)).to_have_text(["AA", "AKs", "KK", "QQ", "JJ", "TT", "99", "88", "77"])
    assert fits(page)
    tap(page, "Done")
    expect(page.locator("td.tight").first).to_have_text("AQs")
    tap(page, "Next")

    page.get_by_label("Estimate").fill("lots")
    tap(page, "Answer")
    expect(page.get_by_role("alert")).to_contain_text("isn't a number")
    page.get_by_label("Estimate").fill("1,5")
    tap(page, "Answer")
    tap(page, "Next")
    tap(page, "Yes")
    tap(page, "See your result")
    assert fits(page)

    file = saved(page, tmp_path)
    assert file.name == "result-week-one-josé-garcía.json"
    (given,) = responses(file.read_text(encoding="utf-8"))
    assert (given[1], Range(given[2]), given[4]) == ("fold", Range("77+, AKs"), "flips")
    assert float(given[3].rstrip("%")) == 1.5
    student = graded(run, path)
    assert (student["name"], student["finished"]) == ("José García", True)
    signs = page.locator("#answers b").all_inner_texts()
    assert [number for number, sign in enumerate(signs, 1) if sign == "✕"] == student["wrong"]
    expect(page.locator("#score-note")).to_contain_text(f"{student['lost_bb']:.2f} bb")


def test_an_exam_by_keyboard_with_no_storage_is_handed_in_by_chat(visit, run, tmp_path):
    path = pack_file(tmp_path, *EVERY_WAY, top='mode = "exam"')
    page = visit(path, REFUSE_STORAGE, permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator("#unkept")).to_be_visible()
    press(page, "Space", "f", "z")
    expect(page.get_by_role("button", pressed=True)).to_contain_text("Fold")
    press(page, "a", "+", "0", "Space", "Shift+ArrowRight", "ArrowDown", "Space")
    page.reload()
    expect(painted(page)).to_have_text(["AA", "AKs", "KK"])
    press(page, "Enter", "2", "Enter", "n", "c")
    expect(page.get_by_role("status")).to_have_text("Type your name first.")
    page.keyboard.type("Ann Cole")
    press(page, "Tab", "c")
    expect(page.get_by_role("status")).to_contain_text("Copied")
    message = page.evaluate("navigator.clipboard.readText()")
    (given,) = responses(message)
    assert (given[1], given[2], given[4]) == ("all-in", "AA,AKs,KK", "stays")
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "chat.txt").write_text(
        f"[21:04] Ann: {message}\nCoach: ok", encoding="utf-8"
    )
    student = graded(run, path)
    assert (student["name"], student["answered"]) == ("Ann Cole", 4)
    assert 1 not in student["wrong"]


def test_a_shuffled_attempt_keeps_its_order_and_each_attempt_is_handed_in(visit, run, tmp_path):
    hands = ["AA", "KK", "QQ", "72o", "32o", "42o"]
    path = pack_file(tmp_path, *map(call, hands), top='order = "shuffled"')
    page = visit(path, "let last = 1; Math.random = () => last /= 2")
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Space")
    expect(page.locator(".prompt")).to_contain_text("42o")
    assert page.evaluate(FOLD_AND_FEEL_NEXT) == "none"
    # A key that is held down goes on once, and doesn't skip the next verdict.
    page.keyboard.down("Space")
    press(page, "f")
    page.keyboard.down("Space")
    page.keyboard.up("Space")
    expect(page.locator(".verdict")).to_be_visible()
    later = page.context.new_page()
    later.goto(page.url)
    press(later, "Space", "f")
    expect(page.locator("#count")).to_have_text("Question 3 of 6")
    expect(page.locator(".verdict")).to_be_visible()  # The other tab's answer arrives after it.
    later.close()
    press(page, *["Space", "a"] * 3, "Space")
    expect(page.locator("#score")).to_have_text("6 of 6 right (100%)")
    press(page, "n", "a", "v")
    assert [len(each) for each in responses(saved(page, tmp_path).read_text("utf-8"))] == [6, 1]
    assert [each["wrong"] for each in graded(run, path)["attempts"]] == [[], [6]]
    press(page, "Delete")
    page.reload()
    expect(page.locator("#start span")).to_have_text("Start")


def test_ranges_and_estimates_are_marked_as_python_marks_them(visit, tmp_path):
    seats = [FIRST_IN.replace("BTN", seat) for seat in ("CO", "BTN", "SB")]
    estimates = [*seats, *(call(hand, 'ask = "estimate"') for hand in ("AA", "A7s", "KQo", "55"))]
    path = pack_file(tmp_path, call("", 'ask = "paint"'), *estimates)
    page, rng = visit(path), Random(1)

    def agree(index, task, response, meant):
        mark = page.evaluate("([i, text]) => markOf(pack.questions[i], text)", [index, response])
        verdict = Verdict(task, meant)
        assert (mark["correct"], mark["cost"]) == (verdict.correct, pytest.approx(verdict.cost_bb))
        assert int(mark["words"]["score"][:-1]) == round(100 * verdict.mark.credit)

    paint, units = task_of(path, 0), set()
    for top in (0, 4, 7, 8, 10, 100):
        hands = [hand for hand, is_in in zip(HANDS, Range.top(top).by_hand, strict=True) if is_in]
        text = ",".join(hands) or "none"
        agree(0, paint, text, text)
    tidy = "([i, text]) => { try { return tidyEstimate(text, pack.questions[i]) } catch {} }"
    for index in range(1, len(estimates) + 1):
        task = task_of(path, index)
        figure = task.figure
        units.add(figure.unit)
        near = [f"{abs(figure.value + rng.uniform(-1, 1) * figure.far):.2f}" for _ in range(3)]
        for typed in (*near, "0.6", "25%", "$20", "101", "101%", "-3", "", "1.2.3"):
            response = page.evaluate(tidy, [index, typed])
            if response is None:
                with pytest.raises(InputError):
                    task.read(typed)
            else:
                assert task.read(response) == pytest.approx(task.read(typed))
                agree(index, task, response, typed)
    assert units == {"money", "percent", "ratio"}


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


@pytest.mark.parametrize("mode", ["practice", "exam"])
def test_a_pack_with_raises_has_every_action(visit, run, tmp_path, mode):
    facing = 'stacks = [6000, 6000]\npayouts = [1]\nhero = "BB"\nline = "SB raise 4bb"\n'
    spots = f'{facing}hand = "AA"', f'{facing}hand = "T8s"\nask = "paint"'
    path = pack_file(tmp_path, *spots, top=f'mode = "{mode}"')
    page = visit(path, **PHONE)
    press(page, "Space")
    assert page.locator(".ask button").count() == len(task_of(path, 0).explanation.question.options)
    assert fits(page)
    press(page, "c")
    verdict, paint = Verdict(task_of(path, 0), "call"), task_of(path, 1)
    if mode == "practice":
        expect(page.locator(".verdict")).to_have_text(verdict.label + verdict.headline)
        expect(page.get_by_text(verdict.why)).to_be_visible()
        expect(page.locator("td.held")).to_have_attribute("data-letters", re.compile("^[CRS]"))
        press(page, "Space")
    else:
        assert "T8s" not in page.locator("#pack").text_content().split('"questions"')[1]
    expect(page.locator(".prompt")).to_contain_text(paint.ask)
    press(page, "ArrowDown", "Space", "Enter", "v")
    saved(page, tmp_path)
    lost = verdict.cost_bb + paint.mark("AKo").cost_bb
    assert graded(run, path)["lost_bb"] == pytest.approx(lost)
