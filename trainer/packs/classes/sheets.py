"""A class report for people: in the terminal, as a spreadsheet, and as one web page."""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from trainer.packs.classes.figures import ClassQuestion, GradedAttempt, Student, about_class
from trainer.packs.classes.report import ClassReport
from trainer.packs.classes.roster import match_names
from trainer.reports import html
from trainer.reports.sheets import Sheet
from trainer.reports.spreadsheet import write_csv
from trainer.store.files import write_text
from trainer.training.assessment import report as words
from trainer.training.assessment.blueprint import LENGTH
from trainer.training.explaining.situation import action_name

_WAYS = {"paint": "paint the range", "estimate": "estimate", "change": "spot the change"}
_LOSSES = "Losses are in big blinds' worth of prize money."
_COLUMNS = (
    *("row", "name", "status", "attempt", "date", "answered", "out_of", "score", "lost_bb"),
    *("progress", "question", "errors", "error_rate", "text"),
)


def headline(report: ClassReport) -> str:
    finished = [each.counted.score for each in report.students if each.counted.finished]
    mean = f", with a mean score of {fmean(finished):.0%}" if finished else ""
    return f"{len(report.students)} handed in; {len(finished)} finished{mean}."


def heading(report: ClassReport) -> Sheet:
    pack = report.pack
    return Sheet(f"{pack.title}, version {pack.version}", notes=[headline(report)])


def sheets(report: ClassReport) -> list[Sheet]:
    """Those with something to say."""
    return [sheet for sheet in _sheets(report) if _has_content(sheet)]


def write_page(report: ClassReport, path: Path) -> None:
    pack = report.pack
    about = ("Class report", pack.author, f"version {pack.version}", "pushfold")
    parts = [
        html.tag("p", " · ".join(filter(None, about)), style="note"),
        html.tag("p", headline(report), style="headline"),
        *map(html.section, sheets(report)),
    ]
    write_text(path, html.page(pack.title, *parts))


def write_table(report: ClassReport, path: Path) -> None:
    """One table, whose first column says what each row is about."""
    rows = ([record.get(column, "") for column in _COLUMNS] for record in _records(report))
    write_csv(path, _COLUMNS, rows)


def _has_content(sheet: Sheet) -> bool:
    return len(sheet.rows) > 1 if sheet.rows else bool(sheet.notes)


def _sheets(report: ClassReport) -> Iterator[Sheet]:
    students = report.students
    yield Sheet(
        "Students",
        [
            ("Student", "Attempts", "Answered", "EV lost", "Score"),
            *((each.name, str(len(each.attempts)), *_cells(each.counted)) for each in students),
        ],
        [f"Each student's first finished attempt, or else the fullest. {_LOSSES}"],
        bars=[each.counted.score for each in students],
    )
    if report.missing is not None:
        sent = match_names(report.missing, [notice.name for notice in report.notices]).values()
        aside = " (sent a file that can't count: see below)"
        missing = [name + aside if name in sent else name for name in report.missing]
        yield Sheet("Not handed in", notes=missing or ["Nobody: all have handed in."])
    yield Sheet("Not on the roster", notes=report.not_on_roster)
    yield Sheet(
        "Questions",
        [
            ("Question", "Answer", "EV lost", "Wrong", "Error rate"),
            *(
                (
                    f"{each.number}. {_asked(each)}",
                    _answer(each),
                    f"{each.lost_bb:.2f}",
                    f"{each.errors} of {len(each.answers)}",
                    f"{each.error_rate:.0%}",
                )
                for each in report.questions
            ),
        ],
        ["Each student's first answer, in the pack's own order. EV lost is the mean."],
        bars=[each.error_rate for each in report.questions],
    )
    if students:
        leaks = [
            about_class(leak.text) + (" Little evidence." if leak.thin else "")
            for leak in report.leaks
        ]
        yield Sheet("Common leaks", notes=leaks or ["None stands out."])
    yield Sheet(
        "Progress between attempts",
        [
            ("Student", "Attempt", "Date", "Answered", "EV lost", "Score", "Change"),
            *(row for each in students if len(each.attempts) > 1 for row in _attempts(each)),
        ],
        ["Change is in points, since the finished attempt before."],
    )
    yield Sheet(
        "Assessments",
        [
            ("Student", "Date", "Seed", "Graded", "Score", "95% interval"),
            *(
                (
                    student.name,
                    each.started[:10],
                    f"{each.seed!s:.12}",
                    f"{each.answered} of {LENGTH}",
                    words.points(each.result.score),
                    words.span(each.result.score),
                )
                for student in students
                for each in student.assessments
            ),
        ],
    )
    yield Sheet(
        "Daily drills",
        [
            ("Student", "Days", "Latest", "Answered", "Right"),
            *(_drills(student) for student in students if student.drills),
        ],
        ["As each student's file states them: these can't be graded again."],
    )
    yield Sheet("To look into", notes=[f"{each.where}: {each.reason}" for each in report.notices])


