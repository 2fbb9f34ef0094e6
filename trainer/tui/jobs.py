"""Work in the background, so that the app keeps answering keys."""

from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import TypeVar

from textual.dom import DOMNode
from textual.worker import Worker, get_current_worker

from trainer.errors import PushfoldError
from trainer.watch import Watch

Result = TypeVar("Result")


class Job:
    """One piece of work at a time, in a thread. Starting another cancels the one before.

    The work must touch no widget. The callbacks may, as they run on the app's own thread.
    None is called for work that was cancelled, or once `owner` has closed.
    """

    def __init__(self, owner: DOMNode, failed: Callable[[PushfoldError], object]) -> None:
        self._owner, self._failed = owner, failed
        self._worker: Worker[None] | None = None

    @property
    def running(self) -> bool:
        return self._worker is not None

    def start(self, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """For short work with one result."""
        self.stream(lambda watch: [work()], then)

    def stream(
        self,
        steps: Callable[[Watch], Iterable[Result]],
        each: Callable[[Result], object],
        *,
        progress: Callable[[int], object] = lambda percent: None,
        finished: Callable[[], object] = lambda: None,
    ) -> None:
        """For long work, which yields results as it goes and stops at its next call of `watch`."""
        shown = 0

        def watch(done: float) -> None:
            nonlocal shown
            if get_current_worker().is_cancelled:
                raise CancelledError
            if int(100 * done) > shown:
                shown = int(100 * done)
                self._send(progress, shown)

        def run() -> None:
            with suppress(CancelledError):
                try:
                    for result in steps(watch):
                        self._send(each, result)
                except PushfoldError as error:
                    self._send(self._failed, error, last=True)
                else:
                    self._send(finished, last=True)

        self.cancel()
        self._worker = self._owner.run_worker(run, thread=True)

    def cancel(self) -> None:
        if self._worker:
            self._worker.cancel()
        self._worker = None

    def _send(self, callback: Callable[..., object], *news: object, last: bool = False) -> None:
        """From the work's thread to the app's."""
        worker = get_current_worker()

        def deliver() -> None:
            if worker is self._worker:
                if last:
                    self._worker = None
                callback(*news)

        self._owner.call_later(deliver)
