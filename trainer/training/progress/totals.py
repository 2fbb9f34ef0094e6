"""The few columns of the log that totals and charts need, read without parsing any question."""

from trainer.store.database import Database
from trainer.training.grading import PASS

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


def read_results(database: Database, limit: int) -> list[tuple[float, float, float]]:
    """The difficulty, credit and cost of the newest all-in-or-fold decisions, oldest first."""
    with database.reading() as connection:
        return connection.execute(
            "SELECT difficulty, credit, cost_bb FROM counted WHERE way = 'decide' "
            "ORDER BY answered_at DESC, id DESC LIMIT ?",
            (limit,),
        ).fetchall()[::-1]


def count_by_day(database: Database, since: str) -> dict[str, int]:
    """How many answers were given on each local date from `since` on."""
    with database.reading() as connection:
        return dict(
            connection.execute(
                "SELECT local_date, count(*) FROM counted WHERE local_date >= ? GROUP BY 1",
                (since,),
            )
        )
