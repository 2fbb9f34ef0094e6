import time

import pytest

from tests.packs.written import call, pack_file, pack_of
from trainer.errors import InputError
from trainer.packs import library
from trainer.store.database import Database
from trainer.training.progress.lessons import count_scheduled

SPOTS = call("AA"), call("72o"), call("KK")


@pytest.fixture
def database():
    with Database.open() as opened:
        yield opened


def fold(database, pack, times):
    drill = library.entry_of(database, pack).start(database)
    for _ in range(times):
        while drill.ask() is None:
            assert not drill.finished
            time.sleep(0.005)
        drill.shown()
        drill.answer("fold")
    drill.close()


def test_a_shuffled_pack_resumes_in_its_order_and_mistakes_are_scheduled(database):
    pack = pack_of(*SPOTS * 4, top='order = "shuffled"')
    fold(database, pack, 2)
    left = [ref.index for ref in library.entry_of(database, pack).next_attempt().left(pack)]
    fold(database, pack, 10)
    (attempt,) = library.entry_of(database, pack).attempts
    order = list(attempt.answers)
    assert order[2:] == left and order != sorted(order) == list(range(12))
    assert (attempt.score.correct, count_scheduled(database)) == (4, 8)
    assert len(library.entry_of(database, pack).next_attempt().left(pack)) == 12


def test_editing_or_removing_a_pack_loses_no_answers(database, tmp_path):
    def add(*spots):
        pack, replaced = library.add_pack(database, pack_file(tmp_path, *spots))
        return library.entry_of(database, pack).progress_text, replaced

    assert add(*SPOTS) == ("new", False)
    fold(database, library.open_pack("WEEK one"), 1)
    assert add(call("AA", 'note = "Mended."'), *SPOTS[1:]) == ("1 of 3", True)
    assert add(*SPOTS[:2]) == ("changed", True)
    library.remove_pack(database, "Week one")
    with pytest.raises(InputError, match="no file or pack"):
        library.open_pack("week-one")
    assert add(*SPOTS) == ("1 of 3", False)


def test_a_backup_holds_added_packs(run, tmp_path, monkeypatch):
    path = pack_file(tmp_path, *SPOTS)
    run("pack", "add", path)
    path.unlink()
    run("backup", tmp_path / "copy.db")
    monkeypatch.setenv("PUSHFOLD_HOME", str(tmp_path / "new"))
    assert "week-one" not in run("pack", "list").stdout
    run("restore", tmp_path / "copy.db")
    assert "week-one" in run("pack", "list").stdout


def test_the_course_can_be_neither_replaced_nor_removed(database, tmp_path):
    name = library.built_in_packs()[0].id
    with pytest.raises(InputError, match="built-in"):
        library.add_pack(database, pack_file(tmp_path, *SPOTS, top=f'id = "{name}"'))
    with pytest.raises(InputError, match="built in"):
        library.remove_pack(database, name)
