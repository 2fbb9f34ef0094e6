"""How a class did: the figures that follow from its graded answers.

Figures for the whole class rest on each student's first answer to each question, since a later
one is given by somebody who has been shown the answer.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from trainer.packs.classes.marking import Marked
from trainer.packs.classes.result import DrillDay
from trainer.training.assessment.scoring import Result
from trainer.training.grading import PASS
from trainer.training.progress.leaks import Leak, find_leaks, worth_showing
from trainer.training.progress.plays import PastDecision


@dataclass(frozen=True)
class GradedAttempt:
    started: str
    answers: Mapping[int, Marked]
    """By the question's number, from 1."""
    questions: int
    excused: Sequence[int] = ()
    """Questions that were mended or added since, which are not among `questions`."""

    @property
    def right(self) -> int:
        return sum(answer.credit >= PASS for answer in self.answers.values())

    @property
    def finished(self) -> bool:
        return len(self.answers) == self.questions

    @property
    def score(self) -> float:
        """The share right of the whole pack, so that nothing is won by leaving a question out."""
        return self.right / self.questions

    @property
    def lost_bb(self) -> float:
        return sum(answer.cost_bb for answer in self.answers.values())

    def to_json(self) -> dict[str, Any]:
        return {
            "started": self.started,
            "answered": len(self.answers),
            "out_of": self.questions,
            "excused": list(self.excused),
            "finished": self.finished,
            "score": self.score,
            "lost_bb": self.lost_bb,
            "wrong": [number for number, each in self.answers.items() if each.credit < PASS],
        }


@dataclass(frozen=True)
class GradedAssessment:
    started: str
    seed: int
    answered: int
    result: Result

    def to_json(self) -> dict[str, Any]:
        about = {"started": self.started, "seed": self.seed, "answered": self.answered}
        return about | self.result.to_json()


@dataclass(frozen=True)
class Student:
    name: str
    attempts: Sequence[GradedAttempt]
    """Oldest first, and at least one."""
    assessments: Sequence[GradedAssessment] = ()
    drills: Sequence[DrillDay] = ()

    @property
    def counted(self) -> GradedAttempt:
        """The first finished attempt or, failing one, the fullest."""
        return max(self.attempts, key=lambda attempt: (attempt.finished, len(attempt.answers)))

    @property
    def progress(self) -> float | None:
        """The change in score from the first finished attempt to the latest."""
        scores = [attempt.score for attempt in self.attempts if attempt.finished]
        return scores[-1] - scores[0] if len(scores) > 1 else None

    @property
    def first_answers(self) -> dict[int, Marked]:
        return {n: answer for each in self.attempts[::-1] for n, answer in each.answers.items()}

    @property
    def leaks(self) -> list[Leak]:
        return own_leaks(self.first_answers.values())

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            **self.counted.to_json(),
            "progress": self.progress,
            "attempts": [attempt.to_json() for attempt in self.attempts],
            "leaks": [leak.to_json() for leak in self.leaks],
            "assessments": [each.to_json() for each in self.assessments],
            "drills": msgspec.to_builtins(list(self.drills)),
        }


@dataclass(frozen=True)
class ClassQuestion:
    """One question, as the class answered it."""

    number: int
    answers: Sequence[Marked]
    """At least one."""

    @property
    def varies(self) -> bool:
        """Whether students were dealt different questions under this number."""
        return len({(each.question.spot, each.subject, each.prompt) for each in self.answers}) > 1

    @property
    def errors(self) -> int:
        return sum(answer.credit < PASS for answer in self.answers)

    @property
    def error_rate(self) -> float:
        return self.errors / len(self.answers)

    @property
    def lost_bb(self) -> float:
        """For each student who answered."""
        return sum(answer.cost_bb for answer in self.answers) / len(self.answers)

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


def leaks_in(answers: Iterable[Marked]) -> list[Leak]:
    decided = (answer for answer in answers if answer.asking.way == "decide")
    return find_leaks([PastDecision.of(each.question, each.cost_bb) for each in decided])


def own_leaks(answers: Iterable[Marked]) -> list[Leak]:
    """One student's worst few."""
    return worth_telling(leaks_in(answers))


def worth_telling(leaks: Sequence[Leak]) -> list[Leak]:
    """The firm ones or, failing any, the costliest: hints often contradict each other."""
    repeated = [leak for leak in leaks if leak.errors > 1]  # One slip is no habit.
    return [leak for leak in worth_showing(repeated) if not leak.thin] or repeated[:1]


def about_class(text: str) -> str:
    """A leak's words, which address one player, said of a class.

    >>> about_class("You call too wide when covered")
    'They call too wide when covered'
    """
    return "They" + text.removeprefix("You")
