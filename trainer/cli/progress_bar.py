"""A progress bar on standard error, for long work."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

import click

_QUICK = 0.3
"""Work that is over in fewer seconds shows no bar."""


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to be told the fraction done. Only a terminal shows the bar."""
    bar = click.progressbar(length=100, label=label, file=sys.stderr)
    on_terminal, start, shown = sys.stderr.isatty(), monotonic(), False

    with ExitStack() as stack:

        def watch(done: float) -> None:
            nonlocal shown
            if not shown and on_terminal and monotonic() - start > _QUICK:
                stack.enter_context(bar)
                shown = True
            if shown:
                bar.update(max(0, round(100 * done) - bar.pos))

        yield watch
        if shown:
            watch(1)
