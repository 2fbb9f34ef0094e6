import io
import json
import zipfile
from pathlib import Path

import pytest

from tests.history.histories import IPOKER_HEADING, ipoker_game, stars_hand, stars_hands
from tests.store.samples import sql
from trainer.errors import StoreError
from trainer.history.hands import files as history_files
from trainer.history.hands import importing
from trainer.history.hands.reading import read_text
from trainer.history.hands.stored import read_hands, read_summaries, tournament_keys
from trainer.store.database import Database


@pytest.fixture
def write(tmp_path):
    def save(name, content):
        path = tmp_path / "files" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def hands(run):
    return lambda *paths: json.loads(run("hands", "--json", *paths).stdout)


def ids(result):
    return [int(hand["id"]) - 7000 for hand in result["hands"]]


def zipped(**members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return bytearray(data.getvalue())


def test_it_lists_the_hands_of_these_paths_alone_oldest_first_and_once_each(write, hands):
    hands(write("before.txt", stars_hands([2, 9])))
    write("new/deep/a.txt", stars_hands([3, 2]))
    archive = write("new/b.zip", zipped(a=stars_hands([3, 1]), b=zipped(c=stars_hand(4))))
    result = hands(archive.parent)
    assert (ids(result), result["added"], result["skipped"]) == ([1, 2, 3, 4], 3, [])
    assert result["hands"][0]["seats"][0] == {"name": "Ann", "stack": 4000, "end": 8125}


def test_importing_twice_changes_no_byte(write, hands, home):
    paths = write("a.txt", stars_hands([1, 2])), write("b.xml", IPOKER_HEADING + ipoker_game(1))
    first, before = hands(*paths), (home / "pushfold.db").read_bytes()
    assert hands(*paths) == first | {"added": 0}
    assert (home / "pushfold.db").read_bytes() == before


def test_different_hands_that_share_an_id_are_both_kept(write, hands):
    assert ids(hands(write("a.txt", stars_hand(1) + stars_hand(1, stack=900)))) == [1, 1]


def test_the_store_gives_back_the_fuller_copy_of_a_hand_and_every_summary():
    full, session = stars_hand(1), IPOKER_HEADING + ipoker_game(1)
    bare = full.replace("Board [As 7c 2d 9h 3s]", "").replace("500 1", "1")
    with Database.open() as database:
        for text in (bare, full, bare):
            importing.import_text(database, text)
        for text in (session.replace("<place>2", "<place>"), session, session):
            importing.import_text(database, text)
        assert read_hands(database, "pokerstars", "500") == list(read_text(full, ""))
        assert sorted(len(each.finishes) for each in read_summaries(database)) == [0, 1]
        assert tournament_keys(database) == [("ipoker", "660011223"), ("pokerstars", "500")]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *((wide, "Zoë 王") for wide in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le")),
        ("cp1252", "Zoë"),
        ("cp1251", "Наташа"),
    ],
)
def test_the_encoding_is_detected(write, hands, encoding, name):
    data = stars_hand(1, hero=name).replace("\n", "\r\n").encode(encoding)
    assert hands(write("a.txt", data))["hands"][0]["hero"] == name


def test_bad_files_are_skipped_with_their_places_and_stop_nothing(write, hands):
    locked, liar = zipped(secret=stars_hand(5)), zipped(long=stars_hands(range(6, 9)))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    liar[liar.index(b"PK\1\2") + 25] = 0  # it now declares under 256 bytes
    files = {"a.zip": locked, "b.zip": liar, "c.zip": locked[:50], "d.png": bytes(range(256))}
    for name, content in files.items():
        write(name, content)
    write(".DS_Store", "x")
    result = hands(write("e.txt", stars_hand(1)).parent)
    assert ids(result) == [1]
    expected = [("secret", "encrypted"), ("long", "damaged"), ("c.zip", "damaged"), ("png", "text")]
    for skipped, (place, reason) in zip(result["skipped"], expected, strict=True):
        assert skipped["where"].endswith(place)
        assert reason in skipped["reason"]


def test_a_file_whose_size_is_refused_stops_nothing(write, hands, monkeypatch):
    locked, stat = write("a.txt", stars_hand(2)), Path.stat

    def refusing(path, **options):
        if path == locked:
            raise PermissionError(13, "Access is denied")
        return stat(path, **options)

    monkeypatch.setattr(Path, "stat", refusing)
    assert 1 in ids(hands(write("b.txt", stars_hand(1)).parent))


def test_an_archive_past_the_limit_is_refused_and_the_rest_is_read(write, run, hands, monkeypatch):
    monkeypatch.setattr(history_files, "MOST_UNPACKED", 2_000_000)
    archive = write("a.zip", zipped(a=stars_hand(2), b="x" * 2_000_000))
    alone = run("hands", archive)
    assert (alone.exit_code, "limit of 2 MB" in alone.stderr) == (2, True)
    result = hands(archive, write("b.txt", stars_hand(1)))
    assert (ids(result), len(result["skipped"])) == ([1], 1)


def test_a_missing_path_exits_2_and_imports_nothing(write, run, home):
    result = run("hands", write("a.txt", stars_hand(1)), "nowhere.txt")
    assert (result.exit_code, "nowhere.txt" in result.stderr) == (2, True)
    assert sql(home / "pushfold.db", "SELECT * FROM hands") == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        stars_hands(range(9)) + stars_hand(9)[:500] + "\n" + stars_hand(10),
        IPOKER_HEADING + "".join(map(ipoker_game, range(9))) + ipoker_game(9)[:300],
    ],
    ids=["text", "xml"],
)
def test_a_file_read_in_pieces_gives_what_it_gives_whole(write, hands, monkeypatch, text, encoding):
    path = write("a.txt", text.replace("\n", "\r\n").encode(encoding))
    whole = hands(path)
    assert (len(whole["hands"]) >= 9, len(whole["skipped"])) == (True, 1)
    monkeypatch.setattr(history_files, "BLOCK", 701)
    assert hands(path) == whole | {"added": 0}


def test_an_interrupted_import_keeps_what_it_had_and_can_be_finished(write, hands, monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 2)
    paths = write("a.txt", stars_hands([1, 2])), write("b.txt", stars_hands([3, 4]))

    def stop(done):
        raise KeyboardInterrupt

    with Database.open() as database, pytest.raises(KeyboardInterrupt):
        importing.import_paths(database, paths, stop)
    result = hands(*paths)
    assert (ids(result), result["added"]) == ([1, 2, 3, 4], 2)


def test_a_damaged_hand_is_reported_when_it_is_read(write, hands, home):
    hands(write("a.txt", stars_hand(1)))
    sql(home / "pushfold.db", "UPDATE hands SET data = '{'")
    with Database.open() as database, pytest.raises(StoreError, match="damaged"):
        read_hands(database)


def test_the_table_has_a_row_for_each_tournament(write, run):
    output = run("hands", write("a.txt", stars_hands([1, 2, 101])), write("b.txt", "")).stdout
    rows = [line.split() for line in output.splitlines() if line.startswith("pokerstars")]
    assert [(row[1], row[4]) for row in rows] == [("500", "2"), ("501", "1")]
    assert "Hands: 3 (3 new)" in output
