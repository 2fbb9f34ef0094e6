"""The one way to the terminal: all that a command prints is made harmless here.

So a command may print a file's name, or a player's, as it is.
"""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

import click

from trainer.text.cleaning import harmless

_CODE = "\x1b["
# Our own styles carry a number that no file can know, and only they get through.
_OUR_CODE = f"{_CODE}{int.from_bytes(os.urandom(8))};"


def styled(text: str, **style: Any) -> str:
    """Use it in place of `click.style`, whose codes would be dropped like any others."""
    return click.style(harmless(text), **style).replace(_CODE, _OUR_CODE)


class _Screened:
    """It has no `buffer`, or click would go round it, and write UTF-8 in place of ASCII."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.encoding, self.errors = stream.encoding, stream.errors
        self.flush, self.isatty, self.fileno = stream.flush, stream.isatty, stream.fileno

    def write(self, text: str) -> int:
        # A progress bar starts its line again each time that it is drawn.
        start = "\r" if text.startswith("\r") else ""
        self._stream.write(start + _CODE.join(map(harmless, text.split(_OUR_CODE))))
        return len(text)

    def writelines(self, pieces: Iterable[str]) -> None:
        for piece in pieces:
            self.write(piece)


@contextmanager
def screened_output() -> Iterator[None]:
    with ExitStack() as stack:
        if sys.stdout:
            stack.enter_context(redirect_stdout(_Screened(sys.stdout)))
        if sys.stderr:
            stack.enter_context(redirect_stderr(_Screened(sys.stderr)))
        yield
