"""Keeps slow things ready, so that asking for the next one never waits on making it."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from trainer.watch import Watch

Item = TypeVar("Item")


class _Closed(Exception):
    """Unwinds the work in hand."""


class Supply(Generic[Item]):
    """Runs `source(watch)` on a thread of its own, at most `ahead` items ahead, in order.

    The source reports its progress on each item to `watch`, which is also where it is stopped.
    """

    def __init__(self, source: Callable[[Watch], Iterable[Item]], ahead: int) -> None:
        self.progress = 0.0
        self._ahead = ahead
        # One only, until it is taken: more would slow the start of whatever is waiting for it.
        self._wanted = 1
        self._ready: deque[Item] = deque()
        self._changed = threading.Condition()
        self._closed = False
        self._ended = False
        self._failure: Exception | None = None
        self._thread = threading.Thread(target=self._fill, args=(source,), daemon=True)
        self._thread.start()

    @property
    def exhausted(self) -> bool:
        with self._changed:
            return self._ended and not self._ready and self._failure is None

    def take(self) -> Item | None:
        """The next item if it is ready. A failure of the source is raised in its turn."""
        with self._changed:
            if self._ready:
                self._wanted = self._ahead
                self._changed.notify()
                return self._ready.popleft()
            if self._failure:
                raise self._failure
            return None

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        # A source that never calls `watch` must not hold up leaving.
        self._thread.join(timeout=1)

    def _watch(self, fraction: float) -> None:
        if self._closed:
            raise _Closed
        self.progress = fraction

    def _fill(self, source: Callable[[Watch], Iterable[Item]]) -> None:
        try:
            for item in source(self._watch):
                with self._changed:
                    self._ready.append(item)
                    self._changed.wait_for(lambda: self._closed or len(self._ready) < self._wanted)
                self._watch(0)
        except _Closed:
            pass
        except Exception as failure:
            self._failure = failure
        finally:
            self._ended = True
