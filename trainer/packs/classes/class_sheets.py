"""A class report for people: in the terminal, as a spreadsheet, and as one web page."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import asdict

from trainer.packs.classes.class_report import (
    Attendance,
    ClassReport,
    GradedAssessment,
    GradedAttempt,
    Student,
    StudentWork,
    worth_telling,
)
from trainer.packs.classes.hand_ins import Notice
from trainer.packs.pack import Pack
from trainer.reports.sheets import Sheet
from trainer.training.assessment.blueprint import LENGTH, VERSION
from trainer.training.assessment.report import LOSSES, beside_chips, points, span
from trainer.training.progress.leaks import Leak

_MOST_STRAYS = 5
_WIDEST_INTERVAL = 0.4
"""A score that is less sure than this says nothing. A whole assessment's is 0.34 at most."""
_COLUMNS = (
    *("name", "status", "attempt", "date", "answered", "out_of", "score", "lost_bb"),
    *("progress", "question", "errors", "error_rate", "text", "late"),
)


def spreadsheet(report: ClassReport) -> Iterator[Sequence[Any]]:
    """One table, whose first column says what each row is about."""
    yield "row", *_COLUMNS
    yield from ([kind, *map(record.get, _COLUMNS)] for kind, record in _records(report))


def with_content(shown: Iterable[Sheet]) -> list[Sheet]:
    return [each for each in shown if (each.rows[1:] if each.rows else each.notes)]


def sheets(report: ClassReport) -> Iterator[Sheet]:
    """The first is a heading."""
    students = report.students
    mean = "" if report.mean is None else f", with a mean score of {report.mean:.0%}"
    headline = f"{len(students)} handed in; {len(report.finished)} finished{mean}."
    yield Sheet(report.pack.title, notes=[headline, f"Version {report.pack.version}"])
    rows = [("Student", "Right", "EV lost", "Score")]
    for name, late, marks in ((each.name, each.late, each.counted) for each in students):
        figures = f"{marks.right} of {marks.out_of}", f"{marks.lost_bb:.2f}", f"{marks.score:.0%}"
        rows.append((_named(f"{name} (late)" if late else name, marks), *figures))
    note = f"Each student's first answer to each question. {LOSSES}"
    yield Sheet("Students", rows, [note], (0,), [each.counted.score for each in students])
    if (absent := report.attendance.missing) is not None:
        sent = {notice.name for notice in _listed(report.notices)}
        aside = " (sent a file that can't count: see below)"
        missing = [name + aside if name in sent else name for name in absent]
        yield Sheet("Not handed in", notes=missing or ["Nobody: all have handed in."])
    yield strangers(report.attendance)
    yield _questions(report)
    if students:
        yield class_leaks(report.leaks)
    attempts = (
        (_named(each.name, attempt), attempt.started[:10], f"{attempt.score:.0%}")
        for each in students
        if len(each.attempts) > 1
        for attempt in each.attempts
    )
    note = "A later attempt may follow a look at the answers, so it is no sign of progress."
    yield Sheet("Attempts", [("Student", "Date", "Score"), *attempts], [note])
    yield from by_student(students)
    yield to_look_into(report.notices, [report.pack])


def _questions(report: ClassReport) -> Sheet:
    rows = [("Question", "Right answer", "EV lost", "Wrong")]
    for each in report.questions:
        text = "Dealt differently to each" if each.varies else each.answers[0].subject
        wrong = "-" if each.number in report.ungraded else f"{each.errors} of {len(each.answers)}"
        rows.append((f"{each.number}. {text}", each.right, f"{each.lost_bb:.2f}", wrong))
    note = "Each student's first answer, in the pack's own order. EV lost is the mean."
    rates = [each.error_rate for each in report.questions]
    return Sheet("Questions", rows, [note], (0, 1), rates, bars_are_bad=True)


def strangers(attendance: Attendance) -> Sheet:
    notes = [_what_to_add(name, who) for name, who in attendance.strangers.items()]
    notes += [f"Warning: {warning}." for warning in attendance.warnings]
    return Sheet("Not on the roster" if attendance.strangers else "The roster", notes=notes)


def _what_to_add(name: str, who: Sequence[str]) -> str:
    if len(who) > 1:
        return (
            f"{name} could be {' or '.join(who)}. Ask which, and put the whole name in the "
            "file's name, or have it handed in again under that name."
        )
    if who:
        known = f"If that is {who[0]}, write {who[0]} ({name})"
    else:
        known = f"If that is a nickname, write ({name}) after the student's name"
    return f"{name}: {known} in the roster. If it is a new student, add {name}."


def class_leaks(leaks: Sequence[Leak]) -> Sheet:
    notes = [with_evidence(leak.text, leak) for leak in worth_telling(leaks)]
    return Sheet("Common leaks", notes=notes or ["None stands out."])


