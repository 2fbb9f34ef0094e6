"""Files that the first release wrote open, and grade as they did. They are never rewritten."""

import json
import shutil
from pathlib import Path

import pytest

from tests.released.json_keys import keys_in

FILES = Path(__file__).parent / "files"
SKILLS = {
    "shoving": 0.8,
    "calling": 0.6,
    "pressing": 0.6,
    "surviving": 0.6,
    "satellites": 0.667,
    "valuing": 0.5,
}


def printed(run, *words):
    result = run(*words, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_a_released_result_file_grades_the_same(run, tmp_path):
    """One test, since grading solves every question of the pack and of the assessment."""
    folder = tmp_path / "class"
    folder.mkdir()
    shutil.copy(FILES / "result.json", folder)
    (folder / "damaged.json").write_text("{", encoding="utf-8")
    report = printed(run, "pack", "report", FILES / "pack.toml", folder)

    assert report["version"] == "fa31a228c0a0"
    (notice,) = report["notices"]
    assert "damaged.json" in json.dumps(notice)
    questions = report["questions"]
    assert [(each["way"], each["cards"], each["errors"]) for each in questions] == [
        ("decide", "AsJd", 1),
        ("decide", "QsTd", 0),
        ("decide", "Ah8h", 0),
        ("decide", "5s5c", 1),
        ("paint", "Js7s", 1),
        ("estimate", "KcQc", 0),
        ("change", "Ad9h", 0),
        ("decide", "Ac8d", 0),
        ("decide", "Kh2s", 0),
    ]
    costs = [1.553, 0.0, 0.0, 0.64, 0.136, 0.0, 0.0, 0.0, 0.0]
    assert [each["lost_bb"] for each in questions] == pytest.approx(costs, abs=0.02)

    (student,) = report["students"]
    assert (student["name"], student["answered"], student["wrong"]) == ("José Núñez", 9, [1, 4, 5])
    assert student["score"] == pytest.approx(6 / 9)
    assert student["lost_bb"] == pytest.approx(2.329, abs=0.03)

    (assessment,) = student["assessments"]
    assert [assessment[key] for key in ("answered", "too_loose", "too_tight")] == [30, 5, 4]
    assert assessment["score"]["value"] == pytest.approx(0.633, abs=0.005)
    skills = {name: skill["value"] for name, skill in assessment["skills"].items()}
    assert skills == pytest.approx(SKILLS, abs=0.02)

    keys = json.loads((FILES / "report_keys.json").read_text(encoding="utf-8"))
    assert set(keys) - keys_in(report) == set()


@pytest.fixture
def released_database(home):
    home.mkdir()
    shutil.copyfile(FILES / "answers.db", home / "pushfold.db")


def test_a_released_database_scores_the_same(run, released_database):
    stats = printed(run, "stats")
    assert [stats[key] for key in ("answered", "correct", "best_streak", "due")] == [39, 26, 6, 11]
    kinds = {kind: (each["answered"], each["correct"]) for kind, each in stats["by_kind"].items()}
    assert kinds == {"bubble": (28, 19), "final-table": (11, 7)}
    assert stats["lost_per_100"] == pytest.approx(21.082, abs=0.01)
    assert stats["rating"] == pytest.approx(1113.8, abs=0.5)


def test_a_released_database_keeps_its_assessment(run, released_database):
    report = printed(run, "assess")
    assert (report["seed"], len(report["questions"])) == (7, 30)
    assert report["score"]["value"] == pytest.approx(0.633, abs=0.001)


def test_a_released_database_hands_in_the_same_result(run, released_database, tmp_path):
    path = tmp_path / "result.json"
    printed(run, "pack", "export", FILES / "pack.toml", path, "--name", "Ann", "--assessments")
    now, then = (
        json.loads(each.read_text(encoding="utf-8")) for each in (path, FILES / "result.json")
    )
    for key in ("attempts", "assessments"):
        assert [each["answers"] for each in now[key]] == [each["answers"] for each in then[key]]
