"""A class over several packs: a row for each student, and a column for each week."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any, NamedTuple

import msgspec

from trainer.errors import InputError
from trainer.packs.classes.class_report import (
    Attendance,
    ClassReport,
    GradedAssessment,
    GradedAttempt,
    Student,
    class_leak_text,
    leaks_in,
    worth_telling,
)
from trainer.packs.classes.hand_ins import Notice
from trainer.packs.classes.marking import Marked
from trainer.packs.classes.names import Roster, nearest_name
from trainer.packs.classes.result import DrillDay
from trainer.packs.pack import Pack
from trainer.text.cleaning import quoted
from trainer.training.assessment.scoring import Measure, beyond_noise, change
from trainer.training.progress.leaks import Leak

_WORTH_A_MENTION = 0.095
"""A change that rounds to ten points or more."""


class Trend(NamedTuple):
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
    course: Sequence[ClassReport]
    assessments: Sequence[GradedAssessment]
    drills: Sequence[DrillDay]

    @cached_property
    def weeks(self) -> list[Student | None]:
        """None where nothing that counts was handed in."""
        own = ((each for each in week.students if each.name == self.name) for week in self.course)
        return [next(each, None) for each in own]

    @cached_property
    def handed_in(self) -> list[tuple[Pack, Student]]:
        return [(week.pack, own) for week, own in zip(self.course, self.weeks, strict=True) if own]

    @property
    def missed(self) -> list[Pack]:
        pairs = zip(self.course, self.weeks, strict=True)
        return [week.pack for week, own in pairs if week.is_set and not own]

    @property
    def late(self) -> list[Pack]:
        return [pack for pack, own in self.handed_in if own.late]

    @cached_property
    def finished(self) -> dict[int, GradedAttempt]:
        return {n: own.counted for n, own in enumerate(self.weeks) if own and own.counted.finished}

    @property
    def mean(self) -> float | None:
        return fmean(own.counted.score for _, own in self.handed_in) if self.handed_in else None

    @property
    def first_answers(self) -> list[Marked]:
        return [answer for _, own in self.handed_in for answer in own.counted.scored.values()]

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
            "scores": [own and own.counted.score for own in row.weeks],
            "weeks": [
                {"id": week.pack.id, **own.counted.to_json(), "late": own.late} if own else None
                for week, own in zip(self.weeks, row.weeks, strict=True)
            ],
            "mean": row.mean,
            "trend": trend.to_json() if trend else None,
            "missing": [pack.id for pack in row.missed],
            "late": [pack.id for pack in row.late],
            "leaks": [leak.to_json() for leak in row.leaks],
            "assessments": [each.to_json() for each in row.assessments],
            "drills": msgspec.to_builtins(row.drills),
        }

    def to_json(self) -> dict[str, Any]:
        trends = [(row.name, trend) for row in self.rows if (trend := self.trend(row))]
        return {
            "packs": [week.to_json() for week in self.weeks],
            "students": [self.row_json(row) for row in self.rows],
            "improving": [name for name, trend in trends if trend.direction == "improving"],
            "leaks": [leak.to_json() | {"text": class_leak_text(leak)} for leak in self.leaks],
            **self.attendance.to_json(),
            "warnings": list(self.attendance.warnings),
            "notices": [notice.to_json() for notice in self.notices],
        }


def _share(row: StudentRow, weeks: Sequence[int]) -> Measure:
    attempts = [row.finished[week] for week in weeks]
    asked = max(1, sum(attempt.out_of for attempt in attempts))
    return Measure.of_share(sum(attempt.right for attempt in attempts) / asked, asked)
