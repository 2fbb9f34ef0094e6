"""How a class did with one pack: the figures that follow from its graded answers.

Every figure rests on each student's first answer to each question, since a later one is given by
somebody who has been shown the answer.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from functools import cached_property
from statistics import fmean
from typing import Any, NamedTuple

import msgspec

from trainer.packs.classes.hand_ins import Notice, Paper, is_late
from trainer.packs.classes.marking import Marked
from trainer.packs.classes.names import Results, Roster, nearest_name
from trainer.packs.classes.result import Sitting
from trainer.packs.pack import Pack
from trainer.training.assessment.scoring import Measure, Result
from trainer.training.progress.leaks import LEAST_FIRM, Leak, find_leaks, worth_showing
from trainer.training.progress.plays import PastDecision

_NO_SLIPS = ((LEAST_FIRM, 0.5), (8, 0.2))
"""So many errors are more than slips, if their rate is surely above this share of the chances."""


class GradedAttempt:
    """Its questions go by their numbers in the pack, from 1.

    The `excused` ones were mended or added since. Only the `graded` ones, whose answers the solver
    can vouch for, are in any figure.
    """

    def __init__(
        self, started: str, answers: Mapping[int, Marked], excused: set[int], graded: set[int]
    ) -> None:
        self.started = started
        self.answers = dict(sorted(answers.items()))
        self.excused = excused
        self.graded = graded
        self.scored = {number: each for number, each in self.answers.items() if number in graded}
        self.out_of = len(graded - excused)
        self.finished = len(self.scored) == self.out_of
        self.wrong = [number for number, each in self.scored.items() if each.is_wrong]
        self.right = len(self.scored) - len(self.wrong)
        self.score = self.right / max(1, self.out_of)
        """The share right of the whole pack, so that nothing is won by leaving a question out."""
        self.lost_bb = sum(answer.cost_bb for answer in self.scored.values())

    def to_json(self) -> dict[str, Any]:
        return {
            "started": self.started,
            "answered": len(self.scored),
            "out_of": self.out_of,
            "excused": sorted(self.excused),
            "finished": self.finished,
            "score": self.score,
            "lost_bb": self.lost_bb,
            "wrong": self.wrong,
        }


class GradedAssessment(NamedTuple):
    sitting: Sitting
    result: Result

    def to_json(self) -> dict[str, Any]:
        taken = self.sitting
        about = {"started": taken.started, "seed": taken.seed, "answered": self.result.answered}
        return about | {"blueprint": int(taken.version)} | self.result.to_json()


class StudentWork:
    """What is told of a student, whether over one pack or over a course.

    The `papers` and `files` are the whole class's, and his own are picked out.
    """

    def __init__(
        self, name: str, counted: Iterable[GradedAttempt], papers: Iterable[Paper], files: Results
    ) -> None:
        self.name = name
        self.first_answers = [answer for each in counted for answer in each.scored.values()]
        self.assessments = [
            GradedAssessment(paper.sitting, Result(list(paper.marks.values())))
            for paper in papers
            if paper.student == name and paper.marks and not paper.is_attempt
        ]
        days = {day.date: day for _, file in files if file.name == name for day in file.drills}
        self.drills = [days[day] for day in sorted(days)]
        """Each day as he last exported it."""

    @cached_property
    def leaks(self) -> list[Leak]:
        return worth_telling(leaks_in([self.first_answers], "You"))

    def to_json(self) -> dict[str, Any]:
        return {
            "leaks": [leak.to_json() for leak in self.leaks],
            "assessments": [each.to_json() for each in self.assessments],
            "drills": msgspec.to_builtins(self.drills),
        }


class Student(StudentWork):
    """His part of one pack. His `attempts` are oldest first, and there is at least one."""

    def __init__(
        self,
        name: str,
        attempts: Sequence[GradedAttempt],
        papers: Iterable[Paper],
        files: Results,
        due: datetime | None,
    ) -> None:
        first = attempts[0]
        answers = {n: answer for each in attempts[::-1] for n, answer in each.answers.items()}
        excused = first.excused - answers.keys()
        self.counted = GradedAttempt(first.started, answers, excused, first.graded)
        """His first answer to each question, in whichever attempt he gave it."""
        super().__init__(name, [self.counted], papers, files)
        self.attempts = attempts
        self.late = is_late(name, files, due)
        again = [attempt.score for attempt in attempts[1:] if attempt.finished]
        self.progress = again[-1] - self.counted.score if again else None
        """The change from the score that counts to that of the latest finished attempt."""

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            **self.counted.to_json(),
            "late": self.late,
            "progress": self.progress,
            "attempts": [attempt.to_json() for attempt in self.attempts],
            **super().to_json(),
        }


class ClassQuestion:
    """One question, as the class answered it. At least one student did."""

    def __init__(self, number: int, answers: Sequence[Marked]) -> None:
        self.number = number
        self.answers = answers
        self.errors = sum(answer.is_wrong for answer in answers)
        self.error_rate = self.errors / len(answers)
        self.lost_bb = sum(each.cost_bb for each in answers if each.is_graded) / len(answers)
        """For each student who answered."""
        self.varies = len({(each.question.spot, each.subject, each.prompt) for each in answers}) > 1
        """Whether students were dealt different questions under this number."""
        right = "varies" if self.varies else answers[0].right
        self.right = right if answers[0].is_graded else "not graded"

    def to_json(self) -> dict[str, Any]:
        return {
            "number": self.number,
            **self.answers[0].question.to_json(),
            "way": self.answers[0].asking.way,
            "answered": len(self.answers),
            "errors": self.errors,
            "error_rate": self.error_rate,
            "lost_bb": self.lost_bb,
        }


class Attendance:
    """The roster, against the names on what was handed in."""

    def __init__(self, roster: Roster, names: Sequence[str]) -> None:
        missing = [student for student in roster.students if student not in names]
        self.missing = missing if roster.students else None
        """None without a roster."""
        self.strangers: dict[str, Sequence[str]] = {}
        """Names that are not on the roster, each with the students that it may stand for."""
        for name in names:
            if roster.students and name not in roster.students:
                near = nearest_name(name, missing) or nearest_name(name, roster.students)
                self.strangers[name] = roster.doubts.get(name, [near] if near else [])
        has_accents = not all(name.isascii() for name in (*missing, *self.strangers))
        self.warnings = [roster.caution] if roster.caution and has_accents else []

    def to_json(self) -> dict[str, Any]:
        return {
            "missing": self.missing,
            "not_on_roster": list(self.strangers),
            "suggestions": {name: " or ".join(who) for name, who in self.strangers.items() if who},
        }


class ClassReport:
    def __init__(
        self,
        pack: Pack,
        students: Sequence[Student],
        notices: Sequence[Notice],
        roster: Roster,
        ungraded: frozenset[int],
    ) -> None:
        self.pack = pack
        self.students = students
        self.notices = notices
        self.ungraded = ungraded
        self.is_set = bool(students or (pack.due and pack.due.astimezone() < datetime.now(UTC)))
        """A pack that is not yet due, and that nobody has handed in, is still to come."""
        self.attendance = Attendance(roster, [student.name for student in students])
        self.finished = {each.name: each.counted for each in students if each.counted.finished}
        self.mean = fmean(each.score for each in self.finished.values()) if self.finished else None
        answers: defaultdict[int, list[Marked]] = defaultdict(list)
        for student in students:
            for number, answer in student.counted.answers.items():
                answers[number].append(answer)
        self.questions = [ClassQuestion(number, answers[number]) for number in sorted(answers)]
        """Those that anybody answered, in the pack's order."""

    @cached_property
    def leaks(self) -> list[Leak]:
        return leaks_in((student.first_answers for student in self.students), "They")

    def to_json(self) -> dict[str, Any]:
        pack = self.pack
        return {
            "id": pack.id,
            "title": pack.title,
            "version": pack.version,
            "out_of": pack.size - len(self.ungraded),
            "not_graded": sorted(self.ungraded),
            "late": [student.name for student in self.students if student.late],
            "students": [student.to_json() for student in self.students],
            "questions": [question.to_json() for question in self.questions],
            "leaks": [leak.to_json() for leak in self.leaks],
            **self.attendance.to_json(),
            "warnings": [*pack.cautions, *self.attendance.warnings],
            "notices": [notice.to_json() for notice in self.notices],
        }


