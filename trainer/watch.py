"""How long work reports its progress, and is stopped."""

from collections.abc import Callable
from typing import TypeAlias

Watch: TypeAlias = Callable[[float], object]
"""Told what fraction of some work is done. It may raise to cancel the work."""
