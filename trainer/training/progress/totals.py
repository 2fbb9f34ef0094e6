"""The few columns of the log that totals and charts need, read without parsing any question."""

from trainer.store.database import Database
from trainer.training.grading import PASS
from trainer.training.progress.rating import Attempt

Mark = tuple[str, float | None, bool]
"""An answer's kind, its cost if it was an all-in-or-fold decision, and whether it was right."""


def read_marks(database: Database) -> list[Mark]:
    """Oldest first."""
    with database.reading() as connection:
        return connection.execute(
            "SELECT kind, CASE way WHEN 'decide' THEN cost_bb END, credit >= ? "
            "FROM counted ORDER BY answered_at, id",
            (PASS,),
        ).fetchall()


def read_results(database: Database, limit: int) -> list[tuple[Attempt, float]]:
    """The newest decisions, oldest first, each with its cost."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT difficulty, credit, coalesce(json_array_length(question, '$.actions'), 2), "
            "cost_bb FROM counted WHERE way = 'decide' ORDER BY answered_at DESC, id DESC LIMIT ?",
            (limit,),
        ).fetchall()
    return [(Attempt(*row[:3]), row[3]) for row in reversed(rows)]


def count_by_day(database: Database, since: str) -> dict[str, int]:
    """How many answers were given on each local date from `since` on."""
    with database.reading() as connection:
        return dict(
            connection.execute(
                "SELECT local_date, count(*) FROM counted WHERE local_date >= ? GROUP BY 1",
                (since,),
            )
        )
