"""What every source of questions hands to a drill."""

from dataclasses import dataclass, field

from trainer.solver.solution import Solution
from trainer.training.answer import WayOfAsking
from trainer.training.question import Question


@dataclass(frozen=True)
class DealtQuestion:
    question: Question
    solution: Solution
    asking: WayOfAsking = field(default_factory=WayOfAsking)
