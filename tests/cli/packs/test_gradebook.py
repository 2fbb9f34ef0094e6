import csv
import json

import pytest

from tests.packs.played import calling, pack_of, pack_text, result
from tests.packs.test_chat import copied

SPOTS = [calling(hand, 'note = "Mind **the bubble**."') for hand in ("72o", "32o", "AA")]
RIGHT, LOOSE = ("fold", "fold", "all-in"), ("all-in", "all-in", "all-in")
WEEKS = {
    "Week 2": (SPOTS, {"jose garcia": LOOSE, "Ben <b>": RIGHT, "Anna Lyma": RIGHT}),
    "Week 10": ([*SPOTS, calling("KK")], {"José García": (*RIGHT, "all-in")}),
    "Week 11": (SPOTS[:1], {}),
}


@pytest.fixture
def course(tmp_path):
    for title, (spots, students) in WEEKS.items():
        folder = tmp_path / "course" / title
        folder.mkdir(parents=True)
        (folder / "pack.toml").write_text(pack_text(*spots, title=title), encoding="utf-8")
        for number, (name, responses) in enumerate(students.items()):
            text = result(pack_of(*spots, title=title), responses, name).text
            (folder / f"{number}.json").write_text(text, encoding="utf-8")
    roster = "José García\nBen <b>\nAna Lima\n"
    (tmp_path / "course" / "roster.txt").write_text(roster, encoding="utf-8")
    return tmp_path / "course"


@pytest.fixture
def report(run, course):
    return lambda *words: run("pack", "report", *words, "--roster", course / "roster.txt")


def test_a_course_folder_gives_a_gradebook(report, course, tmp_path):
    table, page = tmp_path / "marks.csv", tmp_path / "marks.html"
    book = json.loads(report(course, "--json", "--csv", table, "--html", page).stdout)
    assert [pack["title"] for pack in book["packs"]] == list(WEEKS)
    rows = {row["name"]: row for row in book["students"]}
    assert rows["José García"]["scores"] == [1 / 3, 1, None]
    assert rows["José García"]["leaks"][0]["habit"] == "too-loose"
    assert (book["improving"], rows["José García"]["trend"]["direction"]) == ([], "unclear")
    assert rows["Ben <b>"]["missing"] == ["week-10"]
    assert rows["Ana Lima"]["missing"] == ["week-2", "week-10"]
    assert (book["suggestions"], book["notices"]) == ({"Anna Lyma": "Ana Lima"}, [])
    *_, last = csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines())
    assert (last["name"], float(last["Week 10"]), last["Week 11"]) == ("José García", 1, "")
    assert "Ben &lt;b&gt;: Week 10" in page.read_text(encoding="utf-8")


def test_packs_that_are_named_keep_their_order_and_one_alone_has_its_own_report(report, course):
    late, early = (course / title / "pack.toml" for title in ("Week 10", "Week 2"))
    book = json.loads(report(late, early, course, "--json").stdout)
    assert book["students"][-1]["trend"]["change"] == pytest.approx(-2 / 3)
    alone = json.loads(report(early, course, "--json").stdout)
    assert (alone["title"], alone["missing"]) == ("Week 2", ["Ana Lima"])
    assert [notice["kind"] for notice in alone["notices"]] == ["other-pack"]


def test_classmates_change_is_that_of_those_who_finished_the_same_packs(report, course):
    later = result(pack_of(*WEEKS["Week 10"][0], title="Week 10"), (*LOOSE, "all-in"), "Ben <b>")
    (course / "ben.json").write_text(later.text, encoding="utf-8")
    early = result(pack_of(*SPOTS, title="Week 2"), LOOSE, "Ana Lima")
    (course / "ana.json").write_text(early.text, encoding="utf-8")
    *_, jose = json.loads(report(course, "--json").stdout)["students"]
    assert jose["trend"]["classmates"] == 2 / 4 - 3 / 3


def test_one_weeks_report_counts_the_other_weeks_results_and_lists_none(report, course):
    for name in ("Ana Lima", "Di", "Ed"):
        text = result(pack_of(*SPOTS, title="Week 2"), RIGHT, name).text
        (course / f"{name}.json").write_text(text, encoding="utf-8")
    shown = report(course / "Week 10" / "pack.toml", course).stdout
    assert "6 results are for other packs" in shown
    assert "Week 2" not in shown and "sent a file" not in shown


def test_a_students_page_is_about_nobody_else(report, course, tmp_path):
    page = tmp_path / "jose.html"
    shown = report(course, "--student", "jose garcia", "--html", page).stdout
    assert "Your score rose from 33% to 100%" in shown
    text = page.read_text(encoding="utf-8")
    assert text.count("Right answer: fold.") == text.count("<strong>the bubble</strong>") == 2
    assert "Ben" not in shown + text
    refused = report(course, "--student", "Jose Garsia")
    assert (refused.exit_code, "did you mean José García?" in refused.stderr) == (2, True)


def test_a_damaged_result_in_a_chat_stops_no_other(run, course):
    pack = pack_of(*SPOTS, title="Week 2")
    good, cut = (copied(result(pack, RIGHT, name).text) for name in ("Di", "Ed"))
    chat = course / "chat.txt"
    chat.write_text(f"{cut[:400]}\nsorry\n{good}\n", encoding="utf-16")
    found = json.loads(
        run("pack", "report", chat, course / "Week 2" / "pack.toml", "--json").stdout
    )
    assert [(each["name"], each["score"]) for each in found["students"]] == [("Di", 1)]
    assert found["notices"][0]["reason"].startswith("from Ed: a result pasted in a chat is cut")


def test_a_students_page_keeps_the_coachs_currency(run, tmp_path):
    spot = calling("72o", 'payouts = "€65 €35"')
    pack, handed_in, page = (tmp_path / name for name in ("week.toml", "ana.json", "ana.html"))
    pack.write_text(pack_text(spot), encoding="utf-8")
    handed_in.write_text(result(pack_of(spot), ["all-in"]).text, encoding="utf-8")
    run("pack", "report", pack, handed_in, "--student", "Ana", "--html", page)
    assert "€65" in page.read_text(encoding="utf-8")
