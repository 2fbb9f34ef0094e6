"""Result files merged into one paper for each sitting, with notices of what is odd in them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from trainer.packs.classes.marking import Marked
from trainer.packs.classes.names import Results, name_order
from trainer.packs.classes.result import Asked, Reply, ResultFile, Sitting
from trainer.packs.pack import Pack, Place
from trainer.text.cleaning import one_line

Problem = Literal[
    "unreadable", "duplicate", "other-pack", "other-version", "changed", "ungraded", "suspect"
]


class Notice(NamedTuple):
    """Something that the coach should know of a file or a student."""

    kind: Problem
    where: Path | str
    reason: str
    name: str = ""
    """The student, where a whole file of theirs is left out."""

    def to_json(self) -> dict[str, str]:
        shown = {"where": one_line(str(self.where)), "reason": one_line(self.reason)[:500]}
        return self._asdict() | shown

    @property
    def text(self) -> str:
        return "{where}: {reason}".format_map(self.to_json())


class Overlap(NamedTuple):
    """The questions that two versions of a pack share."""

    numbers: Mapping[int, int]
    """From each one's number then to its number now."""
    gone: Sequence[int] = ()
    """The old numbers of those that were changed or removed."""
    is_sure: bool = True
    """False where only fingerprints were compared, which leave out blinds and prizes."""


@dataclass
class Paper:
    """An attempt or an assessment, from all the files that hold it.

    Its questions go by the numbers that the student had.
    """

    student: str
    file: Path
    sitting: Sitting
    """As it was first handed in."""
    replies: dict[int, Reply] = field(default_factory=dict)
    questions: dict[int, Asked] = field(default_factory=dict)
    is_whole: bool = True
    """False if a file of format 1 left some of those to be looked for."""
    shared: Overlap = field(default=Overlap({}))
    """Of an attempt, with the coach's version of the pack."""
    places: dict[int, Place] = field(default_factory=dict)
    """Where each comes from, if it is still asked."""
    marks: dict[int, Marked] = field(default_factory=dict)

    @property
    def is_attempt(self) -> bool:
        return self.sitting.seed is None

    def add(self, sitting: Sitting, file: ResultFile) -> bool:
        """An answer stands as it was first handed in. True if this copy contradicts one."""
        for index, reply in enumerate(sitting.answers):
            if reply.question not in self.replies:
                self.replies[reply.question] = reply
                self.is_whole &= bool(sitting.shown)
                if sitting.shown:
                    self.questions[reply.question] = file.questions[sitting.shown[index]]
        return any(reply != self.replies[reply.question] for reply in sitting.answers)


def is_for(pack: Pack, file: ResultFile) -> bool:
    """A spreadsheet's pack is called after its file, so it may come back under another id."""
    return file.pack_id == pack.id or any(each.version == pack.version for each in file.attempts)


def merge(files: Results, roster: Collection[str] = ()) -> tuple[list[Paper], list[Notice]]:
    """Each sitting once, by student, and then oldest first."""
    students: dict[str, dict[tuple[str, bool], Paper]] = {}
    notices: list[Notice] = []
    owners: dict[tuple[str, str], str] = {}
    for path, file in files:
        name, attempts = file.name, [each for each in file.attempts if each.answers]
        if not attempts:
            notices.append(Notice("ungraded", path, f"{name}'s file has no answers"))
            continue
        own = students.setdefault(name, {})
        is_new, repeats = not own, any((each.id, True) in own for each in attempts)
        contradictions = [
            own.setdefault((each.id, each.seed is None), Paper(name, path, each)).add(each, file)
            for each in (*attempts, *file.assessments)
        ]
        if any(contradictions):
            reason = f"{name}'s answers differ from those exported earlier, which stand"
            notices.append(Notice("suspect", path, reason))
        elif repeats:
            reason = f"a duplicate of answers that {name} handed in; they count once"
            notices.append(Notice("duplicate", path, reason))
        elif not (is_new or " " in name or name in roster):
            reason = (
                f"{name} handed in from two browsers or computers, and counts as one student. "
                "If they are two, ask both to hand in again with their whole names"
            )
            notices.append(Notice("suspect", path, reason))
        others = {owners.setdefault((each.id, each.started), name) for each in attempts} - {name}
        for other in others:
            reason = f"{name} handed in the very attempt that {other} did"
            notices.append(Notice("suspect", path, reason))
    papers = [paper for own in students.values() for paper in own.values()]
    papers.sort(key=lambda paper: (name_order(paper.student), paper.sitting.started))
    return papers, notices


def is_late(name: str, files: Results, due: datetime | None) -> bool:
    """Whether his first answer to any question was exported after it, by his own clock."""
    exported: dict[int, str] = {}
    for file in (file for _, file in files if file.name == name):
        numbers = (reply.question for each in file.attempts for reply in each.answers)
        exported = dict.fromkeys(numbers, file.exported) | exported
    return due is not None and datetime.fromisoformat(max(exported.values())) > due.astimezone()
