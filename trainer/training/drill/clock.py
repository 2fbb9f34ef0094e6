"""A player's thinking time."""

from time import monotonic


class Clock:
    """Runs only while the question can be seen."""

    def __init__(self) -> None:
        self._banked = 0.0
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        return self._banked + (0 if self._since is None else monotonic() - self._since)

    def start(self) -> None:
        if self._since is None:
            self._since = monotonic()

    def pause(self) -> None:
        self._banked, self._since = self.seconds, None
