import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.store.samples import answer, fill, sql
from trainer.errors import StoreError
from trainer.store.database import Database
from trainer.store.schema import MIGRATIONS
from trainer.training.progress.log import read_answers, record_answer
from trainer.training.progress.stats import read_scores


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def make_foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


@pytest.fixture
def next_format(monkeypatch):
    """Make this a later release, whose upgrade runs these statements."""
    return lambda *step: monkeypatch.setattr(
        "trainer.store.database.MIGRATIONS", [*MIGRATIONS, step]
    )


SPOILERS = {
    "text": ("damaged", lambda path: path.write_bytes(b"my notes\n" * 500)),
    "one byte": ("damaged", lambda path: path.write_bytes(b"x")),
    "cut short": ("damaged", lambda path: path.write_bytes(path.read_bytes()[:-4096])),
    "a page of answers": ("damaged", lambda path: overwrite(path, 4096, bytes(4096))),
    "a page of the index": ("damaged", lambda path: overwrite(path, 8192, b"\xff" * 4096)),
    "no table": ("damaged", lambda path: sql(path, "DROP TABLE answers")),
    "no column": ("damaged", lambda path: sql(path, "ALTER TABLE answers RENAME seconds TO s")),
    "no version": ("damaged", lambda path: sql(path, "PRAGMA user_version = 0")),
    "foreign": ("not a pushfold database", make_foreign),
    "too new": ("newer version.*format 99", lambda path: sql(path, "PRAGMA user_version = 99")),
}


@pytest.mark.parametrize("must_write", [True, False])
@pytest.mark.parametrize(("message", "spoil"), SPOILERS.values(), ids=SPOILERS)
def test_an_unusable_file_is_named_and_left_as_it_is(home, message, spoil, must_write):
    path = fill()
    spoil(path)
    before = contents(home)
    with pytest.raises(StoreError, match=message) as refusal:
        Database.open(must_write=must_write)
    assert str(path) in str(refusal.value)
    assert contents(home) == before


def test_random_damage_is_read_or_refused_and_never_written_to():
    path = fill(count=20)
    sound = path.read_bytes()
    chance = random.Random(1)
    refused = 0
    for _ in range(150):
        damaged = bytearray(sound)
        damaged[(at := chance.randrange(len(sound) - 8)) : at + 8] = chance.randbytes(8)
        path.write_bytes(damaged)
        try:
            with Database.open() as database:
                assert 0 <= read_scores(database)[0].accuracy <= 1
        except StoreError:
            refused += 1
        assert path.read_bytes() == damaged
    assert refused


@pytest.mark.parametrize(
    "protect",
    # SQLite itself opens a file read-only, for any user, if byte 18 is past 2.
    [lambda path: path.chmod(0o444), lambda path: overwrite(path, 18, b"\x03")],
    ids=["by permission", "by header"],
)
def test_a_read_only_database_can_be_read_but_is_refused_for_a_drill(home, protect):
    protect(fill())
    before = contents(home)
    with pytest.raises(StoreError, match=r"pushfold\.db.*read-only"):
        Database.open()
    with Database.open(must_write=False) as database:
        assert len(read_answers(database)) == 3
        with pytest.raises(StoreError, match="read-only"):
            record_answer(database, answer("fold"))
    assert contents(home) == before


@pytest.mark.parametrize("below", ["pushfold.db", "deeper/pushfold.db"])
def test_a_home_that_is_a_file_is_refused(home, below):
    home.write_bytes(b"mine")
    with pytest.raises(StoreError, match="is a file and not a folder"):
        Database.open(home / below)
    assert home.read_bytes() == b"mine"


def test_a_folder_in_the_databases_place_is_refused(home):
    (home / "pushfold.db").mkdir(parents=True)
    with pytest.raises(StoreError, match="not a pushfold database"):
        Database.open()


def test_any_folder_name_will_do(tmp_path):
    assert fill(tmp_path / "Zoë's 100% #1" / "new" / "pushfold.db").is_file()


def test_a_lock_that_is_never_released_gets_a_message(monkeypatch):
    monkeypatch.setattr("trainer.store.database.LOCK_WAIT_SECONDS", 0.01)
    with Database.open() as other, other.writing(), pytest.raises(StoreError, match="locked"):
        Database.open()


def test_an_upgrade_happens_once_and_is_backed_up_first(home, next_format):
    path = fill()
    answers = sql(path, "SELECT * FROM answers")
    next_format("CREATE TABLE later (x)", "INSERT INTO later VALUES (1)")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: Database.open().close(), range(4)))
    [backup] = set(home.iterdir()) - {path}
    assert sql(backup, "PRAGMA user_version") == [(len(MIGRATIONS),)]
    assert sql(path, "PRAGMA user_version") == [(len(MIGRATIONS) + 1,)]
    assert sql(path, "SELECT * FROM later") == [(1,)]
    assert sql(backup, "SELECT * FROM answers") == sql(path, "SELECT * FROM answers") == answers


def test_an_upgrade_that_fails_half_way_changes_nothing(next_format):
    path = fill()
    before = path.read_bytes()
    next_format("CREATE TABLE later (x NOT NULL)", "INSERT INTO later VALUES (NULL)")
    with pytest.raises(StoreError):
        Database.open()
    assert path.read_bytes() == before


def test_a_running_copy_stops_writing_once_a_newer_one_has_upgraded():
    with Database.open() as database:
        sql(database.path, "PRAGMA user_version = 99")
        with pytest.raises(StoreError, match="newer version"):
            record_answer(database, answer("fold"))
