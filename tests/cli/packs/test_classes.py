import csv
import json
import shutil
from dataclasses import replace
from functools import cache

import pytest

from tests.training.papers import paper
from trainer.packs.attempts import PackRef
from trainer.packs.classes.result import fingerprint, question_record
from trainer.packs.dealing import deal_item
from trainer.packs.reading.files import parse_pack
from trainer.store.database import Database
from trainer.training.answer import Answer, WayOfAsking
from trainer.training.assessment.blueprint import skill_of
from trainer.training.assessment.paper import draw
from trainer.training.progress.log import record_answer

TEXT = """format = 1
title = "Week 1"
[defaults]
payouts = [65, 35]
blinds = [150, 300]
stacks = [3000, 3000, 3000]
hero = "BB"
all_in = ["SB"]
[[spot]]
hand = "AA"
note = "Teh best hand."
[[spot]]
hand = "72o"
[[spot]]
hand = "32o"
"""
PACK = parse_pack(TEXT, "week.toml")
RIGHT, LOOSE = ("all-in", "fold", "fold"), ("all-in", "all-in", "fold")


@cache
def question(index):
    return deal_item(PACK, index).question


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "class"
    folder.mkdir()
    (folder / "week.toml").write_text(TEXT.replace("Teh", "The"), encoding="utf-8")
    return folder


@pytest.fixture
def hand_in(run, folder, tmp_path, monkeypatch):
    """Play and export as a student. The log claims full marks for every answer."""

    def hand_in(name, *attempts, home="", start=0, flags=()):
        with monkeypatch.context() as patch:
            patch.setenv("PUSHFOLD_HOME", str(tmp_path / (home or name)))
            with Database.open() as database:
                for attempt, responses in enumerate(attempts):
                    for index, response in enumerate(responses, start):
                        ref = PackRef(PACK.id, PACK.version, f"a{attempt}", index).text
                        asking = WayOfAsking(source="pack", ref=ref)
                        answer = Answer(question(index), asking, response, 0, 1, 1)
                        record_answer(database, answer)
                record_answer(database, replace(answer, asking=WayOfAsking()))
            words = ("pack", "export", folder / "week.toml", folder, "--name", name, *flags)
            return folder / json.loads(run(*words, "--json").stdout)["file"]

    return hand_in


@pytest.fixture
def report(run, folder):
    return lambda *flags: json.loads(run("pack", "report", folder, "--json", *flags).stdout)


def edited(path, name, /, **changes):
    data = json.loads(path.read_text(encoding="utf-8")) | changes
    path.with_name(name).write_text(json.dumps(data), encoding="utf-8")


def test_the_report_grades_choices_again_and_shows_progress(hand_in, report, folder):
    hand_in("Ana", LOOSE, RIGHT)
    hand_in("Ben", RIGHT[:2])
    (folder / "roster.txt").write_text("ANA\nCy\n", encoding="utf-16")
    found = report("--roster", folder / "roster.txt")
    ana, ben = found["students"]
    assert (ana["score"], ana["progress"]) == pytest.approx((2 / 3, 1 / 3))
    assert ana["lost_bb"] == pytest.approx(-question(1).gain_bb)
    assert (ana["finished"], ben["finished"], ben["score"]) == (True, False, 2 / 3)
    assert [each["error_rate"] for each in found["questions"]] == [0, 0.5, 0]
    assert found["leaks"][0]["habit"] == "too-loose"
    assert (found["missing"], found["not_on_roster"], found["notices"]) == (["Cy"], ["Ben"], [])


def test_one_slip_is_not_told_as_a_common_leak(hand_in, run, folder):
    hand_in("Ana", LOOSE)
    assert "None stands out" in run("pack", "report", folder).stdout
    hand_in("Ben", LOOSE)
    assert "None stands out" not in run("pack", "report", folder).stdout


def test_a_copy_and_a_later_export_count_once(hand_in, report, folder):
    shutil.copy(hand_in("Ana", LOOSE[:2]), folder / "copy.json")
    hand_in("ana", LOOSE[2:], home="Ana", start=2)
    found = report()
    assert [[one["answered"] for one in s["attempts"]] for s in found["students"]] == [[3]]
    assert [notice["kind"] for notice in found["notices"]] == ["duplicate"] * 2


