"""Importing nine-handed hands into an empty database, with `--json`."""

import os
import tempfile
from pathlib import Path

from tests.benchmarks.measure import Figure, command_in_b, in_b, peak_megabytes
from tests.history.histories import stars_hand


def imported(folder, count):
    """The time and memory of one process, reading one file."""
    path, peaks = Path(folder, f"{count}.txt"), []
    with path.open("w", encoding="utf-8") as file:
        file.writelines(stars_hand(number, 4000 + number, players=9) for number in range(count))
    os.environ["PUSHFOLD_HOME"] = str(Path(folder, str(count)))
    time = in_b(lambda: peaks.append(peak_megabytes("hands", "--json", str(path))), runs=1)
    assert Path(folder, str(count), "pushfold.db").stat().st_size > 500 * count
    return time, peaks[0]


def figures():
    with tempfile.TemporaryDirectory() as folder:
        bare = command_in_b("stats", runs=3)
        small, _ = imported(folder, 10_000)
        yield Figure("hands, 10,000", small, 5)
        large, peak = imported(folder, 100_000)
        yield Figure("hands, 100,000 in one file, against 10,000", large / small, 11, "x")
        yield Figure("hands, 100,000 in one file, memory", peak, 400, "MB")
        yield Figure("what 100,000 hands add to stats", command_in_b("stats", runs=3) - bare, 0.1)
