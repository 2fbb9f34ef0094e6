"""Keeps slow things ready, so that asking for the next one never waits on making it."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError
from typing import Generic, TypeVar

from trainer.watch import Watch

Item = TypeVar("Item")


class Supply(Generic[Item]):
    """Runs `source(watch)` on a thread of its own, at most `ahead` items ahead, in order.

    The source reports its progress on each item to `watch`, which is also where it is stopped.
    """

    def __init__(self, source: Callable[[Watch], Iterable[Item]], ahead: int) -> None:
        self.progress, self._closed = 0.0, False
        self._ready: deque[Item | Exception] = deque()
        # There is no room for more until the first is taken, or they would slow its showing.
        self._room, self._room_per_take = threading.Semaphore(0), ahead
        self._thread = threading.Thread(target=self._fill, args=(source,), daemon=True)
        self._thread.start()

    @property
    def exhausted(self) -> bool:
        return not self._thread.is_alive() and not self._ready

    def take(self) -> Item | None:
        """The next item if it is ready. A failure of the source is raised in its turn."""
        if not self._ready:
            return None
        if isinstance(item := self._ready[0], Exception):
            raise item
        self._ready.popleft()
        self._room.release(self._room_per_take)
        self._room_per_take = 1
        return item

    def close(self) -> None:
        self._closed = True
        self._room.release()
        # A source that never calls `watch` must not hold up leaving.
        self._thread.join(timeout=1)

    def _watch(self, fraction: float) -> None:
        if self._closed:
            raise CancelledError
        self.progress = fraction

    def _fill(self, source: Callable[[Watch], Iterable[Item]]) -> None:
        try:
            for item in source(self._watch):
                self._ready.append(item)
                self._room.acquire()
                self._watch(0)
        except Exception as failure:
            if not self._closed:
                self._ready.append(failure)
