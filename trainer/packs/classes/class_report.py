"""A class's report, with every reply graded again from the coach's own copy of the pack."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from statistics import fmean
from typing import Any, Self

from trainer.errors import InputError
from trainer.packs.classes.figures import ClassQuestion, Student, class_leak_text, leaks_in
from trainer.packs.classes.folder import ResultFolder
from trainer.packs.classes.grading import grade_assessments, grade_class
from trainer.packs.classes.hand_ins import Notice, is_for, merge
from trainer.packs.classes.marking import Marked
from trainer.packs.classes.names import Roster, nearest_name
from trainer.packs.dealing import deal_item
from trainer.packs.library import earlier_editions
from trainer.packs.pack import Pack
from trainer.solver.pool import run_jobs
from trainer.training.progress.leaks import Leak
from trainer.watch import Watch, watch_stage


@dataclass(frozen=True)
class Attendance:
    """The roster, against the names on what was handed in."""

    missing: Sequence[str] | None = None
    """None without a roster."""
    strangers: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Names that are not on the roster, each with the students that it may stand for."""
    warnings: Sequence[str] = ()

    @classmethod
    def of(cls, roster: Roster | None, names: Sequence[str]) -> Self:
        if roster is None:
            return cls()
        missing = [student for student in roster.students if student not in names]
        strangers = {}
        for name in names:
            if name not in roster.students:
                near = nearest_name(name, missing) or nearest_name(name, roster.students)
                strangers[name] = roster.doubts.get(name, [near] if near else [])
        is_in_doubt = roster.caution and not all(name.isascii() for name in (*missing, *strangers))
        return cls(missing, strangers, [roster.caution] if is_in_doubt else [])

    def to_json(self) -> dict[str, Any]:
        return {
            "missing": self.missing,
            "not_on_roster": list(self.strangers),
            "suggestions": {name: " or ".join(who) for name, who in self.strangers.items() if who},
        }


@dataclass(frozen=True)
class ClassReport:
    pack: Pack
    students: Sequence[Student]
    notices: Sequence[Notice]
    attendance: Attendance
    ungraded: frozenset[int]

    @property
    def is_set(self) -> bool:
        """A pack that is not yet due, and that nobody has handed in, is still to come."""
        due = self.pack.due
        return bool(self.students or (due and due.astimezone() < datetime.now(UTC)))

    @property
    def mean(self) -> float | None:
        """The score of those who finished."""
        scores = [each.counted.score for each in self.students if each.counted.finished]
        return fmean(scores) if scores else None

    @cached_property
    def questions(self) -> list[ClassQuestion]:
        """Those that anybody answered, in the pack's order."""
        answers: defaultdict[int, list[Marked]] = defaultdict(list)
        for student in self.students:
            for number, answer in student.counted.answers.items():
                answers[number].append(answer)
        return [ClassQuestion(number, answers[number]) for number in sorted(answers)]

    @cached_property
    def leaks(self) -> list[Leak]:
        return leaks_in(student.counted.scored.values() for student in self.students)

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
            "leaks": [leak.to_json() | {"text": class_leak_text(leak)} for leak in self.leaks],
            **self.attendance.to_json(),
            "warnings": [*pack.cautions, *self.attendance.warnings],
            "notices": [asdict(notice) for notice in self.notices],
        }


def report_class(pack: Pack, folder: ResultFolder, watch: Watch | None = None) -> ClassReport:
    ours = [(path, file) for path, file in folder.results if is_for(pack, file)]
    hand_ins, odd = merge(ours, folder.enrolled)
    played = {taken.version for each in hand_ins for taken in each.attempts.values()}
    earlier = earlier_editions(pack)
    if pack.version not in played:
        # The course changes with a release, and a class is graded on the edition that it had.
        pack = next((each for each in earlier if each.version in played), pack)
    editions = [*folder.editions, *earlier]
    share = 0.5 if any(each.assessments for each in hand_ins) else 1
    students, doubts = grade_class(pack, hand_ins, editions, watch_stage(watch, 0, share))
    assessments, more = grade_assessments(hand_ins, watch_stage(watch, share, 1))
    handed = {each.name: each for each in hand_ins}
    ungraded = _ungraded(pack, students, watch_stage(watch, 1, 1))
    students = [
        Student(
            each.name,
            [replace(attempt, ungraded=ungraded) for attempt in each.attempts],
            assessments.get(each.name, ()),
            handed[each.name].days,
            handed[each.name].is_late(pack.due),
        )
        for each in students
    ]
    notices = [*unused_files([pack], folder), *odd, *doubts, *more]
    attendance = Attendance.of(folder.roster, [student.name for student in students])
    return ClassReport(pack, students, notices, attendance, ungraded)


def _ungraded(pack: Pack, students: Sequence[Student], watch: Watch | None) -> frozenset[int]:
    """A spot that nobody has reached is solved to find out. A template deals no such question."""
    graded = {n: each.is_graded for own in students for n, each in own.counted.answers.items()}
    unseen = [n for n, item in enumerate(pack.by_question, 1) if item.spot and n not in graded]
    if students:
        graded |= zip(unseen, run_jobs(_is_graded, unseen, pack, watch), strict=True)
    return frozenset(number for number in graded if not graded[number])


def _is_graded(pack: Pack, number: int) -> bool:
    try:
        return deal_item(pack, number - 1).question.is_graded
    except InputError:  # The report must not fail over a question that nobody answered.
        return True


def unused_files(packs: Sequence[Pack], folder: ResultFolder) -> list[Notice]:
    notices = [Notice.of("unreadable", *each) for each in folder.others]
    for path, file in folder.results:
        if not any(is_for(pack, file) for pack in packs):
            reason = f"{file.name}'s result is for another pack, {file.pack_title[:80]}"
            notices.append(Notice.of("other-pack", path, reason, file.name))
    return notices
