import json
import subprocess
import sys

import pytest

from tests.store.samples import fill, question
from trainer.store.answers import record_answer
from trainer.store.database import Database


@pytest.fixture
def played():
    """Right, right, a 0.5 bb mistake at a final table, right."""
    with Database.open() as database:
        record_answer(database, question(1.0, "final-table"), "all-in", 1)
        record_answer(database, question(-3.0, "bubble"), "fold", 1)
        record_answer(database, question(1.0, "final-table"), "fold", 1)
        record_answer(database, question(2.0, "bubble"), "all-in", 1)


def test_a_new_player_is_pointed_to_the_drill(run):
    assert "pushfold drill" in run("stats").stdout
    stats = json.loads(run("stats", "--json").stdout)
    assert (stats["answered"], stats["by_kind"]) == (0, {})


def test_json_has_the_scores_overall_and_by_kind(run, played):
    def score(*figures):
        keys = ("answered", "correct", "accuracy", "lost_per_100", "streak", "best_streak")
        return dict(zip(keys, figures, strict=True))

    assert json.loads(run("stats", "--json").stdout) == {
        **score(4, 3, 0.75, 12.5, 1, 2),
        "by_kind": {"bubble": score(2, 2, 1, 0, 2, 2), "final-table": score(2, 1, 0.5, 25, 0, 1)},
    }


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
