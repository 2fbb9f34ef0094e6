"""Naming a screen without importing it.

A menu then doesn't wait for all that it offers, and two features can lead to each other's screens.
"""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any, TypeAlias

from textual.screen import Screen

from trainer.store.database import Database

Opener: TypeAlias = Callable[[Database], Screen[None]]


def imported(name: str) -> Any:
    """`name` is a module under `trainer.tui` and a name in it, as in `study.room:StudyScreen`."""
    return resolve_name(f"trainer.tui.{name}")


def lazy_screen(name: str, *arguments: object, **options: object) -> Opener:
    return lambda database: imported(name)(*arguments, **options)
