import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.store.samples import answer, fill, sql
from trainer.errors import StoreError
from trainer.store.database import Database
from trainer.training.progress.log import read_answers, record_answer, take_back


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


def test_the_log_holds_the_whole_answer_and_its_time():
    given = answer("all-in", -1.5, "it's; -- [b]ünusual", detail={"a": [1]}, source="plan", ref="r")
    before = datetime.now(UTC)
    with Database.open() as database, Database.open() as other:
        uid = record_answer(database, given)
        [logged] = read_answers(other)
    when = datetime.fromisoformat(logged.answered_at)
    assert (logged.uid, logged.answer) == (uid, given)
    assert before <= when <= datetime.now(UTC)
    assert logged.local_date == when.astimezone().date().isoformat()


def test_an_answer_taken_back_stays_in_the_log_and_no_longer_counts():
    with Database.open() as database:
        slip, kept = (record_answer(database, answer()) for _ in range(2))
        take_back(database, slip)
        take_back(database, slip)
        assert [logged.uid for logged in read_answers(database)] == [kept]
    assert sql(database.path, "SELECT count(*) FROM answers") == [(2,)]
    assert sql(database.path, "SELECT uid FROM taken_back") == [(slip,)]
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sql(database.path, "DELETE FROM taken_back")


def test_answers_are_read_in_the_order_given_not_the_order_stored():
    now = datetime.now(UTC)
    with Database.open() as database:
        for age in (1, 3, 2):
            record_answer(database, answer(ref=str(age)), now - timedelta(days=age))

        def refs(**narrowed):
            return "".join(each.answer.asking.ref for each in read_answers(database, **narrowed))

        assert [refs(), refs(limit=2), refs(limit=1, skip=1)] == ["321", "21", "2"]
        assert [refs(ref="3"), refs(source="review")] == ["3", ""]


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
        uids = set(pool.map(lambda _: record_answer(database, answer()), range(20)))
        assert len(uids) == 20
        assert {logged.uid for logged in read_answers(database)} == uids


def test_copies_that_start_at_once_on_a_fresh_folder_keep_every_answer(players):
    copies = players(4, answers=15)
    uids = {line.strip() for player in copies for line in player.stdout}
    assert [player.wait() for player in copies] == [0] * 4
    assert len(uids) == 60
    with Database.open() as database:
        assert len(read_answers(database)) == 60


def test_killing_the_process_loses_no_answer_that_it_had_recorded(players):
    acknowledged = set()
    for wait_for in (0, 1, 4, 13):
        [player] = players(1, answers=1_000_000)
        lines = [player.stdout.readline() for _ in range(wait_for)]
        player.kill()
        acknowledged.update(line.strip() for line in [*lines, *player.stdout] if line.strip())
        player.wait()
        with Database.open() as database:
            assert acknowledged <= {row[0] for row in sql(database.path, "SELECT uid FROM answers")}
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
            record_answer(database, answer(kind="long" * 5000))
        assert len(read_answers(database)) == 3
        with database.reading() as connection:
            connection.execute("PRAGMA max_page_count = 1000")
        record_answer(database, answer(kind="long" * 5000))
        assert len(read_answers(database)) == 4
