"""A class over several packs: a row for each student, and a column for each week."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any

from trainer.errors import InputError
from trainer.packs.classes.class_report import Attendance, ClassReport, StudentWork, leaks_in
from trainer.packs.classes.hand_ins import Notice, Paper
from trainer.packs.classes.names import Results, Roster, nearest_name
from trainer.text.cleaning import quoted
from trainer.training.assessment.scoring import Measure, beyond_noise, change
from trainer.training.progress.leaks import Leak

_WORTH_A_MENTION = 0.095
"""A change that rounds to ten points or more."""


class Trend:
    """From the earlier half of the packs that a student finished to the later half."""

    def __init__(self, before: Measure, after: Measure, classmates: float | None) -> None:
        step = change(before, after)
        self.before = before.value
        self.after = after.value
        self.change = step.value
        self.classmates = classmates
        """How the others' score changed over the same packs, which may have been easier."""
        self.firm = beyond_noise(step)
        if self.firm:
            self.direction = "improving" if self.change > 0 else "slipping"
        else:
            self.direction = "steady" if abs(self.change) < _WORTH_A_MENTION else "unclear"


class StudentRow(StudentWork):
    def __init__(
        self, name: str, course: Sequence[ClassReport], papers: Sequence[Paper], files: Results
    ) -> None:
        self.weeks = [
            (week, next((each for each in week.students if each.name == name), None))
            for week in course
        ]
        """Each with his own part of it, or None if nothing that counts was handed in."""
        self.handed_in = [(week.pack, own) for week, own in self.weeks if own]
        self.missed = [week.pack for week, own in self.weeks if week.is_set and not own]
        self.late = [pack for pack, own in self.handed_in if own.late]
        self.scores = [own.counted.score if own else None for _, own in self.weeks]
        attempts = [own.counted for _, own in self.handed_in]
        self.mean = fmean(each.score for each in attempts) if attempts else None
        super().__init__(name, attempts, papers, files)
        self.trend = _trend(name, course)

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "scores": self.scores,
            "weeks": [
                own and {"id": week.pack.id, **own.counted.to_json(), "late": own.late}
                for week, own in self.weeks
            ],
            "mean": self.mean,
            "trend": self.trend and vars(self.trend),
            "missing": [pack.id for pack in self.missed],
            "late": [pack.id for pack in self.late],
            **super().to_json(),
        }


@dataclass(frozen=True)
class Gradebook:
    weeks: Sequence[ClassReport]
    rows: Sequence[StudentRow]
    notices: Sequence[Notice]
    attendance: Attendance
    """Over the whole course."""

    @cached_property
    def leaks(self) -> list[Leak]:
        return leaks_in((row.first_answers for row in self.rows if row.first_answers), "They")

    def row_of(self, name: str, roster: Roster) -> StudentRow:
        rows = {row.name: row for row in self.rows}
        found = Roster(dict.fromkeys(rows, ()) | dict(roster.students))
        if len(who := found.called(name)) == 1:
            return rows[who[0]]
        if who:
            raise InputError(f"{quoted(name)} could be {' or '.join(who)}; say which", "student")
        near = nearest_name(name, rows)
        advice = f"did you mean {near}?" if near else f"the class is {', '.join(rows)[:300]}"
        raise InputError(f"no student is called {quoted(name)}; {advice}", "student")

    def to_json(self) -> dict[str, Any]:
        trends = [(row.name, row.trend) for row in self.rows if row.trend]
        return {
            "packs": [week.to_json() for week in self.weeks],
            "students": [row.to_json() for row in self.rows],
            "improving": [name for name, trend in trends if trend.direction == "improving"],
            "leaks": [leak.to_json() for leak in self.leaks],
            **self.attendance.to_json(),
            "warnings": list(self.attendance.warnings),
            "notices": [notice.to_json() for notice in self.notices],
        }


def _trend(name: str, course: Sequence[ClassReport]) -> Trend | None:
    weeks = [week for week in course if name in week.finished]
    if not (half := len(weeks) // 2):
        return None
    early, late = weeks[:half], weeks[-half:]
    # Only those who finished both halves, or the change would be one of who is counted.
    others = set.intersection(*(set(week.finished) for week in early + late)) - {name}
    changes = [_share(other, late).value - _share(other, early).value for other in others]
    return Trend(_share(name, early), _share(name, late), fmean(changes) if changes else None)


def _share(name: str, weeks: Sequence[ClassReport]) -> Measure:
    attempts = [week.finished[name] for week in weeks]
    asked = max(1, sum(attempt.out_of for attempt in attempts))
    return Measure.of_share(sum(attempt.right for attempt in attempts) / asked, asked)
