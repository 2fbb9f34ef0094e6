"""What a log of 200,000 answers adds to `stats`."""

from datetime import UTC, datetime, timedelta
from random import Random
from uuid import uuid4

from tests.benchmarks.measure import Figure, command_in_b
from tests.training import players
from tests.training.pool import pool
from trainer.store.database import Database
from trainer.training.progress.log import answer_row

ANSWERS = 200_000


def fill(count):
    """A player who errs once in five and answers every five minutes, up to now."""
    rng, now, player = Random(1), datetime.now(UTC), players.erring(lambda _: 0.2)
    rows = [answer_row(players.decided(asked, player(asked, rng)), now) for asked in pool()]

    def line(age):
        when = now - timedelta(minutes=5 * age)
        stamp = when.isoformat(timespec="microseconds")
        day = when.astimezone().date().isoformat()
        return rng.choice(rows) | {"uid": str(uuid4()), "answered_at": stamp, "local_date": day}

    insert = f"INSERT INTO answers ({', '.join(rows[0])}) VALUES (:{', :'.join(rows[0])})"
    with Database.open() as database, database.writing() as connection:
        connection.executemany(insert, map(line, range(count, 0, -1)))


def figures():
    empty = command_in_b("stats", "--json")
    fill(ANSWERS)
    yield Figure(f"stats, added by {ANSWERS:,} answers", command_in_b("stats", "--json") - empty, 1)
