"""A class's report, with every choice graded again from the coach's own copy of the pack."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from trainer.packs.classes.figures import (
    Asked,
    Assessed,
    Attempt,
    Student,
    about_class,
    by_question,
    common_leaks,
)
from trainer.packs.classes.hand_ins import Folder, HandIn, Notice, merge
from trainer.packs.classes.marking import Marked, mark_all
from trainer.packs.classes.result import Choice, Sitting
from trainer.packs.classes.roster import match_names
from trainer.packs.dealing import deal_item, spot_of
from trainer.packs.pack import Pack
from trainer.solver.pool import run_jobs
from trainer.training.answer import Answer
from trainer.training.assessment import blueprint
from trainer.training.assessment.paper import draw
from trainer.training.assessment.scoring import assess
from trainer.training.progress.leaks import Leak
from trainer.watch import Watch

_Key = tuple[int | None, int]
"""An assessment's seed, or None for the pack; and a question's number."""


@dataclass(frozen=True)
class ClassReport:
    pack: Pack
    students: Sequence[Student]
    notices: Sequence[Notice]
    missing: Sequence[str] | None = None
    """None without a roster."""
    not_on_roster: Sequence[str] = ()

    @cached_property
    def questions(self) -> list[Asked]:
        return by_question(self.students)

    @cached_property
    def leaks(self) -> list[Leak]:
        return common_leaks(self.questions)

    def to_json(self) -> dict[str, Any]:
        pack = self.pack
        return {
            "id": pack.id,
            "title": pack.title,
            "version": pack.version,
            "out_of": pack.size,
            "students": [student.to_json() for student in self.students],
            "questions": [question.to_json() for question in self.questions],
            "leaks": [leak.to_json() | {"text": about_class(leak.text)} for leak in self.leaks],
            "missing": self.missing,
            "not_on_roster": self.not_on_roster,
            "notices": [asdict(notice) for notice in self.notices],
        }


def report_class(
    pack: Pack, folder: Folder, roster: Sequence[str] | None = None, watch: Watch | None = None
) -> ClassReport:
    hand_ins, notices = merge(pack, folder.results)
    notices[:0] = (Notice.of("unreadable", path, reason) for path, reason in folder.others)
    marked = _mark(pack, hand_ins, watch)
    students = [_student(pack, hand_in, marked, notices) for hand_in in hand_ins]
    if roster is None:
        return ClassReport(pack, students, notices)
    names = [student.name for student in students]
    matched = match_names(roster, names)
    missing = [entry for entry in roster if entry not in matched.values()]
    return ClassReport(pack, students, notices, missing, [n for n in names if n not in matched])


def _mark(pack: Pack, hand_ins: Sequence[HandIn], watch: Watch | None) -> dict[_Key, Marked]:
    """Each question is solved once, however many answered it."""
    choices: defaultdict[_Key, set[Choice]] = defaultdict(set)
    for hand_in in hand_ins:
        for sitting in (*hand_in.attempts.values(), *hand_in.assessments.values()):
            for choice in sitting.answers:
                if 1 <= choice.question <= _length(pack, sitting):
                    choices[sitting.seed, choice.question].add(choice)
    jobs = [(key, frozenset(given)) for key, given in choices.items()]
    return dict(zip(choices, run_jobs(_mark_one, jobs, pack, watch), strict=True))


def _length(pack: Pack, sitting: Sitting) -> int:
    if sitting.seed is None:
        return pack.size
    return blueprint.LENGTH if sitting.version == str(blueprint.VERSION) else 0


def _mark_one(pack: Pack, job: tuple[_Key, frozenset[Choice]]) -> Marked:
    (seed, number), choices = job
    if seed is not None:
        return mark_all(draw(seed, number), choices)
    return mark_all(deal_item(pack, number - 1), choices, spot_of(pack, number - 1).hands)


def _student(
    pack: Pack, hand_in: HandIn, marked: Mapping[_Key, Marked], notices: list[Notice]
) -> Student:
    def graded(sitting: Sitting, what: str) -> dict[int, Answer]:
        answers = {
            choice.question: answer
            for choice in sitting.answers
            if 1 <= choice.question <= _length(pack, sitting)
            and (answer := marked[sitting.seed, choice.question].answers.get(choice))
        }
        if lost := [str(c.question) for c in sitting.answers if c.question not in answers]:
            reason = (
                f"in the {what} of {sitting.started[:10]}, these answers can't be read or are to "
                f"other questions than are dealt here, and are left out: {', '.join(lost)}"
            )
            notices.append(Notice.of("ungraded", hand_in.name, reason))
        if moved := [
            str(c.question)
            for c in sitting.answers
            if c.question in answers and c.asked != marked[sitting.seed, c.question].asked
        ]:
            reason = (
                f"in the {what} of {sitting.started[:10]}, these were asked with another hand than "
                f"is dealt here, as another release may, and are graded so: {', '.join(moved)}"
            )
            notices.append(Notice.of("suspect", hand_in.name, reason))
        return answers

    def in_order(sittings: Mapping[str, Sitting]) -> list[Sitting]:
        return sorted(sittings.values(), key=lambda sitting: sitting.started)

    return Student(
        hand_in.name,
        [Attempt(s.started, graded(s, "attempt"), pack.size) for s in in_order(hand_in.attempts)],
        [
            Assessed(each.started, each.seed, len(answers), assess(list(answers.values())))
            for each in in_order(hand_in.assessments)
            if each.seed is not None and (answers := graded(each, "assessment"))
        ],
        [hand_in.drills[day] for day in sorted(hand_in.drills)],
    )
