"""What is kept of each tournament must always be what its hands would give afresh."""

import shutil

import pytest

from tests.history.histories import stars_hands
from tests.store.fixture import FORMATS
from tests.store.samples import sql
from trainer.backup.backups import back_up
from trainer.backup.restoring import restore
from trainer.history.hands.importing import import_text
from trainer.history.review.selection import Selection
from trainer.history.tournaments import stored
from trainer.history.tournaments.correcting import correct
from trainer.history.tournaments.listing import Listed, list_tournaments, read_tournaments
from trainer.history.tournaments.stored import worked_out
from trainer.history.winnings.totals import Luck, Winnings, read_winnings
from trainer.store.database import Database

SECOND = {"payouts": "$65 $35", "final_table": "yes", "place": "2"}
SUMMARY = """PokerStars Tournament #501, No Limit Hold'em
Buy-In: $9.20/$0.80 USD
2 players
Total Prize Pool: $18.40 USD
Tournament started 2024/03/01 01:40:00 ET
  1: Ann (Chile), $18.40 (100%)
  2: Large (Peru),
You finished in 1st place.
"""


@pytest.fixture
def database():
    with Database.open() as database:
        import_text(database, stars_hands([1, 101, 201]))
        yield database


@pytest.fixture
def read(monkeypatch):
    """The numbers of the tournaments whose hands are read."""
    numbers, real = [], stored.read_hands
    monkeypatch.setattr(stored, "read_hands", lambda *key: numbers.append(key[2]) or real(*key))
    return numbers


def checked(database):
    """The listing by number, once both it and the winnings match a fresh reading twice over."""
    whole = read_tournaments(database)
    for _ in range(2):
        listed = list_tournaments(database)
        assert [each.to_json() for each in listed] == [each.to_json() for each in whole]
        assert [each.sheet() for each in listed] == [Listed.of(each).sheet() for each in whole]
        assert vars(read_winnings(database)) == vars(Winnings(map(Luck.of, whole)))
    return {each.tournament.id: each.to_json() for each in listed}


def corrected(database, number, typed):
    correct(database, *read_tournaments(database, names=[number]), typed)


def test_imports_and_corrections_show_at_once(database):
    checked(database)
    import_text(database, stars_hands([2, 301]))
    assert [each["hands"] for each in checked(database).values()] == [2, 1, 1, 1]
    import_text(database, SUMMARY)
    assert checked(database)["501"]["prize"] == 18.4
    for typed, prize in ((SECOND, 35), ({"place": "1"}, 65)):
        corrected(database, "502", typed)
        assert checked(database)["502"]["prize"] == prize


def test_a_fuller_copy_of_a_hand_shows_at_once(database):
    checked(database)
    finish = "Ann wins the tournament and receives $30.00 - congratulations!\n*** SUMMARY"
    import_text(database, stars_hands([1]).replace("*** SUMMARY", finish))
    assert checked(database)["500"]["prize"] == 30


def test_a_restore_merges_the_facts_and_not_what_was_worked_out(database, tmp_path):
    with Database.open(tmp_path / "other.db") as other:
        import_text(other, stars_hands([2, 401]))
        corrected(other, "500", SECOND)
        checked(other)
        backup = back_up(other, tmp_path / "backup.db").path
    checked(database)
    restore(database, backup)
    found = checked(database)
    assert (found["500"]["hands"], found["500"]["prize"], found["504"]["hands"]) == (2, 35, 1)
    restore(database, FORMATS / "1.db")
    assert len(checked(database)) > len(found)


@pytest.mark.parametrize("mode", [0o644, 0o444])
def test_a_database_of_format_1_lists_its_tournaments_even_if_read_only(tmp_path, mode):
    path = shutil.copyfile(FORMATS / "1.db", tmp_path / "old.db")
    numbers = sql(path, "SELECT tournament FROM hands UNION SELECT tournament FROM summaries")
    path.chmod(mode)
    with Database.open(path, must_write=False) as database:
        assert set(checked(database)) == {number for (number,) in numbers}
    assert (path.read_bytes() == (FORMATS / "1.db").read_bytes()) == (mode == 0o444)


def test_only_the_tournaments_that_changed_are_read_again(database, read):
    checked(database)
    import_text(database, stars_hands([1, 102]))
    read.clear()
    list_tournaments(database)
    read_winnings(database)
    assert read == ["501", "501"]


def test_work_on_one_tournament_reads_no_other(database, read, run):
    assert run("tournaments", "501", "--place", "2").exit_code == 0
    Selection({}, ["pokerstars/501"], False).gather(database, [])
    assert read == ["501"] * 4


def test_work_that_an_import_overtakes_is_not_kept(database):
    def make(tournament):
        import_text(database, stars_hands([2]))
        return Listed.of(tournament)

    list(worked_out(database, "listing", Listed, make, ()))
    assert sql(database.path, "SELECT tournament FROM tournaments WHERE listing IS NULL") == [
        ("500",)
    ]


def test_what_is_damaged_or_from_other_rules_is_worked_out_again(database, read, monkeypatch):
    checked(database)
    sql(database.path, "UPDATE tournaments SET listing = x'c1', all_ins = 'text'")
    checked(database)
    monkeypatch.setattr("trainer.history.tournaments.stored.RULES", 0)
    read.clear()
    list_tournaments(database)
    assert sorted(read) == ["500", "501", "502"]
