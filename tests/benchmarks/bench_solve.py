"""Whole `solve --json` processes, less a heads-up one."""

from tests.benchmarks.measure import Figure, added_in_b, peak_megabytes

NINE = "12,8,20,5,15,9,18,11,14"


def solve(stacks, payouts="50,30,20"):
    return f"solve --json --stacks {stacks} --blinds 0.5/1 --ante 0.125 --payouts {payouts}".split()


def figures():
    heads_up = solve("10,10")
    nine = solve(NINE, "30,20,11.4,7.4,5.8,4.3,3,2.2,1.5")
    yield Figure("solve, nine-handed", added_in_b(nine, heads_up), 0.3)
    yield Figure("solve, four-handed", added_in_b(solve("17,5,13,10"), heads_up), 0.15)
    yield Figure("solve, nine-handed, memory", peak_megabytes(*nine), 400, "MB")
