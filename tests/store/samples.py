"""Questions and stored answers for tests. As a program, it answers and prints each uid."""

import sqlite3
import sys
from contextlib import closing

from tests.training.players import decided
from trainer.game.spot import Spot
from trainer.store.database import Database
from trainer.training.progress.log import record_answer
from trainer.training.question import Question

# A big blind is worth 100 × 200 / 10,000 = 2 in prize money.
SPOT = Spot((4000, 1000, 3000, 2000), (100, 200), (50, 30, 20), ante=25)


def unsolved(spot, seat, all_in, **facts):
    """An all-in-or-fold question from its stored form, so that nothing need be solved."""
    usual = {"hand": "AJo", "cards": "AsJd", "gain": 1, "chip_gain": 1, "kind": "", "structure": ""}
    decision = {"spot": spot.to_json(), "seat": seat, "all_in": all_in}
    return Question.from_json(usual | decision | facts)


def question(gain=1.0, kind="bubble"):
    return unsolved(SPOT, 3, (2,), gain=gain, chip_gain=0.75, kind=kind, structure="sng-9")


def answer(choice="all-in", gain=1.0, kind="bubble", **asking):
    return decided(question(gain, kind), choice, **asking)


def fill(path=None, count=3):
    """A database with that many right answers; gives its path."""
    with Database.open(path) as database:
        for _ in range(count):
            record_answer(database, answer())
    return database.path


def sql(path, statement):
    """Run a statement as another program would."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


if __name__ == "__main__":
    print("ready", flush=True)
    sys.stdin.readline()
    with Database.open() as database:
        for _ in range(int(sys.argv[1])):
            print(record_answer(database, answer("fold")), flush=True)
