"""A terminal trainer for short-stack tournament decisions under ICM.

The names in `__all__` are the public API, described in `docs/api.md`; the packages are not part of
it. They load on first use, so that commands that need no numpy start quickly.
"""

from importlib import import_module

TYPE_CHECKING = False  # Importing `typing` would put off the moment when Ctrl-C is handled.

__all__ = ["Range", "Spot", "equity", "icm", "solve"]

if TYPE_CHECKING:
    from trainer.api import Range, Spot, equity, icm, solve
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("trainer.api"), name)
