"""Many solves at once, on every core."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait
from contextlib import ExitStack, contextmanager, redirect_stderr
from time import monotonic
from typing import Any, TypeVar

from trainer.errors import PushfoldError
from trainer.threads import BLAS_THREADS
from trainer.watch import Watch

Shared = TypeVar("Shared")
Job = TypeVar("Job")
Result = TypeVar("Result")

WORTH_A_POOL = 2.0
"""Seconds of work left. Less is done sooner here than by starting workers."""
_TRIAL = 0.4
_MOST_WORKERS = 61  # Windows allows no more.
_shared: Any = None


def run_jobs(
    work: Callable[[Shared, Job], Result],
    jobs: Sequence[Job],
    shared: Shared,
    watch: Watch | None = None,
) -> list[Result]:
    """`work(shared, job)` for each job, in order. `work` must be a module's own function.

    `watch` hears the fraction done, and may raise to stop. Stopping waits for the jobs in hand,
    so keep each one short.
    """
    results = dict(each_result(work, jobs, shared, watch))
    return [results[index] for index in range(len(jobs))]


def each_result(
    work: Callable[[Shared, Job], Result],
    jobs: Sequence[Job],
    shared: Shared,
    watch: Watch | None = None,
) -> Iterator[tuple[int, Result]]:
    """Like `run_jobs`, but each job's index and result as soon as it is ready."""

    def report(done: int) -> None:
        if watch:
            watch(done / len(jobs))

    start = monotonic()
    for done, job in enumerate(jobs):
        spent, left = monotonic() - start, len(jobs) - done
        workers = min(cores(), left, _MOST_WORKERS)
        if done and workers > 1 and spent >= _TRIAL and spent / done * left >= WORTH_A_POOL:
            yield from _in_pool(work, jobs, done, shared, workers, report)
            return
        yield done, work(shared, job)
        report(done + 1)


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _in_pool(
    work: Callable[[Shared, Job], Result],
    jobs: Sequence[Job],
    first: int,
    shared: Shared,
    workers: int,
    report: Callable[[int], None],
) -> Iterator[tuple[int, Result]]:
    try:
        with ExitStack() as stack:
            with _starting_workers():
                spawn = multiprocessing.get_context("spawn")
                pool = ProcessPoolExecutor(workers, spawn, _start, (shared,))
                stack.callback(pool.shutdown, cancel_futures=True)
                futures = {pool.submit(_run, work, jobs[at]): at for at in range(first, len(jobs))}
            pending = set(futures)
            while pending:
                finished, pending = wait(pending, timeout=0.1)
                for future in finished:
                    yield futures[future], future.result()
                report(len(jobs) - len(pending))
    except BrokenExecutor as error:
        raise PushfoldError("a solver process stopped, perhaps for lack of memory") from error


@contextmanager
def _starting_workers() -> Iterator[None]:
    """What workers inherit: one BLAS thread, a real standard error, and deafness to Ctrl-C."""
    with ExitStack() as stack:
        # The app's stand-in for standard error has no descriptor to hand on.
        stack.enter_context(redirect_stderr(sys.__stderr__))
        for name in BLAS_THREADS:
            if name in os.environ:
                stack.callback(os.environ.__setitem__, name, os.environ[name])
            else:
                stack.callback(os.environ.pop, name)
            os.environ[name] = "1"
        if threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGINT, signal.SIG_IGN)
            stack.callback(signal.signal, signal.SIGINT, before)
        yield


def _start(shared: object) -> None:
    global _shared
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _shared = shared
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed can't stop its workers, so each one watches for that."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(work: Callable[[Any, Job], Result], job: Job) -> Result:
    return work(_shared, job)
