"""Decide: choose one of the actions."""

from dataclasses import dataclass, replace
from typing import Self

from trainer.training.answer import WayOfAsking
from trainer.training.dealing.asking import DealtQuestion
from trainer.training.explaining.explanation import Explanation
from trainer.training.ways.task import Mark, explained
from trainer.watch import Watch

_EXCUSES = {
    "paint": "The hands here are too mixed to paint a range",
    "estimate": "There is no figure to estimate here",
    "change": "No change to this table makes a clear question",
}


@dataclass(frozen=True)
class Decide:
    explanation: Explanation
    asking: WayOfAsking
    excuse: str = ""
    """Why it is a decision, if another way was asked for."""

    @classmethod
    def of(cls, dealt: DealtQuestion, watch: Watch | None = None) -> Self:
        asking = dealt.asking
        if asking.way != "decide":
            asking = replace(asking, way="decide", detail={})
        explanation = explained(dealt.question, dealt.solution, watch)
        return cls(explanation, asking, _EXCUSES.get(dealt.asking.way, ""))

    def mark(self, response: str) -> Mark:
        question = self.explanation.question
        return Mark(question.cost_bb(response), float(question.is_right(response)))