def _cells(attempt: GradedAttempt) -> tuple[str, ...]:
    answered = f"{len(attempt.answers)} of {attempt.questions}"
    answered += "" if attempt.finished else ", unfinished"
    return answered, f"{attempt.lost_bb:.2f}", f"{attempt.score:.0%}"


def _attempts(student: Student) -> Iterator[tuple[str, ...]]:
    before = None
    for number, attempt in enumerate(student.attempts, 1):
        change = ""
        if attempt.finished:
            change = "" if before is None else f"{100 * (attempt.score - before):+z.0f}"
            before = attempt.score
        yield student.name, str(number), attempt.started[:10], *_cells(attempt), change


def _drills(student: Student) -> tuple[str, ...]:
    days = student.drills
    answered, right = sum(day.answered for day in days), sum(day.right for day in days)
    share = right / max(1, answered)
    return student.name, str(len(days)), days[-1].date, f"{answered:,}", f"{share:.0%}"


def _asked(asked: ClassQuestion) -> str:
    answer = asked.answers[0]
    question = answer.question
    positions = question.spot.positions
    action = " and ".join(positions[seat] for seat in question.all_in)
    where = f"{positions[question.seat]} {f'against {action}' if action else 'first in'}"
    return where if answer.asking.way == "paint" else f"{question.hand}, {where}"


def _answer(asked: ClassQuestion) -> str:
    question, way = asked.answers[0].question, asked.answers[0].asking.way
    return _WAYS.get(way) or action_name(question, question.answer)


def _records(report: ClassReport) -> Iterator[dict[str, object]]:
    def record(row: str, student: Student, attempt: GradedAttempt) -> dict[str, object]:
        return {
            "row": row,
            "name": student.name,
            "status": "finished" if attempt.finished else "unfinished",
            "attempt": student.attempts.index(attempt) + 1,
            "date": attempt.started[:10],
            "answered": len(attempt.answers),
            "out_of": attempt.questions,
            "score": attempt.score,
            "lost_bb": attempt.lost_bb,
        }

    for student in report.students:
        yield record("student", student, student.counted) | {
            "progress": "" if student.progress is None else student.progress,
            "text": "not on the roster" if student.name in report.not_on_roster else "",
        }
    for name in report.missing or ():
        yield {"row": "student", "name": name, "status": "not handed in"}
    for student in report.students:
        yield from (record("attempt", student, attempt) for attempt in student.attempts)
    for asked in report.questions:
        yield {
            "row": "question",
            "question": asked.number,
            "answered": len(asked.answers),
            "errors": asked.errors,
            "error_rate": asked.error_rate,
            "lost_bb": asked.lost_bb,
            "text": f"{_asked(asked)}: {_answer(asked)}",
        }
    for leak in report.leaks:
        yield {
            "row": "leak",
            "status": "little evidence" if leak.thin else "firm",
            "answered": leak.chances,
            "errors": leak.errors,
            "text": about_class(leak.title),
        }
    for student in report.students:
        for each in student.assessments:
            about = {"name": student.name, "date": each.started[:10], "answered": each.answered}
            yield {"row": "assessment", **about, "score": each.result.score.value}
        for day in student.drills:
            about = {"name": student.name, "date": day.date, "answered": day.answered}
            errors = day.answered - day.right
            yield {"row": "drills", **about, "errors": errors, "lost_bb": day.lost_bb}
    for notice in report.notices:
        yield {"row": "notice", "status": notice.kind, "text": f"{notice.where}: {notice.reason}"}
