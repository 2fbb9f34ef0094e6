import json
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.store.samples import answer, fill
from trainer.store.database import Database
from trainer.training.progress.log import record_answer, take_back


@pytest.fixture
def played():
    """Right, right, a 0.5 bb mistake at a final table, right."""
    with Database.open() as database:
        record_answer(database, answer("all-in", 1.0, "final-table"))
        record_answer(database, answer("fold", -3.0, "bubble"))
        record_answer(database, answer("fold", 1.0, "final-table"))
        record_answer(database, answer("all-in", 2.0, "bubble"))


def test_a_new_player_is_pointed_to_the_drill(run):
    assert "pushfold drill" in run("stats").stdout
    stats = json.loads(run("stats", "--json").stdout)
    assert (stats["answered"], stats["by_kind"]) == (0, {})


def test_json_has_the_scores_overall_and_by_kind(run, played):
    def score(*figures):
        keys = ("answered", "correct", "accuracy", "lost_per_100", "streak", "best_streak")
        return dict(zip(keys, figures, strict=True))

    assert (
        json.loads(run("stats", "--json").stdout).items()
        >= {
            **score(4, 3, 0.75, 12.5, 1, 2),
            "by_kind": {
                "bubble": score(2, 2, 1, 0, 2, 2),
                "final-table": score(2, 1, 0.5, 25, 0, 1),
            },
        }.items()
    )


def test_the_table_has_a_row_for_each_kind_and_one_overall(run, played):
    rows = [" ".join(line.split()) for line in run("stats").stdout.splitlines()]
    assert "final-table 2 50.0% 25.0 bb 0 1" in rows
    assert "Overall 4 75.0% 12.5 bb 1 2" in rows


def test_a_read_only_database_still_gives_its_stats(run):
    fill().chmod(0o444)
    assert json.loads(run("stats", "--json").stdout)["answered"] == 3


def test_a_damaged_database_exits_2_and_is_named(run):
    path = fill()
    path.write_bytes(b"oops" * 1000)
    result = run("stats", "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"{path} is damaged" in result.stderr


def test_stats_loads_neither_numpy_nor_textual(played):
    command = [sys.executable, "-X", "importtime", "-m", "trainer", "stats"]
    imports = subprocess.run(command, capture_output=True, check=True).stderr
    assert b"sqlite3" in imports
    assert b"numpy" not in imports
    assert b"textual" not in imports


def test_json_has_a_rating_the_mistakes_due_and_thin_leaks(run, played):
    stats = json.loads(run("stats", "--json").stdout)
    [leak] = stats["leaks"]
    assert 1000 < stats["rating"] < 1600
    assert stats["due"] == 1
    assert (leak["habit"], leak["errors"], leak["thin"]) == ("too-tight", 1, True)
    assert "No leak stands out" in run("stats").stdout


def test_a_leak_is_shown_once_a_second_hand_bears_it_out(run, played):
    again = answer("fold", 1.0)
    with Database.open() as database:
        other = replace(again.question, hand="KK", cards="KsKd")
        record_answer(database, replace(again, question=other))
    [leak] = json.loads(run("stats", "--json").stdout)["leaks"]
    assert f"a. {leak['text']} (thin evidence)" in run("stats").stdout


def test_the_breakdown_tells_loose_from_tight(run, played):
    rows = [" ".join(line.split()) for line in run("stats", "--breakdown").stdout.splitlines()]
    assert "position BB 4 0 1 0 of 1 12.5" in rows


def test_an_answer_taken_back_changes_nothing(run, played):
    before = run("stats", "--json").stdout
    with Database.open() as database:
        take_back(database, record_answer(database, answer("fold", 9)))
    assert run("stats", "--json").stdout == before


def test_a_bad_estimate_is_wrong_but_moves_neither_the_rating_nor_ev_lost(run, played):
    before = json.loads(run("stats", "--json").stdout)
    with Database.open() as database:
        record_answer(database, replace(answer(way="estimate"), response="12", credit=0.1))
    after = json.loads(run("stats", "--json").stdout)
    assert (after["answered"], after["correct"]) == (5, 3)
    assert all(after[key] == before[key] for key in ("rating", "lost_per_100", "leaks"))
