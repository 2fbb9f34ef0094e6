"""What a field and a future hand cost a whole `solve --json` process."""

from random import Random

from tests.benchmarks.bench_solve import NINE, solve
from tests.benchmarks.measure import Figure, command_in_b
from trainer.money.structures import usual_ladder
from trainer.text.amounts import runs_text


def figures():
    rng = Random(1)
    field = ",".join(f"{rng.lognormvariate(2.7, 0.7):.2f}" for _ in range(500))
    # 495 are paid, so this is the money bubble.
    nine = [*solve(NINE), "--payouts", runs_text(usual_ladder(3300, 330_000))]
    extra = command_in_b(*nine, "--field", field) - command_in_b(*nine)
    yield Figure("solve, what 500 others add to nine-handed", extra, 1)
    yield Figure("solve, four-handed, --fgs 1", command_in_b(*solve("17,5,13,10"), "--fgs", "1"), 4)
