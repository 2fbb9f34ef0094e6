"""What every source of questions hands to a drill."""

from dataclasses import dataclass, field

from trainer.solver.solution import Solution
from trainer.training.answer import Asking
from trainer.training.question import Question


@dataclass(frozen=True)
class Dealt:
    question: Question
    solution: Solution
    asking: Asking = field(default_factory=Asking)
