import json
import re

import pytest

from tests.training import players
from tests.training.papers import log_run
from trainer.store.database import Database
from trainer.store.settings import change_settings
from trainer.training.assessment.taking import next_run
from trainer.training.progress.log import read_answers, record_answer, take_back


@pytest.fixture
def database():
    with Database.open() as database:
        yield database


def test_an_unfinished_assessment_has_no_report(run, database):
    assert "take one" in run("assess", "--report").stderr
    log_run(database, players.perfect, answered=29)
    result = run("assess", "--json")
    assert result.exit_code == 2
    assert "29 of 30" in result.stderr


def test_only_the_latest_run_or_the_seeds_own_is_resumed(database):
    left = log_run(database, players.perfect, seed=1, answered=4)
    assert next_run(database).unanswered == list(range(5, 31))
    assert (next_run(database, 2).seed, next_run(database, 2).answers) == (2, {})
    log_run(database, players.perfect, seed=2)
    assert not next_run(database).answers
    assert next_run(database, 1).name == left.name


def test_an_answer_taken_back_is_asked_again_and_a_repeat_fills_no_gap(database):
    log_run(database, players.perfect)
    logged = read_answers(database)
    take_back(database, logged[9].uid)
    record_answer(database, logged[0].answer)
    assert next_run(database).unanswered == [10]


def test_the_report_compares_with_the_last_finished_run(run, database):
    log_run(database, players.chip_ev, seed=1)
    log_run(database, players.at_random, seed=3, answered=5)
    log_run(database, players.perfect, seed=2)
    first = json.loads(run("assess", "--json", "--seed", 1).stdout)
    assert first["change"] is None
    assert first["icm_captured"]["value"] == pytest.approx(0)
    report = json.loads(run("assess", "--report", "--json").stdout)
    assert (report["seed"], report["score"]["value"], len(report["questions"])) == (2, 1, 30)
    assert report["change"]["value"] == pytest.approx(1 - first["score"]["value"])
    assert report["change"]["beyond_noise"]
    text = run("assess", "--report").stdout
    assert "Score 100 of 100 (95% interval 89 to 100)" in text
    assert "beyond noise" in text
    assert ": clearly less." in " ".join(text.split())
    assert text.count(" to 100") == 1, "no skill has answers enough for a score"


def test_a_report_to_the_first_version_still_opens_and_is_not_compared(run, database):
    log_run(database, players.chip_ev, seed=2)
    log_run(database, players.perfect, version=2)
    new, old = (json.loads(run("assess", "--json", *seed).stdout) for seed in ((), ("--seed", 2)))
    assert (old["blueprint"], new["blueprint"], new["change"]) == (1, 2, None)
    assert set(new["skills"]) - set(old["skills"]) == {"raising", "knockouts", "field"}
    assert next_run(database).version == 2


def test_repeating_a_seed_is_pointed_out(run, database):
    for _ in range(2):
        log_run(database, players.too_tight)
    text = " ".join(run("assess", "--report").stdout.split())
    assert "within noise" in text
    assert "seen these questions before" in text
    assert "were too tight" in text


def test_the_page_stands_alone_and_keeps_a_name_as_text(run, database, tmp_path):
    change_settings(database, name="<b>Zoë</b>")
    log_run(database, players.chip_ev)
    assert run("assess", "--html", tmp_path / "report.html").exit_code == 0
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;Zoë&lt;/b&gt;" in page
    assert re.search(r"You lost (\S+) .* ignores the prizes loses \1: too close to tell", page)
    assert not any(mark in page for mark in ("http", "src=", "href=", "url(", "<script"))
    refused = run("assess", "--html", tmp_path / "gone" / "report.html")
    assert refused.exit_code == 2
    assert "gone" in refused.stderr


def test_a_file_is_written_over_only_by_force_and_the_database_never(run, database, tmp_path):
    log_run(database, players.perfect)
    path = tmp_path / "mine.html"
    path.write_text("mine", encoding="utf-8")
    assert run("assess", "--html", path).exit_code == 2
    assert path.read_text(encoding="utf-8") == "mine"
    assert run("assess", "--html", path, "--force").exit_code == 0
    assert "Score 100" in path.read_text(encoding="utf-8")
    assert run("assess", "--html", database.path, "--force").exit_code == 2
