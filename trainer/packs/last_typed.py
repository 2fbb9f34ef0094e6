"""What the coach last typed in a form. It is only a convenience, so a failure is no error."""

from contextlib import suppress
from dataclasses import dataclass

from trainer.errors import StoreError
from trainer.store.database import Database
from trainer.store.shelf import Shelf


@dataclass(frozen=True)
class _LastUsed:
    typed: dict[str, str]


_LAST_USED = Shelf("inputs pack", _LastUsed, "pack file")


def last_typed(database: Database, form: str) -> dict[str, str]:
    with suppress(StoreError):
        if _LAST_USED.has(database, form):
            return _LAST_USED.load(database, form).typed
    return {}


def remember_typed(database: Database, form: str, typed: dict[str, str]) -> None:
    with suppress(StoreError):
        _LAST_USED.save(database, form, _LastUsed(last_typed(database, form) | typed))
