import json

import pytest

from tests.history.histories import stars_hands
from tests.solved_once import solved_once  # noqa: F401

FINAL = ("--payouts", "65,35", "--final-table")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "hands.txt"
    # Two different hands, since errors with only one make no leak.
    held = {1: "8h 2c", 101: "4h 2c"}
    text = "".join(stars_hands([at], stack=2000).replace("Ah Kd", held[at]) for at in held)
    path.write_text(text.replace("Qc Qd", "8c 6d"), encoding="utf-8")
    return path


@pytest.fixture
def read(run):
    return lambda *words: json.loads(run(*words, "--json").stdout)


def test_review_gives_decisions_with_their_cost_and_all_ins(file, read, run):
    found = read("review", file, *FINAL)
    graded = found["graded"][0]
    assert "decisions" not in found
    assert graded["spot"]["payouts"] == [65, 35]
    assert [graded[key] for key in ("hand", "played", "answer")] == ["82o", "all-in", "fold"]
    gains = {each["action"]: each["gain"] for each in graded["actions"]}
    assert (graded["line"], graded["played"], graded["unit"]) == ([], "all-in", "prizes")
    assert graded["cost"] == max(gains.values()) - gains["all-in"]
    assert [each["id"] for each in found["all_ins"]] == ["7001", "7101"]
    text = run("review", *FINAL, "--schedule").stdout
    assert "65% / 35% (from --payouts)" in text
    assert "Mistakes: 2." in text
    assert read("stats")["due"] == 2
    assert "Leaks in your real tournaments" in run("stats").stdout


def test_a_table_that_may_be_one_of_many_is_graded_for_chips_with_what_to_do(tmp_path, read, run):
    path = tmp_path / "five.txt"
    path.write_text(stars_hands([1], stack=800, players=5), encoding="utf-8")
    found = read("review", path, "--payouts", "50,30,20")
    (graded,) = found["graded"]
    assert (graded["unit"], graded["model"], found["all_ins"]) == ("chips", "chips", [])
    assert "--final-table" in graded["caveats"][0]
    text = run("review", "--payouts", "50,30,20", "--all").stdout
    assert "Decisions graded for chips" in text
    assert "--final-table" in text


@pytest.mark.parametrize(
    ("flags", "ids"),
    [
        (("--tournament", "501"), ["7101"]),
        (("--position", "sb,bb"), []),
        (("--since", "2024-03-02"), []),
        (("--until", "2024-03-01", "--position", "btn"), ["7001", "7101"]),
        (("--depth", "9"), []),
    ],
)
def test_filters_choose_the_decisions(file, read, flags, ids):
    assert [each["id"] for each in read("review", file, *FINAL, *flags)["graded"]] == ids


def test_corrections_belong_to_one_tournament_and_can_be_taken_back(file, read, run):
    run("hands", file)
    run("tournaments", 500, "--payouts", "€30,€10", "--buy-in", "€4+€1", "--place", "2nd")
    first, second = read("tournaments")["tournaments"]
    assert [first[key] for key in ("payouts", "cost", "currency", "prize")] == [
        [30, 10],
        5,
        "EUR",
        10,
    ]
    assert second["payouts"] is None
    assert "as you entered them" in run("review", "--payouts", "50,50").stdout
    assert read("tournaments", 500, "--payouts", "auto")["tournaments"][0]["payouts"] is None


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("review", "--depth", "nan"), "--depth"),
        (("review", "--since", "March"), "--since"),
        (("review", "--position", "dealer"), "--position"),
        (("review", "--payouts", "20,80"), "--payouts"),
        (("review", "--tournament", "4"), "no tournament '4'"),
        (("tournaments", "--prize", "4"), "number of the tournament"),
        (("tournaments", "500", "--buy-in", "ten"), "--buy-in"),
        (("tournaments", "500", "--final-table", "maybe"), "--final-table"),
    ],
)
def test_bad_input_is_refused_by_name(file, run, words, cause):
    run("hands", file)
    result = run(*words)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_field_and_future_hands_reach_the_spot(file, read):
    assert read("review", file, *FINAL, "--fgs", "1")["graded"][0]["spot"]["fgs"] == 1
    read("tournaments", read("tournaments")["tournaments"][0]["id"], "--final-table", "no")
    found = read("review", file, "--payouts", "50,30,20", "--field", "3k,4k")
    assert found["graded"][0]["spot"]["field"] == [3000, 4000]
