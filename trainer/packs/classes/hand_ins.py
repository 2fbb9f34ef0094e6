"""Result files merged into one record for each student, with notices of what is odd in them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import msgspec

from trainer.packs.classes import roster
from trainer.packs.classes.result import (
    DrillDay,
    ResultFile,
    Sitting,
)
from trainer.packs.pack import Pack
from trainer.text.cleaning import one_line

Problem = Literal["unreadable", "duplicate", "other-pack", "other-version", "ungraded", "suspect"]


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
        return cls(kind, one_line(str(where)), one_line(reason)[:300], name)


@dataclass
class HandIn:
    name: str
    attempts: dict[str, Sitting] = field(default_factory=dict)
    assessments: dict[str, Sitting] = field(default_factory=dict)
    drills: dict[str, DrillDay] = field(default_factory=dict)


def merge(
    pack: Pack, files: Sequence[tuple[Path, ResultFile]]
) -> tuple[list[HandIn], list[Notice]]:
    """One record for each name, with each attempt once. An answer stands as first handed in."""
    students: dict[str, HandIn] = {}
    notices: list[Notice] = []
    owners: dict[tuple[str, str], str] = {}
    for path, file in files:
        ours = [each for each in file.attempts if each.version == pack.version and each.answers]
        # A CSV pack is called after its file, so the same questions may come under another id.
        if file.pack_id != pack.id and not ours:
            reason = f"{file.name}'s result is for another pack, {file.pack_title[:80]}"
            notices.append(Notice.of("other-pack", path, reason, file.name))
            continue
        if versions := sorted({each.version for each in file.attempts} - {pack.version}):
            reason = (
                f"{file.name} played another version of the pack ({', '.join(versions)[:60]}; "
                f"yours is {pack.version}), and those attempts are left out"
            )
            notices.append(Notice.of("other-version", path, reason, "" if ours else file.name))
        if not ours:
            if not versions:
                notices.append(Notice.of("ungraded", path, f"{file.name}'s file has no answers"))
            continue
        key = roster.name_key(file.name)
        student = students.setdefault(key, HandIn(file.name))
        repeats = any(each.id in student.attempts for each in ours)
        changed = [_add(student.attempts, each) for each in ours]
        changed += [_add(student.assessments, each) for each in file.assessments]
        student.drills |= {day.date: day for day in file.drills}
        if any(changed):
            reason = f"{file.name}'s answers differ from those exported earlier, which stand"
            notices.append(Notice.of("suspect", path, reason))
        elif repeats:
            reason = f"a duplicate of answers that {file.name} handed in; they count once"
            notices.append(Notice.of("duplicate", path, reason))
        for other in {owners.setdefault((each.id, each.started), key) for each in ours} - {key}:
            reason = f"{file.name} handed in the very attempt that {students[other].name} did"
            notices.append(Notice.of("suspect", path, reason))
    return [students[key] for key in sorted(students)], notices


def _add(known: dict[str, Sitting], sitting: Sitting) -> bool:
    """Merge a sitting into those known, and say whether it contradicts one of them."""
    before = known.setdefault(sitting.id, sitting)
    answers = {reply.question: reply for reply in (*sitting.answers, *before.answers)}
    known[sitting.id] = msgspec.structs.replace(
        before, answers=tuple(answers[key] for key in sorted(answers)), shown=()
    )
    return any(answers[reply.question] != reply for reply in sitting.answers)
