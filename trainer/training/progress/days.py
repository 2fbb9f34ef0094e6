"""What the log says about the days of practice. Days are local dates."""

from collections import Counter
from datetime import date, timedelta

from trainer.store.database import Database


def count_day(database: Database, day: date) -> Counter[tuple[str, str]]:
    """The answers of one day, by source and mark."""
    with database.reading() as connection:
        query = "SELECT source, ref FROM counted WHERE local_date = ?"
        return Counter(connection.execute(query, (day.isoformat(),)))


def has_answered(database: Database, at_least: int = 1) -> bool:
    query = "SELECT 1 FROM counted LIMIT 1 OFFSET ?"
    with database.reading() as connection:
        return connection.execute(query, (at_least - 1,)).fetchone() is not None


def count_days_back(database: Database, last: date) -> int:
    """How many days in a row have an answer, ending with `last`."""
    days = 0
    with database.reading() as connection:
        query = "SELECT 1 FROM counted WHERE local_date = ? LIMIT 1"
        while connection.execute(query, (str(last - timedelta(days)),)).fetchone():
            days += 1
    return days
