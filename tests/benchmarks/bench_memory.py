"""A very long sitting. It takes about five minutes."""

from tests.benchmarks.bench_drill import played
from tests.benchmarks.measure import Figure


def figures():
    peaks = played("mixed", 1, 2000, 0)["megabytes"]
    yield Figure("peak memory after 2,000 questions", peaks[-1], 300, "MB")
    yield Figure("what the second thousand add to it", peaks[-1] - peaks[999], 20, "MB")
