"""Where the player stands today: the plan, the streak, and whether this is his first start.

The plan is read from the log, so an interruption loses nothing.
"""

from datetime import date, timedelta

from trainer.packs.course import course_left, course_pack
from trainer.plan.shape import Mix, mix_left
from trainer.store.database import Database
from trainer.store.settings import Settings
from trainer.store.shelf import Shelf
from trainer.training.progress.lessons import due_lessons
from trainer.training.progress.log import has_answered

BASICS = 40
"""A player who hasn't said whether he is new to ICM meets raises after this many answers."""

_SEEN = Shelf("seen", dict, "introduction")
"""Only the name of what was seen is kept."""


class Plan:
    def __init__(self, database: Database, settings: Settings, today: date | None = None) -> None:
        today, allows_raises = today or date.today(), settings.raises is not False
        self.length = settings.plan_length
        self.done = _done(database, settings, today)
        """Today's answers, extra rounds included."""
        self.finished = self.done.total() >= self.length
        self.course = [*course_left(database, raises=allows_raises)] if settings.new_to_icm else []
        """All that the course has left, for someone new to ICM."""
        due = due_lessons(database, today, self.length // 2)
        begun = Mix() if self.finished else self.done
        self.left = mix_left(self.length, len(due), begun, len(self.course))
        """What starting now asks: the rest of the plan or, once that is done, another round."""
        self.due = due[: self.left["review"]]
        """The lessons for those reviews."""
        self.nothing_answered = not has_answered(database)
        """Not on any day, so no area is known to be weak."""
        ready = has_answered(database, BASICS) if settings.new_to_icm is None else not self.course
        self.raises = ready if settings.raises is None else settings.raises
        """Whether its practice has the real buttons. Reviews and the course keep their own game."""
        self.games = settings.games or ()
        """Those that its practice keeps to, if the player has named any."""


def _done(database: Database, settings: Settings, today: date) -> Mix:
    query = "SELECT source, ref, count(*) FROM counted WHERE local_date = ? GROUP BY source, ref"
    done = Mix()
    for source, ref, count in database.rows(query, today.isoformat()):
        if source == "review":
            done["review"] += count
        elif source == "plan":
            done["new" if ref == "new" else "weak"] += count
        elif settings.new_to_icm and course_pack(source, ref):
            done["course"] += count
    return done


def day_streak(database: Database, today: date | None = None) -> int:
    """Days in a row with an answer. Today can't break it before it is over."""
    today = today or date.today()
    query = "SELECT 1 FROM counted WHERE local_date = ? LIMIT 1"
    with database.reading() as connection:
        # After a flight west, the last answers may bear tomorrow's date.
        for last_day in (today + timedelta(1), today, today - timedelta(1)):
            streak = 0
            while connection.execute(query, (str(last_day - timedelta(streak)),)).fetchone():
                streak += 1
            if streak:
                return streak
    return 0


def is_first_start(database: Database) -> bool:
    return not has_answered(database) and not _SEEN.has(database, "welcome")


def note_welcomed(database: Database) -> None:
    _SEEN.save(database, "welcome", {})
