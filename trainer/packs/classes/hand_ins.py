"""Result files merged into one record for each student, with notices of what is odd in them."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from trainer.packs.classes.asked import ShownQuestion
from trainer.packs.classes.names import Results, in_order
from trainer.packs.classes.result import DrillDay, ResultFile, Sitting
from trainer.packs.pack import Pack
from trainer.text.cleaning import one_line

Problem = Literal[
    "unreadable", "duplicate", "other-pack", "other-version", "changed", "ungraded", "suspect"
]


@dataclass(frozen=True)
class Notice:
    """Something that the coach should know of a file or a student."""

    kind: Problem
    where: str
    reason: str
    name: str = ""
    """The student, where a whole file of theirs is left out."""

    @classmethod
    def of(cls, kind: Problem, where: object, reason: str, name: str = "") -> "Notice":
        return cls(kind, one_line(str(where)), one_line(reason)[:500], name)


class GivenAnswer(NamedTuple):
    """One answer."""

    fingerprint: str
    response: str
    asked: ShownQuestion | None
    """None if the file doesn't hold it: see `format_1`."""


@dataclass
class MergedSitting:
    """An attempt or an assessment, from all the files that hold it."""

    file: Path
    version: str
    started: str
    seed: int | None
    out_of: int
    answers: dict[int, GivenAnswer] = field(default_factory=dict)
    is_exact: bool = True
    """False where its questions' blinds and prizes had to be taken from a mended pack."""


@dataclass
class HandIn:
    name: str
    attempts: dict[str, MergedSitting] = field(default_factory=dict)
    assessments: dict[str, MergedSitting] = field(default_factory=dict)
    drills: dict[str, DrillDay] = field(default_factory=dict)
    answered: dict[int, str] = field(default_factory=dict)
    """When each question's first answer was exported, by the student's own clock."""

    def is_late(self, due: datetime | None) -> bool:
        latest = datetime.fromisoformat(max(self.answered.values()))
        return due is not None and latest > due.astimezone()

    @property
    def days(self) -> list[DrillDay]:
        return [self.drills[day] for day in sorted(self.drills)]


def is_for(pack: Pack, file: ResultFile) -> bool:
    """A spreadsheet's pack is called after its file, so it may come back under another id."""
    return file.pack_id == pack.id or any(each.version == pack.version for each in file.attempts)


def merge(files: Results, roster: Collection[str] = ()) -> tuple[list[HandIn], list[Notice]]:
    """One record for each student, with each attempt once. An answer stands as first handed in."""
    students: dict[str, HandIn] = {}
    notices: list[Notice] = []
    owners: dict[tuple[str, str], str] = {}
    for path, file in files:
        attempts = [each for each in file.attempts if each.answers]
        if not attempts:
            notices.append(Notice.of("ungraded", path, f"{file.name}'s file has no answers"))
            continue
        name = file.name
        is_new = name not in students
        student = students.setdefault(name, HandIn(name))
        repeats = any(each.id in student.attempts for each in attempts)
        changed = [_add(student.attempts, each, path, file) for each in attempts]
        changed += [_add(student.assessments, each, path, file) for each in file.assessments]
        numbers = (reply.question for each in attempts for reply in each.answers)
        student.answered = dict.fromkeys(numbers, file.exported) | student.answered
        student.drills |= {day.date: day for day in file.drills}
        if any(changed):
            reason = f"{file.name}'s answers differ from those exported earlier, which stand"
            notices.append(Notice.of("suspect", path, reason))
        elif repeats:
            reason = f"a duplicate of answers that {file.name} handed in; they count once"
            notices.append(Notice.of("duplicate", path, reason))
        elif not (is_new or " " in name or name in roster):
            reason = (
                f"{name} handed in from two browsers or computers, and counts as one student. "
                "If they are two, ask both to hand in again with their whole names"
            )
            notices.append(Notice.of("suspect", path, reason))
        others = {owners.setdefault((each.id, each.started), name) for each in attempts} - {name}
        for other in others:
            reason = f"{name} handed in the very attempt that {other} did"
            notices.append(Notice.of("suspect", path, reason))
    return [students[name] for name in in_order(students)], notices


def _add(known: dict[str, MergedSitting], sitting: Sitting, path: Path, file: ResultFile) -> bool:
    """Merge a sitting into those known, and say whether it contradicts one of them."""
    new = MergedSitting(path, sitting.version, sitting.started, sitting.seed, sitting.out_of)
    answers, differs = known.setdefault(sitting.id, new).answers, False
    for index, reply in enumerate(sitting.answers):
        asked = file.questions[sitting.shown[index]] if sitting.shown else None
        before = answers.setdefault(reply.question, GivenAnswer(reply.asked, reply.response, asked))
        differs |= (before.fingerprint, before.response) != (reply.asked, reply.response)
    return differs
