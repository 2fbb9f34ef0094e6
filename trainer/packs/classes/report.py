"""A class's report, with every reply graded again from the coach's own copy of the pack."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from trainer.packs.classes.figures import (
    ClassQuestion,
    GradedAssessment,
    GradedAttempt,
    Student,
    about_class,
)
from trainer.packs.classes.folder import ResultFolder
from trainer.packs.classes.hand_ins import HandIn, Notice, merge
from trainer.packs.classes.marking import Marked, mark_all
from trainer.packs.classes.result import Reply, Sitting
from trainer.packs.classes.roster import match_names
from trainer.packs.dealing import deal_item
from trainer.packs.pack import Pack
from trainer.solver.pool import run_jobs
from trainer.training.answer import Answer
from trainer.training.assessment import blueprint
from trainer.training.assessment.paper import draw
from trainer.training.assessment.scoring import assess
from trainer.training.progress.leaks import Leak, find_leaks
from trainer.training.progress.plays import PastDecision
from trainer.watch import Watch

_Key = tuple[str, int | None, int]
"""A question: the sitting's version, its seed if it is an assessment, and the number."""


@dataclass(frozen=True)
class ClassReport:
    pack: Pack
    students: Sequence[Student]
    notices: Sequence[Notice]
    missing: Sequence[str] | None = None
    """None without a roster."""
    not_on_roster: Sequence[str] = ()

    @cached_property
    def questions(self) -> list[ClassQuestion]:
        """Those that anybody answered, in the pack's order."""
        answers: defaultdict[int, list[Answer]] = defaultdict(list)
        for student in self.students:
            for number, answer in student.first_answers.items():
                answers[number].append(answer)
        return [ClassQuestion(number, answers[number]) for number in sorted(answers)]

    @cached_property
    def leaks(self) -> list[Leak]:
        answers = (answer for question in self.questions for answer in question.answers)
        decided = (answer for answer in answers if answer.asking.way == "decide")
        return find_leaks([PastDecision.of(each.question, each.cost_bb) for each in decided])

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
    pack: Pack,
    folder: ResultFolder,
    roster: Sequence[str] | None = None,
    watch: Watch | None = None,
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
    replies: defaultdict[_Key, set[Reply]] = defaultdict(set)
    for hand_in in hand_ins:
        for sitting in (*hand_in.attempts.values(), *hand_in.assessments.values()):
            for reply in sitting.answers:
                if 1 <= reply.question <= _length(pack, sitting):
                    replies[sitting.version, sitting.seed, reply.question].add(reply)
    jobs = [(key, frozenset(given)) for key, given in replies.items()]
    return dict(zip(replies, run_jobs(_mark_one, jobs, pack, watch), strict=True))


def _length(pack: Pack, sitting: Sitting) -> int:
    """How many of its questions can be dealt here: none of an assessment from another blueprint."""
    if sitting.seed is None:
        return pack.size
    return blueprint.LENGTH if sitting.version == str(blueprint.VERSION) else 0


def _mark_one(pack: Pack, job: tuple[_Key, frozenset[Reply]]) -> Marked:
    (_, seed, number), replies = job
    if seed is not None:
        return mark_all(draw(seed, number), replies)
    return mark_all(deal_item(pack, number - 1), replies, pack.by_question[number - 1].hands)


def _student(
    pack: Pack, hand_in: HandIn, marked: Mapping[_Key, Marked], notices: list[Notice]
) -> Student:
    attempts, assessments = [], []
    sittings = *hand_in.attempts.values(), *hand_in.assessments.values()
    for sitting in sorted(sittings, key=lambda each: (each.seed is not None, each.started)):
        answers, doubts = _graded(sitting, marked, hand_in.name)
        notices += doubts
        if sitting.seed is None:
            attempts.append(GradedAttempt(sitting.started, answers, pack.size))
        elif answers:
            result = assess(list(answers.values()))
            assessments.append(
                GradedAssessment(sitting.started, sitting.seed, len(answers), result)
            )
    drills = [hand_in.drills[day] for day in sorted(hand_in.drills)]
    return Student(hand_in.name, attempts, assessments, drills)


def _graded(
    sitting: Sitting, marked: Mapping[_Key, Marked], student: str
) -> tuple[dict[int, Answer], list[Notice]]:
    """The answers that count, by question, and notices of the others and of doubtful ones."""
    answers, lost, moved = {}, [], []
    for reply in sitting.answers:
        marks = marked.get((sitting.version, sitting.seed, reply.question))
        if marks is None or reply not in marks.answers:
            lost.append(str(reply.question))
            continue
        answers[reply.question] = marks.answers[reply]
        if reply.asked != marks.asked:
            moved.append(str(reply.question))
    when = f"in the {'attempt' if sitting.seed is None else 'assessment'} of {sitting.started[:10]}"
    notices = []
    if lost:
        reason = (
            f"{when}, these answers can't be read or are to other questions than are dealt here, "
            f"and are left out: {', '.join(lost)}"
        )
        notices.append(Notice.of("ungraded", student, reason))
    if moved:
        reason = (
            f"{when}, these were asked with another hand than is dealt here, as another release "
            f"may, and are graded so: {', '.join(moved)}"
        )
        notices.append(Notice.of("suspect", student, reason))
    return answers, notices
