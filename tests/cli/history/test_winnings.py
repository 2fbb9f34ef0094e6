import csv
import json

from pytest import approx

from tests.packs.handed_in import keep_results


def test_a_new_player_is_told_how_to_start(run):
    assert "pushfold hands" in run("winnings").output
    assert json.loads(run("winnings", "--json").output)["currencies"] == []


def test_the_table_chart_and_working_are_printed(run):
    keep_results()
    output = run("winnings", "--working").output
    for words in (
        "USD: actual -11.76, adjusted -0.61",
        "ROI -5.7%",
        "── adjusted",
        "= -69.00",
        "tournament 4",
    ):
        assert words in output


def test_files_hold_the_figures_and_keep_titles_as_text(run, tmp_path):
    keep_results()
    sheet, page = tmp_path / "w.csv", tmp_path / "w.html"
    found = json.loads(run("winnings", "--json", "--csv", sheet, "--html", page).output)
    assert [each["adjustment"] for each in found["all_ins"]] == approx([-69, 80.14], abs=0.01)
    rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    assert [float(row["total_net"]) for row in rows] == approx([92.24, -11.76, -12])
    assert rows[0]["title"].startswith("'=")
    assert page.read_text("utf-8").count("<polyline") == 4


def test_a_file_is_not_written_over_unasked(run, tmp_path):
    taken = tmp_path / "w.csv"
    taken.write_text("mine", "utf-8")
    assert run("winnings", "--csv", taken).exit_code == 2
    assert run("winnings", "--csv", taken, "--html", taken, "--force").exit_code == 2
    assert taken.read_text("utf-8") == "mine"
