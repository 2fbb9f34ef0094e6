"""All in or fold."""

from dataclasses import dataclass, replace
from typing import Self

from trainer.errors import InputError
from trainer.text.amounts import quoted
from trainer.training.answer import Asking
from trainer.training.dealing.dealt import Dealt
from trainer.training.explaining.explanation import Explanation, explain
from trainer.training.grading import is_right
from trainer.training.ways.task import Mark


@dataclass(frozen=True)
class Decide:
    explanation: Explanation
    asking: Asking

    @classmethod
    def of(cls, dealt: Dealt) -> Self:
        asking = dealt.asking
        if asking.way != "decide":
            asking = replace(asking, way="decide", detail={})
        return cls(explain(dealt.question, dealt.solution), asking)

    def mark(self, response: str) -> Mark:
        if response not in ("all-in", "fold"):
            raise InputError(f"{quoted(response)} is neither all-in nor fold", "response")
        question = self.explanation.question
        cost_bb = 0.0 if response == question.answer else abs(question.gain_bb)
        return Mark(cost_bb, float(is_right(cost_bb)))
