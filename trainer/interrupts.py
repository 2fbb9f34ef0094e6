"""Ending when asked to: by Ctrl-C, or by a signal from another program."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

INTERRUPTED = 128 + signal.SIGINT
"""The exit code after Ctrl-C."""
_ENDING = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
"""No system has all of them."""
_SECONDS_TO_TIDY_UP = 5
_SECONDS_AFTER_CTRL_C = 1.2


def end_at_once() -> None:
    """From now on Ctrl-C ends the process, unless it was started deaf to it."""
    if callable(signal.getsignal(signal.SIGINT)):
        with suppress(ValueError):  # Only the main thread may.
            signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def ending_at_once() -> Iterator[None]:
    """For imports, which can swallow a `KeyboardInterrupt` or turn it into another error."""
    before = signal.getsignal(signal.SIGINT)
    end_at_once()
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is not before:
            signal.signal(signal.SIGINT, before)


def end_soon(code: int) -> None:
    """Don't let work in other threads keep the process alive."""
    timer = threading.Timer(_SECONDS_AFTER_CTRL_C, os._exit, [code])
    timer.daemon = True
    timer.start()


@contextmanager
def when_told_to_end(tidy_up: Callable[[int], object]) -> Iterator[None]:
    """`tidy_up` is called once, with the exit code. If it has not soon ended the process, we do."""
    # `nohup` starts a program deaf to SIGHUP, and it must stay so.
    heard = [
        each
        for each in signal.Signals
        if each.name in _ENDING and signal.getsignal(each) is not signal.SIG_IGN
    ]
    announced = threading.Lock()

    def announce(number: int) -> None:
        if announced.acquire(blocking=False) and number == signal.SIGINT:
            with suppress(OSError):
                os.write(2, b"\nStopping...")

    def told(number: int, frame: object) -> None:
        # A second signal would break into the tidying.
        for each in heard:
            signal.signal(each, signal.SIG_IGN)
        announce(number)
        # An event loop may have taken the wake-up for itself.
        os.write(wake_up, bytes([number]))
        tidy_up(128 + number)

    def last_resort() -> None:
        """`told` can't run while SQLite or numpy is busy, but this thread is woken at once."""
        with os.fdopen(woken, "rb", buffering=0) as numbers:
            while number := int.from_bytes(numbers.read(1)):
                if number in heard:
                    announce(number)
                    by_key = number == signal.SIGINT
                    time.sleep(_SECONDS_AFTER_CTRL_C if by_key else _SECONDS_TO_TIDY_UP)
                    os._exit(128 + number)

    woken, wake_up = os.pipe()
    if sys.platform != "win32":
        os.set_blocking(wake_up, False)
    threading.Thread(target=last_resort, daemon=True).start()
    earlier_wake_up = signal.set_wakeup_fd(wake_up)
    handlers = {each: signal.signal(each, told) for each in heard}
    try:
        yield
    finally:
        if not announced.locked():
            for each, handler in handlers.items():
                signal.signal(each, handler)
            signal.set_wakeup_fd(earlier_wake_up)
            os.close(wake_up)
