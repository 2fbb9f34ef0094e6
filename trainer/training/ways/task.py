"""What every way of asking has in common."""

from random import Random
from typing import NamedTuple, Protocol

from trainer.solver.solution import Solution
from trainer.training.answer import WayOfAsking
from trainer.training.dealing.future import other_model
from trainer.training.explaining.explanation import Explanation, explain
from trainer.training.question import Question
from trainer.watch import Watch


class Mark(NamedTuple):
    cost_bb: float
    credit: float


class Task(Protocol):
    """A question ready to be put one way. It keeps no solution, so it is small."""

    @property
    def explanation(self) -> Explanation:
        """Of the decision that the task is about."""

    @property
    def asking(self) -> WayOfAsking:
        """With all the detail that it takes to prepare the same task again."""

    def mark(self, response: str) -> Mark:
        """Grade a response, fresh or recorded. One that can't be read is an `InputError`."""


def explained(question: Question, solution: Solution, watch: Watch | None) -> Explanation:
    """It may solve, to see whether the coming blinds matter."""
    return explain(question, solution, other_model(solution, watch))


def chance_for(question: Question) -> Random:
    """The same stream whenever the same question is asked."""
    return Random(f"{question.spot.stacks} {question.seat} {question.all_in} {question.cards}")
