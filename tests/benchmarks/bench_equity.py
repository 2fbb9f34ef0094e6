"""Equity within one process."""

from tests.benchmarks.measure import Figure, in_b
from trainer.cards.ranges import Range
from trainer.showdown.calculator import equity


def timed(*texts):
    return in_b(lambda: equity([Range.parse(text) for text in texts]))


def figures():
    yield Figure("equity, two preflop ranges", timed("random", "20%"), 0.05)
    yield Figure("equity, four shown hands", timed("AhKh", "QsQd", "JcTc", "5d4d"), 0.05)
