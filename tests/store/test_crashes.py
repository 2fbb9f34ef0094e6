"""A process that dies in the middle of a long write, with part of it already in the file."""

import subprocess
import sys

import pytest

from tests.history.histories import stars_hands
from tests.store.fixture import FORMATS
from tests.store.samples import fill, sql
from trainer.store.database import Database

_DIES_AT_COMMIT = """
import os, sqlite3, sys
from pathlib import Path
from trainer.history.hands.importing import import_paths
from trainer.backup.restoring import restore
from trainer.store.database import MIGRATIONS, Database

connect = sqlite3.connect

def doomed(path, **options):
    connection = connect(path, **options)
    if Path(path).name == "pushfold.db":
        connection.execute("PRAGMA cache_size = 1")
        connection.set_trace_callback(
            lambda sql: sql == "COMMIT" and connection.total_changes and os._exit(9)
        )
    return connection

sqlite3.connect = doomed
file = Path(sys.argv[1])
"""
WORK = {
    "import": "import_paths(Database.open(), [file])",
    "restore": "restore(Database.open(), file)",
    "migration": """
MIGRATIONS.append(("CREATE TABLE later (x)", "INSERT INTO later VALUES (zeroblob(500000))"))
Database.open()""",
}


@pytest.mark.parametrize("work", WORK)
def test_dying_before_the_commit_leaves_the_data_as_it_was(home, tmp_path, work):
    path, file = fill(), FORMATS / "1.db"
    answers, before = sql(path, "SELECT * FROM answers"), path.read_bytes()
    if work == "import":
        file = tmp_path / "hands.txt"
        file.write_text(stars_hands(range(100)), encoding="utf-8")
    command = [sys.executable, "-c", _DIES_AT_COMMIT + WORK[work], str(file)]
    assert subprocess.run(command).returncode == 9
    assert path.read_bytes() != before
    Database.open().close()
    assert path.read_bytes() == before
    backups = [sql(backup, "SELECT * FROM answers") for backup in home.glob("*.bak")]
    assert backups == ([answers] if work == "migration" else [])
