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
from trainer.packs.classes.roster import parse_roster
from trainer.packs.dealing import deal_item
from trainer.packs.drawing import drawn_table
from trainer.packs.library import open_pack
from trainer.packs.page.document import write_page
from trainer.reports import html
from trainer.training.drill.verdict import Verdict
from trainer.training.explaining.situation import Situation
from trainer.training.question import Question
from trainer.training.ways.prepare import prepare

expect.set_options(timeout=20_000)

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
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

    def open_page(pack_path, before="", roster=None, **device):
        path = pack_path.with_suffix(".html")
        if not path.exists():
            write_page(open_pack(str(pack_path)), path, roster=roster)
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


def wake(page):
    """Skip the moment for which whatever is new is deaf."""
    page.evaluate("document.body.classList.remove('deaf')")


def tap(page, name):
    wake(page)
    page.get_by_role("button", name=re.compile(f"^{name}")).tap()


def drag_finger(page, first, last):
    wake(page)
    page.locator(f"#hand-{last}").evaluate("cell => cell.scrollIntoView({block: 'center'})")
    boxes = (page.locator(f"#hand-{hand}").bounding_box() for hand in (first, last))
    swipe(page, *((box["x"] + 12, box["y"] + 12) for box in boxes))


def swipe(page, start, *path):
    screen = page.context.new_cdp_session(page)
    for kind, points in (("Start", [start]), *(("Move", [each]) for each in path), ("End", [])):
        touches = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})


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
    drag_finger(page, "AA", "AJs")
    page.locator("#hand-KK").tap()
    page.reload()
    expect(painted(page)).to_have_text(["AA", "AKs", "AQs", "AJs", "KK"])
    assert fits(page)
    tap(page, "Done")
    expect(page.locator("td.tight").first).to_have_text("ATs")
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
    assert (given[1], Range(given[2]), given[4]) == ("fold", Range("KK+, AJs+"), "flips")
    assert float(given[3].rstrip("%")) == 1.5
    student = graded(run, path)
    assert (student["name"], student["finished"]) == ("José García", True)
    signs = page.locator("#summary .answers b").all_inner_texts()
    assert [number for number, sign in enumerate(signs, 1) if sign == "✕"] == student["wrong"]
    expect(page.locator("#score")).to_contain_text(f"({student['score']:.0%})")
    expect(page.locator("#score-note")).to_contain_text(f"{student['lost_bb']:.2f} bb")


def test_an_exam_by_keyboard_with_no_storage_is_handed_in_by_chat(visit, run, tmp_path):
    path = pack_file(tmp_path, *EVERY_WAY, top='mode = "exam"')
    page = visit(path, REFUSE_STORAGE, permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator("#unkept")).to_be_in_viewport()
    assert page.locator("#unkept").bounding_box()["y"] < 20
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
    press(page, "n", "a", "h")
    expect(page.locator("#score")).to_have_text("6 of 6 right (100%)")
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
        explanation = verdict.explanation
        expect(page.locator(".rule")).to_contain_text(explanation.rule.text("AA"))
        expect(page.locator(".working table")).to_have_count(1)
        letters = "cells => cells.map(cell => cell.dataset.letters)"
        for shown, other in ((explanation.by_rule, "Exact mix"), (explanation.ranges[0], "Rule")):
            on_page = page.locator(".ranges td").evaluate_all(letters)
            assert on_page == [hand.letters for hand in shown.grid.hands]
            tap(page, other)
        expect(page.locator("td.held")).to_have_attribute("data-letters", re.compile("^[CRS]"))
        press(page, "Space")
    else:
        assert "T8s" not in page.locator("#pack").text_content().split('"questions"')[1]
    expect(page.locator(".prompt")).to_contain_text(paint.ask)
    press(page, "ArrowDown", "Space", "Enter", "h")
    saved(page, tmp_path)
    lost = verdict.cost_bb + paint.mark("AKo").cost_bb
    assert graded(run, path)["lost_bb"] == pytest.approx(lost)