def test_files_that_cannot_count_are_named_and_stop_nothing(run, hand_in, report, folder):
    good = hand_in("Ana", RIGHT)
    old = [json.loads(good.read_text(encoding="utf-8"))["attempts"][0] | {"version": "0"}]
    asked = json.loads(good.read_text(encoding="utf-8"))["questions"]
    asked = [each | {"spot": each["spot"] | {"ante": 25}} for each in asked]
    edited(good, "old.json", name="Ben", attempts=old, questions=asked)
    edited(good, "other.json", name="Cy", attempts=old, pack_id="../week")
    edited(good, "new.json", format=3)
    edited(good, "copied.json", name="Di")
    (folder / "deep.json").write_bytes(b"[" * 200_000)
    (folder / "huge.json").write_bytes(b" " * 5_000_001)
    (folder / "cut.json").write_bytes(good.read_bytes()[:99])
    (folder / "roster.txt").write_text("Ana\nBen\nDi\n", encoding="utf-8")
    shown = run("pack", "report", folder, "--roster", folder / "roster.txt").stdout
    assert "Not handed in\nBen (sent a file that can't count" in shown
    found = report()
    assert [student["name"] for student in found["students"]] == ["Ana", "Di"]
    notices = {notice["where"].removeprefix(str(folder))[1:]: notice for notice in found["notices"]}
    assert (notices["old.json"]["kind"], notices["other.json"]["kind"]) == (
        "other-version",
        "other-pack",
    )
    for name, cause in {"new": "newer", "deep": "", "huge": "limit", "cut": "damaged"}.items():
        assert cause in notices[f"{name}.json"]["reason"]
    assert any("the very attempt" in notice["reason"] for notice in found["notices"])


def test_an_answer_to_a_question_that_was_not_asked_earns_nothing(hand_in, report):
    path = hand_in("Ana", RIGHT)
    attempts = json.loads(path.read_text(encoding="utf-8"))["attempts"]
    first, second, third = attempts[0]["answers"]
    first["asked"], second["response"], third["question"] = "0", "raise", 4
    edited(path, path.name, attempts=attempts)
    found = report()
    assert found["students"][0]["score"] == 0
    assert found["notices"][0]["reason"].endswith("1, 2, 4")


def test_assessments_are_graded_again_and_drills_come_only_on_request(hand_in, report):
    hand_in("Ben", RIGHT)
    path = hand_in("Ana", RIGHT, flags=["--drills", "--assessments"])
    dealt = draw(7, 1, version=1)
    asked = fingerprint(dealt.question, "decide")
    wrong = "fold" if dealt.question.answer == "all-in" else "all-in"
    answers = [{"question": 1, "asked": asked, "response": wrong, "credit": 1}]
    sitting = {"id": "x", "version": "1", "started": "2026-03-01", "seed": 7, "answers": answers}
    edited(path, path.name, assessments=[sitting])
    ana, ben = report()["students"]
    assert ana["assessments"][0]["score"]["value"] == 0
    assert ([day["answered"] for day in ana["drills"]], ben["drills"]) == ([1], [])


def test_the_second_assessment_is_graded_for_a_class_as_it_was_for_the_student(hand_in, report):
    path = hand_in("Ana", RIGHT, flags=["--assessments"])
    kept = json.loads(path.read_text(encoding="utf-8"))
    added = {
        skill_of(each.question).key: (number, each)
        for number, each in enumerate(paper(1, 2), 1)
        if each.question.raises or each.question.spot.field
    }
    sitting = {"id": "x", "version": "2", "started": "2026-03-01", "seed": 1}
    sitting |= {"answers": [], "shown": []}
    for number, each in added.values():
        mark = fingerprint(each.question, each.asking.way)
        reply = {"question": number, "asked": mark, "response": each.question.answer}
        sitting["answers"].append(reply)
        sitting["shown"].append(len(kept["questions"]))
        kept["questions"].append(question_record(each.question, each.asking))
    edited(path, path.name, assessments=[sitting], questions=kept["questions"])
    [graded] = report()["students"][0]["assessments"]
    assert (graded["blueprint"], graded["answered"], graded["score"]["value"]) == (2, 3, 1)


def test_a_name_stays_text_and_chooses_no_path(run, hand_in, folder, tmp_path):
    name = "=1+1 <i>../../[red]"
    path = hand_in(name, LOOSE, home="odd")
    assert path.parent == folder
    edited(path, path.name, name=f"\x1b{name}\u202e\ud800")
    name += "?"  # What half a character is shown as.
    page, table = tmp_path / "class.html", tmp_path / "class.csv"
    assert f"\n{name} " in run("pack", "report", folder, "--html", page, "--csv", table).stdout
    assert "=1+1 &lt;i&gt;" in page.read_text(encoding="utf-8")
    row = next(csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines()))
    assert (row["name"], float(row["score"])) == (f"'{name}", 2 / 3)


def test_a_report_never_writes_over_what_it_reads(run, hand_in, folder):
    path = hand_in("Ana", RIGHT)
    outcome = run("pack", "report", folder / "week.toml", folder, "--csv", path, "--force")
    assert (outcome.exit_code, "needed for this report" in outcome.stderr) == (2, True)


def test_there_is_nothing_to_export_before_playing(run, folder):
    outcome = run("pack", "export", folder / "week.toml", folder, "--name", "Ana")
    assert (outcome.exit_code, "haven't played" in outcome.stderr) == (2, True)
