"""The yardstick B, and the cost of whole processes against it."""

import os
import statistics
import subprocess
import sys
import time
import warnings
from dataclasses import dataclass
from functools import cache

RUNS = 9
NOWHERE = subprocess.DEVNULL
PUSHFOLD = (sys.executable, "-m", "trainer")


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    limit: float
    unit: str = "B"


def seconds(work, runs=RUNS):
    """The median time."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


@cache
def b_seconds():
    """One pass of eval7: all 1,326 hands against a 20% range, at 10,000 iterations."""
    with warnings.catch_warnings(action="ignore"):
        import eval7

        everything = eval7.HandRange("22+,A2+,K2+,Q2+,J2+,T2+,92+,82+,72+,62+,52+,42+,32")
        top = eval7.HandRange("22+,A2s+,ATo+,K9s+,KTo+,Q9s+,QJo,J9s+,T9s")
    return seconds(lambda: eval7.py_all_hands_vs_range(everything, top, [], 10_000), 3)


def in_b(work, runs=RUNS):
    return seconds(work, runs) / b_seconds()


def command_in_b(*arguments, runs=RUNS):
    """The whole process of one command."""
    command = [*PUSHFOLD, *arguments]
    return in_b(lambda: subprocess.run(command, check=True, stdout=NOWHERE, stderr=NOWHERE), runs)


def added_in_b(arguments, baseline):
    """One command's process less another's. They take turns, so a drifting machine cancels."""
    return statistics.median(
        command_in_b(*arguments, runs=1) - command_in_b(*baseline, runs=1) for _ in range(2 * RUNS)
    )


def peak_megabytes(*arguments):
    """Of one command, or NaN on a system that doesn't tell."""
    if not hasattr(os, "wait4"):
        return float("nan")
    process = subprocess.Popen([*PUSHFOLD, *arguments], stdout=subprocess.DEVNULL)
    peak = os.wait4(process.pid, 0)[2].ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)
