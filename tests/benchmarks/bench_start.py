"""Commands that must feel instant."""

from tests.benchmarks.measure import Figure, command_in_b
from tests.store.samples import answer
from trainer.store.database import Database
from trainer.training.progress.log import record_answer


def figures():
    with Database.open() as database:
        for choice in ("fold", "all-in") * 100:
            record_answer(database, answer(choice))
    yield Figure("--help", command_in_b("--help"), 0.25)
    yield Figure("stats, with 200 answers", command_in_b("stats"), 0.25)
