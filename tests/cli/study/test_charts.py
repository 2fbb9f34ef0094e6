import csv
import json

import pytest

TABLE = ("charts", "--payouts", "65,35", "--depths", "10,1,5")
SPOT = ("sensitivity", "--stacks", "12,4,9", "--blinds", "0.5/1", "--payouts", "65,35")


def test_the_page_the_csv_and_the_json_hold_the_same_charts(run, tmp_path):
    page, sheet = tmp_path / "a.html", tmp_path / "a.csv"
    result = run(*TABLE, "--players", 3, "--html", page, "--csv", sheet, "--json", "--exact")
    charts = json.loads(result.stdout)["charts"]
    rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    markup = page.read_text("utf-8")
    assert markup.count("<h2>") == 5
    for row, chart in zip(rows, charts, strict=True):
        assert (row["range"], float(row["depth"])) == (chart["text"], chart["depth"])
        assert float(row["K9o"]) == pytest.approx(chart["frequency"]["K9o"], abs=0.001)
        assert chart["text"].replace("none", "No hand") in markup
    assert "exists already" in run(*TABLE, "--players", 3, "--csv", sheet).stderr


def test_a_depth_without_a_decision_is_said_so(run):
    assert "BB calls SB\n    1 bb  no decision" in run(*TABLE, "--players", 2).stdout


def test_sensitivity_lists_points_and_flips(run):
    question = (*SPOT, "--seat", "bb", "--all-in", "btn", "--hand", "AhJd")
    curve = json.loads(run(*question, "--json").stdout)
    assert (curve["vary"], curve["varied"], curve["hand"]) == ("range", 0, "AJo")
    assert curve["now"] in curve["points"]
    assert f"fold below {curve['flips'][0]['at']:.1%}" in run(*question).stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (TABLE, "either --players"),
        ((*TABLE, "--players", 11), "2 to 10 players"),
        ((*TABLE, "--players", 2, "--depths", "0"), "--depths: a depth is 1 to 100"),
        ((*TABLE, "--players", 2, "--html", "nowhere/a.html"), "no folder"),
        ((*SPOT, "--seat", "BB", "--hand", "AA"), "BB has no decision first in"),
        ((*SPOT, "--seat", "BB", "--all-in", "SB", "--hand", "AA", "--lock", "SB=none"), "never"),
        ((*SPOT, "--seat", "SB", "--hand", "AK"), "not one hand"),
        ((*SPOT, "--seat", "SB", "--hand", "AA", "--range", "BTN"), "choose from BB"),
    ],
)
def test_bad_input_exits_2_with_its_cause(run, words, cause):
    result = run(*words)
    assert result.exit_code == 2
    assert cause in result.stderr
