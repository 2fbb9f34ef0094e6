"""Many solves at once, on every core."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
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


def run_jobs(
    work: Callable[[Shared, Job], Result],
    jobs: Sequence[Job],
    shared: Shared,
    watch: Watch | None = None,
) -> list[Result]:
    """`work(shared, job)` for each job, in order. `work` must be a module's own function.

    `watch` hears the fraction done, and may raise to stop.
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
    if multiprocessing.current_process().daemon:  # A worker may have none of its own.
        return 1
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
    """Each worker has a pipe to itself, so that it can be killed in the middle of a job.

    The standard pools share one queue, which a killed worker can leave locked or half written.
    """
    waiting = iter(range(first, len(jobs)))
    in_hand: dict[Any, int] = {}

    def hand_out(pipe: Any) -> None:
        if (index := next(waiting, None)) is not None:
            pipe.send(jobs[index])
            in_hand[pipe] = index

    with ExitStack() as stack:
        with _starting_workers():
            pipes = [stack.enter_context(_worker()) for _ in range(workers)]
        with _worker_lost():
            for pipe in pipes:
                pipe.send((work, shared))
                hand_out(pipe)
        done = first
        while in_hand:
            finished = {}
            with _worker_lost():
                ready: list[Any] = wait(in_hand, timeout=0.1)
                for pipe in ready:
                    finished[in_hand.pop(pipe)] = pipe.recv()
                    hand_out(pipe)
            for index, (result, error) in finished.items():
                if error:
                    raise error
                yield index, result
            done += len(finished)
            report(done)


@contextmanager
def _worker() -> Iterator[Any]:
    """The pipe to a new process, which is killed when the block ends."""
    spawn = multiprocessing.get_context("spawn")
    ours, theirs = spawn.Pipe()
    process = spawn.Process(target=_serve, args=(theirs,), daemon=True)
    with ours:
        with theirs:
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


@contextmanager
def _worker_lost() -> Iterator[None]:
    try:
        yield
    except (EOFError, ConnectionError) as error:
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
        if sys.platform == "win32":
            from ctypes import windll

            windll.kernel32.SetConsoleCtrlHandler(None, True)
            stack.callback(windll.kernel32.SetConsoleCtrlHandler, None, False)
        else:
            # Starting the tracker unblocks the signal, so that comes first.
            resource_tracker.ensure_running()
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _serve(pipe: Any) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        work, shared = pipe.recv()
        while True:
            job = pipe.recv()
            try:
                outcome = work(shared, job), None
            except Exception as error:
                error.add_note(traceback.format_exc())
                pipe.send((None, error))
            else:
                pipe.send(outcome)


def _end_with_parent() -> None:
    """A parent that is killed can't stop its workers, so each one watches for that."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
