"""A class over several packs: a row for each student, and a column for each week."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import Any

import msgspec

from trainer.errors import InputError
from trainer.packs.classes.class_report import Attendance, ClassReport, report_class, unused_files
from trainer.packs.classes.figures import (
    GradedAssessment,
    GradedAttempt,
    Student,
    class_leak_text,
    leaks_in,
    worth_telling,
)
from trainer.packs.classes.folder import ResultFolder
from trainer.packs.classes.grading import grade_assessments
from trainer.packs.classes.hand_ins import Notice, is_for, merge
from trainer.packs.classes.marking import Marked
from trainer.packs.classes.names import Roster, in_order, nearest_name
from trainer.packs.classes.result import DrillDay
from trainer.packs.pack import Pack
from trainer.text.cleaning import quoted
from trainer.training.assessment.scoring import Measure, beyond_noise, change
from trainer.training.progress.leaks import Leak
from trainer.watch import Watch, watch_stage

_WORTH_A_MENTION = 0.095
"""A change that rounds to ten points or more."""


@dataclass(frozen=True)
class Trend:
    """From the earlier half of the packs that a student finished to the later half."""

    before: Measure
    after: Measure
    classmates: float | None
    """How the others' score changed over the same packs, which may have been harder or easier."""

    @property
    def change(self) -> float:
        return self.after.value - self.before.value

    @property
    def is_firm(self) -> bool:
        return beyond_noise(change(self.before, self.after))

    @property
    def direction(self) -> str:
        if self.is_firm:
            return "improving" if self.change > 0 else "slipping"
        return "steady" if abs(self.change) < _WORTH_A_MENTION else "unclear"

    def to_json(self) -> dict[str, Any]:
        return {
            "before": self.before.value,
            "after": self.after.value,
            "change": self.change,
            "classmates": self.classmates,
            "direction": self.direction,
            "firm": self.is_firm,
        }


@dataclass(frozen=True)
class StudentRow:
    name: str
    weeks: Sequence[Student | None]
    """None where nothing that counts was handed in."""
    assessments: Sequence[GradedAssessment] = ()
    drills: Sequence[DrillDay] = ()

    @property
    def counted(self) -> list[GradedAttempt | None]:
        return [week.counted if week else None for week in self.weeks]

    @cached_property
    def finished(self) -> dict[int, GradedAttempt]:
        return {week: each for week, each in enumerate(self.counted) if each and each.finished}

    @property
    def mean(self) -> float | None:
        """Of the packs that were handed in."""
        scores = [attempt.score for attempt in self.counted if attempt]
        return fmean(scores) if scores else None

    @property
    def first_answers(self) -> list[Marked]:
        return [answer for week in self.weeks if week for answer in week.counted.scored.values()]

    @cached_property
    def leaks(self) -> list[Leak]:
        return worth_telling(leaks_in([self.first_answers]))


