"""The errors that are shown to users as messages, never as tracebacks."""

from collections.abc import Iterator
from contextlib import contextmanager


class PushfoldError(Exception):
    """Something that the user can put right. The message names the cause and the place."""


class InputError(PushfoldError, ValueError):
    """A bad value. `field` is its key (`stacks`, `bb_ante`), for a front to name its own way."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class StoreError(PushfoldError):
    """The user's data can't be read or written."""


@contextmanager
def blaming(field: str | None = None, place: object = "") -> Iterator[None]:
    """An `InputError` in the block is about that field, and its message starts with that place."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}" if place else str(error), field) from None
