"""A question ready to be put. A plain `Task` asks for an action, and subclasses ask other ways."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from trainer.solver.solution import Solution
from trainer.training.answer import WayOfAsking
from trainer.training.dealing.future import other_model
from trainer.training.explaining.explanation import Explanation, explain
from trainer.training.question import Question
from trainer.watch import Watch


class Mark(NamedTuple):
    cost_bb: float
    credit: float


@dataclass(frozen=True, eq=False)
class Task:
    """It keeps no solution, so it is small."""

    explanation: Explanation
    asking: WayOfAsking
    """With all the detail that it takes to prepare the same task again."""
    excuse: str = field(default="", kw_only=True)
    """Why it asks for an action, if another way was wanted."""

    @property
    def question(self) -> Question:
        return self.explanation.question

    @property
    def rule_text(self) -> str:
        hand = None if self.asking.way == "paint" else self.question.hand
        return f"Rule of thumb: {self.explanation.rule.text(hand)}"

    def mark(self, response: str) -> Mark:
        """Grade a response, fresh or recorded. One that can't be read is an `InputError`."""
        return Mark(self.question.cost_bb(response), float(self.question.is_right(response)))


def explained(question: Question, solution: Solution, watch: Watch | None) -> Explanation:
    """It may solve, to see whether the coming blinds matter."""
    return explain(question, solution, other_model(solution, watch))


def chance_for(question: Question) -> Random:
    """The same stream whenever the same question is asked."""
    return Random(f"{question.spot.stacks} {question.seat} {question.all_in} {question.cards}")
