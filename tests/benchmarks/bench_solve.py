"""Whole `solve --json` processes, less a heads-up one, on 20 random tables of each size."""

import statistics
from random import Random

from tests.benchmarks.measure import Figure, added_in_b, command_in_b, peak_megabytes

NINE = "12,8,20,5,15,9,18,11,14"
LADDERS = ("30,20,11.4,7.4,5.8,4.3,3,2.2,1.5", "50,30,20")
TABLES = 20


def solve(stacks, payouts="50,30,20"):
    return f"solve --json --stacks {stacks} --blinds 0.5/1 --ante 0.125 --payouts {payouts}".split()


def random_tables(seats, shortest, deepest):
    rng = Random(seats)
    for _ in range(TABLES):
        stacks = (f"{rng.uniform(shortest, deepest):.1f}" for _ in range(seats))
        yield solve(",".join(stacks), rng.choice(LADDERS))


def spread(name, commands, median, slowest):
    start = command_in_b(*solve("10,10"))
    times = [command_in_b(*command, runs=1) - start for command in commands]
    yield Figure(f"{name}, median", statistics.median(times), median)
    yield Figure(f"{name}, slowest", max(times), slowest)


def figures():
    yield Figure("solve, four-handed", added_in_b(solve("17,5,13,10"), solve("10,10")), 0.15)
    yield from spread("solve, nine-handed", random_tables(9, 5, 20), 0.2, 0.4)
    for seats, limit in ((6, 0.8), (9, 2)):
        commands = [[*table, "--raises"] for table in random_tables(seats, 10, 30)]
        yield from spread(f"solve --raises, {seats} seats", commands, limit, 2 * limit)
    yield Figure("solve --raises, 9 seats, memory", peak_megabytes(*commands[0]), 400, "MB")
    tiny = [*solve("14,1.8,1.1,33,48,9"), "--bounties", "6x15"]
    yield Figure("solve, tiny stacks and bounties", command_in_b(*tiny, runs=1), 10)