def leaks_in(students: Iterable[Iterable[Marked]], subject: str) -> list[Leak]:
    """Of one student's answers, or of each in a class.

    A pack often asks one kind of question, which leaves a leak nothing to stand out from. So one
    is firm too if its errors are too many to be slips. It is never firm on the evidence of one
    hand, nor, in a class, of one student.
    """
    by_student = [
        [PastDecision(each.question, each.cost_bb) for each in own if each.asking.way == "decide"]
        for own in students
    ]
    erring = Counter(h for own in by_student for h in {h for each in own for h in each.errors})

    def is_firm(leak: Leak) -> bool:
        is_spread = leak.hands > 1 and erring[leak.habit] >= min(2, len(by_student))
        least = Measure.of_share(leak.errors / leak.chances, leak.chances).low
        is_frequent = any(leak.errors >= count and least > rate for count, rate in _NO_SLIPS)
        return is_spread and (is_frequent or not leak.thin)

    leaks = find_leaks([each for own in by_student for each in own])
    for leak in leaks:
        leak.thin, leak.subject = not is_firm(leak), subject
    return leaks


def worth_telling(leaks: Sequence[Leak]) -> list[Leak]:
    """The firm ones or, failing any, the costliest: hints often contradict each other."""
    repeated = [leak for leak in leaks if leak.errors > 1]  # One slip is no habit.
    return [leak for leak in worth_showing(repeated) if not leak.thin] or repeated[:1]
