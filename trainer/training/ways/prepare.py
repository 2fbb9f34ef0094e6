"""From a dealt question to the task that its `Asking` calls for."""

from trainer.solver.equilibrium import Watch
from trainer.training.dealt import Dealt
from trainer.training.ways.decide import Decide
from trainer.training.ways.task import Task


def prepare(dealt: Dealt, watch: Watch | None = None) -> Task:
    return Decide.of(dealt)
