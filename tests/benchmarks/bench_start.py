"""Commands that must feel instant."""

from tests.benchmarks.measure import Figure, command_in_b


def figures():
    yield Figure("--help", command_in_b("--help"), 0.25)
    yield Figure("stats", command_in_b("stats"), 0.25)