@dataclass(frozen=True)
class Gradebook:
    weeks: Sequence[ClassReport]
    rows: Sequence[StudentRow]
    notices: Sequence[Notice]
    attendance: Attendance
    """Over the whole course."""

    @cached_property
    def leaks(self) -> list[Leak]:
        return leaks_in(row.first_answers for row in self.rows if row.first_answers)

    def missed(self, row: StudentRow) -> list[Pack]:
        pairs = zip(self.weeks, row.weeks, strict=True)
        return [week.pack for week, own in pairs if week.is_set and not own]

    def late(self, row: StudentRow) -> list[Pack]:
        pairs = zip(self.weeks, row.weeks, strict=True)
        return [week.pack for week, own in pairs if own and own.late]

    def trend(self, row: StudentRow) -> Trend | None:
        weeks = list(row.finished)
        if not (half := len(weeks) // 2):
            return None
        early, late = weeks[:half], weeks[-half:]
        # Only those who finished both halves, or the change would be one of who is counted.
        changes = [
            _share(other, late).value - _share(other, early).value
            for other in self.rows
            if other is not row and other.finished.keys() >= {*early, *late}
        ]
        return Trend(_share(row, early), _share(row, late), fmean(changes) if changes else None)

    def row_of(self, name: str, roster: Roster | None) -> StudentRow:
        rows = {row.name: row for row in self.rows}
        found = Roster(dict.fromkeys(rows, ()) | dict(roster.students if roster else {}))
        if len(who := found.called(name)) == 1:
            return rows[who[0]]
        if who:
            raise InputError(f"{quoted(name)} could be {' or '.join(who)}; say which", "student")
        near = nearest_name(name, rows)
        advice = f"did you mean {near}?" if near else f"the class is {', '.join(rows)[:300]}"
        raise InputError(f"no student is called {quoted(name)}; {advice}", "student")

    def row_json(self, row: StudentRow) -> dict[str, Any]:
        trend = self.trend(row)
        return {
            "name": row.name,
            "scores": [attempt.score if attempt else None for attempt in row.counted],
            "weeks": [
                {"id": week.pack.id, **own.counted.to_json(), "late": own.late} if own else None
                for week, own in zip(self.weeks, row.weeks, strict=True)
            ],
            "mean": row.mean,
            "trend": trend.to_json() if trend else None,
            "missing": [pack.id for pack in self.missed(row)],
            "late": [pack.id for pack in self.late(row)],
            "leaks": [leak.to_json() for leak in row.leaks],
            "assessments": [each.to_json() for each in row.assessments],
            "drills": msgspec.to_builtins(list(row.drills)),
        }

    def to_json(self) -> dict[str, Any]:
        trends = {row.name: self.trend(row) for row in self.rows}
        return {
            "packs": [week.to_json() for week in self.weeks],
            "students": [self.row_json(row) for row in self.rows],
            "improving": [
                n for n, each in trends.items() if each and each.direction == "improving"
            ],
            "leaks": [leak.to_json() | {"text": class_leak_text(leak)} for leak in self.leaks],
            **self.attendance.to_json(),
            "warnings": list(self.attendance.warnings),
            "notices": [asdict(notice) for notice in self.notices],
        }


def _share(row: StudentRow, weeks: Sequence[int]) -> Measure:
    attempts = [row.finished[week] for week in weeks]
    asked = max(1, sum(attempt.out_of for attempt in attempts))
    return Measure.of_share(sum(attempt.right for attempt in attempts) / asked, asked)


def keep_gradebook(
    packs: Sequence[Pack], folder: ResultFolder, watch: Watch | None = None
) -> Gradebook:
    ours = [pair for pair in folder.results if any(is_for(pack, pair[1]) for pack in packs)]
    # Each week's file may repeat the assessments, which are graded once for the whole course.
    bare = [(path, msgspec.structs.replace(file, assessments=())) for path, file in ours]
    stages, ids = len(packs) + 1, {pack.id for pack in packs}
    weeks = []
    for stage, pack in enumerate(packs):
        others = ids - {pack.id}
        own = [pair for pair in bare if is_for(pack, pair[1]) and pair[1].pack_id not in others]
        following = watch_stage(watch, stage / stages, (stage + 1) / stages)
        weeks.append(report_class(pack, replace(folder, results=own, others=()), following))
    hand_ins, _ = merge(ours)
    assessments, doubts = grade_assessments(hand_ins, watch_stage(watch, len(packs) / stages, 1))

    by_name = [{student.name: student for student in week.students} for week in weeks]
    days = {each.name: each.days for each in hand_ins}
    rows = [
        StudentRow(
            name,
            [week.get(name) for week in by_name],
            assessments.get(name, ()),
            days.get(name, ()),
        )
        for name in in_order({*folder.enrolled, *(file.name for _, file in ours)})
    ]
    notices = [*unused_files(packs, folder), *(n for week in weeks for n in week.notices), *doubts]
    present = [row.name for row in rows if any(row.weeks)]
    return Gradebook(weeks, rows, notices, Attendance.of(folder.roster, present))
