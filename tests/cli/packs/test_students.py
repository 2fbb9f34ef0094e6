"""Who is who in a class, and what each is scored on."""

import json

import pytest

from tests.packs.played import calling, pack_of, pack_text, result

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
    assert "two browsers or computers" in report("").stdout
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
