"""ICM for large fields."""

from random import Random

from tests.benchmarks.measure import Figure, command_in_b, peak_megabytes


def icm(players, paid):
    rng = Random(1)
    stacks = ",".join(str(1 + round(rng.lognormvariate(10, 1))) for _ in range(players))
    payouts = ",".join(str(1_000_000 // place) for place in range(1, paid + 1))
    return "icm", "--json", "--stacks", stacks, "--payouts", payouts


def figures():
    yield Figure("icm, 1,000 players, 150 paid", command_in_b(*icm(1000, 150), runs=3), 1)
    yield Figure("icm, 5,000 players, all paid", command_in_b(*icm(5000, 5000), runs=1), 10)
    yield Figure("icm, 5,000 players, memory", peak_megabytes(*icm(5000, 750)), 400, "MB")
