"""Naming a screen without importing it.

A menu then doesn't wait for all that it offers, and two features can lead to each other's screens.
"""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, TypeAlias

from trainer.store.database import Database

if TYPE_CHECKING:
    from textual.screen import Screen

Opener: TypeAlias = Callable[[Database], "Screen[None]"]


def imported(name: str) -> Any:
    """`name` is a module under `trainer.tui` and a name in it, as in `study.room:StudyScreen`."""
    return resolve_name(f"trainer.tui.{name}")


def new_screen(name: str, *arguments: object, **options: object) -> Any:
    """Work that an argument starts goes on while the screen's module, or Textual, is loading."""
    return imported(name)(*arguments, **options)


def lazy_screen(name: str, *arguments: object, **options: object) -> Opener:
    return lambda database: new_screen(name, *arguments, **options)
