import csv
import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from tests.store.samples import answer
from trainer.errors import StoreError
from trainer.store.database import Database
from trainer.store.profiles import add_profile, current_profile, only_for_now, use_profile
from trainer.store.settings import change_settings, read_settings
from trainer.store.shelf import Shelf
from trainer.training.progress.log import read_answers, record_answer, take_back


def record(*choices, **asking):
    with Database.open() as database:
        return [record_answer(database, answer(choice, **asking)) for choice in choices]


def uids():
    with Database.open() as database:
        return [logged.uid for logged in read_answers(database)]


def test_a_restore_merges_and_drops_nothing(run, tmp_path):
    kept, slipped = record("fold", "all-in")
    with Database.open() as database:
        take_back(database, slipped)
        change_settings(database, plan_length=12)
        Shelf("drill", dict, "drill").save(database, "Bubble'; --", {"kind": "bubble"})
    backup = tmp_path / "backup.db"
    assert run("backup", backup).exit_code == 0
    before = backup.read_bytes()

    run("profile", "add", "Zoë")
    (own,) = record("fold")
    first, again = (json.loads(run("restore", backup, "--json").stdout) for _ in range(2))
    rest = {"profiles": ["Zoë"], "ranges": 0, "warnings": []}
    assert first == {"added": 2, "present": 0, "settings": True, **rest}
    assert again == {"added": 0, "present": 2, "settings": False, **rest}
    assert uids() == [kept, own]
    assert backup.read_bytes() == before
    with Database.open() as database:
        assert read_settings(database).plan_length == 12
        assert Shelf("drill", dict, "drill").load(database, "bubble';  --") == {"kind": "bubble"}


@pytest.mark.parametrize("damage", ["empty", "text", "cut", "newer", "question", "missing"])
def test_a_bad_backup_is_named_and_changes_nothing(run, tmp_path, home, damage):
    record("fold")
    backup = tmp_path / "backup.db"
    run("backup", backup)
    data = backup.read_bytes()
    spoilt = {"empty": b"", "text": b"hello", "cut": data[:5000]}
    backup.write_bytes(
        (spoilt | {"question": data.replace(b'"seat"', b'"sea!"')}).get(damage, data)
    )
    if damage == "newer":
        with closing(sqlite3.connect(backup)) as connection:
            connection.execute("PRAGMA user_version = 99")
    if damage == "missing":
        backup.unlink()
    before = (home / "pushfold.db").read_bytes()
    result = run("restore", backup)
    assert result.exit_code == 2 and str(backup) in result.stderr
    assert (home / "pushfold.db").read_bytes() == before


def test_no_file_is_written_over_unasked(run, tmp_path, home):
    (tmp_path / "mine.csv").write_bytes(b"precious")
    assert run("export", tmp_path / "mine.csv").exit_code == 2
    assert (tmp_path / "mine.csv").read_bytes() == b"precious"
    assert run("backup", home / "pushfold.db", "--force").exit_code == 2


def test_exports_hold_every_answer_and_text_stays_text(run, tmp_path):
    logged = record("fold")
    with Database.open() as database:
        logged.append(record_answer(database, replace(answer("fold"), response="=1+1")))
    run("export", tmp_path / "a.csv")
    run("export", tmp_path / "a.json")
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["response"] for row in csv.DictReader(file)] == ["fold", "'=1+1"]
    exported = json.loads((tmp_path / "a.json").read_bytes())
    assert [each["uid"] for each in exported["answers"]] == logged
    assert json.loads(run("export", "--json").stdout) == exported


def test_profiles_keep_answers_apart(run):
    record("fold")
    assert run("profile", "add", "Ann").exit_code == 0
    assert uids() == []
    assert json.loads(run("--profile", "DEFAULT", "stats", "--json").stdout)["answered"] == 1
    assert json.loads(run("profile", "list", "--json").stdout)["current"] == "Ann"
    assert run("--profile", "Anne", "stats").exit_code == 2


def test_a_profile_chosen_in_the_app_overrides_the_flag():
    with only_for_now(add_profile("Ann")):
        use_profile(add_profile("Ben"))
        assert current_profile() == "Ben"


@pytest.mark.parametrize("name", ["../up", "a/b", "", "NUL", "default", "x" * 41])
def test_a_profile_name_is_never_a_path(run, name):
    assert run("profile", "add", name).exit_code == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("plan_length = -3", "4 to 200"),
        ("plan_lenght = 9", "did you mean plan_length"),
        ("shot_clock = nan", "1 to 600"),
        ("format = 2", "format 2"),
        ("name = ", "line 1"),
    ],
)
def test_bad_settings_are_named_and_left_alone(home, text, cause):
    with Database.open() as database:
        (home / "settings.toml").write_bytes(text.encode() + b"\n")
        with pytest.raises(StoreError, match=f"settings.toml.*{cause}"):
            change_settings(database)
    assert (home / "settings.toml").read_bytes() == text.encode() + b"\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_are_read_as_editors_save_them_and_keep_their_comments(home, encoding):
    with Database.open() as database:
        (home / "settings.toml").write_bytes('# mine\r\nname = "Zoë"\r\n'.encode(encoding))
        assert read_settings(database).name == "Zoë"
        change_settings(database, name="Zoë", plan_length=9)
    assert "# mine" in (home / "settings.toml").read_text(encoding="utf-8")
