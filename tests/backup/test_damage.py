"""Backups of a damaged database, and to a disk with no room."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.store.samples import fill, sql
from tests.tui.history.test_review_screens import hand
from trainer.history.hands.importing import import_text
from trainer.store.database import Database

HANDS = 60
PAGE = 4096


@pytest.fixture
def database():
    path = fill(count=12)
    with Database.open() as opened:
        one = hand(1, "As Ad")
        import_text(opened, "".join(one.replace("Hand #1", f"Hand #{n}") for n in range(HANDS)))
    assert sql(path, "SELECT count(*) FROM hands") == [(HANDS,)]
    return path


def root(path, name):
    return sql(path, f"SELECT rootpage - 1 FROM sqlite_master WHERE name = '{name}'")[0][0]


def leaves(path, words):
    """The pages that hold rows with these words, each with its count of rows."""
    data = path.read_bytes()
    pages = [data[at : at + PAGE] for at in range(0, len(data), PAGE)]
    return [(n, page[4]) for n, page in enumerate(pages) if page[0] == 13 and words in page]


def zero(path, page):
    with path.open("r+b") as file:
        file.seek(page * PAGE)
        file.write(bytes(PAGE))


def restored(run, file):
    """How many answers and hands a new player gets from the file, and what is said."""
    run("profile", "add", "new")
    result = run("restore", file)
    assert result.exit_code == 0, result.output
    with Database.open() as new:
        counts = [sql(new.path, f"SELECT count(*) FROM {t}")[0][0] for t in ("answers", "hands")]
    return *counts, result.output


@pytest.mark.parametrize("which", [0, 2, -1])
def test_a_damaged_database_never_replaces_a_good_backup(run, database, tmp_path, which):
    good = tmp_path / "good.db"
    run("backup", good)
    before = good.read_bytes()
    page, lost = leaves(database, b'"seats"')[which]
    zero(database, page)
    damaged = database.read_bytes()

    result = run("backup", good, "--force")
    assert result.exit_code == 2
    assert f"Imported hands: {lost} lost, {HANDS - lost} rescued" in result.stderr
    assert (good.read_bytes(), database.read_bytes()) == (before, damaged)
    assert restored(run, tmp_path / "good-rescued.db")[:2] == (12, HANDS - lost)


@pytest.mark.parametrize(
    ("roots", "hands", "said"),
    [
        (["hands"], 0, "60 lost"),
        (["hands", "sqlite_autoindex_hands_1"], 0, "an unknown number lost"),
        (["sqlite_autoindex_hands_1"], HANDS, None),
        (["tournaments", "played", "solved_decisions"], HANDS, None),
    ],
)
def test_a_first_backup_keeps_what_is_whole(run, database, tmp_path, roots, hands, said):
    for page in [root(database, name) for name in roots]:
        zero(database, page)
    result = run("backup", tmp_path / "new.db", "--json")
    warnings = json.loads(result.stdout)["warnings"]
    assert said in warnings[0] and said in result.stderr if said else not warnings
    assert restored(run, tmp_path / "new.db")[:2] == (12, hands)


def test_a_restore_takes_the_answers_from_a_file_with_a_garbled_hand(run, database, tmp_path):
    file = tmp_path / "old.db"
    file.write_bytes(database.read_bytes())
    sql(file, "UPDATE hands SET data = substr(data, 9) WHERE rowid = 7")
    answers, hands, said = restored(run, file)
    assert (answers, hands) == (12, HANDS - 1) and "1 lost, 59 rescued" in said


def test_lost_answers_are_never_called_a_backup(run, database, tmp_path):
    page, lost = leaves(database, b'"AJo"')[-1]
    zero(database, page)
    result = run("backup", tmp_path / "new.db")
    assert result.exit_code == 2 and f"Answers: {lost} lost" in result.stderr
    assert not (tmp_path / "new.db").exists()
    assert restored(run, tmp_path / "new-rescued.db")[:2] == (12 - lost, HANDS)


@pytest.fixture
def released(home):
    """A database of format 1, with 8 answers and 3 hands."""
    home.mkdir()
    return shutil.copyfile(Path(__file__).parents[1] / "store/formats/1.db", home / "pushfold.db")


@pytest.mark.parametrize(
    "name", ["hands", "sqlite_autoindex_hands_1", "sqlite_autoindex_summaries_1"]
)
def test_damaged_hands_do_not_stop_an_upgrade(run, released, name):
    zero(released, root(released, name))
    assert json.loads(run("stats", "--json").stdout)["answered"] == 7  # One was taken back.
    assert sql(released, "SELECT count(*) FROM tournaments") == [(3,)]


def test_a_released_database_is_rescued_without_an_upgrade(run, released, tmp_path):
    zero(released, root(released, "sqlite_autoindex_hands_1"))
    assert run("backup", tmp_path / "new.db").exit_code == 0
    assert restored(run, tmp_path / "new.db")[:2] == (8, 3)


def test_a_file_that_is_cut_short_keeps_its_answers(run, database, tmp_path):
    page, lost = leaves(database, b'"seats"')[-1]
    database.write_bytes(database.read_bytes()[: page * PAGE])
    assert f"{lost} lost, {HANDS - lost} rescued" in run("backup", tmp_path / "new.db").stderr
    assert restored(run, tmp_path / "new.db")[:2] == (12, HANDS - lost)


@pytest.mark.parametrize(
    ("garbling", "said"),
    [
        ("UPDATE saved SET data = '{' WHERE rowid = 1", "spots and packs: 1 lost"),
        ("UPDATE corrections SET data = '{' WHERE rowid = 1", "tournaments: 1 lost"),
        ("UPDATE sqlite_master SET sql = 'CREATE V?EW' WHERE name = 'lessons'", ""),
    ],
)
def test_one_garbled_row_costs_only_itself(run, released, tmp_path, garbling, said):
    with closing(sqlite3.connect(released)) as connection:
        unguarded = "PRAGMA ignore_check_constraints = ON; PRAGMA writable_schema = ON"
        connection.executescript(f"{unguarded}; {garbling}")
    result = run("backup", tmp_path / "new.db")
    assert result.exit_code == 0 and said in result.stderr
    assert restored(run, tmp_path / "new.db")[:2] == (8, 3)


def test_bad_settings_do_not_spoil_a_backup(run, database, home, tmp_path):
    (home / "settings.toml").write_bytes(b"name = ")
    assert "settings.toml were left out" in run("backup", tmp_path / "new.db").stderr
    assert restored(run, tmp_path / "new.db")[:2] == (12, HANDS)


def test_a_full_disk_is_the_backups_own(run, database, tmp_path, monkeypatch):
    connect, good = sqlite3.connect, tmp_path / "good.db"
    good.write_bytes(b"earlier")

    def cramped(path, **options):
        connection = connect(path, **options)
        if str(path).endswith(".part"):
            connection.execute("PRAGMA max_page_count = 30")
        return connection

    monkeypatch.setattr(sqlite3, "connect", cramped)
    result = run("backup", good, "--force")
    assert result.stderr == f"Error: can't write {good}: its disk is full\n"
    assert good.read_bytes() == b"earlier" and not list(tmp_path.glob("*.part"))
