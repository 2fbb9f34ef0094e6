from dataclasses import dataclass
from typing import Annotated

import pytest
from msgspec import Meta

from tests.store.samples import sql
from trainer.errors import InputError, StoreError
from trainer.store.database import Database
from trainer.store.records import read_record
from trainer.store.shelf import Shelf


@dataclass
class Ladder:
    payouts: list[Annotated[int, Meta(ge=0)]]


LADDERS = Shelf("ladder", Ladder, "ladder")


@pytest.fixture
def database(tmp_path):
    with Database.open(tmp_path / "a.db") as opened:
        LADDERS.save(opened, "Home  Game", Ladder([70, 30]))
        yield opened


def test_case_and_spacing_make_no_second_name(database):
    LADDERS.save(database, "home game", Ladder([100]))
    assert LADDERS.load_all(database) == {"home game": Ladder([100])}
    assert sql(database.path, "SELECT data FROM saved") == [('{"format": 1, "payouts": [100]}',)]
    LADDERS.remove(database, " HOME GAME")
    assert LADDERS.names(database) == []


@pytest.mark.parametrize("name", ["", "x" * 201, "a\x1b[2J", "\ud800"])
def test_a_bad_name_is_refused_and_never_found(database, name):
    with pytest.raises(InputError, match="printable characters"):
        LADDERS.save(database, name, Ladder([1]))
    with pytest.raises(InputError, match=r"no ladder is saved as .*; you have 'Home Game'"):
        LADDERS.load(database, name)


@pytest.mark.parametrize(
    ("data", "cause"),
    [('{"format": 2}', "later version"), ('{"format": 1}', "damaged: it lacks the key payouts")],
)
def test_a_record_that_cannot_be_read_is_named_and_can_be_removed(database, data, cause):
    sql(database.path, f"UPDATE saved SET data = '{data}'")
    with pytest.raises(StoreError, match=f"'Home Game'.*{cause}"):
        LADDERS.load(database, "Home Game")
    LADDERS.remove(database, "Home Game")
    assert not LADDERS.has(database, "Home Game")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"payouts": [5, "six"]}, "payouts[1] must be a whole number, not text"),
        ({"payouts": [-1]}, "payouts[0] must be a whole number of 0 or more"),
        ([], "it must be a set of keys, not a list"),
    ],
)
def test_a_fault_is_told_in_plain_words(data, message):
    with pytest.raises(InputError) as refusal:
        read_record(data, Ladder)
    assert str(refusal.value) == message
