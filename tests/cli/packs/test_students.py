"""Who is who in a class, and what each is scored on."""

import json

import pytest

from tests.packs.played import calling, pack_of, pack_text, result
from trainer.packs.classes.gradebook import Trend
from trainer.training.assessment.scoring import Measure
from trainer.training.question import Question

SPOTS = [calling(hand) for hand in ("72o", "AA")]
RIGHT, LOOSE = ("fold", "all-in"), ("all-in", "all-in")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "week.toml").write_text(pack_text(*SPOTS), encoding="utf-8")
    return tmp_path / "in"


@pytest.fixture
def hand_in(folder):
    def hand_in(name, responses, file, attempt=None):
        made = result(pack_of(*SPOTS), responses, name)
        made.attempts[0].id = attempt or file
        (folder / f"{file}.json").write_text(made.text, encoding="utf-8")

    return hand_in


@pytest.fixture
def report(run, folder):
    def report(roster, *flags, encoding="utf-8"):
        path = folder.with_name("roster.txt")
        path.write_text(roster, encoding=encoding)
        return run("pack", "report", folder, *(["--roster", path] if roster else []), *flags)

    return report


def scores(ran):
    return {each["name"]: each["score"] for each in json.loads(ran.stdout)["students"]}


@pytest.mark.parametrize("roster", ["", "Daniel A", "Daniel A\nDaniela"])
def test_daniela_is_not_shown_daniel_as_mistakes(hand_in, report, roster):
    hand_in("Daniel A", LOOSE, "1")
    hand_in("Daniela", RIGHT, "2")
    assert scores(report(roster, "--json")) == {"Daniel A": 0.5, "Daniela": 1}
    assert "72o" not in report(roster, "--student", "Daniela").stdout
    assert "72o" in report(roster, "--student", "daniel a").stdout


def test_a_name_that_could_be_two_students_is_asked_about_until_it_is_settled(
    hand_in, report, folder
):
    roster = "Sam Orlo\nSam Tivik"
    hand_in("Sam", LOOSE, "1")
    hand_in("sam", RIGHT, "2")
    assert scores(report(roster, "--json")) == {"Sam [1]": 0.5, "Sam [2]": 1}
    assert "Sam [2] could be Sam Orlo or Sam Tivik" in report(roster).stdout
    assert "could be" in report(roster, "--student", "Sam").stderr
    assert "two browsers or computers" in " ".join(report("").stdout.split())
    (folder / "1.json").rename(folder / "result-sam-tivik.json")
    hand_in("Sam Orlo", RIGHT, "3", attempt="2")
    assert scores(report(roster, "--json")) == {"Sam Orlo": 1, "Sam Tivik": 0.5}


def test_the_report_says_what_to_add_to_the_roster_and_that_works(hand_in, report):
    hand_in("Jonathon", LOOSE, "1")
    told = " ".join(report("Jonathan Velk\nAl Ng").stdout.split())
    assert "write Jonathan Velk (Jonathon) in the roster" in told
    roster = "Jonathan Velk (Jonathon)\nAl Ng"
    assert scores(report(roster, "--json")) == {"Jonathan Velk": 0.5}
    assert "72o" in report(roster, "--student", "jonathon").stdout


def test_a_roster_in_an_older_encoding_matches_or_names_the_cause(hand_in, report):
    hand_in("Bjørn Tavé", LOOSE, "1")
    found = json.loads(report("Bjørn Tavé\nIñés Mô", "--json", encoding="cp1252").stdout)
    assert (found["not_on_roster"], found["students"][0]["name"]) == ([], "Bjørn Tavé")
    assert "CSV UTF-8" in found["warnings"][0]


def test_starting_over_before_the_last_question_wins_nothing(report, folder):
    peeked, again = (result(pack_of(*SPOTS), each) for each in (LOOSE[:1], RIGHT))
    again.attempts[0].id, again.attempts[0].started = "again", "2026-03-03"
    again.attempts = (*peeked.attempts, *again.attempts)
    (folder / "ana.json").write_text(again.text, encoding="utf-8")
    (ana,) = json.loads(report("", "--json").stdout)["students"]
    assert (ana["score"], ana["finished"], ana["wrong"]) == (0.5, True, [1])


def test_a_question_that_is_not_graded_is_in_no_figure(hand_in, report, monkeypatch):
    monkeypatch.setattr(Question, "is_graded", property(lambda self: self.hand != "72o"))
    hand_in("Ana", LOOSE, "1")
    hand_in("Ben", RIGHT[:1], "2")
    found = json.loads(report("", "--json").stdout)
    figures = [(each["score"], each["out_of"], each["lost_bb"]) for each in found["students"]]
    assert figures == [(1, 1, 0), (0, 1, 0)]
    assert (found["not_graded"], found["questions"][0]["lost_bb"]) == ([1], 0)


def test_nor_is_it_if_nobody_has_reached_it(hand_in, report, monkeypatch):
    monkeypatch.setattr(Question, "is_graded", property(lambda self: self.hand != "AA"))
    hand_in("Ana", RIGHT[:1], "1")
    (ana,) = json.loads(report("", "--json").stdout)["students"]
    assert (ana["score"], ana["finished"]) == (1, True)


def test_whoever_finished_after_the_due_date_is_late(report, folder):
    text = pack_text(*SPOTS).replace("[defaults]", "due = 2026-03-10\n[defaults]")
    (folder / "week.toml").write_text(text, encoding="utf-8")
    sent = [("Ana", RIGHT, 8), ("Ana", RIGHT, 20), ("Ben", RIGHT[:1], 8), ("Ben", RIGHT, 20)]
    for name, responses, day in sent:
        made = result(pack_of(*SPOTS), responses, name)
        made.exported = f"2026-03-{day:02}T12:00:00Z"
        (folder / f"{name}{day}.json").write_text(made.text, encoding="utf-8")
    assert json.loads(report("", "--json").stdout)["late"] == ["Ben"]
    assert "Late\nBen: Week 1" in report("", "--gradebook").stdout


@pytest.mark.parametrize(
    ("hands", "loose", "sound", "thin"),
    [
        (("72o", "32o", "42o"), 5, 7, False),
        (("72o", "32o", "42o"), 2, 10, True),
        (("72o",), 12, 0, True),
        (("72o", "32o", "42o", "52o", "62o", "82o", "83o"), 1, 1, True),
    ],
)
def test_a_class_leak_is_firm_if_many_make_it_with_several_hands(
    report, folder, hands, loose, sound, thin
):
    spots = [calling(hand) for hand in hands]
    (folder / "week.toml").write_text(pack_text(*spots), encoding="utf-8")
    for number, response in enumerate(["all-in"] * loose + ["fold"] * sound):
        made = result(pack_of(*spots), [response] * len(hands), f"Student {number}")
        (folder / f"{number}.json").write_text(made.text, encoding="utf-8")
    assert json.loads(report("", "--json").stdout)["leaks"][0]["thin"] == thin


@pytest.mark.parametrize(
    ("before", "after", "asked", "direction"),
    [(0.5, 0.8, 10, "unclear"), (0.5, 0.8, 50, "improving"), (0.8, 0.5, 50, "slipping")],
)
def test_a_trend_is_named_only_beyond_luck(before, after, asked, direction):
    halves = (Measure.of_share(share, asked) for share in (before, after))
    assert Trend(*halves, None).direction == direction
