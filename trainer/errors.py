"""The errors that are shown to users as messages, never as tracebacks."""


class PushfoldError(Exception):
    """Something that the user can put right. The message names the cause and the place."""


class InputError(PushfoldError, ValueError):
    """A bad value. `field` is its key (`stacks`, `bb_ante`), for a front to name its own way."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class StoreError(PushfoldError):
    """The user's data can't be read or written."""
