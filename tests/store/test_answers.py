import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.store.samples import fill, question, sql
from trainer.errors import StoreError
from trainer.store.answers import read_costs, record_answer
from trainer.store.database import Database
from trainer.training.question import Question


@pytest.fixture
def players():
    """Start processes that each give some answers, all beginning at the same instant."""
    with ExitStack() as stack:

        def start(copies, answers):
            command = [sys.executable, "-m", "tests.store.samples", str(answers)]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
            root = Path(__file__).parents[2]
            started = [subprocess.Popen(command, cwd=root, **pipes) for _ in range(copies)]
            for player in started:
                stack.enter_context(player)
                stack.callback(player.kill)
                assert player.stdout.readline() == "ready\n"
            for player in started:
                player.stdin.close()
            return started

        yield start


def test_the_log_holds_the_whole_question_the_choice_and_the_time():
    asked = question(gain=-1.5, kind="it's; -- [b]ünusual")
    before = datetime.now(UTC)
    with Database.open() as database:
        answer_id = record_answer(database, asked, "all-in", 2.25)
        # Another connection sees it at once.
        [(text, when, day)] = sql(
            database.path, "SELECT question, answered_at, local_date FROM answers"
        )
    assert Question.from_json(json.loads(text)) == asked
    assert before <= datetime.fromisoformat(when) <= datetime.now(UTC)
    assert day == datetime.fromisoformat(when).astimezone().date().isoformat()
    assert sql(database.path, "SELECT id, kind, choice, cost, cost_bb, seconds FROM answers") == [
        (answer_id, asked.kind, "all-in", 1.5, 0.75, 2.25)
    ]


def test_two_logs_share_no_uid(tmp_path):
    logs = [fill(tmp_path / name) for name in ("one.db", "two.db")]
    assert len({uid for log in logs for uid in sql(log, "SELECT uid FROM answers")}) == 6


@pytest.mark.parametrize("statement", ["UPDATE answers SET cost_bb = 1", "DELETE FROM answers"])
def test_no_answer_can_be_changed_or_removed(statement):
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sql(fill(), statement)


def test_no_answer_can_be_replaced():
    with (
        Database.open(fill()) as database,
        pytest.raises(StoreError, match="append-only"),
        database.writing() as connection,
    ):
        connection.execute("INSERT OR REPLACE INTO answers SELECT * FROM answers")


def test_threads_can_share_a_database():
    with Database.open() as database, ThreadPoolExecutor(4) as pool:
        ids = pool.map(lambda _: record_answer(database, question(), "fold", 1), range(20))
        assert sorted(ids) == list(range(1, 21))


def test_copies_that_start_at_once_on_a_fresh_folder_keep_every_answer(players):
    copies = players(4, answers=15)
    ids = [int(line) for player in copies for line in player.stdout]
    assert [player.wait() for player in copies] == [0] * 4
    assert sorted(ids) == list(range(1, 61))
    with Database.open() as database:
        assert len(read_costs(database)) == 60


def test_killing_the_process_loses_no_answer_that_it_had_recorded(players):
    acknowledged = set()
    for wait_for in (0, 1, 4, 13):
        [player] = players(1, answers=1_000_000)
        lines = [player.stdout.readline() for _ in range(wait_for)]
        player.kill()
        acknowledged.update(int(line) for line in [*lines, *player.stdout] if line.strip())
        player.wait()
        with Database.open() as database:
            assert acknowledged <= {row[0] for row in sql(database.path, "SELECT id FROM answers")}
    assert len(acknowledged) >= 18
    assert sql(database.path, "PRAGMA integrity_check") == [("ok",)]


def test_a_write_that_was_cut_off_half_way_is_undone():
    path = fill()
    before = path.read_bytes()
    crash = (
        "import os; from trainer.store.database import Database\n"
        "with Database.open() as database, database.writing() as connection:\n"
        "    connection.execute('PRAGMA cache_size = 1')\n"
        "    connection.execute('CREATE TABLE half AS SELECT zeroblob(500000)')\n"
        "    os._exit(1)"
    )
    subprocess.run([sys.executable, "-c", crash])
    assert path.read_bytes() != before
    Database.open().close()
    assert path.read_bytes() == before


def test_a_full_disk_is_named_and_the_log_carries_on_once_there_is_room():
    with Database.open(fill()) as database:
        with database.reading() as connection:
            connection.execute("PRAGMA max_page_count = 1")
        with pytest.raises(StoreError, match=r"pushfold\.db is full"):
            record_answer(database, question(kind="long" * 5000), "fold", 1)
        assert len(read_costs(database)) == 3
        with database.reading() as connection:
            connection.execute("PRAGMA max_page_count = 1000")
        assert record_answer(database, question(kind="long" * 5000), "fold", 1) == 4
