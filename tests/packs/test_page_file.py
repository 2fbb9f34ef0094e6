import json
import re

import pytest

from tests.packs.played import result
from tests.packs.written import call, pack_file
from trainer.packs.reading.files import read_pack

WAYS = [call("AJo", f'ask = "{way}"') for way in ("paint", "estimate", "change")]


def page_of(run, folder, *spots, top=""):
    page = folder / "week.html"
    assert run("pack", "page", pack_file(folder, *spots, top=top), page, "--force").exit_code == 0
    return page.read_text(encoding="utf-8")


def data_of(page):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])


def test_an_exam_holds_no_answer_and_no_note(run, tmp_path):
    spots = call("AA", 'note = "Snap it off"\nanswer = "all-in"'), *WAYS
    practice, exam = (page_of(run, tmp_path, *spots, top=top) for top in ("", 'mode = "exam"'))
    for secret in (
        "Snap it off",
        "Equity needed",
        "calling range",
        "As it stands",
        "gains",
        "Rule of thumb",
        '"answer"',
    ):
        assert secret in practice and secret not in exam
    told = {key for question in data_of(exam)["questions"] for key in question}
    assert told == {"way", "title", "record", "fingerprint", "choices", "unit", "limit"}
    # The hand behind a range to paint would tell where its edge is.
    painted = [data_of(page)["questions"][1]["record"]["hand"] for page in (practice, exam)]
    assert painted == ["AJo", "AA"]
    assert data_of(exam)["keys"] != data_of(practice)["keys"]


def test_the_exams_of_a_call_and_a_fold_differ_only_in_the_hand(run, tmp_path):
    def without_the_hand(cards, hand):
        page = page_of(run, tmp_path, call(cards), top='mode = "exam"')
        page = re.sub(r'(?<="version":)"\w+"|(?<="fingerprint":)"\w+"|"pushfold/.*?"', "", page)
        page = re.sub(r'(class="card suit-.">).', r"\1", page)
        return (
            page.replace(f'"cards":"{cards}"', "")
            .replace(f'"hand":"{hand}"', "")
            .replace(f"with {hand}", "")
        )

    assert without_the_hand("AsKd", "AKo") == without_the_hand("7s2d", "72o")


def test_a_page_is_written_only_to_a_new_html_file(run, tmp_path):
    path, page = pack_file(tmp_path, call("AA")), tmp_path / "week.html"
    assert json.loads(run("pack", "page", path, page, "--json").stdout) == {"file": str(page)}
    refusals = {page: "--force", path: "end in .html", tmp_path / "gone" / "a.html": "no folder"}
    for target, why in refusals.items():
        refused = run("pack", "page", path, target)
        assert refused.exit_code == 2 and why in refused.stderr


def test_the_coach_hears_the_checks_warnings_and_students_see_the_due_date(run, tmp_path):
    path = pack_file(tmp_path, call("72o", 'answer = "all-in"'), top="due = 2026-03-10")
    assert "the solver disagrees" in run("pack", "page", path, tmp_path / "week.html").stderr
    assert "due 10 March 2026, 23:59" in (tmp_path / "week.html").read_text(encoding="utf-8")


def test_a_missed_flip_costs_the_same_on_the_page_as_in_the_report(run, tmp_path):
    (question,) = data_of(page_of(run, tmp_path, WAYS[2]))["questions"]
    marks, pack = question["answer"]["marks"], read_pack(tmp_path / "week.toml")
    (wrong,) = (response for response in marks if not marks[response]["correct"])
    (tmp_path / "ana.json").write_text(result(pack, [wrong]).text, encoding="utf-8")
    (ana,) = json.loads(run("pack", "report", tmp_path, "--json").stdout)["students"]
    assert 0 < ana["lost_bb"] == pytest.approx(marks[wrong]["cost"])
