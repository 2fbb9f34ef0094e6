"""From a dealt question to the task that its `WayOfAsking` calls for."""

from dataclasses import replace

from trainer.training.dealing.asking import DealtQuestion
from trainer.training.ways.change import Change
from trainer.training.ways.estimate import Estimate
from trainer.training.ways.paint import Paint
from trainer.training.ways.task import Task
from trainer.watch import Watch

_OTHER_WAYS = {
    "paint": (Paint.of, "The hands here are too mixed to paint a range"),
    "estimate": (Estimate.of, "There is no figure to estimate here"),
    "change": (Change.of, "No change to this table makes a clear question"),
}


def prepare(dealt: DealtQuestion, watch: Watch | None = None) -> Task:
    """It may solve. A question that can't be put the way asked for is put as a decision."""
    if dealt.asking.way not in _OTHER_WAYS:
        return Task(dealt, watch)
    put, excuse = _OTHER_WAYS[dealt.asking.way]
    as_decision = replace(dealt, asking=replace(dealt.asking, way="decide", detail={}))
    return put(dealt, watch) or Task(as_decision, watch, excuse)
