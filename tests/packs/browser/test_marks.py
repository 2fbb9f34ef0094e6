"""The page marks an answer as the coach's report does."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.packs.browser.student import (
    EVERY_WAY,
    MARKUP,
    PHONE,
    drag_finger,
    fits,
    graded,
    painted,
    press,
    responses,
    saved,
    tap,
    task_of,
)
from tests.packs.written import call, pack_file
from trainer.cards.hands import HANDS
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.training.drill.verdict import Verdict
from trainer.training.question import Question

FIRST_IN = 'stacks = [5200, 2600, 3900, 3000]\nhero = "BTN"\nask = "estimate"\n'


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


def test_a_question_that_is_not_graded_is_left_out_of_the_mark(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(Question, "is_graded", property(lambda self: self.hand != "72o"))
    page = visit(pack_file(tmp_path, call("72o"), call("AA")))
    press(page, "Space", "c")
    expect(page.locator(".verdict.ungraded b")).to_have_text("Not graded")
    press(page, "Space", "c", "Space")
    expect(page.locator("#score")).to_have_text("1 of 1 right (100%)")
    expect(page.locator("#score-note")).to_contain_text("0.00 bb")