def with_evidence(text: str, leak: Leak) -> str:
    return f"{text} Little evidence." if leak.thin else text


def about_student(leak: Leak) -> str:
    return with_evidence(f"Tends to {leak.phrase}: {leak.errors} of {leak.chances}.", leak)


def by_student(students: Sequence[StudentWork]) -> Iterator[Sheet]:
    leaks = ((each.name, about_student(leak)) for each in students for leak in each.leaks)
    yield Sheet("Each student's leaks", [("Student", "Leak"), *leaks], prose=(1,))
    yield assessments(students)
    rows = [("Student", "Days", "Latest", "Answered", "Right")]
    for name, days in ((each.name, each.drills) for each in students if each.drills):
        answered = sum(day.answered for day in days)
        share = sum(day.right for day in days) / max(1, answered)
        rows.append((name, str(len(days)), days[-1].date, f"{answered:,}", f"{share:.0%}"))
    note = "As each student's file states them: these can't be graded again."
    yield Sheet("Daily drills", rows, [note])


def assessments(students: Sequence[StudentWork]) -> Sheet:
    rows = [("Student", "Taken", "Score", "Beside playing for chips")]
    taken = ((each.name, *_assessed(one)) for each in students for one in each.assessments)
    note = (
        "Scores are out of 100, with a 95% interval. The last column sets the money lost "
        "beside what a player who ignores the prizes would lose on the same questions."
    )
    return Sheet("Assessments", [*rows, *taken], [note], prose=(1, 2, 3))


def _assessed(assessment: GradedAssessment) -> tuple[str, ...]:
    taken, result = assessment
    score, captured = result.score, result.icm_captured
    told, side = f"{points(score)} ({span(score)})", beside_chips(captured)
    beside = f"loses {side}" if side else "too close to tell"
    if score.high - score.low > _WIDEST_INTERVAL:
        told, beside = "too few answers to say", "-"
    if result.answered < LENGTH:
        told += f", {result.answered} of {LENGTH} graded"
    if taken.version != str(VERSION):
        told += f", on version {taken.version}"
    return f"{taken.started[:10]}, seed {taken.seed!s:.12}", told, beside


def to_look_into(notices: Sequence[Notice], packs: Sequence[Pack]) -> Sheet:
    notes = [f"Warning: {pack.title}: {caution}" for pack in packs for caution in pack.cautions]
    listed = _listed(notices)
    notes += [each.text for each in listed]
    if others := len(notices) - len(listed):
        notes.append(f"{others:,} results are for other packs, and are left out.")
    return Sheet("To look into", notes=notes)


def _listed(notices: Sequence[Notice]) -> Sequence[Notice]:
    """A few results for other packs are strays. Many are the rest of the course."""
    ours = [each for each in notices if each.kind != "other-pack"]
    return notices if len(notices) - len(ours) <= _MOST_STRAYS else ours


def _named(name: str, attempt: GradedAttempt) -> str:
    return name if attempt.finished else f"{name} (unfinished: {len(attempt.scored)} answered)"


def _records(report: ClassReport) -> Iterator[tuple[str, dict[str, object]]]:
    """Each row's kind, and its figures under the keys that they have in JSON."""
    for student in report.students:
        stranger = "not on the roster" if student.name in report.attendance.strangers else ""
        late = "late" if student.late else ""
        more = {"progress": student.progress, "text": stranger, "late": late}
        yield "student", _attempt_record(student, 1, student.counted) | more
    for name in report.attendance.missing or ():
        yield "student", {"name": name, "status": "not handed in"}
    for student in report.students:
        for number, attempt in enumerate(student.attempts, 1):
            yield "attempt", _attempt_record(student, number, attempt)
    for asked in report.questions:
        text = f"{asked.answers[0].subject}: {asked.right}"
        yield "question", asked.to_json() | {"question": asked.number, "text": text}
    for leak in report.leaks:
        about = {"status": "little evidence" if leak.thin else "firm", "text": leak.title}
        yield "leak", leak.to_json() | about | {"answered": leak.chances}
    for student in report.students:
        for taken, result in student.assessments:
            about = {"name": student.name, "date": taken.started[:10]}
            yield "assessment", {**about, "answered": result.answered, "score": result.score.value}
        for day in student.drills:
            yield "drills", asdict(day) | {"name": student.name, "errors": day.answered - day.right}
    for caution in (*report.pack.cautions, *report.attendance.warnings):
        yield "notice", {"status": "warning", "text": caution}
    for notice in report.notices:
        yield "notice", {"status": notice.kind, "text": notice.text}


def _attempt_record(student: Student, number: int, attempt: GradedAttempt) -> dict[str, object]:
    status = "finished" if attempt.finished else "unfinished"
    about = {"name": student.name, "status": status, "date": attempt.started[:10]}
    return attempt.to_json() | about | {"attempt": number}
