"""From a dealt question to the task that its `WayOfAsking` calls for."""

from trainer.training.dealing.asking import DealtQuestion
from trainer.training.ways.change import Change
from trainer.training.ways.decide import Decide
from trainer.training.ways.estimate import Estimate
from trainer.training.ways.paint import Paint
from trainer.training.ways.task import Task
from trainer.watch import Watch


def prepare(dealt: DealtQuestion, watch: Watch | None = None) -> Task:
    """It may solve. A question that can't be put the way asked for is put as a decision."""
    match dealt.asking.way:
        case "paint":
            return Paint.of(dealt, watch) or Decide.of(dealt, watch)
        case "estimate":
            return Estimate.of(dealt, watch) or Decide.of(dealt, watch)
        case "change":
            return Change.of(dealt, watch) or Decide.of(dealt, watch)
        case _:
            return Decide.of(dealt, watch)
