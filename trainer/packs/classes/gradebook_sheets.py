"""A gradebook for people: in the terminal, as a spreadsheet, and as one web page."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import Any

from trainer.packs.classes import class_sheets as common
from trainer.packs.classes.class_report import ClassReport, Student
from trainer.packs.classes.gradebook import Gradebook
from trainer.packs.pack import Pack
from trainer.reports.sheets import Sheet
from trainer.text.figures import counted

_WEEKS_ACROSS = 8
"""As many as fit a terminal, or a printed page."""


def sheets(book: Gradebook) -> Iterator[Sheet]:
    """The first is a heading."""
    students, packs = counted(len(book.rows), "student"), counted(len(book.weeks), "pack")
    owing = sum(bool(row.missed) for row in book.rows)
    state = f"{owing} {'has' if owing == 1 else 'have'} work missing" if owing else "none missing"
    yield Sheet("Gradebook", notes=[f"{students}, {packs}; {state}."])
    yield from (_scores(book, first) for first in range(0, len(book.weeks), _WEEKS_ACROSS))
    weeks = (_pack(number, week) for number, week in enumerate(book.weeks, 1))
    yield Sheet("Packs", [("Pack", "Handed in", "Mean", "Most missed"), *weeks], prose=(0, 3))
    yield _trends(book)
    missing = [f"{row.name}: {_titles(row.missed)}" for row in book.rows if row.missed]
    late = [f"{row.name}: {_titles(row.late)}" for row in book.rows if row.late]
    nobody = "Nobody." if book.attendance.missing is not None else "Nobody whose name is known."
    yield Sheet("Not handed in", notes=missing or [nobody])
    yield Sheet("Late", notes=late)
    yield common.strangers(book.attendance)
    yield common.class_leaks(book.leaks)
    yield from common.by_student(book.rows)
    yield common.to_look_into(book.notices, [week.pack for week in book.weeks])


def _titles(packs: Iterable[Pack]) -> str:
    return "; ".join(pack.title for pack in packs)


def _scores(book: Gradebook, first: int) -> Sheet:
    weeks = range(first, min(first + _WEEKS_ACROSS, len(book.weeks)))
    is_last = weeks.stop == len(book.weeks)
    rows = [("Student", *(f"#{week + 1}" for week in weeks), "Mean")]
    for row in book.rows:
        scores = (_score_cell(own) for _, own in row.weeks[first : weeks.stop])
        rows.append((row.name, *scores, _percent(row.mean)))
    means = [row.mean for row in book.rows if row.mean is not None]
    overall = _percent(fmean(means) if means else None)
    rows.append(("Class", *(_percent(book.weeks[week].mean) for week in weeks), overall))
    note = (
        "Each student's first answers in each of the packs listed below. * is unfinished, L is "
        "late, and - is not handed in, which the mean leaves out."
    )
    title = "Scores, continued" if first else "Scores"
    return Sheet(title, rows, [note]) if is_last else Sheet(title, [row[:-1] for row in rows])


def _score_cell(student: Student | None) -> str:
    if student is None:
        return "-"
    marks = ("L" if student.late else "") + ("" if student.counted.finished else "*")
    return f"{marks}{student.counted.score:.0%}"


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def _pack(number: int, week: ClassReport) -> tuple[str, ...]:
    worst = max(week.questions, key=lambda each: (each.errors, each.lost_bb), default=None)
    missed = f"question {worst.number}, by {worst.errors}" if worst and worst.errors else ""
    return f"#{number} {week.pack.title}", str(len(week.students)), _percent(week.mean), missed


def _trends(book: Gradebook) -> Sheet:
    rows = [("Student", "Trend", "Change", "Others")]
    trends = [(row.name, row.trend) for row in book.rows if row.trend]
    for name, trend in sorted(trends, key=lambda each: -each[1].change):
        before, after = round(100 * trend.before), round(100 * trend.after)
        others = "-" if trend.classmates is None else f"{100 * trend.classmates:+z.0f}"
        told = f"{trend.direction} ({before}% to {after}%)"
        rows.append((name, told, f"{after - before:+}", others))
    note = (
        "The earlier half of the packs that each student finished, against the later half, in "
        "points. Others is the classmates' change on the same packs: if all rose alike, the packs "
        "may have got easier. Unclear is a change that may be luck."
    )
    return Sheet("Who is improving", rows, [note], prose=(1,))


def spreadsheet(book: Gradebook) -> Iterator[Sequence[Any]]:
    """A row for each student and a column for each pack. Scores are fractions."""
    titles = [week.pack.title for week in book.weeks]
    yield "name", *titles, "mean", "change", "trend", "missing", "unfinished", "leaks", "late"
    for row in book.rows:
        yield [
            row.name,
            *row.scores,
            row.mean,
            *((row.trend.change, row.trend.direction) if row.trend else (None, None)),
            _titles(row.missed),
            _titles(pack for pack, own in row.handed_in if not own.counted.finished),
            " ".join(common.about_student(leak) for leak in row.leaks),
            _titles(row.late),
        ]
