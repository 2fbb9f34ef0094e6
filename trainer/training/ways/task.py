"""A question ready to be put. A plain `Task` asks for an action, and subclasses ask other ways."""

from random import Random
from typing import NamedTuple

from trainer.training.dealing.asking import DealtQuestion
from trainer.training.dealing.future import other_model
from trainer.training.explaining.explanation import explain
from trainer.training.question import Question
from trainer.watch import Watch


class Mark(NamedTuple):
    cost_bb: float
    credit: float


class Task:
    """It keeps no solution, so it is small."""

    def __init__(self, dealt: DealtQuestion, watch: Watch | None, excuse: str = "") -> None:
        """It may solve, to see whether the coming blinds matter."""
        self.question = question = dealt.question
        self.explanation = explain(question, dealt.solution, other_model(dealt.solution, watch))
        self.is_graded = question.is_graded
        self.asking = dealt.asking
        """With all the detail that it takes to prepare the same task again."""
        self.excuse = excuse
        """Why it asks for an action, if another way was wanted."""

    @property
    def rule_text(self) -> str:
        hand = None if self.asking.way == "paint" else self.question.hand
        return f"Rule of thumb: {self.explanation.rule.text(hand)}"

    def mark(self, response: str) -> Mark:
        """Grade a response, fresh or recorded. One that can't be read is an `InputError`."""
        return Mark(self.question.cost_bb(response), float(self.question.is_right(response)))


def chance_for(question: Question) -> Random:
    """The same stream whenever the same question is asked."""
    return Random(f"{question.spot.stacks} {question.seat} {question.all_in} {question.cards}")
