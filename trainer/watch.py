"""How long work reports its progress, and is stopped."""

from collections.abc import Callable
from typing import TypeAlias

Watch: TypeAlias = Callable[[float], object]
"""Told what fraction of some work is done. It may raise to cancel the work."""


def watch_stage(watch: Watch | None, start: float, end: float) -> Watch | None:
    """For a stage that takes the work from one fraction to another."""
    return None if watch is None else lambda done: watch(start + done * (end - start))