def test_what_an_exam_shows_is_what_is_handed_in(visit, tmp_path):
    path = pack_file(tmp_path, *EVERY_WAY[:3], top='mode = "exam"')
    page = visit(path, **PHONE)
    for name in ("Start", "Skip"):
        tap(page, name)
    press(page, "Space", "Enter")
    page.get_by_label("Estimate").fill("2")
    tap(page, "Answer")
    expect(page.locator("#count")).to_have_text("Question 1 of 3")
    for name in ("Questions", "●? ?2"):
        tap(page, name)
    press(page, "ArrowRight", "Space")
    tap(page, "Forward")
    page.get_by_label("Estimate").fill("3")
    tap(page, "Hand in")
    (given,) = responses(saved(page, tmp_path).read_text("utf-8"))
    assert (given[2], given[3].rstrip("%"), 1 in given) == ("AA,AKs", "3", False)
    tap(page, "●? ?3")
    page.get_by_label("Estimate").fill("3..")
    tap(page, "Hand in")
    expect(page.locator("#score")).to_have_text("1 of 3 answered")


def test_answers_kept_in_format_1_are_still_there(visit, tmp_path):
    path = pack_file(tmp_path, call("AsAd"), call("", 'ask = "paint"'), top='mode = "exam"')
    key = "pushfold/1/week-one/696687bf83d4"
    attempt = {"id": "9c", "started": "2026-03-02T18:00:00.000Z", "order": [0, 1], "at": 1}
    attempt |= {"responses": {0: "fold", 1: "AA"}, "drafts": {1: "AA,KK"}}
    kept = {"key": key, "saves": 9, "name": "Al", "screen": "summary", "attempts": [attempt]}
    page = visit(path, f"localStorage.setItem('{key}', {json.dumps(json.dumps(kept))})")
    assert responses(saved(page, tmp_path).read_text("utf-8")) == [{1: "fold", 2: "AA,KK"}]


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


def test_a_long_result_is_copied_in_parts_under_a_name_from_the_roster(visit, run, tmp_path):
    path = pack_file(tmp_path, call("AA"), call("72o"))
    page = visit(path, roster=parse_roster("Bo Ng (bobo)\nAl <b>"))
    assert "bobo" not in page.content()
    press(page, "Space")
    expect(page.locator(".ask button.call kbd")).to_have_text("C")
    # Many more attempts, each with an id of its own, make it too long for one message.
    page.evaluate("""() => { respond("fold"); for (let more = 0; more < 150; more++) {
        progress.attempts.push(newAttempt()); record(0, "all-in"); record(1, "fold") } }""")
    press(page, "h", "c")
    expect(page.get_by_role("status")).to_have_text("Pick your name first.")
    page.get_by_label("The class list").select_option("Al <b>")
    expect(page.locator("#score")).to_have_text("1 of 2 right (50%)")
    messages = []
    for part in (1, 2):
        page.get_by_role("button", name=f"Copy part {part} of 2").click()
        expect(page.locator("#chat")).to_have_value(re.compile(f"part {part} of 2"))
        messages.append(page.locator("#chat").input_value())
        page.reload()
    assert max(map(len, messages)) <= 2000
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "chat.txt").write_text("\nBo: good luck\n".join(messages), encoding="utf-8")
    student = graded(run, path)
    assert (student["name"], student["score"]) == ("Al <b>", 0.5)


def test_a_question_that_is_not_graded_is_left_out_of_the_mark(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(Question, "is_graded", property(lambda self: self.hand != "72o"))
    page = visit(pack_file(tmp_path, call("72o"), call("AA")))
    press(page, "Space", "c")
    expect(page.locator(".verdict.ungraded b")).to_have_text("Not graded")
    press(page, "Space", "c", "Space")
    expect(page.locator("#score")).to_have_text("1 of 1 right (100%)")
    expect(page.locator("#score-note")).to_contain_text("0.00 bb")
