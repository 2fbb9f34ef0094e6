"""Ctrl-C while there is nothing to tidy up."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress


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
