import json

import numpy as np

from tests.packs.written import call, pack_file, pack_of
from trainer.cards.hands import HANDS
from trainer.packs.dealing import deal_item
from trainer.training.drill.verdict import TOO_CLOSE, Verdict
from trainer.training.ways.prepare import prepare


def check(run, folder, *spots):
    result = run("pack", "check", pack_file(folder, *spots), "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_a_sound_pack_lists_its_questions_in_file_order_without_warnings(run, tmp_path):
    other = call("KK").replace("2600", "2700")
    found = check(
        run, tmp_path, call("AA", 'answer = "all-in"'), other, call("72o", 'note = "No."')
    )
    assert (found["title"], found["warnings"]) == ("Week one", [])
    assert [(each["hand"], each["answer"], each["note"]) for each in found["questions"]] == [
        ("AA", "all-in", ""),
        ("KK", "all-in", ""),
        ("72o", "fold", "No."),
    ]


def test_a_wrong_stated_answer_is_a_warning_with_its_cost(run, tmp_path):
    found = check(run, tmp_path, call("AA", 'answer = "fold"'))
    (warning,), (question,) = found["warnings"], found["questions"]
    assert question["answer"] == "all-in"
    assert "spot 1" in warning and f"costs {question['gain']:.2f}" in warning


def test_deep_stacks_and_rare_action_are_warned_of(run, tmp_path):
    deep = 'stacks = [9000, 9000, 9000]\nhero = "BB"\nall_in = ["BTN", "SB"]\nhand = "AA"'
    warnings = " ".join(check(run, tmp_path, deep)["warnings"])
    assert "almost never" in warnings and "30.0 bb deep" in warnings


def test_a_question_too_close_to_call_is_warned_of_and_never_marked_wrong(run, tmp_path):
    gains = deal_item(pack_of(call("AA")), 0).solution.node(3, [2]).gain
    spot = call(HANDS[np.abs(gains).argmin()])
    assert "too close" in check(run, tmp_path, spot)["warnings"][0]
    task = prepare(deal_item(pack_of(spot), 0))
    for verdict in (Verdict(task, "fold"), Verdict(task, "all-in")):
        assert (verdict.correct, verdict.note) == (True, TOO_CLOSE)


def test_a_worksheet_keeps_text_as_text_and_its_answers_in_the_key(run, tmp_path):
    ways = [call("AA", f'ask = "{way}"') for way in ("paint", "estimate", "change")]
    path = pack_file(tmp_path, call("AA", 'note = "<b>Aces</b>"'), *ways, top='lesson = "<i>"')
    page = tmp_path / "sheet.html"
    assert run("pack", "worksheet", path, "--html", page).exit_code == 0
    questions, key = page.read_text(encoding="utf-8").split("Answer key")
    assert "&lt;i&gt;" in questions and "Aces" not in questions
    assert "&lt;b&gt;Aces" in key and "stays: call" in key
    assert run("pack", "worksheet", path, "--html", page).exit_code == 2
    run("pack", "worksheet", path, "--html", page, "--force", "--no-key")
    assert "Aces" not in page.read_text(encoding="utf-8")
