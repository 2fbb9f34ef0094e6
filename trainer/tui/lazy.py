"""Naming a screen without importing it, so that a menu doesn't wait for all that it offers."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import TypeAlias

from textual.screen import Screen

from trainer.store.database import Database

Opener: TypeAlias = Callable[[Database], Screen[None]]


def lazy_screen(name: str, **options: object) -> Opener:
    """`name` is a module under `trainer.tui` and a class, as in `study.room:StudyScreen`."""
    return lambda database: resolve_name(f"trainer.tui.{name}")(**options)
