"""Where the player stands today: the plan, the streak, and whether this is his first start.

The plan is read from the log, so an interruption loses nothing.
"""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta

from trainer.packs.attempts import PackRef
from trainer.packs.course import course_left, course_pack
from trainer.packs.pack import Pack
from trainer.plan.shape import Mix
from trainer.store.database import Database
from trainer.store.settings import Settings
from trainer.store.shelf import Shelf
from trainer.training.progress.lessons import due_lessons
from trainer.training.progress.log import has_answered

BASICS = 40
"""A player who hasn't said whether he is new to ICM meets raises after this many answers."""

_SEEN = Shelf("seen", dict, "introduction")
"""Only the name of what was seen is kept."""


@dataclass(frozen=True)
class Plan:
    day: date
    length: int
    done: Mix
    """Today's answers, extra rounds included."""
    left: Mix
    """What starting now asks: the rest of the plan or, once that is done, another round."""
    due: tuple[str, ...]
    """The lessons for those reviews."""
    course: tuple[tuple[Pack, PackRef], ...]
    """All that the course has left, for someone new to ICM."""
    nothing_answered: bool
    """Not on any day, so no area is known to be weak."""
    raises: bool = False
    """Whether its practice has the real buttons. Reviews and the course keep their own game."""
    games: tuple[str, ...] = ()
    """Those that its practice keeps to, if the player has named any."""

    @property
    def finished(self) -> bool:
        return self.done.total >= self.length


def read_plan(database: Database, settings: Settings, today: date | None = None) -> Plan:
    today, length = today or date.today(), settings.plan_length
    query = "SELECT source, ref, count(*) FROM counted WHERE local_date = ? GROUP BY source, ref"
    parts: Counter[str] = Counter()
    for source, ref, count in database.rows(query, today.isoformat()):
        if source == "review":
            parts["review"] += count
        elif source == "plan":
            parts["new" if ref == "new" else "weak"] += count
        elif settings.new_to_icm and course_pack(source, ref):
            parts["course"] += count
    done = Mix(**parts)
    due = due_lessons(database, today, length // 2)
    allowed = settings.raises is not False
    course = tuple(course_left(database, raises=allowed)) if settings.new_to_icm else ()
    left = Mix.left(length, len(due), done if done.total < length else Mix(), len(course))
    nothing_answered = not has_answered(database)
    reviews, raises = tuple(due[: left.review]), _has_raises(database, settings, bool(course))
    games = settings.games or ()
    return Plan(today, length, done, left, reviews, course, nothing_answered, raises, games)


def _has_raises(database: Database, settings: Settings, on_the_course: bool) -> bool:
    if settings.raises is not None:
        return settings.raises
    if settings.new_to_icm is None:
        return has_answered(database, BASICS)
    return not on_the_course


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
