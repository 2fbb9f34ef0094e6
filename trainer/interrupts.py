"""Ending when asked to: by Ctrl-C, or by a signal from another program."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

_ENDING = ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
"""No system has all of them."""
_SECONDS_TO_TIDY_UP = 5


def end_at_once() -> None:
    """From now on Ctrl-C ends the process, unless it was started deaf to it."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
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


@contextmanager
def when_told_to_end(tidy_up: Callable[[int], object]) -> Iterator[None]:
    """`tidy_up` is given the exit code. If it has not soon ended the process, we do."""

    def told(number: int, frame: object) -> None:
        code = 128 + number
        last_resort = threading.Timer(_SECONDS_TO_TIDY_UP, os._exit, [code])
        last_resort.daemon = True
        last_resort.start()
        tidy_up(code)

    with ExitStack() as stack:
        for each in signal.Signals:
            # `nohup` starts a program deaf to SIGHUP, and it must stay so.
            if each.name in _ENDING and signal.getsignal(each) is not signal.SIG_IGN:
                stack.callback(signal.signal, each, signal.signal(each, told))
        yield
