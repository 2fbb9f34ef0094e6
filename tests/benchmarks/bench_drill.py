"""How soon the drill asks, and whether a quick player waits."""

import json
import subprocess
import sys
import time
from statistics import median

from tests.benchmarks.measure import Figure, b_seconds

FRAME = 1 / 60


def played(*arguments):
    launch = time.time()
    command = [sys.executable, "-m", "tests.benchmarks.player", *map(str, arguments)]
    seen = json.loads(subprocess.check_output(command))
    return seen | {"launch": seen["first"] - launch}


def figures():
    launches = [played("mixed", seed, 0, 0)["launch"] for seed in range(7)]
    yield Figure("launch to first question", median(launches) / b_seconds(), 1)
    for kind, seed in (("bubble", 1), ("final-table", 5)):
        seen = played(kind, seed, 20, 0.8)
        yield Figure(f"{kind}, waits in 20 answers 0.8 s apart", seen["waits"], 0, "")
        yield Figure(
            f"{kind}, frames from key to next question", median(seen["to_question"]) / FRAME, 1, ""
        )
