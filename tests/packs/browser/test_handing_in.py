"""What a student has answered is kept, and is what reaches the coach."""

import json
import re

from playwright.sync_api import expect

from tests.packs.browser.student import (
    EVERY_WAY,
    PHONE,
    graded,
    painted,
    press,
    responses,
    saved,
    tap,
)
from tests.packs.written import call, pack_file
from trainer.packs.classes.roster import parse_roster

FOLD_AND_FEEL_NEXT = """document.querySelector("button.fold").click();
    getComputedStyle(document.getElementById("next")).pointerEvents"""
REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("refused", "SecurityError") } })"""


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
