"""A backup holds all that the player has, and a restore merges it fact by fact."""

import json

import pytest

from tests.history.histories import stars_hands
from tests.store.samples import sql
from tests.store.test_user_data import record, uids
from trainer.history.hands.importing import import_text
from trainer.history.tournaments.correcting import correct
from trainer.history.tournaments.listing import read_tournaments
from trainer.store.database import Database
from trainer.store.settings import Settings, change_settings, read_settings
from trainer.store.shelf import Shelf


@pytest.fixture
def move(run, tmp_path, monkeypatch):
    """Backs up, and goes to another computer. It gives that computer's folder."""

    def move():
        assert run("backup", tmp_path / "all.db").exit_code == 0
        monkeypatch.setenv("PUSHFOLD_HOME", str(tmp_path / "new"))
        return tmp_path / "new"

    return move


@pytest.fixture
def restore(run, tmp_path):
    return lambda: json.loads(run("restore", tmp_path / "all.db", "--json").stdout)


def write_range(home, name, data):
    (home / "ranges" / name).parent.mkdir(parents=True, exist_ok=True)
    (home / "ranges" / name).write_bytes(data)


def settle(**settings):
    with Database.open() as database:
        change_settings(database, **settings)


def say(**typed):
    with Database.open() as database:
        import_text(database, stars_hands([1]))
        (tournament,) = read_tournaments(database)
        return correct(database, tournament, typed).corrections


def test_a_new_computer_gets_every_profile_and_range(run, home, move, restore, monkeypatch):
    monkeypatch.setattr("trainer.backup.backups._PIECE_BYTES", 10_000)
    answers = {"default": record("fold")}
    for name, length in (("Ann", 7), ("Zoë", 9)):
        run("profile", "add", name)
        answers[name] = record("fold", "all-in")
        settle(plan_length=length)
    run("profile", "add", "Never played")
    run("profile", "use", "Zoë")
    ranges = {"régulier.txt": "22+ # é".encode("utf-16"), "old/nit.toml": b'hands = "AA"'}
    for name, data in ranges.items():
        write_range(home, name, data)

    new = move()
    first, again = restore(), restore()
    assert (first["added"], first["ranges"], first["warnings"]) == (5, 2, [])
    assert (again["added"], again["present"], again["ranges"], again["warnings"]) == (0, 5, 0, [])
    listed = json.loads(run("profile", "list", "--json").stdout)
    assert listed == {"profiles": ["default", "Ann", "Never played", "Zoë"], "current": "Zoë"}
    assert {name: (new / "ranges" / name).read_bytes() for name in ranges} == ranges
    for name, length in (("default", 20), ("Ann", 7), ("Zoë", 9)):
        run("profile", "use", name)
        assert uids() == answers[name]
        with Database.open() as database:
            assert read_settings(database).plan_length == length
            assert sql(database.path, "SELECT * FROM saved") == []


def test_a_restore_leaves_a_player_in_his_own_profile(run, move, restore):
    run("profile", "add", "Ann")
    record("fold")
    move()
    own = record("all-in")
    assert restore()["profiles"] == ["Ann", "default"]
    assert uids() == own


def test_a_profile_that_cannot_be_read_is_never_left_out_silently(run, home, tmp_path):
    run("profile", "add", "Ann")
    run("profile", "use", "default")
    (home / "profiles" / "Ann" / "pushfold.db").write_bytes(b"rubbish" * 99)
    result = run("backup", tmp_path / "all.db")
    assert result.exit_code == 2 and "the profile Ann was left out" in result.stderr
    assert run("restore", tmp_path / "all-rescued.db").exit_code == 0


@pytest.mark.parametrize(
    "damage",
    ["DELETE FROM other_profiles", "UPDATE other_profiles SET piece = 5", "DELETE FROM saved"],
)
def test_a_backup_that_has_lost_a_profile_changes_nothing(run, move, tmp_path, damage):
    record("fold")
    run("profile", "add", "Ann")
    record("fold")
    new = move()
    sql(tmp_path / "all.db", damage)
    result = run("restore", tmp_path / "all.db")
    assert result.exit_code == 2 and "all.db is damaged" in result.stderr
    assert uids() == [] and not (new / "profiles").exists()


def test_a_range_is_only_ever_written_in_its_folder(home, move, restore, tmp_path):
    write_range(home, "mine.txt", b"AA")
    new = move()
    sql(tmp_path / "all.db", "UPDATE saved SET data = replace(data, 'mine.txt', '../mine.txt')")
    assert "left out for its name" in restore()["warnings"][0]
    assert not (new / "mine.txt").exists()


def test_corrections_to_different_facts_are_all_kept(move, restore):
    theirs = say(
        payouts="$65 $35", buy_in="$10+$1", prize="35", players_left="9", average_stack="3k"
    )
    move()
    say(place="2")
    assert restore()["warnings"] == []
    assert vars(say()) == vars(theirs) | {"place": 2}


def test_settings_in_conflict_are_named_as_a_player_knows_them(move, restore):
    settle(games=("spins", "knockouts"), raises=True)
    move()
    settle(games=(), raises=False)
    raises, games = restore()["warnings"]
    assert "raises is false here, and true in the backup" in raises
    assert "games is any game here, and spins and knockouts in the backup" in games


def test_real_conflicts_are_reported_and_what_is_here_stays(home, move, restore):
    def keep(home, file, hands):
        write_range(home, file, hands.encode())
        with Database.open() as database:
            Shelf("drill", dict, "drill").save(database, "Mine", {"hands": hands})

    say(payouts="$65 $35", place="1", prize="65", players_left="9", average_stack="3k")
    settle(name="Ann", plan_length=9)
    keep(home, "villain.txt", "AA")
    new = move()
    ours = say(payouts="$70 $30", place="1", field="4000 5000")
    settle(name="Annie", theme="light")
    keep(new, "Villain.toml", "KK")

    field, payouts, drill, name, file = restore()["warnings"]
    assert "field is 4000 / 5000 here, and 9 / 3000 in the backup" in field
    assert "payouts is 70 / 30 here, and 65 / 35 in the backup" in payouts
    assert "drill 'Mine'" in drill and "Annie here, and Ann in" in name and "Villain.toml" in file
    assert vars(say()) == vars(ours) | {"prize": 65}
    assert [each.name for each in (new / "ranges").iterdir()] == ["Villain.toml"]
    with Database.open() as database:
        assert read_settings(database) == Settings("Annie", plan_length=9, theme="light")


@pytest.mark.parametrize(("payouts", "sent"), [("$65 $35", "2025-01-02"), ("$70 $30", None)])
def test_a_scheduled_mistake_comes_along_unless_graded_for_other_prizes(
    home, move, restore, payouts, sent
):
    def grade(home, sent_on):
        record("fold")
        sql(
            home / "pushfold.db",
            f"INSERT INTO played SELECT 'key', site, tournament, '', 1, question, {sent_on} "
            "FROM corrections, answers",
        )

    say(payouts="$65 $35")
    grade(home, "'2025-01-02'")
    new = move()
    say(payouts=payouts)
    grade(new, "NULL")
    restore()
    assert sql(new / "pushfold.db", "SELECT sent_on FROM played") == [(sent,)]


def test_a_commit_asks_macos_to_reach_the_disk():
    with Database.open() as database, database.reading() as connection:
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)
